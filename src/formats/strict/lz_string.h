#pragma once

#include "core/result.h"
#include "formats/read_error.h"

#include <QString>

#include <string>
#include <string_view>

/// The base-64 form of lz-string, in which f-puzzles and SudokuPad pack their links.
namespace ninefold::formats {

/// The JSON in a link. It mends what servers and forms do to a code, and ignores what follows it.
[[nodiscard]] Result<QString, ReadError> unpackPuzzle(QString code);
/// Byte for byte as the original library packs the text.
[[nodiscard]] std::string toLzString(std::u16string_view text);

} // namespace ninefold::formats
