#include "formats/stages/drawn_grids.h"

#include "formats/stages/relations.h"
#include "formats/stages/row_cells.h"
#include "formats/stages/row_text.h"
#include "formats/stages/table_edges.h"
#include "formats/strict/other_sizes.h"

#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace ninefold::formats {
namespace {

using Kind = RowText::Kind;
using Rows = std::vector<RowText>;

constexpr int mostTitleRows = 2;
/// Grids that follow one another with nothing between are read so many lines at a time.
constexpr std::size_t mostLinesAhead = nine * 500;

QStringList textsOf(std::span<const RowText> rows)
{
    QStringList texts;
    for (const RowText& row : rows)
        texts.append(row.text);
    return texts;
}

/// Gathers rows. Empty lines may part the rows or bands of one grid, or one grid from the next.
class Gatherer {
public:
    explicit Gatherer(LineSource& lines) : m_lines(lines) {}

    Rows gather();
    [[nodiscard]] std::size_t lineCount() const { return m_lineCount; }

private:
    bool endParagraph();
    [[nodiscard]] bool isSmallGrid() const
    {
        return m_rows.size() < nine && isSquare(splitRows(textsOf(m_rows)));
    }

    LineSource& m_lines;
    Rows m_rows;
    std::size_t m_lineCount = 0;
    std::size_t m_rowsBeforeParagraph = 0;
    std::size_t m_linesBeforeParagraph = 0;
};

Rows Gatherer::gather()
{
    std::size_t gap = 0;
    std::size_t innerGap = 0;
    for (std::size_t ahead = 0;
         ahead < mostLinesAhead || (m_rows.size() % nine != 0 && ahead < 2 * mostLinesAhead);
         ++ahead) {
        const Line* line = m_lines.peek(ahead);
        if (line && line->isComment() && m_rows.size() % nine > 1)
            continue;
        RowText row = line ? classifyRow(*line) : RowText();
        if (row.kind == Kind::Other)
            break;
        if (row.kind == Kind::Gap) {
            if (m_rows.empty() || (gap == 0 && (!endParagraph() || isSmallGrid())))
                break;
            if (++gap > innerGap && m_rows.size() >= nine)
                break;
            continue;
        }
        innerGap = std::max(innerGap, std::exchange(gap, 0));
        m_lineCount = ahead + 1;
        if (row.kind != Kind::Border)
            m_rows.push_back(std::move(row));
        else if (!m_rows.empty())
            m_rows.back().isUnderlined = true;
    }
    endParagraph();
    return std::move(m_rows);
}

/// False if the paragraph is a grid by itself, which is then left for the next block.
bool Gatherer::endParagraph()
{
    if (m_rowsBeforeParagraph > 0 && m_rows.size() - m_rowsBeforeParagraph >= nine - 1
        && m_rows.size() != nine) {
        m_rows.resize(m_rowsBeforeParagraph);
        m_lineCount = m_linesBeforeParagraph;
        return false;
    }
    m_rowsBeforeParagraph = m_rows.size();
    m_linesBeforeParagraph = m_lineCount;
    return true;
}

bool numbersColumns(const RowText& row)
{
    QString symbols = row.text;
    symbols.removeIf([](QChar character) { return !isCellSymbol(character); });
    return symbols == u"123456789" || symbols == u"012345678";
}

/// A space if no row has a symbol for its blanks.
QChar blankOf(const Rows& rows)
{
    static const QRegularExpression fraction(R"((?<=[,;\t][1-9]|^[1-9])\.0(?=[,;\t]|$))");
    QString text;
    for (const RowText& row : rows) {
        if (row.kind == Kind::Cells && !numbersColumns(row))
            text += row.text.contains(u".0") ? QString(row.text).remove(fraction) : row.text;
    }
    // A few may be labels or faults.
    const bool hasBlanks = std::ranges::count_if(text, isBlankSymbol) > 1;
    return hasBlanks ? usualBlank(text) : QChar(u' ');
}

qsizetype indentOf(const RowText& row)
{
    return std::ranges::find_if(row.text, [](QChar character) { return character != u' '; })
           - row.text.begin();
}

/// Drops a date or a number that stands right above rows whose cells are set apart.
void dropTitles(Rows& rows)
{
    const auto isOneWord = [](const RowText& row) {
        return isAllCellSymbols(QStringView(row.text).trimmed());
    };
    const auto isSquareFrom = [&](std::size_t start) {
        return rows.size() > start && rows.size() - start <= largestSide
               && isSquare(splitRows(textsOf(std::span(rows).subspan(start))));
    };
    if (rows.size() % nine == 0 || isSquareFrom(0))
        return;
    if (isSquareFrom(1) && isOneWord(rows[0])
        && countCellSymbols(rows[0].text) + 1 != std::ssize(rows))
        rows.erase(rows.begin());
    const auto first = std::ranges::find_if_not(rows, isOneWord);
    if (first - rows.begin() <= mostTitleRows && rows.end() - first >= classic::side)
        rows.erase(rows.begin(), first);
}

/// A first row of 1 to 9 is a heading if the count or its looks say so; else it is a row.
bool dropHeadings(Rows& rows)
{
    if (rows.size() < 2)
        return false;
    const RowText& first = rows.front();
    const bool isSetOff = first.isUnderlined && !rows[1].isUnderlined;
    const bool looksDifferent = isSetOff || indentOf(first) > indentOf(rows[1])
                                || first.text.count(u'|') != rows[1].text.count(u'|');
    const bool isHeading =
        first.kind == Kind::CellsOrBorder
            ? isSetOff && rows.size() > nine
            : numbersColumns(first) && (looksDifferent || rows.size() % nine != 0);
    if (isHeading)
        rows.erase(rows.begin());
    if (rows.size() % nine == 1 && numbersColumns(rows.back()))
        rows.pop_back();
    return isHeading;
}

void dropEmptyMargins(Rows& rows)
{
    std::vector<bool> isEmpty;
    for (const RowText& row : rows)
        isEmpty.push_back(row.kind == Kind::CellsOrBorder);
    Rows kept;
    for (const std::size_t index : withoutMargins(isEmpty))
        kept.push_back(std::move(rows[index]));
    rows = std::move(kept);
}

bool isWhole(const Tokens& row)
{
    return row.size() == nine;
}

/// Where each grid starts, if every row but a date or number above a grid belongs to one.
std::vector<std::size_t> gridStarts(const std::vector<Tokens>& table)
{

    std::vector<std::size_t> starts;
    int titleRows = 0;
    for (std::size_t index = 0; index < table.size();) {
        if (!isWhole(table[index])) {
            if (++titleRows > mostTitleRows)
                return {};
            ++index;
        } else if (index + nine <= table.size()
                   && std::ranges::all_of(std::span(table).subspan(index, nine), isWhole)) {
            starts.push_back(index);
            index += nine;
            titleRows = 0;
        } else {
            return {};
        }
    }
    return starts;
}

Find findOf(std::span<const Tokens> table, std::span<const RowText> rows)
{
    Find find(readRows(table), rows.front().line);
    if (find.fault) {
        const int row = find.fault->cell ? find.fault->cell->row() + 1 : find.fault->row;
        find.fault->line = rows[std::max(row - 1, 0)].line;
        find.isDoubtful = !resemblesPuzzle(table);
    }
    return find;
}

/// One way to read the rows, and how many of them it explains.
struct Attempt {
    Finds finds;
    qsizetype wholeRows = 0;

