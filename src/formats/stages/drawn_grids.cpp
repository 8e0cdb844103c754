#include "formats/stages/judge.h"
#include "formats/stages/rows.h"
#include "formats/strict/boards.h"

#include <algorithm>

namespace ninefold::formats {
namespace {

using Kind = RowText::Kind;
using Rows = std::vector<RowText>;

/// Grids that follow one another with nothing between are read so many lines at a time.
constexpr std::size_t mostLinesAhead = nine * 500;

QStringList textsOf(std::span<const RowText> rows)
{
    QStringList texts;
    for (const RowText& row : rows)
        texts.append(row.text);
    return texts;
}

/// Empty lines may part the rows or bands of one grid, or one grid from the next.
Rows gatherRows(LineSource& lines, std::size_t& lineCount)
{
    Rows rows;
    std::size_t rowsAbove = 0;
    std::size_t linesAbove = 0;
    // A paragraph that is a grid by itself is left for the next block.
    const auto isNewGrid = [&] {
        return rowsAbove > 0 && rows.size() - rowsAbove >= nine - 1 && rows.size() != nine
               && !isSquare(splitRows(textsOf(rows)));
    };
    std::size_t gap = 0;
    std::size_t innerGap = 0;
    for (std::size_t ahead = 0; ahead < mostLinesAhead * (rows.size() % nine == 0 ? 1 : 2);
         ++ahead) {
        const Line* line = lines.peek(ahead);
        if (line && line->isComment() && rows.size() % nine > 1)
            continue;
        RowText row = line ? classifyRow(*line) : RowText();
        if (row.kind == Kind::Other
            || (row.kind == Kind::Cells && rows.size() >= smallestSide
                && peekRegionMap(lines, ahead, static_cast<int>(rows.size())).lineCount > 0))
            break;
        if (row.kind == Kind::Gap) {
            if (rows.empty() || isNewGrid() || (++gap > innerGap && rows.size() >= nine)
                || (rows.size() < nine && isSquare(splitRows(textsOf(rows)))))
                break;
            rowsAbove = rows.size();
            linesAbove = lineCount;
            continue;
        }
        innerGap = std::max(innerGap, std::exchange(gap, 0));
        lineCount = ahead + 1;
        if (row.kind != Kind::Border)
            rows.push_back(std::move(row));
        else if (!rows.empty())
            rows.back().isUnderlined = true;
    }
    if (isNewGrid()) {
        rows.resize(rowsAbove);
        lineCount = linesAbove;
    }
    return rows;
}

qsizetype countRunsOfEmptyFields(QStringView text)
{
    qsizetype runs = 0;
    qsizetype delimiters = 0;
    for (const QChar character : text) {
        const bool isDelimiter = character == u',' || character == u';' || character == u'\t';
        delimiters = isDelimiter ? delimiters + 1 : 0;
        runs += delimiters == 2 ? 1 : 0;
    }
    return runs;
}

/// A space if the rows mostly leave their blanks empty.
QChar blankOf(const Rows& rows)
{
    static const QRegularExpression fraction(R"((?<=[,;\t][1-9]|^[1-9])\.0(?=[,;\t]|$))");
    QString text;
    for (const RowText& row : rows) {
        if (row.kind == Kind::Cells)
            text += row.text.contains(u".0") ? QString(row.text).remove(fraction) : row.text;
    }
    // A few symbols may be labels or faults, or were typed into a table of empty fields.
    const bool hasBlanks = std::ranges::count_if(text, isBlankSymbol)
                           > std::max<qsizetype>(countRunsOfEmptyFields(text), 1);
    return hasBlanks ? usualBlank(text) : QChar(u' ');
}

/// Drops the dates and numbers that stand right above a grid, if whole grids are then left.
void dropTitles(Rows& rows)
{
    const auto areWhole = [](const Rows& all) {
        return all.size() % nine == 0
               || (all.size() <= largestSide && isSquare(splitRows(textsOf(all))));
    };
    if (rows.size() <= smallestSide || areWhole(rows))
        return;
    Rows kept;
    for (const RowText& row : rows) {
        const QStringView text = QStringView(row.text).trimmed();
        if (kept.size() % nine != 0 || !isAllCellSymbols(text)
            || text.size() == rows[smallestSide].text.trimmed().size())
            kept.push_back(row);
    }
    if (!kept.empty() && areWhole(kept))
        rows = std::move(kept);
}

/// How many columns the row numbers, from 0 or 1. 0 if it is any other row.
std::size_t numberedColumns(const RowText& row)
{
    const Tokens labels = labelsIn(row.text);
    for (int next = !labels.empty() && labels[0] == u"0" ? 0 : 1;
         const QStringView label : labels) {
        if (label.toInt(nullptr, label.size() == 1 ? 36 : 10) != next++
            || !label[0].isLetterOrNumber())
            return 0;
    }
    return labels.size() >= smallestSide ? labels.size() : 0;
}

/// A first row that counts upward is a heading if the number of rows or its looks say so.
bool dropHeadings(Rows& rows)
{
    static const QRegularExpression text(R"(\S)");
    const RowText& first = rows[0];
    const std::size_t columns = numberedColumns(first);
    const bool isSetOff = first.isUnderlined && !rows[1].isUnderlined;
    const bool looksDifferent = isSetOff || first.text.count(u'|') != rows[1].text.count(u'|')
                                || first.text.indexOf(text) > rows[1].text.indexOf(text) + 1;
    const bool isHeading = first.kind == Kind::CellsOrBorder
                               ? isSetOff && rows.size() > nine
                               : columns > 0 && (looksDifferent || rows.size() % columns != 0);
    if (isHeading)
        rows.erase(rows.begin());
    if (const std::size_t below = numberedColumns(rows.back());
        below > 0 && rows.size() == below + 1)
        rows.pop_back();
    return isHeading;
}

/// Drops a table's margins and spacers, or else the empty row after each of its grids.
void dropEmptyRows(Rows& rows)
{
    std::vector<bool> isEmpty;
    bool partsGrids = rows.size() >= 2 * nine && (rows.size() + 1) % (nine + 1) <= 1;
    for (const RowText& row : rows) {
        isEmpty.push_back(row.kind == Kind::CellsOrBorder);
        partsGrids = partsGrids && (isEmpty.back() || isEmpty.size() % (nine + 1) != 0);
    }
    const bool dropsAll = areMargins(isEmpty);
    std::erase_if(rows, [&](const RowText& row) {
        const auto index = static_cast<std::size_t>(&row - rows.data());
        return dropsAll ? isEmpty[index] : partsGrids && index % (nine + 1) == nine;
    });
}

/// Whether bars, spaces or borders show boxes that are higher than wide, as few puzzles have.
bool drawsUprightBoxes(std::span<const RowText> rows, BoxShape usual)
{
    const auto partsAll = [&](QStringView separator) {
        return std::ranges::all_of(rows, [&](const RowText& row) {
            return QStringView(row.text).trimmed().split(separator, Qt::SkipEmptyParts).size()
                   == usual.width;
        });
    };
    return usual.width != usual.height
           && (partsAll(u"|") || partsAll(u"  ") || partsAll(u" ")
               || (rows[usual.width - 1].isUnderlined && !rows[usual.height - 1].isUnderlined));
}

Find findOf(std::span<const Tokens> table, std::span<const RowText> rows)
{
    rows = rows.first(table.size());
    std::vector<qint64> lines;
    Surroundings beside;
    for (const RowText& row : rows) {
        lines.push_back(row.line);
        beside.add(row.beside);
        // Bars that differ from row to row may be the walls of regions or cages.
        if (barsOf(row.text) != barsOf(rows[0].text) && row.text.count(u'|') < classic::side - 1)
            beside.add({.unused = row.text.simplified()});
    }
    Find find = findInRows(table, lines);
    find.surround(beside);
    if (const auto box = find.givens().layout().boxShape(); box && drawsUprightBoxes(rows, *box))
        find.change(withRegions(find.puzzle.position(), boxesOf({box->height, box->width})));
    return find;
}

bool isFaulty(const Find& find)
{
    return find.fault && !find.isRegionMap();
}

/// Where blanks are spaces, only its column says which cell a digit is in.
Find readGrid(std::span<const Tokens> table, const QStringList& texts,
              std::span<const RowText> rows, QChar blank)
{
    Find find = findOf(table, rows);
    if (!isFaulty(find) || blank != u' ' || table.size() < nine - 1
        || !texts.join(QString()).contains(u' '))
        return find;
    const auto columns = splitByColumn(texts);
    if (columns)
        return findOf(*columns, rows);
    const auto isShort = [&](const Tokens& row) { return row.size() < nine - 1; };
    if (2 * std::ranges::count_if(table, isShort) <= std::ssize(table))
        return find;
    const int row = columns.error();
    const bool isDoubtful = table.size() != nine && !isUsualSide(std::ssize(table));
    return {{.code = Code::UnclearColumns, .line = rows[row - 1].line, .row = row}, isDoubtful};
}

Finds readGrids(const QStringList& texts, std::span<const RowText> rows, QChar blank)
{
    const std::vector<Tokens> table = splitRows(texts);
    const bool hasNine =
        blank == u' ' || 2 * std::ranges::count(table, nine, &Tokens::size) > texts.size();
    const qsizetype side =
        hasNine && texts.size() % classic::side == 0 ? classic::side : texts.size();
    Finds finds;
    for (qsizetype start = 0; start < texts.size(); start += side) {
        finds.push_back(readGrid(std::span(table).subspan(start, side), texts.mid(start, side),
                                 rows.subspan(start), blank));
    }
    const bool isSettled = table.size() == nine && !finds[0].fault;
    const std::optional<PositionResult> cut = readOnlyCut(table);
    return cut && !(isSettled && isProper(finds[0].givens())) ? Finds{Find(*cut, rows[0].line)}
                                                              : finds;
}

} // namespace

Block peekDrawnGrids(LineSource& lines)
{
    Block block;
    Rows rows = gatherRows(lines, block.lineCount);
    dropTitles(rows);
    const QChar blank = blankOf(rows);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (rows[index].kind == Kind::CellsOrBorder && rows[index].blank != blank) {
            rows[index].kind = Kind::Border;
            rows[index - (index > 0 ? 1 : 0)].isUnderlined = true;
        }
    }
    std::erase_if(rows, [](const RowText& row) { return row.kind == Kind::Border; });
    if (rows.size() < 2)
        return block;
    block.mayContinue = blank == u'x' || rows.back().text.contains(u'|');
    const bool hasHeading = dropHeadings(rows);
    dropEmptyRows(rows);
    // Numbers beside the rows are labels only under a heading, or if they are in the way.
    QStringList texts = textsOf(rows);
    const bool isUnlabelled = hasHeading && dropLabels(texts, RowEnd::Left);
    block.finds = readGrids(texts, rows, blank);
    for (const RowEnd end : {isUnlabelled ? RowEnd::Right : RowEnd::Left, RowEnd::Right}) {
        if (std::ranges::any_of(block.finds, isFaulty) && dropLabels(texts, end))
            block.finds = readGrids(texts, rows, blank);
    }
    return block;
}

} // namespace ninefold::formats
