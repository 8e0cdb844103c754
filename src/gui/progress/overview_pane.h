#pragma once

#include "game/statistics.h"

#include <QWidget>

class QBoxLayout;

namespace ninefold {

struct Session;

/// The player's figures, year, times, latest wins and milestones. Before the first win it invites
/// them to play instead.
class OverviewPane : public QWidget {
    Q_OBJECT

public:
    OverviewPane(Session& session, QWidget* parent);

signals:
    void solvedGamesWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QWidget* makeInvitation();
    [[nodiscard]] QLayout* makeFigures(std::span<const Play> plays);
    [[nodiscard]] QWidget* makeYear(std::span<const Play> plays);
    [[nodiscard]] QWidget* makeLately(std::span<const Play> plays);

    Session& m_session;
    /// The times and the latest wins, which stand side by side where there is room.
    QBoxLayout* m_pair = nullptr;
};

} // namespace ninefold
