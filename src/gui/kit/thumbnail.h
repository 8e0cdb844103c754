#pragma once

#include "gui/appearance.h"
#include "gui/board_picture.h"
#include "render/board_painter.h"

#include <QPainter>

namespace ninefold {

/// A small board that is as high as it is wide. Of a frame it shows only the shading. A click goes
/// to whatever it stands on.
class Thumbnail : public BoardPicture {
public:
    explicit Thumbnail(QWidget* parent = nullptr) : BoardPicture(parent)
    {
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        setAttribute(Qt::WA_TransparentForMouseEvents);
    }

    [[nodiscard]] int heightForWidth(int width) const override { return width; }
    [[nodiscard]] QSize sizeHint() const override { return {150, 150}; }
    [[nodiscard]] QSize minimumSizeHint() const override { return {56, 56}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        BoardPainter(boardIn(scene().position.layout(), *this, rect()), currentTheme())
            .paintThumbnail(painter, scene());
    }
};

} // namespace ninefold
