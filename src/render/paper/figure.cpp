#include "render/paper/figure.h"

#include "game/answer_key.h"
#include "logic/grading.h"
#include "render/paper/page_layout.h"

namespace ninefold {
namespace {

/// The givens, and the entries that one solution has.
Grid withoutMistakes(const Position& position, std::optional<Outcome> outcome,
                     const std::stop_token& stop)
{
    Grid digits = position.digits();
    if (outcome && outcome->verdict == Verdict::Several && digits != position.givens) {
        const std::optional<Outcome> kept = solveWithin(digits, guessesAtAGlance, stop);
        if (kept && kept->verdict != Verdict::None)
            outcome = kept;
    }
    for (const Cell cell : position.enteredCells()) {
        if (!outcome || digits[cell] != outcome->solution[cell])
            digits.clear(cell);
    }
    return digits;
}

/// A verdict or a level would tell of what lies under the fog.
bool canBeJudged(const Layout& layout)
{
    return !layout.hasFog() && !layout.isAsDrawn();
}

Position filledIn(const Grid& givens, const Grid& solution)
{
    Position position{givens};
    for (const Cell cell : givens.blankCells())
        position.marks[cell].entry = solution[cell];
    return inView(position);
}

} // namespace

Figure plainFigure(const Puzzle& puzzle, const PaperOptions& options)
{
    return {.title = puzzle.title(),
            .author = puzzle.author(),
            .position =
                inView(options.withProgress ? puzzle.position() : Position{puzzle.givens()})};
}

bool isPlainlyUnsound(const Puzzle& puzzle, const std::stop_token& stop)
{
    if (!canBeJudged(puzzle.givens().layout()))
        return false;
    const std::optional<Outcome> outcome = solveWithin(puzzle.givens(), guessesAtAGlance, stop);
    return outcome && outcome->verdict != Verdict::Unique;
}

Figure puzzleFigure(const Puzzle& puzzle, const PaperOptions& options, const std::stop_token& stop)
{
    const Grid& givens = puzzle.givens();
    const int largestCode = largestCodeSize(options.perPage, options.largePrint);
    Figure figure = plainFigure(puzzle, options);
    if (!canBeJudged(givens.layout())) {
        figure.code = qrCodeOf(givens, options.qr, largestCode);
        return figure;
    }
    const std::optional<Outcome> outcome = solveWithin(givens, guessesAtAGlance, stop);
    figure.verdict = outcome ? std::optional(outcome->verdict) : std::nullopt;
    figure.code =
        qrCodeOf(withoutMistakes(figure.position, outcome, stop), options.qr, largestCode);
    if (figure.verdict == Verdict::Unique)
        figure.level = levelOf(givens, Level::Master, stop).value_or(Level::Extreme);
    return figure;
}

Figure solutionFigure(const Puzzle& puzzle, const std::stop_token& stop)
{
    const Grid& givens = puzzle.givens();
    Figure figure = plainFigure(puzzle, {});
    if (givens.layout().isAsDrawn()) {
        const std::optional<AnswerKey> key = AnswerKey::ofSetter(givens);
        figure.lacksStoredSolution = !key;
        if (key)
            figure.position = filledIn(givens, key->solutionNear(givens));
        return figure;
    }
    const std::optional<Outcome> outcome = solveWithin(givens, guessesToSolve(givens), stop);
    figure.isGivenUp = !outcome;
    figure.verdict = outcome ? std::optional(outcome->verdict) : std::nullopt;
    if (outcome && outcome->verdict == Verdict::Unique)
        figure.position = filledIn(givens, outcome->solution);
    return figure;
}

} // namespace ninefold
