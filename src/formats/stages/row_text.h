#pragma once

#include "formats/stages/line_source.h"

#include <QString>

#include <cstdint>

namespace ninefold::formats {

/// A line as part of a grid that is drawn or tabled over several.
struct RowText {
    enum class Kind : std::uint8_t {
        Cells,
        /// A border, or a row of blanks if the other rows use `blank`.
        CellsOrBorder,
        Border,
        Gap,
        Other,
    };

    Kind kind = Kind::Other;
    /// Without a speaker's name, brackets, quotes or a remark at its end.
    QString text{};
    qint64 line = 0;
    QChar blank{};
    bool isUnderlined = false;
};

[[nodiscard]] RowText classifyRow(const Line& line);

} // namespace ninefold::formats
