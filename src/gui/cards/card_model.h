#pragma once

#include "core/position.h"

#include <QAbstractListModel>
#include <QStringList>

#include <optional>

namespace ninefold {

/// A puzzle in a list: a small board above a heading and quieter lines.
struct PuzzleCard {
    /// Nothing where it cannot be read.
    std::optional<Position> position{};
    QString heading;
    QStringList details{};
    /// It stands at the end of the first line of details.
    QString badge{};
    /// The badge then has a tick.
    bool isSolved = false;
};

/// The puzzles of a `CardList`. Only the cards in view are asked for, so a long list costs no more
/// than a short one.
class CardModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    [[nodiscard]] virtual PuzzleCard cardAt(int row) const = 0;
    /// The most lines of details that a card has.
    [[nodiscard]] virtual int detailLines() const = 0;

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

protected:
    /// More than fit on any screen.
    static constexpr std::size_t mostInView = 400;
};

} // namespace ninefold
