#pragma once

#include "game/game.h"

#include <QListWidget>

#include <optional>
#include <span>

namespace ninefold {

/// The levels on offer, each with a line on what it needs, and the player's best time.
class LevelList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        Level level = Level::Easy;
        QString needs;
        std::optional<Duration> best;
    };

    explicit LevelList(QWidget* parent = nullptr);

    /// Chooses `wanted` or, where that is not on offer, the nearest level below it.
    void showLevels(std::span<const Row> rows, Level wanted);
    [[nodiscard]] Level level() const;

    /// Room for every level, so that nothing moves when fewer are on offer.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace ninefold
