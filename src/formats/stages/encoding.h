#pragma once

#include "formats/read_error.h"

#include <QString>
#include <QStringConverter>

#include <optional>
#include <string_view>

namespace ninefold::formats {

/// UTF-16 or UTF-32, told from the first bytes by a byte-order mark or by where the zeros fall.
[[nodiscard]] std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view start);

/// Names a picture, an archive or the like from its first bytes. Some text looks like one of
/// them, so ask only about what could not be read.
[[nodiscard]] std::optional<ReadError> refuseByType(std::string_view start);

/// Refuses what has bytes that no text has.
[[nodiscard]] std::optional<ReadError> refuseBinary(std::string_view start);

/// UTF-8 where that is valid; else GB18030 where that is valid and likely; else Windows-1252.
[[nodiscard]] QString decodeLine(std::string_view bytes);

} // namespace ninefold::formats
