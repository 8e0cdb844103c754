#include "gui/font_warm_up.h"

#ifdef NINEFOLD_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

namespace ninefold {

std::jthread warmUpFonts()
{
#ifdef NINEFOLD_FONTCONFIG
    return std::jthread(FcInit);
#else
    return {};
#endif
}

} // namespace ninefold
