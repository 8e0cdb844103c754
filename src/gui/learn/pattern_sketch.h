#pragma once

#include "gui/background.h"
#include "render/board_geometry.h"
#include "render/scene.h"
#include "text/teaching/frame.h"

#include <QWidget>

namespace ninefold {

struct WorkedExample;

/// The shape of a technique's worked example, bold enough to be read at the size of a thumbnail.
/// Of a small pattern, a cage or a clue, it shows only that part of the board.
class PatternSketch : public QWidget {
public:
    static constexpr int side = 82;

    PatternSketch(Technique technique, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void take(const WorkedExample& example);
    void showDigitsOf(const WorkedExample& example);
    [[nodiscard]] bool isCloseUp() const { return m_view.width() < classic::side; }
    [[nodiscard]] BoardGeometry boardGeometry() const;

    Scene m_scene;
    Drawing m_drawing;
    /// A square, in columns and rows.
    QRect m_view{0, 0, classic::side, classic::side};
    /// The hardest examples take a while to find.
    BackgroundJob m_search;
};

} // namespace ninefold
