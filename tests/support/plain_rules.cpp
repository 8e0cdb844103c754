#include "support/plain_rules.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <set>

namespace ninefold::test::plain {
namespace {

using List = std::vector<int>;

int lowest(unsigned mask)
{
    return std::countr_zero(mask);
}

int highest(unsigned mask)
{
    return 31 - std::countl_zero(mask);
}

bool has(unsigned mask, int digit)
{
    return (mask >> digit & 1U) != 0;
}

List indexesOf(const auto& cells)
{
    List list;
    for (const Cell cell : cells)
        list.push_back(cell.index());
    return list;
}

List withoutRepeats(const List& cells)
{
    const std::set<int> set(cells.begin(), cells.end());
    return {set.begin(), set.end()};
}

/// The sets of digits from `least` to `most` that have the sum, by their size.
std::vector<std::vector<unsigned>> setsWithSum(int sum, int least, int most)
{
    std::vector<std::vector<unsigned>> sets(largestSide + 1);
    for (unsigned set = 0; set < 2U << most; set += 1U << least) {
        int total = 0;
        for (unsigned rest = set; rest != 0; rest &= rest - 1)
            total += lowest(rest);
        if (total == sum)
            sets[std::popcount(set)].push_back(set);
    }
    return sets;
}

/// Whether the cells from `begin` up to `end` might hold just the digits of one of the sets.
bool mayHoldOneOf(const std::vector<unsigned>& sets, const List& cells, std::size_t begin,
                  std::size_t end, const Masks& masks)
{
    return std::ranges::any_of(sets, [&](unsigned set) {
        unsigned covered = 0;
        for (std::size_t index = begin; index < end; ++index) {
            if ((masks[cells[index]] & set) == 0)
                return false;
            covered |= masks[cells[index]] & set;
        }
        return covered == set;
    });
}

bool maySee(int wanted, const List& cells, const Masks& masks)
{
    // For each height so far, the counts of digits seen that can lead to it.
    std::array<unsigned, largestSide + 1> counts{1};
    for (const int cell : cells) {
        std::array<unsigned, largestSide + 1> next{};
        for (int height = 0; height <= largestSide; ++height) {
            for (unsigned rest = counts[height] ? masks[cell] : 0; rest != 0; rest &= rest - 1) {
                if (const int digit = lowest(rest); digit != height)
                    next[std::max(digit, height)] |= counts[height] << (digit > height ? 1U : 0U);
            }
        }
        counts = next;
    }
    return has(counts[cells.size()], wanted);
}

class Reader {
public:
    Reader(Rules& rules, const LayoutPlan& plan) : m_rules(rules), m_plan(plan), m_side(plan.side)
    {
    }

    void read()
    {
        housesBy([](int row, int) { return row; });
        housesBy([](int, int column) { return column; });
        for (const CellSet region : m_plan.regions)
            allDiffer(indexesOf(region));
        for (const Clue& clue : m_plan.clues) {
            m_cells = indexesOf(clue.cells);
            m_value = clue.value.value_or(0);
            readWholeBoard(clue);
            readPairs(clue);
            readSums(clue);
            readOthers(clue);
            ++m_clue;
        }
    }

private:
    using Test = std::function<bool(int, int)>;

    void allDiffer(const List& cells)
    {
        const List members = withoutRepeats(cells);
        if (std::ssize(members) == m_side)
            m_rules.houses.push_back(members);
        for (const int cell : members) {
            for (const int other : members) {
                List& known = m_rules.differing[cell];
                if (other != cell && std::ranges::count(known, other) == 0)
                    known.push_back(other);
            }
        }
    }

    /// Cells with the same label differ, unless it is negative.
    void housesBy(const std::function<int(int row, int column)>& labelOf)
    {
        std::map<int, List> groups;
        for (const int cell : m_rules.cells)
            groups[labelOf(cell / largestSide, cell % largestSide)].push_back(cell);
        for (const auto& [label, cells] : groups) {
            if (label >= 0)
                allDiffer(cells);
        }
    }

    /// Each two cells that are so many rows and columns apart, either way round.
    std::vector<List> cellsApart(int one, int other) const
    {
        std::vector<List> pairs;
        for (const int first : m_rules.cells) {
            for (const int second : m_rules.cells) {
                const int rows = std::abs(first / largestSide - second / largestSide);
                const int columns = std::abs(first % largestSide - second % largestSide);
                if (first < second && std::minmax(rows, columns) == std::minmax(one, other))
                    pairs.push_back({first, second});
            }
        }
        return pairs;
    }

    bool isMarked(const List& cells, ClueKind kind) const
    {
        return std::ranges::any_of(m_plan.clues, [&](const Clue& clue) {
            return clue.kind == kind && std::ranges::is_permutation(indexesOf(clue.cells), cells);
        });
    }

