#pragma once

#include "game/course/course.h"
#include "gui/activities/activity.h"
#include "text/teaching/practice_words.h"

#include <QCoreApplication>

namespace ninefold {

/// A drill, a refresher or a practice position. It sets the task, answers each move and records
/// how it went, and takes back a move that misses.
class PracticeActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PracticeActivity)

public:
    /// The step is one that the position at the board allows. Any other of its technique will do.
    PracticeActivity(Session& session, NextStep step);

    void present(Display& display) override;
    bool handle(Command command) override;
    bool handleWriting(const Writing& writing) override;
    /// They would make the step for the player.
    [[nodiscard]] Permits forbidden() const override { return Permit::AutoNotes; }
    [[nodiscard]] bool outlastsMoves() const override { return true; }

protected:
    void enter() override;
    void followPosition() override;

private:
    enum class Outcome : std::uint8_t { Open, Solved, MadeByHint };

    [[nodiscard]] Technique technique() const { return m_step.step.technique; }
    [[nodiscard]] Frame frame() const;
    [[nodiscard]] QString counter() const;
    [[nodiscard]] QString outlook() const;
    [[nodiscard]] std::vector<Message::Choice> choices();
    [[nodiscard]] Message::Choice wayOn();
    [[nodiscard]] bool asksForRemoval() const;
    [[nodiscard]] bool isMiss() const;
    /// Chooses the mode and the cell.
    void setOut();
    void markJudged();
    void answer(Judgment judgment);
    void closeAnswer();
    void tryAgain();
    void recordHelp();
    void finish(Outcome outcome);

    NextStep m_step;
    Exercise m_exercise;
    Position m_start;
    /// A move is judged by how the board differs from this.
    Position m_judged;
    /// The moves that led to it.
    std::size_t m_movesJudged;
    std::optional<Judgment> m_judgment;
    Guidance m_guidance = Guidance::None;
    Outcome m_outcome = Outcome::Open;
    bool m_wasHelped = false;
    /// The miss that was answered last has raised the guidance.
    bool m_showsMoreNow = false;
    /// From 1, where this is a drill.
    int m_drill = 0;
    /// Read again when the step is made.
    Course m_course;
};

} // namespace ninefold
