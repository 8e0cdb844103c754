#pragma once

#include "gui/background.h"
#include "render/scene.h"
#include "text/teaching/frame.h"

#include <QWidget>

namespace ninefold {

/// The shape of a technique's worked example, bold enough to be read at the size of a thumbnail.
class PatternSketch : public QWidget {
public:
    PatternSketch(Technique technique, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Scene m_scene;
    Drawing m_drawing;
    /// The hardest examples take a while to find.
    BackgroundJob m_search;
};

} // namespace ninefold
