#pragma once

#include "gui/kit/tile.h"
#include "gui/new_game/kind_table.h"

#include <optional>

namespace ninefold {

/// A kind's emblem above its name.
class KindTile : public Tile {
    Q_OBJECT

public:
    KindTile(KindEntry entry, QWidget* parent);

    [[nodiscard]] const KindEntry& entry() const { return m_entry; }

    /// Nothing leaves the name to a tooltip.
    void setCaptionFont(const std::optional<QFont>& font);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    KindEntry m_entry;
    std::optional<QFont> m_captionFont;
};

/// A tile for each row of the table of kinds, as large as lets them all be in view.
class KindTiles : public QWidget {
public:
    explicit KindTiles(QWidget* parent);

    [[nodiscard]] const QList<KindTile*>& tiles() const { return m_tiles; }
    void setMostHeight(int height);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Arrangement;

    [[nodiscard]] Arrangement arrangementIn(int width, int columns) const;
    [[nodiscard]] Arrangement bestArrangementIn(int width) const;
    void arrange();

    QList<KindTile*> m_tiles;
    int m_mostHeight = QWIDGETSIZE_MAX;
};

} // namespace ninefold
