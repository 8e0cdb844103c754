#pragma once

#include "game/likeness.h"

#include <QCoreApplication>

#include <cstdint>

namespace ninefold {

struct Session;

/// Selects the cells that look like one of them, by what the board shows and the current mode.
class LikeCells {
    Q_DECLARE_TR_FUNCTIONS(ninefold::LikeCells)

public:
    enum class Selected : std::uint8_t { Replace, Keep };

    explicit LikeCells(Session& session) : m_session(session) {}

    [[nodiscard]] std::optional<Likeness> of(Cell cell) const;
    /// Does nothing for a cell that shows nothing.
    void select(Cell cell, Selected selected) const;
    /// Also says what it found, since a screen reader tells only of the cursor.
    void selectAtCursor() const;

private:
    [[nodiscard]] static QString wordsFor(Likeness::Trait trait);

    Session& m_session;
};

} // namespace ninefold
