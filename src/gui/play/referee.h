#pragma once

#include "core/grid.h"

#include <QObject>

namespace ninefold {

struct Session;

/// Flags wrong digits, and says how the game stands: after Check, on a full board, on a win.
class Referee : public QObject {
    Q_OBJECT

public:
    explicit Referee(Session& session);

    void check();
    /// What Check found and still stands, with what the settings flag live.
    [[nodiscard]] CellSet flagged() const { return m_checked | m_live; }

signals:
    void flagsChanged();
    void nextPuzzleWanted();

private:
    void follow();
    void updateFlags();
    void sayWrong();
    void sayFinished();
    void sayFullButWrong();
    void warnOfSeveralSolutions();

    Session& m_session;
    CellSet m_checked;
    CellSet m_live;
    /// The digits when the flags were last brought up to date.
    Grid m_digits;
    bool m_justOpened = false;
};

} // namespace ninefold
