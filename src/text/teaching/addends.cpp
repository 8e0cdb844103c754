#include "text/teaching/addends.h"

#include "text/teaching/words.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace ninefold {
namespace {

/// The digits from the lowest up, or from the highest down.
Addends fromTheEnd(DigitSet digits, SumLimit limit)
{
    Addends ordered(digits.begin(), digits.end());
    if (limit == SumLimit::Most)
        std::ranges::reverse(ordered);
    return ordered;
}

} // namespace

DigitSet digitsIn(const Addends& way)
{
    DigitSet digits;
    for (const Digit digit : way)
        digits.insert(digit);
    return digits;
}

int totalOf(const Addends& way)
{
    return std::accumulate(way.begin(), way.end(), 0,
                           [](int total, Digit digit) { return total + digit.value(); });
}

QString termsOf(const Addends& way)
{
    QStringList terms;
    for (const Digit digit : way)
        terms.append(Words::of(digit.value()));
    return terms.join(u'+');
}

QString choiceOf(const std::vector<Addends>& ways)
{
    QStringList sums;
    std::ranges::transform(ways, std::back_inserter(sums), termsOf);
    return Words::anyOf(sums);
}

CellChoices choicesOn(const CandidateBoard& board, CellSet cells)
{
    CellChoices choices;
    for (const Cell cell : cells)
        choices[cell] = board.candidates(cell);
    return choices;
}

CellChoices choicesAfter(CellChoices choices, CellSet cells, Candidate taken, const Layout& layout)
{
    for (const Cell peer : cells& layout.peersOf(taken.cell))
        choices[peer].erase(taken.digit);
    return choices;
}

std::vector<Addends> waysToFill(CellSet cells, const CellChoices& choices, int total,
                                const Layout& layout)
{
    const Cell cell = cells.first();
    const CellSet rest = cells.withoutFirst();
    std::vector<Addends> ways;
    for (const Digit digit : choices[cell]) {
        if (rest.empty() && digit.value() == total)
            ways.push_back({digit});
        if (rest.empty() || digit.value() >= total)
            continue;
        for (Addends& way : waysToFill(rest, choicesAfter(choices, rest, {cell, digit}, layout),
                                       total - digit.value(), layout)) {
            way.insert(way.begin(), digit);
            ways.push_back(std::move(way));
        }
    }
    return ways;
}

Addends extremeOf(CellSet cells, SumLimit limit, const CandidateBoard& board)
{
    const auto isBeyond = [limit](Digit one, Digit other) {
        return limit == SumLimit::Most ? one > other : one < other;
    };
    Addends extreme;
    while (!cells.empty()) {
        CellSet group;
        Addends ends;
        for (const Cell cell : cells) {
            if (board.layout().peersOf(cell).containsAll(group)) {
                group.insert(cell);
                ends.push_back(fromTheEnd(board.candidates(cell), limit).front());
            }
        }
        cells -= group;
        std::ranges::sort(ends, isBeyond);
        auto end = ends.begin();
        for (const Digit digit : fromTheEnd(board.candidates(group), limit)) {
            if (end != ends.end() && !isBeyond(digit, *end)) {
                extreme.push_back(digit);
                ++end;
            }
        }
    }
    std::ranges::sort(extreme, isBeyond);
    return extreme;
}

QString choiceOf(const std::vector<DigitSet>& sets)
{
    std::vector<Addends> ways;
    ways.reserve(sets.size());
    for (const DigitSet set : sets)
        ways.emplace_back(set.begin(), set.end());
    std::ranges::sort(ways);
    return choiceOf(ways);
}

bool seeEachOther(CellSet cells, const Layout& layout)
{
    return std::ranges::all_of(
        cells, [&](Cell cell) { return layout.peersOf(cell).with(cell).containsAll(cells); });
}

} // namespace ninefold
