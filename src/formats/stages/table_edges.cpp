#include "formats/stages/table_edges.h"

#include "formats/stages/cells.h"
#include "formats/stages/relations.h"

#include <algorithm>
#include <limits>
#include <numeric>

namespace ninefold::formats {
namespace {

constexpr std::size_t three = classic::boxSide;

/// The first and last of the rows or columns that are not empty.
struct Extent {
    qsizetype first = std::numeric_limits<int>::max();
    qsizetype last = 0;

    void add(qsizetype index)
    {
        first = std::min(first, index);
        last = std::max(last, index);
    }
    [[nodiscard]] qsizetype size() const { return last - first + 1; }
};

/// A cut may reach past the table, since a spreadsheet does not save the empty rows at its end.
PositionResult readCut(std::span<const Tokens> table, qsizetype top, qsizetype left)
{
    Tokens tokens;
    for (const Cell cell : classic::cells) {
        const qsizetype row = top + cell.row();
        const qsizetype column = left + cell.column();
        const bool isInside =
            row >= 0 && row < std::ssize(table) && column >= 0 && column < std::ssize(table[row]);
        tokens.push_back(isInside ? table[row][column] : QStringView());
    }
    return readTokens(tokens);
}

} // namespace

std::vector<std::size_t> withoutMargins(const std::vector<bool>& isEmpty)
{
    std::vector<std::size_t> all(isEmpty.size());
    std::iota(all.begin(), all.end(), 0);
    std::vector<std::size_t> filled = all;
    std::erase_if(filled, [&](std::size_t index) { return isEmpty[index]; });
    if (all.size() <= nine || filled.empty())
        return all;
    bool partsOnlyBoxes = filled.size() % nine == 0;
    for (std::size_t index = 1; index < filled.size(); ++index)
        partsOnlyBoxes =
            partsOnlyBoxes && (index % three == 0 || filled[index] == filled[index - 1] + 1);
    if (partsOnlyBoxes)
        return filled;

    const std::size_t first = filled.front();
    const std::size_t span = filled.back() - first + 1;
    if (span == nine || (span < nine && first == 0))
        return {all.begin() + first, all.begin() + first + nine};
    if (span < nine && filled.back() == all.back())
        return {all.end() - nine, all.end()};
    const bool partsBoxes = all.size() == nine + 2 && span > nine;
    if (all.size() % nine == 0 || (first > 0 && !partsBoxes))
        return all;
    const std::size_t period = partsBoxes ? three + 1 : nine + 1;
    std::vector<std::size_t> unspaced = all;
    std::erase_if(unspaced, [&](std::size_t index) {
        return index % period == period - 1 && isEmpty[index];
    });
    return unspaced.size() % nine == 0 ? unspaced : all;
}

std::optional<PositionResult> readOnlyCut(std::span<const Tokens> table)
{
    const std::size_t width = table[0].size();
    if (table.size() < nine || width < nine
        || std::ranges::count(table, width, &Tokens::size) != std::ssize(table))
        return std::nullopt;
    Extent rows;
    Extent columns;
    for (qsizetype row = 0; row < std::ssize(table); ++row) {
        for (qsizetype column = 0; column < std::ssize(table[row]); ++column) {
            if (!table[row][column].isEmpty()) {
                rows.add(row);
                columns.add(column);
            }
        }
    }
    if (std::max(rows.size(), columns.size()) > classic::side
        || std::min(rows.size(), columns.size()) == classic::side)
        return std::nullopt;
    const bool isExact = table.size() == nine && width == nine;
    std::vector<Position> proper;
    for (qsizetype top = rows.last - classic::side + 1; top <= rows.first && rows.size() > 0;
         ++top) {
        for (qsizetype left = columns.last - classic::side + 1; left <= columns.first; ++left) {
            const PositionResult cut = readCut(table, top, left);
            if (!cut && !isExact)
                return ReadError{.code = cut.error().code, .detail = cut.error().detail};
            if (cut && isProper(cut->givens))
                proper.push_back(*cut);
        }
    }
    if (proper.size() == 1)
        return proper[0];
    if (isExact)
        return std::nullopt;
    return ReadError{.code = Code::UnclearEdges};
}

} // namespace ninefold::formats
