#include "formats/stages/row_cells.h"

#include "formats/stages/table_edges.h"
#include "formats/strict/other_sizes.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ninefold::formats {
namespace {

template <typename Rows, typename Test>
bool holdsForMost(const Rows& rows, Test test)
{
    return 2 * std::ranges::count_if(rows, test) > std::ssize(rows);
}

template <typename Split>
std::vector<Tokens> splitEach(const QStringList& rows, Split split)
{
    std::vector<Tokens> table;
    for (const QString& row : rows)
        table.push_back(split(row));
    return table;
}

Tokens splitAt(QStringView row, QChar delimiter)
{
    Tokens fields;
    for (const QStringView field : row.split(delimiter))
        fields.push_back(field.trimmed());
    return fields;
}

bool isDelimited(QStringView row, QChar delimiter)
{
    const qsizetype count = row.count(delimiter);
    if (count < (delimiter == u'|' ? classic::side - 1 : classic::boxSide))
        return false;
    return std::ranges::all_of(splitAt(row, delimiter), [&](QStringView field) {
        return count >= classic::side - 1 ? !field.contains(u' ') : field.size() <= 2;
    });
}

void dropMargins(std::vector<Tokens>& table, bool hasFrame)
{
    const auto dropEdge = [&](bool isFirst) {
        const auto edgeOf = [&](Tokens& row) { return isFirst ? row.begin() : row.end() - 1; };
        if (std::ranges::all_of(
                table, [&](Tokens& row) { return !row.empty() && edgeOf(row)->isEmpty(); })) {
            for (Tokens& row : table)
                row.erase(edgeOf(row));
        }
    };
    if (hasFrame) {
        dropEdge(true);
        dropEdge(false);
    }
    // Rows of nine are left to `withoutMargins`.
    if (table[0].size() == table.size() + 1 && isUsualSide(std::ssize(table)))
        dropEdge(false);
    const std::size_t width = table[table.size() / 2].size();
    std::vector<bool> isEmpty(width, true);
    for (const Tokens& row : table) {
        for (std::size_t column = 0; row.size() == width && column < width; ++column)
            isEmpty[column] = isEmpty[column] && (row[column].isEmpty() || row[column] == u"|");
    }
    const std::vector<std::size_t> columns = withoutMargins(isEmpty);
    for (Tokens& row : table) {
        if (row.size() == width) {
            for (std::size_t index = 0; index < columns.size(); ++index)
                row[index] = row[columns[index]];
            row.resize(columns.size());
        }
    }
}

Tokens groupsOf(QStringView row)
{
    const auto parts = [](QChar character) {
        return character.isSpace() || character == u'|' || character == u',' || character == u';'
               || character == u':';
    };
    Tokens groups;
    for (auto start = row.begin(); start != row.end();) {
        const auto end = std::find_if(start, row.end(), parts);
        if (end != start)
            groups.emplace_back(start, end);
        start = std::find_if_not(end, row.end(), parts);
    }
    return groups;
}

Tokens charactersOf(QStringView row)
{
    Tokens cells;
    for (const QStringView group : groupsOf(row))
        std::ranges::copy(symbolsOf(group), std::back_inserter(cells));
    return cells;
}

std::vector<qsizetype> barsOf(QStringView row)
{
    std::vector<qsizetype> bars;
    for (qsizetype at = row.indexOf(u'|'); at >= 0; at = row.indexOf(u'|', at + 1))
        bars.push_back(at);
    return bars;
}

/// Where the nine cells stand, from the places that digits take between the bars.
std::vector<qsizetype> columnsBetweenBars(const QStringList& rows,
                                          const std::vector<qsizetype>& bars)
{
    const bool hasLeftFrame =
        bars.size() == 4
        || (bars.size() == 3 && QStringView(rows[0]).first(bars[0]).trimmed().isEmpty());
    const qsizetype middle = bars[hasLeftFrame ? 1 : 0];
    const qsizetype boxWidth = bars[hasLeftFrame ? 2 : 1] - middle;
    std::set<qsizetype> offsets;
    for (const QString& row : rows) {
        for (qsizetype at = 0; at < row.size(); ++at) {
            if (digitOf(row[at]))
                offsets.insert(((at - middle) % boxWidth + boxWidth) % boxWidth);
        }
    }
    std::vector<qsizetype> columns;
    for (int box = -1; box <= 1 && std::ssize(offsets) == classic::boxSide; ++box) {
        for (const qsizetype offset : offsets)
            columns.push_back(middle + box * boxWidth + offset);
    }
    return columns;
}

std::vector<qsizetype> columnsWithoutBars(qsizetype width)
{
    const qsizetype step = (width + 1) / classic::side;
    std::vector<qsizetype> columns;
    for (int column = 0;
         column < classic::side && (width == classic::side || width == 2 * classic::side - 1);
         ++column)
        columns.push_back(column * step);
    return columns;
}

/// Numbers or letters that count up or down, or one and the same bullet.
bool areNeighbors(const QString& first, const QString& second)
{
    if (first.isEmpty() || second.isEmpty())
        return false;
    if (isNumeral(first[0]) && isNumeral(second[0]))
        return std::abs(first.toInt() - second.toInt()) == 1;
    if (first[0].isLetter())
        return std::abs(first[0].unicode() - second[0].unicode()) == 1
               || (first + second).toUpper() == u"HJ";
    return first == second;
}

std::optional<QStringList> withoutLabels(QStringList rows, const QRegularExpression& pattern)
{
    QStringList labels;
    for (QString& row : rows) {
        const QRegularExpressionMatch match = pattern.match(row);
        labels.append(match.captured(1));
        if (match.hasMatch())
            row.remove(match.capturedStart(), match.capturedLength());
    }
    qsizetype steps = 0;
    for (qsizetype index = 1; index < labels.size(); ++index)
        steps += areNeighbors(labels[index - 1], labels[index]) ? 1 : 0;
    // Line numbers leap over borders, and labels start again with each grid.
    const bool areLabels = steps >= 4 && 3 * (steps + 1) >= 2 * labels.size()
                           && (std::set(labels.begin(), labels.end()).size()
                                   >= std::min<std::size_t>(labels.size(), nine)
                               || labels.count(labels.first()) == labels.size());
    return areLabels ? std::optional(rows) : std::nullopt;
}

} // namespace

