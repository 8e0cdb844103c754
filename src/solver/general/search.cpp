#include "solver/general/search.h"

#include "solver/general/backtracker.h"
#include "solver/general/learner.h"

#include <algorithm>

namespace ninefold::general {
namespace {

/// Most searches end sooner than the learner could get ready.
constexpr std::uint64_t guessesBeforeLearning = 150;
constexpr std::uint64_t fewestGuessesToLearn = 4 * guessesBeforeLearning;
/// The learner must remember each solution for good.
constexpr std::uint64_t mostLearnedSolutions = 64;

/// Houses and cages alone gain too little from it. It also cannot choose at random, and would
/// refute each of some interchangeable digits by itself.
bool gainsByLearning(const Network& network, const Grid& puzzle, const Query& query)
{
    return network.hasClues && query.random == nullptr && query.mostGuesses >= fewestGuessesToLearn
           && interchangeableDigits(puzzle, query).size() <= 2;
}

} // namespace

void Findings::add(const Grid& puzzle, const CandidateTable& solution)
{
    if (++count > 1)
        return;
    first = puzzle;
    for (const Cell cell : puzzle.layout().cells())
        first->set(cell, solution[cell].first());
}

DigitSet interchangeableDigits(const Grid& puzzle, const Query& query)
{
    if (!puzzle.layout().treatsDigitsAlike())
        return {};
    DigitSet digits = puzzle.layout().digits();
    for (const Cell cell : puzzle.filledCells())
        digits.erase(puzzle.digitAt(cell));
    return query.excluded ? digits.without(query.excluded->digit) : digits;
}

Findings search(const Network& network, const Grid& puzzle, const Query& query)
{
    if (!gainsByLearning(network, puzzle, query))
        return backtrack(network, puzzle, query);

    Query part = query;
    part.mostGuesses = guessesBeforeLearning;
    Findings early = backtrack(network, puzzle, part);
    if (!early.wasCutShort || query.stop.stop_requested())
        return early;

    Propagator start(network);
    applyPuzzle(puzzle, query, start);
    if (!start.propagate())
        return {};
    part.mostGuesses = query.mostGuesses - guessesBeforeLearning;
    part.limit = std::min(query.limit, mostLearnedSolutions);
    Findings learned = searchAndLearn(Network(network, start.state().candidates), puzzle, part);
    learned.guesses += early.guesses;
    early.guesses = learned.guesses;
    if (learned.wasCutShort)
        return learned.count < early.count ? early : learned;
    const bool isEnough = learned.count < part.limit || part.limit == query.limit;
    return isEnough ? learned : backtrack(network, puzzle, query);
}

} // namespace ninefold::general
