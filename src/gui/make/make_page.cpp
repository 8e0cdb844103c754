#include "gui/make/make_page.h"

namespace ninefold {

MakePage::MakePage(Session& /*session*/, QWidget* parent) : ScrollingPage(parent) {}

void MakePage::enter(const PageTopic& /*topic*/)
{
    setFocus();
}

} // namespace ninefold
