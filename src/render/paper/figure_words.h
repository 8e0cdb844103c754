#pragma once

#include "render/paper/figure.h"

#include <QCoreApplication>

namespace ninefold {

/// What pages and pictures say about a board.
class FigureWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::FigureWords)

public:
    [[nodiscard]] static QString numberOf(int number);
    /// Its title and its author.
    [[nodiscard]] static QString creditOf(const Figure& figure);
    /// First what is wrong with it, if anything is, and then its level and its kind.
    [[nodiscard]] static QStringList remarksOn(const Figure& figure);
};

} // namespace ninefold
