#pragma once

#include "game/attempt.h"
#include "gui/course/exercises.h"
#include "gui/player.h"
#include "logic/steps.h"
#include "solver/solver.h"
#include "storage/days.h"

namespace ninefold::test {

/// A player who takes the course, and can be sent forward in time.
class Learner : public Player {
public:
    explicit Learner(const char* puzzle = nullptr) : Player(puzzle) { setToday(today()); }
    ~Learner()
    {
        quit();
        setToday({});
    }
    Q_DISABLE_COPY_MOVE(Learner)

    static void wait(int days) { setToday(today() + std::chrono::days(days)); }

    [[nodiscard]] Course course() const { return courseOf(session()); }
    [[nodiscard]] LessonProgress progressOf(Technique technique) const
    {
        return course().progressOf(technique);
    }
    [[nodiscard]] QString body() const { return text("cardBody"); }

    void start(Exercise exercise, Technique technique)
    {
        startExercise(session(), exercise, technique);
        settle();
    }
    void goOn(Technique technique)
    {
        goOnWith(session(), technique);
        settle();
    }

    /// The result of the last step that the drill's technique has, which the drill may not expect.
    [[nodiscard]] Candidate rightMove() const
    {
        const Technique technique = game().practiced.value();
        const CandidateBoard board = candidatesOf(game().position);
        const SearchOptions options{.uniquenessProven = true};
        std::vector<Step> steps = levelOf(technique) < Level::Master
                                      ? allSteps(board, technique, options)
                                      : std::vector{firstStep(board, technique, options).value()};
        if (placesDigit(technique))
            return steps.back().placements.front();
        std::erase_if(steps, [](const Step& step) { return step.eliminations.empty(); });
        return steps.back().eliminations.front();
    }
    [[nodiscard]] Candidate answerAt(Cell cell) const
    {
        return {cell, solve(game().givens).solution.digitAt(cell)};
    }
    [[nodiscard]] Candidate wrongMove() const
    {
        const Candidate answer = answerAt(rightMove().cell);
        const DigitSet others = game().givens.layout().digits().without(answer.digit);
        return placesDigit(game().practiced.value()) ? Candidate{answer.cell, others.first()}
                                                     : answer;
    }

    void enter(Candidate candidate)
    {
        if (view().cursorCell() != candidate.cell)
            click(candidate.cell);
        press(static_cast<Qt::Key>(Qt::Key_0 + candidate.digit.value()));
    }
    void clickIn(Candidate candidate)
    {
        if (view().cursorCell() != candidate.cell)
            click(candidate.cell);
        click(QString("digit%1").arg(candidate.digit.value()));
    }
    /// Fills in the solution, but for so many cells.
    void fillIn(int left = 0)
    {
        const Grid solution = solve(game().givens).solution;
        for (CellSet open = game().position.digits().blankCells(); open.size() > left;
             open = open.withoutFirst())
            enter({open.first(), solution.digitAt(open.first())});
    }
    void readExample()
    {
        while (activity() == Activity::Kind::Example)
            press(Qt::Key_Return);
    }
};

} // namespace ninefold::test
