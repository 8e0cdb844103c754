#pragma once

#include "game/statistics.h"

#include <QWidget>

class QBoxLayout;

namespace ninefold {

class Course;
class Tile;
struct Session;

/// The player's figures, year, times, latest wins and milestones. Before the first win it invites
/// them to play instead, below what they have done in the course.
class OverviewPane : public QWidget {
    Q_OBJECT

public:
    OverviewPane(Session& session, QWidget* parent);

signals:
    void solvedGamesWanted();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QWidget* makeInvitation(bool hasStudied);
    [[nodiscard]] QWidget* makeCourseFigures(const Course& course);
    void addLearnedFigure(QWidget& row, const Course& course);
    void leadTo(const Tile* tile, PageName page);
    [[nodiscard]] QLayout* makeFigures(std::span<const Play> plays, const Course& course);
    [[nodiscard]] QWidget* makeYear(std::span<const Play> plays);
    [[nodiscard]] QWidget* makeLately(std::span<const Play> plays);

    Session& m_session;
    /// The times and the latest wins, which stand side by side where there is room.
    QBoxLayout* m_pair = nullptr;
};

} // namespace ninefold