    int regionOf(int cell) const
    {
        const auto holdsIt = [=](CellSet region) { return region.contains(Cell::fromIndex(cell)); };
        return int(std::ranges::find_if(m_plan.regions, holdsIt) - m_plan.regions.begin());
    }

    void add(const List& cells, std::function<bool(const Masks&)> mayHold)
    {
        m_rules.demands.push_back({m_clue, withoutRepeats(cells), std::move(mayHold)});
    }

    void relate(int first, int second, const Test& test)
    {
        std::array<unsigned, largestSide + 1> partners{};
        for (int one = 1; one <= m_side; ++one) {
            for (int other = 1; other <= m_side; ++other)
                partners[one] |=
                    test(one, other) && (first != second || one == other) ? 1U << other : 0;
        }
        add({first, second}, [=](const Masks& masks) {
            for (unsigned rest = masks[first]; rest != 0; rest &= rest - 1) {
                if ((partners[lowest(rest)] & masks[second]) != 0)
                    return true;
            }
            return false;
        });
    }

    void relateAlong(const Test& test, std::size_t distance = 1)
    {
        for (std::size_t index = 0; index + distance < m_cells.size(); ++index)
            relate(m_cells[index], m_cells[index + distance], test);
    }

    void equate(const List& left, const List& right, int total = 0)
    {
        Equation equation{.total = total};
        for (const int cell : left)
            ++equation.factors[cell];
        for (const int cell : right)
            --equation.factors[cell];
        m_rules.demands.push_back(demandOf(equation));
        m_rules.demands.back().clue = m_clue;
    }

    void equateAll(const std::vector<List>& parts)
    {
        for (std::size_t first = 0; first < parts.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second)
                equate(parts[first], parts[second]);
        }
    }

    void readWindows()
    {
        const int width = m_side == 4 ? 2 : m_side == 9 ? 3 : 4;
        housesBy([=](int row, int column) {
            const int period = width + 1;
            return row % period == 0 || column % period == 0 ? -1
                                                             : row / period * 4 + column / period;
        });
    }

    void readNegative(ClueKind kind)
    {
        List ratios;
        for (const Clue& dot : m_plan.clues) {
            if (dot.kind == ClueKind::BlackDot)
                ratios.push_back(dot.value.value());
        }
        if (ratios.empty())
            ratios = {2};
        const auto isBanned = [&](int a, int b) {
            if (kind == ClueKind::NegativeXv)
                return a + b == 5 || a + b == 10;
            if (kind == ClueKind::NonConsecutive)
                return a == b + 1 || b == a + 1;
            return std::max(a, b) % std::min(a, b) == 0
                   && std::ranges::count(ratios, std::max(a, b) / std::min(a, b)) > 0;
        };
        for (const List& pair : cellsApart(0, 1)) {
            const bool isLifted =
                kind == ClueKind::NegativeXv
                    ? isMarked(pair, ClueKind::Xv)
                    : isMarked(pair, ClueKind::WhiteDot) || isMarked(pair, ClueKind::BlackDot);
            if (!isLifted)
                relate(pair[0], pair[1], std::not_fn(isBanned));
        }
    }

    void readWholeBoard(const Clue& clue)
    {
        using enum ClueKind;
        switch (clue.kind) {
        case FallingDiagonal:
            return housesBy([](int row, int column) { return row == column ? 0 : -1; });
        case RisingDiagonal:
            return housesBy(
                [&](int row, int column) { return row + column == m_side - 1 ? 0 : -1; });
        case Windows:
            return readWindows();
        case DisjointGroups:
            return housesBy([&](int row, int column) {
                const int cell = row * largestSide + column;
                const List region = indexesOf(m_plan.regions[regionOf(cell)]);
                return int(std::ranges::find(region, cell) - region.begin());
            });
        case AntiKnight:
        case AntiKing:
            for (const List& pair : cellsApart(1, clue.kind == AntiKing ? 1 : 2))
                allDiffer(pair);
            return;
        case NonConsecutive:
        case NegativeRatio:
        case NegativeXv:
            return readNegative(clue.kind);
        default:
            return;
        }
    }

    int thirdOf(int digit) const
    {
        const int outer = m_side % 3 == 2 ? m_side / 3 + 1 : m_side / 3;
        return (digit > outer ? 1 : 0) + (digit > m_side - outer ? 1 : 0);
    }

    void readExtremum(ClueKind kind)
    {
        for (const List& pair : cellsApart(0, 1)) {
            const int other = pair[0] + pair[1] - m_cells[0];
            if (std::ranges::count(pair, m_cells[0]) > 0 && !isMarked({other}, kind))
                relate(m_cells[0], other,
                       [=](int a, int b) { return kind == ClueKind::Minimum ? a < b : a > b; });
        }
    }

