#pragma once

#include "game/course/course.h"
#include "gui/activities/display.h"

#include <QCoreApplication>

namespace ninefold {

struct Session;

/// What is said when the puzzle of an exercise is complete: what was learned, and what comes next.
class Ending {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Ending)

public:
    /// Of the exercise at the board.
    explicit Ending(Session& session);

    /// The game must have been won.
    [[nodiscard]] WinSummary summary() const;
    [[nodiscard]] Message::Choice wayOn() const { return choices().front(); }

private:
    /// It was a lesson's puzzle that was solved, or a test that was passed.
    [[nodiscard]] bool isAchieved() const;
    /// The level that the player is ready for, now that the chapter is passed.
    [[nodiscard]] std::optional<Level> levelReached() const;
    [[nodiscard]] std::optional<Technique> nextLesson() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString whatWasLearned() const;
    [[nodiscard]] QString whatComesNext() const;
    [[nodiscard]] std::vector<Message::Choice> choices() const;
    [[nodiscard]] Message::Choice retry() const;

    Session& m_session;
    Exercise m_exercise;
    Technique m_technique;
    const Chapter& m_chapter;
    Course m_course;
};

} // namespace ninefold
