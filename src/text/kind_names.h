#pragma once

#include "core/layout.h"
#include "logic/level.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

/// What the kinds of puzzle are called, and their rules, in the player's language.
class KindNames {
    Q_DECLARE_TR_FUNCTIONS(ninefold::KindNames)

public:
    /// "Killer"
    [[nodiscard]] static QString rule(Rule rule);
    /// "6 × 6"
    [[nodiscard]] static QString size(int side);
    /// "Classic", "6 × 6" or "Killer 6 × 6"
    [[nodiscard]] static QString of(PuzzleKind kind);
    /// "Hard" for the classic 9x9, or else "Hard Killer 6 × 6"
    [[nodiscard]] static QString withLevel(PuzzleKind kind, Level level);
    /// All the rules of a board, in a few sentences.
    [[nodiscard]] static QString rulesOf(const Layout& layout);
};

} // namespace ninefold
