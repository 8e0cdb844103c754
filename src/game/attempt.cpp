#include "game/attempt.h"

#include "game/answer_key.h"
#include "game/hint/overview.h"
#include "logic/steps.h"

#include <algorithm>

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

std::optional<std::variant<Requirement, Cage>> unmetOn(const CandidateBoard& board)
{
    if (const auto cage = firstMissedSum(board.digits()))
        return *cage;
    for (const Cell cell : board.blankCells()) {
        if (board.candidates(cell).empty())
            return Requirement{.cell = cell};
    }
    for (const Digit digit : board.layout().digits()) {
        const HouseSet full = board.housesLacking(digit) - board.housesWithPlaces(digit).once;
        if (!full.empty())
            return Requirement{.house = full.first(), .digit = digit};
    }
    return std::nullopt;
}

bool isForcedOn(const CandidateBoard& board, Candidate candidate)
{
    const Cage* cage = board.layout().cageOf(candidate.cell);
    return isSingleOn(board, candidate) || (cage && (cage->cells & board.blankCells()).isSingle());
}

/// Nothing unless each digit is forced in its turn, and the last leaves something unmet.
std::optional<DeadEnd> deadEndOf(std::vector<Candidate> forced, CandidateBoard board)
{
    for (const Candidate candidate : forced) {
        if (!isForcedOn(board, candidate))
            return std::nullopt;
        board.place(candidate);
    }
    const auto unmet = unmetOn(board);
    return unmet ? std::optional(DeadEnd{std::move(forced), *unmet}) : std::nullopt;
}

/// Most singles have no part in the dead end, and would only crowd the picture.
DeadEnd shortened(DeadEnd deadEnd, const CandidateBoard& board)
{
    for (auto index = std::ssize(deadEnd.forced); index-- > 0;) {
        std::vector<Candidate> fewer = deadEnd.forced;
        fewer.erase(fewer.begin() + index);
        if (auto shorter = deadEndOf(std::move(fewer), board))
            deadEnd = std::move(*shorter);
    }
    return deadEnd;
}

std::optional<DeadEnd> deadEndAfter(Claim claim, CandidateBoard board)
{
    if (claim.holds)
        board.place(claim.candidate);
    else
        board.eliminate(claim.candidate);
    const CandidateBoard afterClaim = board;
    std::vector<Candidate> forced;
    for (;;) {
        if (const auto unmet = unmetOn(board))
            return shortened({std::move(forced), *unmet}, afterClaim);
        const std::optional<Step> step = nextStep(board, {.techniques = singleTechniques});
        if (!step)
            return std::nullopt;
        board.apply(*step);
        forced.insert(forced.end(), step->placements.begin(), step->placements.end());
    }
}

WrongMove refutationOf(Claim claim, Position position, const AnswerKey& key, Digit answer)
{
    const CandidateBoard board = candidatesOf(position);
    if (claim.holds) {
        position.marks[claim.candidate.cell].entry = claim.candidate.digit;
        const auto wrong = std::get<WrongDigit>(mistakeIn(position, key).value());
        if (wrong.clash || wrong.missesSum)
            return {.claim = claim, .answer = answer, .breach = wrong};
    }
    return {.claim = claim, .answer = answer, .deadEnd = deadEndAfter(claim, board)};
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
    // Fill Notes would do a cage's arithmetic, which may be the very thing to practice.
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

Judgment judgeClaims(const std::vector<Claim>& claims, Technique technique, const Position& start,
                     const AnswerKey& key, const std::stop_token& stop)
{
    const Grid solution = key.solutionNear(start.givens);
    for (const Claim claim : claims) {
        const Digit answer = solution.digitAt(claim.candidate.cell);
        if ((answer == claim.candidate.digit) != claim.holds)
            return refutationOf(claim, start, key, answer);
    }

    const CandidateBoard board = candidatesOf(start);
    const SearchOptions options{.uniquenessProven = true, .stop = stop};
    const std::vector<Step> steps = allSteps(board, technique, options);
    for (const Claim claim : claims) {
        if (!proofAmong(steps, claim, board))
            return TrueMove{claim, easiestProving(claim, board, options)};
    }
    return proofAmong(steps, claims.front(), board).value();
}

} // namespace ninefold
