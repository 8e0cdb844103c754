#pragma once

#include "gui/board_picture.h"

namespace ninefold {

/// The board of the entry dialog. It takes the focus, and leaves the keys to the dialog.
class EntryBoard : public BoardPicture {
    Q_OBJECT

public:
    explicit EntryBoard(QWidget* parent = nullptr);

signals:
    void cellPressed(ninefold::Cell cell);

protected:
    void mousePressEvent(QMouseEvent* event) override;
};

} // namespace ninefold
