#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace ninefold {

class Layout;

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
    FPuzzles,
};

inline constexpr std::array allFormats = {
    Format::Line,    Format::Grid,       Format::Candidates, Format::Sdk,
    Format::Ss,      Format::Csv,        Format::Table,      Format::Json,
    Format::Library, Format::OpenSudoku, Format::Link,       Format::FPuzzles,
};

/// How much of a player's progress a format has room for.
enum class Capacity : std::uint8_t { Givens, EntriesAndCandidates, Everything };

/// As in `convert --to`: "line", "opensudoku"...
[[nodiscard]] std::string_view formatId(Format format);
/// Without the dot.
[[nodiscard]] std::string_view fileSuffix(Format format);
[[nodiscard]] Capacity capacityOf(Format format);
/// Whether the format can state the board's size and rules. If not, it must not be written.
[[nodiscard]] bool canHold(Format format, const Layout& layout);
/// Whether the size says all there is to say: the usual boxes, and no further rule.
[[nodiscard]] bool isPlain(const Layout& layout);
/// The same for a 9x9, which is written as its digits whatever words came with it.
[[nodiscard]] bool isPlainClassic(const Layout& layout);
/// Whether its link holds the setter's own file. A plain 9x9 must have been set in Ninefold.
[[nodiscard]] bool isPassedOn(const Layout& layout);

} // namespace ninefold
