#include "generator/part_trials.h"

#include "core/rules.h"

#include <algorithm>

namespace ninefold {
namespace {

/// Whether a clue of the kind frees its cells from what another clue of the plan demands. If it
/// were simply taken off the board, the rest would become stricter than the setter made it.
bool freesItsCells(ClueKind kind, const LayoutPlan& plan)
{
    using enum ClueKind;
    if (kind == WhiteDot || kind == BlackDot)
        return plan.has(NonConsecutive) || plan.has(NegativeRatio);
    if (kind == Xv)
        return plan.has(NegativeXv);
    return (kind == Minimum || kind == Maximum) && plan.has(kind);
}

bool holdsDigitTwice(const Grid& full, CellSet cells)
{
    DigitSet digits;
    for (const Cell cell : cells)
        digits.insert(full.digitAt(cell));
    return digits.size() < cells.size();
}

} // namespace

SharedLayout boardWith(const Layout& layout, std::vector<Clue> clues)
{
    const auto board = Layout::make({layout.side(), layout.plan().regions, std::move(clues)});
    return board ? *board : nullptr;
}

PartSet givensIn(CellSet cells)
{
    PartSet givens;
    for (const Cell cell : cells)
        givens.insert(Part(cell));
    return givens;
}

ClueId clueIdOf(const Layout& layout, House house)
{
    return static_cast<ClueId>(&layout.clueOf(house) - layout.clues().data());
}

PartTrials::PartTrials(const Grid& puzzle, Budget& budget, const std::stop_token& stop)
    : m_puzzle(puzzle), m_layout(puzzle.layout()), m_budget(budget), m_stop(stop),
      m_givens(givensIn(puzzle.filledCells())), m_all(m_givens)
{
    for (const ClueId id : m_layout.clueIds())
        m_all.insert(Part(id));
}

PuzzleParts PartTrials::spelledOut(const PartSet& parts) const
{
    PuzzleParts spelled;
    for (const Part given : parts& m_givens)
        spelled.givens.insert(Cell::fromIndex(given.index()));
    for (const ClueId id : m_layout.clueIds()) {
        if (parts.contains(Part(id)))
            spelled.clues.push_back(m_layout.clue(id));
    }
    return spelled;
}

PartTrials::Answer PartTrials::tryOut(const PartSet& parts, std::uint64_t mostGuesses)
{
    constexpr Budget::Cost ofEachRemedy{10};
    constexpr std::uint64_t guessesToStart = 4;
    m_budget.spend(ofEachRemedy * std::ssize(m_remedies));
    if (!std::ranges::all_of(m_remedies,
                             [&](const PartSet& each) { return parts.intersects(each); }))
        return Answer::Fit;

    prepareFor(parts - m_givens);
    if (!m_searcher)
        return Answer::Clash;
    Grid tried(m_board);
    for (const Cell cell : m_puzzle.filledCells()) {
        if (parts.contains(Part(cell)))
            tried.set(cell, m_puzzle.digitAt(cell));
    }
    const general::Findings found =
        m_searcher->search(tried, {.mostGuesses = mostGuesses, .stop = m_stop});
    m_budget.spendGuesses(guessesToStart + found.guesses, m_layout);
    if (!found.first)
        return found.wasCutShort ? Answer::Unknown : Answer::Clash;

    const PartSet broken = brokenBy(*found.first) - parts;
    std::erase_if(m_remedies, [&](const PartSet& each) { return each.containsAll(broken); });
    m_remedies.push_back(broken);
    return Answer::Fit;
}

/// A clue that frees its cells stays on the board, where it then demands nothing.
void PartTrials::prepareFor(const PartSet& clues)
{
    if (clues == m_preparedClues)
        return;
    const LayoutPlan wanted{.clues = spelledOut(clues).clues};
    std::vector<Clue> drawn;
    for (const ClueId id : m_layout.clueIds()) {
        if (const Clue& clue = m_layout.clue(id);
            clues.contains(Part(id)) || freesItsCells(clue.kind, wanted))
            drawn.push_back(clue);
    }
    m_searcher.reset();
    m_board = boardWith(m_layout, std::move(drawn));
    m_preparedClues = clues;
    if (!m_board)
        return;
    m_constraints.clear();
    std::ranges::copy_if(
        m_board->constraints(), std::back_inserter(m_constraints), [&](const Constraint& each) {
            return std::ranges::binary_search(wanted.clues, m_board->clue(each.clue));
        });
    m_searcher.emplace(*m_board, m_constraints);

    constexpr std::uint64_t guessesToPrepare = 20;
    m_budget.spendGuesses(guessesToPrepare + m_board->cages().size() + m_constraints.size() / 2,
                          m_layout);
}

PartSet PartTrials::brokenBy(const Grid& full) const
{
    PartSet broken;
    const auto noteIf = [&broken](bool isBroken, auto givenOrClue) {
        if (isBroken)
            broken.insert(Part(givenOrClue));
    };
    for (const Cell cell : m_puzzle.filledCells())
        noteIf(full[cell] != m_puzzle[cell], cell);
    for (const ClueArea& distinct : m_layout.distinctSets())
        noteIf(holdsDigitTwice(full, distinct.cells), distinct.clue);
    for (const House house : m_layout.houses() - allLines - allBoxes)
        noteIf(holdsDigitTwice(full, m_layout.cellsOf(house)), clueIdOf(m_layout, house));
    for (const ClueId id : m_layout.clueIds()) {
        if (const Clue& cage = m_layout.clue(id); cage.kind == ClueKind::Cage)
            noteIf(holdsDigitTwice(full, cage.area())
                       || (cage.value && cage.value != sumOf(full, cage.area())),
                   id);
    }
    CandidateTable digits;
    for (const Constraint& constraint : m_layout.constraints()) {
        for (const Cell cell : constraint.cells)
            digits[cell] = {full.digitAt(cell)};
        noteIf(!constraint.narrow(digits), constraint.clue);
    }
    return broken;
}

} // namespace ninefold