    void readPairs(const Clue& clue)
    {
        using enum ClueKind;
        const int value = m_value;
        const std::size_t length = m_cells.size();
        switch (clue.kind) {
        case Thermometer:
            return relateAlong([](int a, int b) { return a < b; });
        case SlowThermometer:
            return relateAlong([](int a, int b) { return a <= b; });
        case WhiteDot:
            return relateAlong([=](int a, int b) { return a + value == b || b + value == a; });
        case BlackDot:
            return relateAlong([=](int a, int b) { return a * value == b || b * value == a; });
        case Xv:
            return relateAlong([=](int a, int b) { return a + b == value; });
        case Whispers:
            return relateAlong([=](int a, int b) { return a + value <= b || b + value <= a; });
        case EntropicLine:
        case ModularLine:
            for (const std::size_t distance : {1U, 2U})
                relateAlong(
                    [&](int a, int b) {
                        return clue.kind == ModularLine ? a % 3 != b % 3 : thirdOf(a) != thirdOf(b);
                    },
                    distance);
            return;
        case Nabner:
            m_cells = withoutRepeats(m_cells);
            for (std::size_t distance = 1; distance < length; ++distance)
                relateAlong([](int a, int b) { return a > b + 1 || b > a + 1; }, distance);
            return;
        case Palindrome:
        case Clone:
            for (std::size_t index = 0; index < length; ++index)
                relate(m_cells[index],
                       clue.kind == Clone ? clue.partners[index].index()
                                          : m_cells[length - 1 - index],
                       std::equal_to());
            return;
        case Minimum:
        case Maximum:
            return readExtremum(clue.kind);
        case Odd:
        case Even:
            return relate(m_cells[0], m_cells[0],
                          [&](int a, int) { return (a % 2 == 1) == (clue.kind == Odd); });
        case PencilMarks:
            return relate(m_cells[0], m_cells[0], [&](int a, int) {
                return std::ranges::count(clue.digits, Digit(a)) > 0;
            });
        default:
            return;
        }
    }

    void readRegionSum()
    {
        List line = m_cells;
        if (line.size() > 1 && line.front() == line.back()) {
            line.pop_back();
            for (std::size_t turns = line.size();
                 turns > 0 && regionOf(line.front()) == regionOf(line.back()); --turns)
                std::rotate(line.begin(), line.begin() + 1, line.end());
        }
        std::vector<List> visits;
        for (std::size_t index = 0; index < line.size(); ++index) {
            if (index == 0 || regionOf(line[index]) != regionOf(line[index - 1]))
                visits.emplace_back();
            visits.back().push_back(line[index]);
        }
        equateAll(visits);
    }

    void readSums(const Clue& clue)
    {
        using enum ClueKind;
        const List cells = m_cells;
        if (clue.kind == Cage && clue.value) {
            equate(cells, {}, m_value);
            add(cells,
                [cells, sets = setsWithSum(m_value, 1, m_side)[cells.size()]](const Masks& masks) {
                    return mayHoldOneOf(sets, cells, 0, cells.size(), masks);
                });
        } else if (clue.kind == LittleKiller) {
            equate(cells, {}, m_value);
        } else if (clue.kind == Arrow) {
            List bulb;
            for (const Cell cell : clue.partners) {
                const List tens = bulb;
                for (int times = 1; times < 10; ++times)
                    bulb.insert(bulb.end(), tens.begin(), tens.end());
                bulb.push_back(cell.index());
            }
            equate({cells.begin() + 1, cells.end()}, bulb);
        } else if (clue.kind == DoubleArrow && cells.size() > 2) {
            equate({cells.begin() + 1, cells.end() - 1}, {cells.front(), cells.back()});
        } else if (clue.kind == RegionSumLine) {
            readRegionSum();
        } else if (clue.kind == ZipperLine) {
            std::vector<List> pairs;
            for (int front = 0, back = int(cells.size()) - 1; front <= back; ++front, --back)
                pairs.push_back(front == back ? List{cells[front]}
                                              : List{cells[front], cells[back]});
            equateAll(pairs);
        }
    }

    void readRenban()
    {
        const List cells = withoutRepeats(m_cells);
        allDiffer(cells);
        std::vector<unsigned> runs;
        for (int low = 1; low + int(cells.size()) <= m_side + 1; ++low)
            runs.push_back(((1U << cells.size()) - 1) << low);
        add(cells,
            [=](const Masks& masks) { return mayHoldOneOf(runs, cells, 0, cells.size(), masks); });
    }

