#pragma once

#include "game/tutorial.h"
#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

/// Leads through the two-minute lesson on the real board.
class TutorialActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::TutorialActivity)

public:
    explicit TutorialActivity(Session& session) : Activity(session, Kind::Tutorial) {}

    /// Puts the lesson's puzzle on the board, which starts the activity.
    static void open(Session& session);

    void present(Display& display) override;
    bool handle(Command command) override;
    bool handleWriting(const Writing& writing) override;
    /// The lesson teaches how to write notes by hand.
    [[nodiscard]] Permits forbidden() const override { return Permit::AutoNotes; }
    [[nodiscard]] bool outlastsMoves() const override { return true; }

protected:
    void enter() override;
    void followPosition() override;

private:
    /// False where the task is to take a hint.
    bool helpWithTask();
    void setOut();
    void playOn(const Writing& writing);
    void finish();
    /// The first is the one that Enter takes.
    [[nodiscard]] std::vector<Message::Choice> waysOn();

    tutorial::Task m_task = tutorial::Task::FinishRow;
    tutorial::Deeds m_deeds;
    /// It was begun on a page that offers the course, and not beside a game.
    bool m_isInCourse = false;
};

} // namespace ninefold
