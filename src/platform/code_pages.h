#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold::platform {

/// Encodings that Qt knows only where it is built with ICU.
enum class CodePage : std::uint8_t { Gb18030, Windows1252 };

/// Nothing unless all of `bytes` is valid.
[[nodiscard]] std::optional<QString> decode(CodePage page, std::string_view bytes);

} // namespace ninefold::platform
