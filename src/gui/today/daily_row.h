#pragma once

#include "gui/background.h"
#include "gui/play/daily_status.h"

#include <QWidget>
#include <map>

class QLabel;

namespace ninefold {

class PageButton;
class Thumbnail;
struct Session;

/// The puzzles of one day: five as tiles, and the hardest as links below them.
class DailyRow : public QWidget {
    Q_OBJECT

public:
    DailyRow(Session& session, QWidget* parent);

    /// The puzzles that were never shown before are made in the background.
    void showDay(Day day);
    /// Or the first tile, where all are solved.
    void focusNextToSolve();
    [[nodiscard]] bool isMaking() const { return m_making.isRunning(); }

private:
    struct TileParts {
        Thumbnail* thumbnail;
        QLabel* name;
        QLabel* stage;
    };

    [[nodiscard]] PageButton* makeTile(DailySlot slot);
    void showStatuses();
    void makeMissing();

    Session& m_session;
    Day m_day;
    std::vector<DailyStatus> m_dailies;
    std::map<DailySlot, PageButton*> m_buttons;
    std::map<DailySlot, TileParts> m_tiles;
    QLabel* m_also;
    BackgroundJob m_making;
};

} // namespace ninefold
