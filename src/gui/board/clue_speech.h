#pragma once

#include "core/layout.h"

#include <QCoreApplication>
#include <QStringList>

namespace ninefold {

/// What a screen reader says of the houses and clues that a cell lies in.
class ClueSpeech {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ClueSpeech)

public:
    [[nodiscard]] static QStringList at(const Layout& layout, Cell cell);

private:
    [[nodiscard]] static QString of(const Layout& layout, const Clue& clue, Cell cell);
    /// With its number and its digits.
    [[nodiscard]] static QString nameOf(const Layout& layout, const Clue& clue);
    [[nodiscard]] static QString ofArea(const Layout& layout, const Clue& clue);
    /// Each visit of a path to the cell, with the cells before and after.
    [[nodiscard]] static QString ofPath(const QString& name, const Cells& path, Cell cell,
                                        int firstNumber);
};

} // namespace ninefold
