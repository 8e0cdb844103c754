#pragma once

#include <cstdint>

namespace ninefold::cli {

/// A run ends with the highest status that any part of it had.
enum class ExitStatus : std::uint8_t {
    Done,
    /// The answer for some puzzle is no.
    No,
    /// Bad usage, unreadable input or a failed write.
    Error,
};

} // namespace ninefold::cli
