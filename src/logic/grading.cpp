#include "logic/grading.h"

#include "logic/steps.h"

#include <algorithm>

// Up to Hard, the order of steps cannot change where they get stuck, so these take whatever they
// find. From Expert on it can, since an elimination may spoil a rectangle. There the steps are
// those of the hints, one at a time, so that a level always agrees with the path a player sees.

namespace ninefold {

namespace {

void placeHiddenSingles(CandidateBoard& board)
{
    // A digit whose places are as they were at its last scan has no new single.
    Table<Digit, CellSet> scanned;
    for (bool changed = true; changed;) {
        changed = false;
        for (const Digit digit : every<Digit>) {
            if (board.places(digit) == scanned[digit])
                continue;
            scanned[digit] = board.places(digit);
            for (const House house : board.housesLacking(digit)) {
                const CellSet places = board.places(digit, house);
                if (places.isSingle()) {
                    board.place({places.first(), digit});
                    changed = true;
                }
            }
        }
    }
}

bool placeNakedSingles(CandidateBoard& board)
{
    const CellSet blanks = board.blankCells();
    for (const Cell cell : blanks) {
        if (board.candidates(cell).isSingle())
            board.place({cell, board.candidates(cell).first()});
    }
    return board.blankCells() != blanks;
}

bool applyEvery(CandidateBoard& board, Technique technique)
{
    bool found = false;
    visitSteps(CandidateBoard(board), technique, [&](Step&& step) {
        board.apply(step);
        found = true;
        return Visit::Continue;
    });
    return found;
}

bool applyFirst(CandidateBoard& board, Technique technique)
{
    const auto step = firstStep(board, technique, {.uniquenessProven = true});
    if (step)
        board.apply(*step);
    return step.has_value();
}

bool use(CandidateBoard& board, Technique technique)
{
    if (levelOf(technique) == Level::Easy)
        return false;
    if (technique == Technique::NakedSingle)
        return placeNakedSingles(board);
    return levelOf(technique) <= Level::Hard ? applyEvery(board, technique)
                                             : applyFirst(board, technique);
}

/// Uses the easiest technique above Easy that applies, and returns its level.
std::optional<Level> useEasiest(CandidateBoard& board, Level cap)
{
    for (const Technique technique : allTechniques) {
        if (levelOf(technique) > cap)
            break;
        if (use(board, technique))
            return levelOf(technique);
    }
    return std::nullopt;
}

} // namespace

Level advance(CandidateBoard& board, Level cap)
{
    Level highest = Level::Easy;
    for (placeHiddenSingles(board); !board.isFull(); placeHiddenSingles(board)) {
        const auto used = useEasiest(board, std::min(cap, Level::Master));
        if (!used)
            break;
        highest = std::max(highest, *used);
    }
    return highest;
}

std::optional<Level> levelOf(const Grid& puzzle, Level cap)
{
    CandidateBoard board(puzzle);
    const Level highest = advance(board, cap);
    if (board.isFull())
        return highest;
    // The forcing chains finish every puzzle, so there is no need to run them.
    return cap == Level::Extreme ? std::optional(cap) : std::nullopt;
}

Level levelOf(const Grid& puzzle)
{
    return levelOf(puzzle, Level::Extreme).value_or(Level::Extreme);
}

} // namespace ninefold
