#include "formats/recognition/recognition.h"

#include "formats/recognition/readers.h"

namespace ninefold::formats {
namespace {

/// A solution with gaps counts as none, since it could not refute a clue in them.
std::optional<StoredSolution> fullSolutionOf(const DrawnSudoku& puzzle)
{
    std::optional<StoredSolution> solution = puzzle.publication.solution;
    for (const Cell cell : blockAt(Cell(), {puzzle.plan.side, puzzle.plan.side})) {
        if (solution && puzzle.givens[cell])
            solution->digits[cell] = puzzle.givens[cell];
        if (solution && !solution->digits[cell])
            solution.reset();
    }
    return solution;
}

} // namespace

std::optional<Recognition> recognized(const DrawnSudoku& puzzle)
{
    using namespace recognition;
    // Puzzles whose rules are all known stay far below these, and they keep the work small.
    constexpr std::size_t mostDrawings = 3000;
    constexpr std::size_t longestRules = 8000;
    const Publication& publication = puzzle.publication;
    if (publication.drawings.size() > mostDrawings || publication.rules.size() > longestRules
        || std::ssize(puzzle.plan.clues) > mostCluesOfPuzzle)
        return std::nullopt;

    // Without a solution to refute a wrong reading, each word and each drawing must be understood.
    const std::optional<StoredSolution> solution = fullSolutionOf(puzzle);
    const bool isStrict = !solution;
    const RulesText text(QString::fromStdString(publication.rules), puzzle.plan.side);
    if (text.castsDoubt() || (isStrict && !text.isPlain()))
        return std::nullopt;

    Reading reading{text, Sketch(publication.drawings, puzzle.plan.side), puzzle.plan, solution,
                    publication.fog.has_value()};
    readRegions(reading);
    if (reading.plan.regions.empty() || faultOf(reading.plan))
        return std::nullopt;
    readKeyedClues(reading);
    for (const Reading::Basis basis : {Reading::Basis::Text, Reading::Basis::Convention}) {
        reading.basis = basis;
        // A figure comes before those that are a part of it, as an arrow has a circle and a line.
        for (const auto read : {readArrows, readThermometers, readLinesWithEnds, readQuadruples,
                                readEdgeMarks, readCellMarks, readPlainLines, readDiagonals,
                                readOutsideClues, readCages, readShading})
            read(reading);
    }
    readAbsentMarks(reading);
    for (const Meaning& meaning : text.meaningsOf(Figure::Board))
        reading.plan.clues.push_back({meaning.kind});

    const bool isWhole = text.isPlain() && reading.sketch.isAllRead();
    if ((isStrict && !isWhole) || !reading.allows(reading.plan.clues))
        return std::nullopt;
    return Recognition{reading.plan, isWhole};
}

} // namespace ninefold::formats
