#pragma once

#include <thread>

namespace ninefold {

/// Reads the system's font configuration on another core, while Qt connects to the display. The
/// first use of a font would otherwise wait for that. Without fontconfig it does nothing.
[[nodiscard]] std::jthread warmUpFonts();

} // namespace ninefold