std::vector<Tokens> splitRows(const QStringList& rows)
{
    for (const char16_t delimiter : {u'\t', u',', u';', u'&', u'|'}) {
        if (holdsForMost(rows, [&](const QString& row) { return isDelimited(row, delimiter); })) {
            auto table = splitEach(rows, [&](QStringView row) { return splitAt(row, delimiter); });
            dropMargins(table, delimiter == u'|');
            return table;
        }
    }
    std::vector<Tokens> table = splitEach(rows, groupsOf);
    const bool isSpaced =
        holdsForMost(table, [](const Tokens& row) { return row.size() >= nine - 2; });
    for (qsizetype index = 0; index < rows.size(); ++index) {
        if (isSpaced && table[index].size() >= nine)
            continue;
        // A missing space does no harm, except between lists of candidates.
        Tokens cells = charactersOf(rows[index]);
        if (!isSpaced || (cells.size() == nine && rows[index].contains(u'.')))
            table[index] = std::move(cells);
    }
    return table;
}

Result<std::vector<Tokens>, int> splitByColumn(const QStringList& rows)
{
    const std::vector<qsizetype> bars = barsOf(rows[0]);
    // Without bars, only equal widths show that no space was trimmed.
    for (int index = 1; index < rows.size(); ++index) {
        if (barsOf(rows[index]) != bars || (bars.empty() && rows[index].size() != rows[0].size()))
            return index + 1;
    }
    const std::vector<qsizetype> columns =
        bars.size() >= 2 && bars.size() <= 4
            ? columnsBetweenBars(rows, bars)
            : columnsWithoutBars(bars.empty() ? rows[0].size() : 0);
    if (columns.empty())
        return 1;
    std::vector<Tokens> table;
    for (const QString& row : rows) {
        Tokens& cells = table.emplace_back();
        for (const qsizetype column : columns)
            cells.push_back(column < 0 ? QStringView() : QStringView(row).mid(column, 1).trimmed());
        if (std::ranges::count(cells, 1, &QStringView::size) != std::ssize(charactersOf(row)))
            return static_cast<int>(table.size());
    }
    return table;
}

std::optional<QStringList> withoutLeadingLabels(QStringList rows)
{
    static const QRegularExpression label(
        R"(^[ \t]*\|? *(?:\*\*)?(\d{1,4}|[A-Za-z]|[-*+]|--)(?:\*\*)?(?:[.:]?(?: *[,;\t]| |(?=\|))|:))");
    return withoutLabels(std::move(rows), label);
}

std::optional<QStringList> withoutTrailingLabels(QStringList rows)
{
    static const QRegularExpression label(R"((?:[,;\t ]|(?<=\|))(\d|[A-Za-z]) *\|? *$)");
    return withoutLabels(std::move(rows), label);
}

} // namespace ninefold::formats
