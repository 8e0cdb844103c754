#pragma once

#include "gui/kit/tile.h"
#include "gui/new_game/kind_table.h"

class QGridLayout;

namespace ninefold {

/// A kind's emblem above its name.
class KindTile : public Tile {
    Q_OBJECT

public:
    KindTile(KindEntry entry, QWidget* parent);

    [[nodiscard]] const KindEntry& entry() const { return m_entry; }

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    KindEntry m_entry;
};

/// A tile for each row of the table of kinds, in a block that is as square as the width allows.
class KindTiles : public QWidget {
public:
    explicit KindTiles(QWidget* parent);

    [[nodiscard]] const QList<KindTile*>& tiles() const { return m_tiles; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange(int room);

    QGridLayout* m_grid;
    QList<KindTile*> m_tiles;
    int m_columns = 0;
};

} // namespace ninefold
