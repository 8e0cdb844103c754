#include "game/attempt.h"

#include "game/answer_key.h"
#include "game/hint/mistakes.h"
#include "game/hint/overview.h"
#include "logic/clues/views.h"

#include <algorithm>
#include <set>

namespace ninefold {
namespace {

bool concludes(const Step& step, Claim claim)
{
    const auto& results = claim.holds ? step.placements : step.eliminations;
    return std::ranges::count(results, claim.candidate) > 0;
}

bool isSingleOn(const CandidateBoard& board, Candidate candidate)
{
    const auto [cell, digit] = candidate;
    const HouseSet onlyPlaces = board.housesWithPlaces(digit).exactlyOnce();
    return board.has(candidate)
           && (board.candidates(cell).isSingle()
               || !(onlyPlaces & board.layout().housesOf(cell)).empty());
}

/// Whoever sees a step through to the digit that it frees has found the step.
bool leadsTo(const Step& step, Claim claim, CandidateBoard board)
{
    if (!claim.holds || !step.placements.empty() || isSingleOn(board, claim.candidate))
        return false;
    board.apply(step);
    return isSingleOn(board, claim.candidate);
}

/// Nothing unless the step uses one clue alone.
std::optional<ClueId> onlyClueOf(const Step& step, const Layout& layout)
{
    if (const auto* view = std::get_if<CluePattern>(&step.pattern))
        return layout.constraint(view->constraints.front()).clue;
    const auto* ways = std::get_if<FillingsPattern>(&step.pattern);
    return ways && ways->clues.size() == 1 ? std::optional(ways->clues.front()) : std::nullopt;
}

std::optional<RightMove> proofAmong(const std::vector<Step>& steps, Claim claim,
                                    const CandidateBoard& board)
{
    const auto direct =
        std::ranges::find_if(steps, [&](const Step& step) { return concludes(step, claim); });
    if (direct != steps.end())
        return RightMove{claim, {*direct, board}};
    const auto further =
        std::ranges::find_if(steps, [&](const Step& step) { return leadsTo(step, claim, board); });
    if (further != steps.end())
        return RightMove{claim, {*further, board}, true};
    return std::nullopt;
}

std::optional<Technique> easiestProving(Claim claim, const CandidateBoard& board,
                                        const SearchOptions& options)
{
    for (const Technique technique : allTechniques) {
        // Searching all the chains would keep the player waiting for an aside.
        if (levelOf(technique) > Level::Expert)
            break;
        if (std::ranges::any_of(allSteps(board, technique, options),
                                [&](const Step& step) { return concludes(step, claim); }))
            return technique;
    }
    return std::nullopt;
}

WrongMove refutationOf(Claim claim, Position position, const AnswerKey& key,
                       const std::vector<Step>& steps)
{
    const Cell cell = claim.candidate.cell;
    const auto decidesCell = [&](const Step& step) {
        return std::ranges::count(claim.holds ? step.placements : step.eliminations, cell,
                                  &Candidate::cell)
               > 0;
    };
    WrongMove move{.claim = claim,
                   .isRightCell = std::ranges::any_of(steps, decidesCell),
                   .candidates = candidatesOf(position).candidates(cell)};
    if (claim.holds) {
        position.marks[cell].entry = claim.candidate.digit;
        const auto wrong = std::get<WrongDigit>(mistakeIn(position, key).value());
        if (wrong.clash || wrong.missesSum || wrong.breach)
            move.breach = wrong;
    }
    return move;
}

} // namespace

bool placesDigit(Technique technique)
{
    return isSingle(technique) || technique == Technique::InnieOutie;
}

Position withPracticeNotes(const Position& position, Technique technique)
{
    if (placesDigit(technique))
        return position;
    // Fill Notes would do the arithmetic of cages and clues, which may be the very thing to
    // practice.
    const CandidateBoard board(position);
    Position noted = position;
    for (const Cell cell : board.blankCells()) {
        noted.marks[cell].notes = board.candidates(cell);
        noted.marks[cell].notesAreComplete = true;
    }
    return noted;
}

std::vector<Claim> claimsOf(const Position& before, const Position& after,
                            const CandidateBoard& board)
{
    std::vector<Claim> entered;
    std::vector<Claim> struck;
    for (const Cell cell : board.blankCells()) {
        const CellMarks& was = before.marks[cell];
        const CellMarks& is = after.marks[cell];
        if (is.entry && is.entry != was.entry)
            entered.push_back({{cell, *is.entry}, true});
        for (const Digit digit : (is.excluded - was.excluded) & board.candidates(cell))
            struck.push_back({{cell, digit}, false});
    }
    return entered.empty() ? struck : entered;
}

std::vector<Step> stepsAccepted(const CandidateBoard& board, Technique technique,
                                const SearchOptions& options)
{
    std::vector<Step> steps = allSteps(board, technique, options);
    const Layout& layout = board.layout();
    std::set<ClueId> clues;
    std::set<Technique> others{Technique::ClueCombinations, Technique::ClueFillings};
    for (const ClueView& view : clueViewsOf(layout)) {
        if (view.technique == technique)
            clues.insert(layout.constraint(view.constraints.front()).clue);
        else
            others.insert(view.technique);
    }
    if (clues.empty())
        return steps;
    for (const Technique other : others) {
        for (Step& step : allSteps(board, other, options)) {
            if (const auto clue = onlyClueOf(step, layout); clue && clues.contains(*clue))
                steps.push_back(std::move(step));
        }
    }
    return steps;
}

Judgment judgeClaims(const std::vector<Claim>& claims, Technique technique, const Position& start,
                     const AnswerKey& key, const std::stop_token& stop)
{
    const CandidateBoard board = candidatesOf(start);
    const SearchOptions options{.uniquenessProven = true, .stop = stop};
    const std::vector<Step> steps = stepsAccepted(board, technique, options);
    const Grid solution = key.solutionNear(start.givens);
    for (const Claim claim : claims) {
        if ((solution.digitAt(claim.candidate.cell) == claim.candidate.digit) != claim.holds)
            return refutationOf(claim, start, key, steps);
    }
    for (const Claim claim : claims) {
        if (!proofAmong(steps, claim, board))
            return TrueMove{claim, easiestProving(claim, board, options)};
    }
    return proofAmong(steps, claims.front(), board).value();
}

} // namespace ninefold
