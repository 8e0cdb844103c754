#pragma once

#include "render/scene.h"

#include <QCoreApplication>
#include <QStringList>

namespace ninefold {

/// What a screen reader says of a cell.
class CellSpeech {
    Q_DECLARE_TR_FUNCTIONS(ninefold::BoardModel)

public:
    [[nodiscard]] static QString of(const Scene& scene, Cell cell);
    /// The part of that which a move can change.
    [[nodiscard]] static QStringList ofMarks(const Scene& scene, Cell cell);

private:
    [[nodiscard]] static QStringList ofExpertMarks(const Scene& scene, Cell cell);
};

} // namespace ninefold