    [[nodiscard]] bool isSound() const
    {
        return std::ranges::none_of(finds, [](const Find& find) { return find.fault.has_value(); });
    }
};

Attempt readByColumn(const QStringList& texts, const Rows& rows)
{
    if (rows.size() % nine != 0)
        return {{ReadError{
            .code = Code::WrongRowCount, .line = rows[0].line, .found = std::ssize(rows)}}};
    Attempt attempt;
    for (std::size_t start = 0; start < rows.size(); start += nine) {
        const QStringList grid = texts.mid(static_cast<qsizetype>(start), classic::side);
        if (const auto table = splitByColumn(grid))
            attempt.finds.push_back(findOf(*table, std::span(rows).subspan(start, nine)));
        else
            attempt.finds.emplace_back(ReadError{.code = Code::UnclearColumns,
                                                 .line = rows[start + table.error() - 1].line,
                                                 .row = table.error()});
    }
    return attempt;
}

Attempt readTexts(const QStringList& texts, const Rows& rows, QChar blank)
{
    const std::vector<Tokens> table = splitRows(texts);
    Attempt attempt{.finds = {}, .wholeRows = std::ranges::count_if(table, isWhole)};
    std::vector<std::size_t> starts = gridStarts(table);
    for (std::size_t start = 0; starts.empty() && start < rows.size(); start += nine) {
        const bool isOneBlock = rows.size() % nine != 0;
        attempt.finds.push_back(
            findOf(std::span(table).subspan(start, isOneBlock ? rows.size() : nine),
                   std::span(rows).subspan(start)));
        if (isOneBlock)
            break;
    }
    for (const std::size_t start : starts)
        attempt.finds.push_back(
            findOf(std::span(table).subspan(start, nine), std::span(rows).subspan(start)));

    const bool isOneGrid = attempt.finds.size() == 1 && attempt.isSound();
    if (const auto cut = readOnlyCut(table);
        cut && !(isOneGrid && (!*cut || isProper(attempt.finds[0].puzzle.givens())))) {
        attempt.finds = {Find(*cut, rows[0].line)};
        return attempt;
    }
    const bool mayHaveSpaces =
        blank == u' ' && rows.size() >= nine - 1 && texts.join(QString()).contains(u' ');
    if (!attempt.isSound() && mayHaveSpaces) {
        Attempt byColumn = readByColumn(texts, rows);
        const auto isShort = [](const Tokens& row) { return row.size() < nine - 1; };
        byColumn.wholeRows = attempt.wholeRows;
        if (byColumn.isSound() || 2 * std::ranges::count_if(table, isShort) > std::ssize(table))
            return byColumn;
    }
    return attempt;
}

/// Numbers at the start of the rows are labels only if the rows cannot be read with them, or if
/// the columns are numbered too.
Finds readGrids(Rows rows, QChar blank)
{
    // Ten rows of ten are more often a 9x9 grid with labels.
    if (rows.size() > nine + 1 && rows.size() <= largestSide) {
        const QStringList texts = textsOf(rows);
        if (const auto large = readSquare(splitRows(texts)); large && *large)
            return {Find(*large, rows[0].line)};
    }
    const bool hasHeading = dropHeadings(rows);
    dropEmptyMargins(rows);
    const QStringList texts = textsOf(rows);
    Attempt best = readTexts(texts, rows, blank);
    if (best.isSound() && !hasHeading)
        return std::move(best.finds);

    const std::optional<QStringList> unlabelled = withoutLeadingLabels(texts);
    if (unlabelled) {
        Attempt attempt = readTexts(*unlabelled, rows, blank);
        if (hasHeading || attempt.isSound() || attempt.wholeRows > best.wholeRows)
            best = std::move(attempt);
    }
    const auto trimmed =
        best.isSound() ? std::nullopt : withoutTrailingLabels(unlabelled.value_or(texts));
    if (trimmed) {
        if (Attempt attempt = readTexts(*trimmed, rows, blank); attempt.isSound())
            best = std::move(attempt);
    }
    return std::move(best.finds);
}

} // namespace

DrawnGrids peekDrawnGrids(LineSource& lines)
{
    Gatherer gatherer(lines);
    Rows rows = gatherer.gather();
    DrawnGrids block{.finds = {}, .lineCount = gatherer.lineCount()};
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
    block.finds = readGrids(std::move(rows), blank);
    // Some programs save the entries as a second grid, right below the givens.
    if (block.finds.size() == 2 && holdsEntriesOf(block.finds[1], block.finds[0])) {
        block.finds[1].role = Role::Progress;
        block.finds[1].source = 1;
        relate(block.finds);
    }
    return block;
}

} // namespace ninefold::formats
