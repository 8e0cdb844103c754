#pragma once

#include "game/candidate_marks.h"

#include <QCoreApplication>

namespace ninefold {

struct Session;

/// Chooses the filter. It is a way of looking, not a move, so it is kept with the settings and
/// leaves the undo list alone.
class CellFilter {
    Q_DECLARE_TR_FUNCTIONS(ninefold::CellFilter)

public:
    explicit CellFilter(Session& session) : m_session(session) {}

    /// None while expert marks are off, or if the board lacks the chosen digit.
    [[nodiscard]] Filter filter() const;
    void set(Filter filter);
    /// The filter in force goes off.
    void toggle(Filter filter);
    /// These pass through no filter between the last digit and the first.
    void nextDigit() { stepBy(1); }
    void previousDigit() { stepBy(-1); }

private:
    void stepBy(int step);

    Session& m_session;
};

} // namespace ninefold
