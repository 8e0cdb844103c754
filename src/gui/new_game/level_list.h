#pragma once

#include "game/statistics.h"
#include "gui/play/deal.h"

#include <QListWidget>

class QLabel;

namespace ninefold {

/// The levels of a kind, each with what it needs and the player's best time. Where that takes too
/// much room, only the chosen level says what it needs, below the list.
class LevelList : public QListWidget {
    Q_OBJECT

public:
    explicit LevelList(QWidget* parent);

    void showLevels(Deal chosen, std::span<const Play> plays);
    [[nodiscard]] bool isCompact() const { return m_isCompact; }
    [[nodiscard]] int rowHeight() const { return m_rowHeight; }

    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// By the player, not by `showLevels`.
    void levelChosen(ninefold::Level level);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] QString needsLineOf(int row) const;
    void arrange();

    QLabel* m_needs;
    bool m_isCompact = false;
    bool m_isFilling = false;
    int m_rowHeight = 0;
};

} // namespace ninefold
