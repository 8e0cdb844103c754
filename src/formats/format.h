#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ninefold {

/// The formats that can be written. Many more can be read.
enum class Format : std::uint8_t {
    Line,
    Grid,
    Candidates,
    Sdk,
    Ss,
    Csv,
    Table,
    Json,
    Library,
    OpenSudoku,
    Link,
};

inline constexpr std::array allFormats = {
    Format::Line,  Format::Grid, Format::Candidates, Format::Sdk,        Format::Ss,   Format::Csv,
    Format::Table, Format::Json, Format::Library,    Format::OpenSudoku, Format::Link,
};

/// How much of a player's progress a format has room for.
enum class Capacity : std::uint8_t { Givens, EntriesAndCandidates, Everything };

/// As in `convert --to`: "line", "opensudoku"...
[[nodiscard]] std::string_view formatId(Format format);
/// Without the dot.
[[nodiscard]] std::string_view fileSuffix(Format format);
[[nodiscard]] Capacity capacityOf(Format format);

} // namespace ninefold
