#include "formats/stages/stages.h"

namespace ninefold::formats {

std::optional<Find> takeBrokenLine(LineSource& lines)
{
    static const QString piece = R"(((?:[\d.], ?|[\d.] )++[\d.]?+|[\d._*xX?-]++)[=\\"'+, ]*$)";
    static const QRegularExpression ending(R"((?<![\w.]))" + piece);
    // A short number before prose is no last piece.
    static const QRegularExpression beginning(R"(^[\s"',]*(?|)" + piece
                                              + R"(|([\d._*xX?-]{5,}+)\W))");
    constexpr qsizetype narrowestWrap = 20;
    const auto cellsOf = [&](std::size_t ahead) {
        const Line* line = lines.peek(ahead);
        const QString text =
            line && line->text.size() < 2 * classic::cellCount ? line->text : QString();
        return (ahead == 0 ? ending : beginning).match(text).captured(1).remove(u' ').remove(u',');
    };
    const Line& first = *lines.peek();
    const bool isColumn = first.text.trimmed().size() == 1;
    QString cells = cellsOf(0);
    if (cells.isEmpty()
        || (!isColumn && (first.text.size() < narrowestWrap || cells.size() <= classic::side)))
        return std::nullopt;
    std::size_t count = 1;
    qsizetype width = cells.size();
    for (; cells.size() < sukakuLength && (isColumn || cells.size() != classic::cellCount);
         ++count) {
        const QString more = cellsOf(count);
        // No line is longer than the one before, unless that began with prose.
        if (more.isEmpty()
            || more.size() > (count > 1 || isColumn ? width : classic::cellCount - 1))
            break;
        cells += more;
        width = count > 1 && more.size() < width ? 0 : more.size();
    }
    Find find(readSymbols(cells), first.number);
    // A text is wrapped throughout or not at all, and more lines of one width make a wider table.
    const auto goesOn = [&](const Line* next) {
        return next
               && (!findInLine(*next).empty()
                   || (width > classic::side && cellsOf(count).size() == width));
    };
    if (isColumn ? cells.size() < nearlyAll
                 : count == 1 || find.fault || find.givens() == Grid() || goesOn(lines.peek(count)))
        return std::nullopt;
    lines.skip(count);
    return find;
}

} // namespace ninefold::formats
