#pragma once

#include "formats/stages/cells.h"

namespace ninefold::formats {

/// Views of `text` between spaces, punctuation that is never a cell, and Chinese prose.
[[nodiscard]] Tokens wordsOf(QStringView text);

/// The text from the end of one view to the start of a later view of the same string.
[[nodiscard]] inline QStringView between(QStringView first, QStringView second)
{
    return {first.end(), second.begin()};
}

/// Cells written in words of one size, such as `5 3 .` or `53..7.... 6..195...`.
struct Run {
    QString symbols;
    QStringView text;
    /// The separators repeat row after row, so no row has lent a cell to the next.
    bool isRegular = true;
};

[[nodiscard]] std::vector<Run> runsOf(const Tokens& words);
/// The run with the most cells.
[[nodiscard]] Run longestRun(const Tokens& words);

} // namespace ninefold::formats
