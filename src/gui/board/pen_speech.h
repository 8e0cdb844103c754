#pragma once

#include "core/position.h"

#include <QCoreApplication>
#include <QStringList>

namespace ninefold {

/// What a screen reader says of the pen's marks.
class PenSpeech {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PenSpeech)

public:
    /// A phrase for each mark in the cell or on its edges.
    [[nodiscard]] static QStringList at(const Position& position, Cell cell);

private:
    [[nodiscard]] static QString of(const PenMark& mark, Cell cell);
    /// That of the cell's edges which lies towards the point.
    [[nodiscard]] static QString edgeTowards(PenPoint point, Cell cell);
};

} // namespace ninefold
