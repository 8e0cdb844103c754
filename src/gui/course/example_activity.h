#pragma once

#include "game/hint/hint.h"
#include "gui/activities/activity.h"

#include <QCoreApplication>

namespace ninefold {

/// The first part of a lesson: what the technique is, one use of it stage by stage, and how to
/// spot it. The board is only looked at. It may also stand over a drill, to which it leads back.
class ExampleActivity : public Activity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ExampleActivity)

public:
    ExampleActivity(Session& session, Position position, NextStep step);

    void present(Display& display) override;
    bool handle(Command command) override;
    [[nodiscard]] Permits forbidden() const override;
    [[nodiscard]] bool outlastsMoves() const override { return true; }

protected:
    void enter() override;

private:
    void writePages();
    /// The words of the trade that no other example has told the player.
    [[nodiscard]] QStringList newWords() const;
    [[nodiscard]] bool isOverDrill() const;
    void back();
    void forward();
    [[nodiscard]] bool isOnLastPage() const { return m_page + 1 == m_pages.size(); }

    Position m_position;
    NextStep m_step;
    std::vector<Frame> m_pages;
    std::size_t m_page = 0;
    /// The pages are written again when it changes.
    QString m_titleAsWritten;
};

} // namespace ninefold