    void readSandwich()
    {
        add(m_cells, [cells = m_cells, top = m_side,
                      sets = setsWithSum(m_value, 2, m_side - 1)](const Masks& masks) {
            for (std::size_t one = 0; one < cells.size(); ++one) {
                for (std::size_t other = 0; other < cells.size() && has(masks[cells[one]], 1);
                     ++other) {
                    const auto [from, to] = std::minmax(one, other);
                    if (from != to && has(masks[cells[other]], top)
                        && mayHoldOneOf(sets[to - from - 1], cells, from + 1, to, masks))
                        return true;
                }
            }
            return false;
        });
    }

    /// `fits` says whether a digit may lie between ends with those digits, the lower first.
    void readEnds(int gap, const std::function<bool(int digit, int low, int high)>& fits)
    {
        add(m_cells, [cells = m_cells, gap, fits](const Masks& masks) {
            const auto suits = [&](int low, int high) {
                return high - low >= gap
                       && std::all_of(cells.begin() + 1, cells.end() - 1, [&](int cell) {
                              for (unsigned rest = masks[cell]; rest != 0; rest &= rest - 1) {
                                  if (fits(lowest(rest), low, high))
                                      return true;
                              }
                              return false;
                          });
            };
            for (unsigned firsts = masks[cells.front()]; firsts != 0; firsts &= firsts - 1) {
                for (unsigned lasts = masks[cells.back()]; lasts != 0; lasts &= lasts - 1) {
                    if (suits(std::min(lowest(firsts), lowest(lasts)),
                              std::max(lowest(firsts), lowest(lasts))))
                        return true;
                }
            }
            return false;
        });
    }

    void readIndexer(bool alongRow)
    {
        const int row = m_cells[0] / largestSide;
        const int column = m_cells[0] % largestSide;
        List line;
        for (int place = 0; place < m_side; ++place)
            line.push_back(alongRow ? row * largestSide + place : place * largestSide + column);
        add(line, [=, cell = m_cells[0]](const Masks& masks) {
            for (unsigned rest = masks[cell]; rest != 0; rest &= rest - 1) {
                if (has(masks[line[lowest(rest) - 1]], (alongRow ? column : row) + 1))
                    return true;
            }
            return false;
        });
    }

    void readOthers(const Clue& clue)
    {
        using enum ClueKind;
        const List cells = m_cells;
        switch (clue.kind) {
        case Cage:
        case ExtraRegion:
            return allDiffer(cells);
        case Renban:
            return readRenban();
        case Sandwich:
            return readSandwich();
        case XSum:
            return add(cells, [cells, sets = setsWithSum(m_value, 1, m_side)](const Masks& masks) {
                for (unsigned rest = masks[cells[0]]; rest != 0; rest &= rest - 1) {
                    if (mayHoldOneOf(sets[lowest(rest)], cells, 0, lowest(rest), masks))
                        return true;
                }
                return false;
            });
        case Skyscraper:
            return add(cells, std::bind_front(maySee, m_value, cells));
        case BetweenLine:
            if (cells.size() > 2)
                readEnds(0,
                         [](int digit, int low, int high) { return low < digit && digit < high; });
            return;
        case Lockout:
            if (cells.size() > 1)
                readEnds(m_value,
                         [](int digit, int low, int high) { return digit < low || high < digit; });
            return;
        case Quadruple:
            return add(cells, [cells, digits = clue.digits](const Masks& masks) {
                return std::ranges::all_of(digits, [&](Digit digit) {
                    return std::ranges::count_if(
                               cells, [&](int cell) { return has(masks[cell], digit.value()); })
                           >= std::ranges::count(digits, digit);
                });
            });
        case RowIndexer:
        case ColumnIndexer:
            return readIndexer(clue.kind == ColumnIndexer);
        default:
            return;
        }
    }

    Rules& m_rules;
    const LayoutPlan& m_plan;
    int m_side;
    std::size_t m_clue = 0;
    List m_cells;
    int m_value = 0;
};

} // namespace

Rules::Rules(const LayoutPlan& plan) : side(plan.side)
{
    for (int number = 0; number < side * side; ++number)
        cells.push_back(number / side * largestSide + number % side);
    Reader(*this, plan).read();
}

Demand demandOf(const Equation& equation)
{
    Demand demand{.equation = equation};
    for (const auto& [cell, factor] : equation.factors)
        demand.cells.push_back(cell);
    const std::vector<std::pair<int, int>> terms(equation.factors.begin(), equation.factors.end());
    demand.mayHold = [terms, total = equation.total](const Masks& masks) {
        int least = 0;
        int most = 0;
        for (const auto& [cell, factor] : terms) {
            least += factor * (factor > 0 ? lowest(masks[cell]) : highest(masks[cell]));
            most += factor * (factor > 0 ? highest(masks[cell]) : lowest(masks[cell]));
        }
        return least <= total && total <= most;
    };
    return demand;
}

} // namespace ninefold::test::plain
