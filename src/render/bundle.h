#pragma once

#include <QString>

/// What the Windows program and the portable folder carry with them. Their qt.conf says where it
/// is. Elsewhere there is none of it: the distribution supplies fonts and notices.
namespace ninefold {

/// `ninefoldFont()` does this at its first use.
void installBundledFonts();

/// The licenses of the libraries and fonts that came with this copy. Empty if none did.
[[nodiscard]] QString bundledNotices();

} // namespace ninefold
