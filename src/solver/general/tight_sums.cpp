#include "solver/general/tight_sums.h"

#include <algorithm>
#include <bitset>
#include <set>
#include <utility>

namespace ninefold::general {
namespace {

constexpr std::size_t mostEquations = 64;
constexpr int fewestPartsOfLongSum = 5;
constexpr std::size_t mostLongSums = 12;
/// In thousandths of the range between a sum's bounds.
constexpr int middle = 500;
constexpr int mostSlack = 250;

/// Some of the equations.
using Choice = std::bitset<mostEquations>;

/// What some equations add up to.
struct JoinedSum {
    Equation equation;
    Constraint sum;
    /// How far its total is from the nearer bound.
    int slack = middle;
};

int slackOf(const Sum& sum, const CandidateTable& candidates)
{
    Leeway leeway(sum);
    for (const auto& [cells, coefficient] : sum.terms)
        leeway.add(boundsOf(cells, candidates), coefficient);
    const std::int64_t nearer = leeway.toNearerBound();
    return nearer < 0 ? -1
                      : static_cast<int>(nearer * 2 * middle / std::max(leeway.betweenBounds(), 1));
}

/// Its terms are what each of the houses has of those of `plain`.
Sum splitBy(HouseSet houses, const Sum& plain, const Layout& layout)
{
    Sum split{.total = plain.total};
    for (const auto& [cells, coefficient] : plain.terms) {
        const CellSet all = setOf(cells);
        for (const House house : layout.housesTouching(all) & houses)
            split.terms.push_back({listOf(all & layout.cellsOf(house)), coefficient});
    }
    return split;
}

class SumTightener {
public:
    SumTightener(const Layout& layout, std::span<const Equation> equations,
                 const CandidateTable& candidates)
        : m_layout(layout), m_equations(equations), m_candidates(candidates)
    {
        for (const House house : layout.houses())
            m_houses.push_back(
                equationOfCells(layout.cellsOf(house), layout.houseSum(), candidates));
    }

    /// Takes the `movable` equations in or out, for as long as that makes the sum tighter.
    [[nodiscard]] JoinedSum improve(Choice& chosen, Choice movable) const
    {
        JoinedSum best = joinedSumOf(chosen);
        for (Choice start; best.slack > 0 && start != chosen;) {
            start = chosen;
            for (std::size_t index = 0; index < m_equations.size(); ++index) {
                if (!movable[index])
                    continue;
                const Choice other = Choice(start).flip(index);
                if (JoinedSum joined = joinedSumOf(other); joined.slack < best.slack) {
                    best = std::move(joined);
                    chosen = other;
                }
            }
        }
        return best;
    }

private:
    /// 1 if its total is above what digits of middling size would give, and -1 if it is below.
    [[nodiscard]] int leaningOf(const Equation& equation) const
    {
        int excess = 2 * equation.total;
        for (const auto [cell, coefficient] : equation.parts)
            excess -= coefficient * (m_layout.side() + 1);
        return excess < 0 ? -1 : 1;
    }

    [[nodiscard]] JoinedSum joinedSumOf(Choice chosen) const
    {
        Tally tally;
        for (std::size_t index = 0; index < m_equations.size(); ++index) {
            if (chosen[index])
                tally.add(m_equations[index], leaningOf(m_equations[index]));
        }
        tally.cancelBy(m_houses);
        JoinedSum joined{tally.result(m_layout)};
        const std::ptrdiff_t size = std::ssize(joined.equation.parts);
        if (size == 0 || size > 4 * m_layout.side())
            return joined;

        // How its cells are split into terms decides how tight its bounds are.
        const Constraint plain = plainSumOf(joined.equation.coefficients(), joined.equation.total);
        for (const HouseSet houses : {allBoxes, allRows, allColumns}) {
            Sum split = splitBy(houses, std::get<Sum>(plain.form), m_layout);
            if (const int slack = slackOf(split, m_candidates); slack < joined.slack) {
                joined.sum = {.cells = plain.cells, .form = std::move(split)};
                joined.slack = slack;
            }
        }
        return joined;
    }

    const Layout& m_layout;
    std::span<const Equation> m_equations;
    const CandidateTable& m_candidates;
    std::vector<Equation> m_houses;
};

} // namespace

std::vector<Constraint> tightSums(const Layout& layout, std::span<const Equation> equations,
                                  const CandidateTable& candidates)
{
    equations = equations.first(std::min(equations.size(), mostEquations));
    Choice all;
    Choice longOnes;
    for (std::size_t index = 0; index < equations.size(); ++index) {
        all.set(index);
        longOnes[index] = std::ssize(equations[index].parts) >= fewestPartsOfLongSum
                          && longOnes.count() < mostLongSums;
    }

    const SumTightener tightener(layout, equations, candidates);
    std::vector<Constraint> sums;
    std::set<Equation> known;
    const auto addBest = [&](Choice chosen, Choice movable) {
        JoinedSum joined = tightener.improve(chosen, movable);
        // A single short sum is split well enough as it is stated.
        const bool isNew = chosen.count() > 1 || std::ssize(joined.equation.parts) > layout.side();
        if (isNew && joined.slack <= mostSlack && known.insert(joined.equation).second)
            sums.push_back(std::move(joined.sum));
    };
    addBest(all, all);
    for (std::size_t index = 0; index < equations.size(); ++index) {
        if (longOnes[index])
            addBest(Choice().set(index), Choice(longOnes).reset(index));
    }
    return sums;
}

} // namespace ninefold::general
