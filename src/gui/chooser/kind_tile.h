#pragma once

#include "core/layout.h"

#include <QAbstractButton>

namespace ninefold {

/// A button that shows an empty board with the rules of a kind, above its name.
class KindTile : public QAbstractButton {
public:
    KindTile(PuzzleKind kind, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    SharedLayout m_sample;
};

} // namespace ninefold
