#include "clue_proofs.h"

#include "support/plain_checker.h"

#include <algorithm>
#include <cmath>

namespace ninefold::test {
namespace {

using Demands = std::vector<plain::Demand>;

/// Those of the last board are kept, since a test checks many steps on one.
const plain::Rules& plainRulesOf(const CandidateBoard& board)
{
    thread_local SharedLayout layout;
    thread_local std::optional<plain::Rules> rules;
    if (layout != board.digits().sharedLayout()) {
        layout = board.digits().sharedLayout();
        rules.emplace(layout->plan());
    }
    return *rules;
}

unsigned maskOf(Digit digit)
{
    return 1U << digit.value();
}

plain::Masks masksOf(const CandidateBoard& board)
{
    plain::Masks masks{};
    for (const Cell cell : board.layout().cells()) {
        const auto digit = board.digits()[cell];
        masks[cell.index()] = digit ? maskOf(*digit) : board.candidates(cell).bits() << 1U;
    }
    return masks;
}

bool mustDiffer(const CandidateBoard& board, Cell one, Cell other)
{
    return std::ranges::count(plainRulesOf(board).differing[one.index()], other.index()) > 0;
}

/// Those of the clue that lie within the cells.
Demands demandsWithin(const CandidateBoard& board, ClueId clue, CellSet cells)
{
    Demands demands;
    for (const plain::Demand& demand : plainRulesOf(board).demands) {
        if (demand.clue == std::size_t(clue) && std::ranges::all_of(demand.cells, [&](int cell) {
                return cells.contains(Cell::fromIndex(cell));
            }))
            demands.push_back(demand);
    }
    return demands;
}

Demands demandsOfAll(const CandidateBoard& board, const std::vector<ClueId>& clues)
{
    Demands demands;
    for (const ClueId clue : clues)
        std::ranges::copy(demandsWithin(board, clue, board.layout().cells()),
                          std::back_inserter(demands));
    return demands;
}

/// What a constraint stands for. Some follow only from several of the plain demands of their clue.
Demands demandsBehind(const CandidateBoard& board, ConstraintId id)
{
    const Constraint& constraint = board.layout().constraint(id);
    Demands within = demandsWithin(board, constraint.clue, setOf(constraint.cells));
    if (board.layout().clue(constraint.clue).cells.empty())
        return within;
    const ClueKind kind = board.layout().clue(constraint.clue).kind;
    const bool mayNeedMore = kind == ClueKind::EntropicLine || kind == ClueKind::ModularLine;
    return within.empty() || mayNeedMore ? demandsOfAll(board, {constraint.clue}) : within;
}

bool canFill(const CandidateBoard& board, const Demands& demands, plain::Masks masks)
{
    return plain::fill(plainRulesOf(board), demands, masks);
}

bool canFillWith(const CandidateBoard& board, Demands demands,
                 const std::vector<Candidate>& candidates)
{
    plain::Masks masks = masksOf(board);
    for (const auto [cell, digit] : candidates) {
        masks[cell.index()] &= maskOf(digit);
        demands.push_back({.cells = {cell.index()}, .mayHold = [](const auto&) { return true; }});
    }
    return canFill(board, demands, masks);
}

/// Those of the step's eliminations that go with none of the choices, of which there may be one
/// that is empty.
Candidates unfillable(const Step& step, const CandidateBoard& board, const Demands& demands,
                      const std::vector<std::vector<Candidate>>& choices = {{}})
{
    Candidates refuted;
    for (const Candidate candidate : step.eliminations) {
        refuted.assign(candidate, std::ranges::none_of(choices, [&](std::vector<Candidate> choice) {
                           choice.push_back(candidate);
                           return canFillWith(board, demands, choice);
                       }));
    }
    return refuted;
}

/// Whether `wanted` is a sum of multiples of the known equations.
bool followsLinearly(const plain::Equation& wanted, const std::vector<plain::Equation>& known)
{
    using Row = std::array<double, Cell::capacity + 1>;
    const auto isThere = [](double value) { return std::abs(value) > 1e-7; };
    std::vector<Row> basis;
    const auto reduced = [&](const plain::Equation& equation) {
        Row row{};
        for (const auto& [cell, factor] : equation.factors)
            row[cell] = factor;
        row.back() = equation.total;
        for (const Row& base : basis) {
            const auto lead = std::ranges::find_if(base, isThere) - base.begin();
            const double times = row[lead] / base[lead];
            for (std::size_t index = 0; index < row.size(); ++index)
                row[index] -= times * base[index];
        }
        return row;
    };
    for (const plain::Equation& equation : known) {
        if (const Row row = reduced(equation); std::ranges::any_of(row, isThere))
            basis.push_back(row);
    }
    return std::ranges::none_of(reduced(wanted), isThere);
}

} // namespace

Candidates refutedBy(const CluePattern& pattern, const Step& step, const CandidateBoard& board)
{
    Demands demands;
    for (const ConstraintId id : pattern.constraints)
        std::ranges::copy(demandsBehind(board, id), std::back_inserter(demands));
    return unfillable(step, board, demands);
}

Candidates refutedBy(const FillingsPattern& pattern, const Step& step, const CandidateBoard& board)
{
    return unfillable(step, board, demandsOfAll(board, pattern.clues));
}

Candidates refutedBy(const ClueLockPattern& lock, const Step& /*step*/, const CandidateBoard& board)
{
    plain::Masks without = masksOf(board);
    for (const Cell cell : lock.cells) {
        REQUIRE(board.has({cell, lock.digit}));
        without[cell.index()] &= ~maskOf(lock.digit);
    }
    REQUIRE(!lock.cells.empty() && !canFill(board, demandsOfAll(board, lock.clues), without));
    Candidates refuted;
    for (const Cell target : board.places(lock.digit))
        refuted.assign({target, lock.digit}, std::ranges::all_of(lock.cells, [&](Cell cell) {
                           return mustDiffer(board, cell, target);
                       }));
    for (const Digit other : lock.cells.isSingle() ? board.layout().digits() : DigitSet())
        refuted.assign({lock.cells.first(), other}, other != lock.digit);
    return refuted;
}

Candidates refutedBy(const WidePointingPattern& pattern, const Step& /*step*/,
                     const CandidateBoard& board)
{
    REQUIRE(board.housesLacking(pattern.digit).contains(pattern.house));
    REQUIRE(!pattern.cells.empty() && board.places(pattern.digit, pattern.house) == pattern.cells);
    Candidates refuted = conflictsByClues({pattern.cells.first(), pattern.digit}, board);
    for (const Cell cell : pattern.cells.withoutFirst())
        refuted &= conflictsByClues({cell, pattern.digit}, board);
    return refuted;
}

Candidates refutedBy(const ClueInniesPattern& pattern, const Step& step,
                     const CandidateBoard& board)
{
    const int side = board.layout().side();
    std::vector<plain::Equation> known;
    for (const House house : pattern.houses) {
        known.push_back({.total = side * (side + 1) / 2});
        for (const Cell cell : board.layout().cellsOf(house))
            known.back().factors[cell.index()] = 1;
    }
    for (const plain::Demand& demand : demandsOfAll(board, pattern.clues)) {
        if (demand.equation)
            known.push_back(*demand.equation);
    }
    plain::Equation left{.total = pattern.total};
    for (const auto& [cell, coefficient] : pattern.coefficients)
        left.factors[cell.index()] = coefficient;
    REQUIRE(followsLinearly(left, known));
    return unfillable(step, board, {plain::demandOf(left)});
}

Candidates refutedBy(const ClueClashPattern& clash, const Step& step, const CandidateBoard& board)
{
    if (const auto* other = std::get_if<ClueId>(&clash.neighbor))
        return unfillable(step, board, demandsOfAll(board, {clash.clue, *other}));
    const auto [house, digit, cell] = std::get<Requirement>(clash.neighbor);
    std::vector<std::vector<Candidate>> choices;
    for (const Cell place : house ? board.places(digit, *house) : CellSet{cell}) {
        for (const Digit each : house ? DigitSet{digit} : board.candidates(cell))
            choices.push_back({{place, each}});
    }
    REQUIRE(!choices.empty());
    return unfillable(step, board, demandsOfAll(board, {clash.clue}), choices);
}

Candidates conflictsByClues(Candidate candidate, const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    const auto [cell, digit] = candidate;
    Candidates conflicts;
    for (const Digit other : board.candidates(cell).without(digit))
        conflicts.insert({cell, other});
    for (const Cell other : board.places(digit))
        conflicts.assign({other, digit}, mustDiffer(board, cell, other));
    for (const ConstraintId id : layout.constraintsAt(cell)) {
        const Cells& cells = layout.constraint(id).cells;
        if (cells.size() != 2)
            continue;
        const Demands demands = demandsBehind(board, id);
        const Cell other = cells[cells[0] == cell ? 1 : 0];
        for (const Digit each : board.candidates(other)) {
            if (!canFillWith(board, demands, {candidate, {other, each}}))
                conflicts.insert({other, each});
        }
    }
    return conflicts;
}

void checkClueInference(const Inference& inference, const CandidateBoard& board)
{
    const auto [cell, digit] = inference.claim.candidate;
    REQUIRE(board.has({cell, digit}));
    if (inference.reason == Inference::Reason::ClueTaken) {
        const auto [rival, holds] = inference.premises.at(0);
        REQUIRE(holds && !inference.claim.holds && rival.digit == digit);
        REQUIRE(mustDiffer(board, cell, rival.cell)
                && board.layout().clueParting(cell, rival.cell));
        return;
    }
    // The premises, with the opposite of the claim, must leave no way to meet the constraint.
    plain::Masks masks = masksOf(board);
    std::vector<Claim> claims = inference.premises;
    claims.push_back({{cell, digit}, !inference.claim.holds});
    for (const auto [candidate, holds] : claims)
        masks[candidate.cell.index()] &= holds ? maskOf(candidate.digit) : ~maskOf(candidate.digit);
    REQUIRE(!canFill(board, demandsBehind(board, inference.constraint.value()), masks));
}

} // namespace ninefold::test
