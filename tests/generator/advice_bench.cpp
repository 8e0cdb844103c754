// bench-advice MOST FILE...: asks what a setter would about up to MOST puzzles of each file, and
// prints a line for each answer: the question, the processor seconds, and a number of parts.

#include "formats/reader.h"
#include "generator/critique.h"
#include "generator/finishing.h"
#include "solver/solver.h"
#include "support/typos.h"

#include <QCoreApplication>

#include <cstdio>
#include <ctime>

using namespace ninefold;

namespace {

template <typename Question>
void ask(std::string_view name, Question question)
{
    const std::clock_t start = std::clock();
    const int parts = question();
    std::printf("%s %g %d\n", std::string(name).c_str(),
                double(std::clock() - start) / CLOCKS_PER_SEC, parts);
    std::fflush(stdout);
}

Verdict verdictOn(const Grid& puzzle)
{
    const std::optional<Outcome> outcome = solveWithin(puzzle, guessesToSolve(puzzle));
    return outcome ? outcome->verdict : Verdict::Several;
}

/// Without a fifth of its givens and of the clues that lie on cells.
Grid unfinished(const Grid& puzzle, Random& random)
{
    LayoutPlan plan = puzzle.layout().plan();
    std::erase_if(plan.clues, [&](const Clue& clue) {
        return !clue.cells.empty() && shapeOf(clue.kind) != ClueShape::Edge && random.below(5) == 0;
    });
    Grid draft = puzzle.on(*Layout::make(plan));
    for (const Cell cell : puzzle.filledCells()) {
        if (random.below(5) == 0)
            draft.clear(cell);
    }
    return draft;
}

void advise(const Grid& puzzle, Level level, Random& random)
{
    std::optional<Outcome> outcome;
    ask("solve", [&] {
        outcome = solveWithin(puzzle, guessesToSolve(puzzle));
        return 0;
    });
    if (!outcome || outcome->verdict == Verdict::None) {
        ask("clash", [&] { return clashingParts(puzzle, {})->size(); });
        return;
    }
    if (outcome->verdict == Verdict::Unique)
        ask("needless", [&] { return needlessParts(puzzle, outcome->solution, {})->size(); });
    if (const Grid broken = test::mistyped(puzzle, random); verdictOn(broken) == Verdict::None)
        ask("clash", [&] { return clashingParts(broken, {})->size(); });

    const Grid draft = unfinished(puzzle, random);
    ask("candidates", [&] { return trueCandidates(draft, {}) ? 0 : 1; });
    ask("finish", [&] {
        const std::optional<Finish> finish = finishDraft(draft, level, Symmetry::None, Seed{1}, {});
        return finish ? finish->added.filledCells().size() : 0;
    });
}

} // namespace

int main(int count, char** arguments)
{
    const QCoreApplication application(count, arguments);
    const QStringList words = QCoreApplication::arguments();
    Random random(Seed{1});
    std::size_t asked = 0;
    for (const QString& path : words.mid(2)) {
        const ReadResult read = readFile(path, BadEntries::Skip);
        if (!read)
            return 1;
        const std::size_t most = words[1].toUInt();
        const std::size_t stride = (read->puzzles.size() + most - 1) / most;
        for (std::size_t index = 0; index < read->puzzles.size(); index += stride) {
            if (const Grid& puzzle = read->puzzles[index].givens(); !puzzle.layout().isAsDrawn())
                advise(puzzle, allLevels[asked++ % allLevels.size()], random);
        }
    }
}
