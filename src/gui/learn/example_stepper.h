#pragma once

#include "gui/background.h"
#include "gui/kit/tile.h"
#include "gui/learn/worked_example.h"

class QLabel;
class QSlider;

namespace ninefold {

class BoardPicture;

/// The card that steps through a worked example, and draws each frame on a board.
/// Its buttons are above its text, so that they stay under the mouse.
class ExampleStepper : public Surface {
    Q_OBJECT

public:
    ExampleStepper(Technique technique, BoardPicture& board, QWidget* parent);

private:
    void take(WorkedExample example);
    void showFrame(int index);

    WorkedExample m_example;
    BoardPicture& m_board;
    PageButton* m_back;
    PageButton* m_next;
    QSlider* m_slider;
    QLabel* m_counter;
    QLabel* m_title;
    QLabel* m_text;
    BackgroundJob m_search;
};

} // namespace ninefold
