#include "formats/stages/record.h"

#include "formats/stages/relations.h"
#include "formats/stages/stages.h"

#include <functional>

namespace ninefold::formats {
namespace {

constexpr qsizetype mostCellsInRow = 3 * classic::side - 1;

/// A short string of digits may be an id, unless its key says that it is the puzzle.
Trust trustIn(const QString& key)
{
    return key == u"puzzle" || key == u"grid" || key == u"board" ? Trust::Always : Trust::IfProper;
}

std::vector<Tokens> tokensOf(const std::vector<QStringList>& rows)
{
    std::vector<Tokens> table;
    table.reserve(rows.size());
    for (const QStringList& row : rows)
        table.emplace_back(row.begin(), row.end());
    return table;
}

bool isMostlyPlain(const QStringList& cells)
{
    return 2 * std::ranges::count_if(cells, isPlainCell) > cells.size();
}

QStringList cellsOfString(QString text)
{
    static const QRegularExpression spacesForBlanks("^[1-9 ]{9}$");
    if (text.contains(spacesForBlanks))
        text.replace(u' ', u'.');
    QStringList cells;
    for (const QStringView symbol : symbolsOf(wordsOf(text)))
        cells.append(symbol.toString());
    return text.contains(u"---") && cells.size() != classic::side ? QStringList() : cells;
}

} // namespace

void Record::addWord(const QString& key, const QString& text, qint64 line)
{
    // NumPy prints a whole number as `5.`.
    const bool isWhole = text.size() == 2 && text.endsWith(u'.');
    if (!addFinds(key, findInString(text, key, line)))
        addValue(key, isWhole ? text.chopped(1) : text);
}

void Record::addString(const QString& key, const QString& text, qint64 line)
{
    if (addFinds(key, findInString(text, key, line)))
        return;
    addValue(key, text.trimmed());
    if (text.size() >= smallestSide && text.size() <= 2 * mostCellsInRow && !isPlainCell(text))
        addRow(cellsOfString(normalized(text)), line, !key.isEmpty());
}

void Record::addValue(const QString& key, const QString& text)
{
    ++m_memberCount;
    if (key.isEmpty()) {
        ++m_looseCount;
        if (++m_valueCount <= Cell::capacity)
            m_values.back().append(text.size() <= mostCellsInRow ? normalized(text) : text);
        return;
    }
    if (key == u"title" || key == u"name" || (key == u"id" && m_title.isEmpty()))
        m_title = text;
    if (key == u"author")
        m_author = text;
    m_beside.add(Surroundings::ofField(key, text.isEmpty() ? QStringLiteral("null") : text));
}

void Record::addRecord(Record member)
{
    if (addFinds(member.m_key, member.close()))
        return;
    const QStringList values = member.values();
    if (member.m_memberCount == 1 && values.size() == 1)
        return addString(member.m_key, values[0], member.m_line);
    ++m_memberCount;
    if (member.m_memberCount == values.size())
        addRow(values, member.m_line, !member.m_key.isEmpty());
    if (member.m_key.isEmpty()) {
        m_looseCount += member.m_looseCount;
    } else if (member.m_looseCount > 0 || !member.m_beside.unused.isEmpty()) {
        const QString list = u'[' + values.join(u',') + u']';
        m_beside.add({.unused = member.m_key, .numbers = member.m_looseCount});
        m_beside.add(
            Surroundings::ofField(member.m_key, values.isEmpty() ? QStringLiteral("[1]") : list));
    }
    m_beside.add(member.m_beside);
}

bool Record::addFinds(const QString& key, Finds finds)
{
    const bool areGrids = !std::ranges::all_of(finds, &Find::isDoubtful);
    // Of the doubtful ones, the first is enough to say why nothing was found.
    if (finds.empty() || (!areGrids && !m_finds.empty()))
        return false;
    const Surroundings name = Surroundings::ofComment(key);
    m_hasFinds = m_hasFinds || areGrids;
    m_memberCount += areGrids ? 1 : 0;
    for (Find& find : finds) {
        find.label = key.isEmpty() && m_isCall ? u'#' + QString::number(m_memberCount) : key;
        find.surround(name);
        m_finds.push_back(std::move(find));
    }
    return areGrids;
}

void Record::addRow(QStringList cells, qint64 line, bool hasKey)
{
    if (cells.size() >= smallestSide && cells.size() <= mostCellsInRow
        && m_rows.size() < Cell::capacity && (!hasKey || isMostlyPlain(cells))) {
        m_rows.push_back(std::move(cells));
        m_rowLines.push_back(line);
    }
}

void Record::replaceBy(const Find& announced)
{
    *this = Record(m_key, m_line);
    addFinds({}, {announced.announcedOn(m_line)});
}

void Record::endRow()
{
    if (!m_values.back().isEmpty())
        m_values.emplace_back();
}

std::optional<Find> Record::readCells() const
{
    if (m_rows.size() >= smallestSide) {
        Find find = findInRows(tokensOf(m_rows), m_rowLines);
        find.isDoubtful = find.fault && !find.isRegionMap()
                          && (find.isDoubtful || std::ranges::none_of(m_rows, isMostlyPlain));
        return find;
    }
    if (m_valueCount < smallestSide * smallestSide || m_valueCount > Cell::capacity)
        return std::nullopt;
    const QStringList all = values();
    const Tokens cells(all.begin(), all.end());
    // Sixteen values without a key are a row of a 16x16.
    if (m_valueCount > largestSide || !m_key.isEmpty()) {
        if (const std::optional<PositionResult> other = readOtherSize(cells, trustIn(m_key)))
            return Find(*other, m_line);
    }
    if (std::abs(m_valueCount - classic::cellCount) > 2 * classic::side
        || std::ranges::count_if(cells, isPlainCell) + classic::side < m_valueCount)
        return std::nullopt;
    // A flat list that is laid out in rows of nine must keep to them.
    std::vector<Tokens> rows = tokensOf(m_values);
    std::erase(rows, Tokens());
    const bool isInRows = 2 * std::ranges::count(rows, nine, &Tokens::size) > classic::side;
    return Find(isInRows ? readRows(rows) : readTokens(cells), m_line);
}

Finds Record::close()
{
    if (!hasFinds()) {
        const std::optional<Find> grid = readCells();
        if (!grid || grid->isDoubtful)
            return grid ? Finds{*grid} : std::move(m_finds);
        m_finds = {*grid};
    } else {
        m_beside.add(Surroundings::ofTitle(values().join(u' ')));
        if (m_looseCount - m_valueCount >= manyNumbers)
            m_beside.add({.unused = QStringLiteral("[…]"), .numbers = m_looseCount});
        std::erase_if(m_finds, std::mem_fn(&Find::isDoubtful));
    }
    // The entries of a list all count, but a list of two may be a puzzle and its solution.
    const auto differ = [](const Find& one, const Find& next) { return one.label != next.label; };
    if (m_finds.size() == 2 || std::ranges::adjacent_find(m_finds, differ) != m_finds.end())
        relate(m_finds);
    for (Find& find : m_finds) {
        find.surround(m_beside);
        find.suggestTitle(m_finds.size() == 1 ? m_title : QString());
        if (find.puzzle.author().isEmpty())
            find.puzzle.setAuthor(m_author);
    }
    return std::move(m_finds);
}

Finds findInString(const QString& text, const QString& key, qint64 lineNumber)
{
    const bool isShort = text.size() < classic::cellCount / 2;
    if (text.size() < smallestSide * smallestSide)
        return {};
    Line line(lineNumber, text.contains(u'\n') ? text.simplified() : text);
    if (std::optional<Find> code = findCode(line))
        return {*std::move(code)};
    if (text.size() < limits::lineBytes && text.count(u'\n') >= smallestSide - 1) {
        LineSource rows(text.toUtf8());
        while (rows.peek() && rows.peek()->isGap())
            rows.skip();
        const Block block = peekDrawnGrids(rows);
        if (block.finds.size() == 1 && !block.finds[0].fault && !rows.peek(block.lineCount + 1))
            return {Find(block.finds[0].puzzle.position(), lineNumber)};
    }
    Finds finds = findInLine(line, text.size() > largestSide && text.contains(u'.') ? Trust::Always
                                                                                    : trustIn(key));
    // Sixteen labels without a key are a row of a 16x16.
    if (text.size() == largestSide && key.isEmpty() && !finds.empty() && finds[0].fault)
        return {};
    if (std::optional<Find> fault = finds.empty() && !isShort ? diagnoseLine(line) : std::nullopt)
        finds.emplace_back(*fault->fault);
    return finds;
}

} // namespace ninefold::formats
