#pragma once

#include "game/journal.h"

#include <QCoreApplication>

namespace ninefold {

/// Tells what one step of a replay did to the board.
class ChangeWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ChangeWords)

public:
    [[nodiscard]] static QString of(const JournalEntry& change, const Position& before);
    /// The cells that a change is about: where digits changed, not the notes that followed suit.
    [[nodiscard]] static CellSet subjectOf(const Position& before, const Position& after);
    /// The set that was struck or brought back, where that is what the change is about.
    [[nodiscard]] static std::optional<StruckSet> toggledSet(const Position& before,
                                                             const Position& after);

private:
    [[nodiscard]] static QString difference(const Position& before, const Position& after);
    [[nodiscard]] static QString ofNotes(CellSet cells, const Position& before,
                                         const Position& after, const QString& where);
    [[nodiscard]] static QString ofPen(const std::vector<PenMark>& toggled, const Position& after,
                                       const QString& where);
};

} // namespace ninefold
