#pragma once

#include "gui/play/deal.h"

#include <QCoreApplication>

namespace ninefold {

class LevelWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::LevelWords)

public:
    /// What the hardest step of such a puzzle nearly always is. A test holds each line to a sample.
    [[nodiscard]] static QString needsOf(Deal deal);

private:
    [[nodiscard]] static QString hardNeedsOf(PuzzleKind kind);
    /// For a kind that `isSetByClues`.
    [[nodiscard]] static QString clueNeedsOf(Deal deal);
};

} // namespace ninefold
