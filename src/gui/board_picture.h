#pragma once

#include "render/board_geometry.h"
#include "render/scene.h"

#include <QWidget>

namespace ninefold {

/// A board to look at, square and centered in the widget, in the current theme.
/// A subclass can paint over it after calling paintEvent().
class BoardPicture : public QWidget {
public:
    explicit BoardPicture(QWidget* parent = nullptr);

    [[nodiscard]] const Scene& scene() const { return m_scene; }
    void setScene(const Scene& scene);
    /// Keeps a margin for row and column numbers, so the board does not move when they appear.
    void reserveLineNumbers();

    [[nodiscard]] BoardGeometry boardGeometry() const;
    [[nodiscard]] QSize sizeHint() const override { return {420, 420}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {240, 240}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Scene m_scene;
    bool m_reservesLineNumbers = false;
};

/// The largest board in `area` of `widget` whose edges lie on the pixels of the widget's window.
[[nodiscard]] BoardGeometry boardIn(const Layout& layout, const QWidget& widget,
                                    const QRectF& area);

} // namespace ninefold
