#pragma once

#include "gui/board_picture.h"
#include "text/teaching/frame.h"

namespace ninefold {

/// A board with one frame of a hint drawn over it.
class FramePicture : public BoardPicture {
public:
    explicit FramePicture(QWidget* parent = nullptr);

    void setFrame(const Position& position, const Frame& frame);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Frame m_frame;
};

} // namespace ninefold
