#pragma once

#include "core/layout.h"
#include "core/rules.h"
#include "logic/level.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

/// What the parts of a puzzle are called, in the player's language.
class Names {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Names)

public:
    /// "Easy"
    [[nodiscard]] static QString level(Level level);
    /// "2 5 A"
    [[nodiscard]] static QString spelled(const Layout& layout, DigitSet digits);
    /// "row 3, column 5"
    [[nodiscard]] static QString cell(Cell cell);
    /// As the board shows it: "7", or "B" for 11.
    [[nodiscard]] static QString digit(const Layout& layout, Digit digit);
    /// "row 3", "box 2", or in a jigsaw "region 2"
    [[nodiscard]] static QString house(const Layout& layout, House house);
    /// A sentence that names the digit, the house and both cells.
    [[nodiscard]] static QString clash(const Layout& layout, const Clash& clash);
};

/// What the kinds of puzzle are called, and their rules, in the player's language.
class KindNames {
    Q_DECLARE_TR_FUNCTIONS(ninefold::KindNames)

public:
    /// "Killer"
    [[nodiscard]] static QString rule(Rule rule);
    /// "6 × 6"
    [[nodiscard]] static QString size(int side);
    /// "Classic", "6 × 6", "Killer 6 × 6" or "Mix of 5 Rules"
    [[nodiscard]] static QString of(PuzzleKind kind);
    /// "Hard" for the classic 9x9, or else "Hard Killer 6 × 6"
    [[nodiscard]] static QString withLevel(PuzzleKind kind, Level level);
    /// All the rules of a board, in a few sentences.
    [[nodiscard]] static QString rulesOf(const Layout& layout);
};

} // namespace ninefold
