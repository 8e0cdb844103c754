#include "gui/window/pointer_router.h"

#include "gui/board/board_view.h"
#include "gui/panel/picker.h"
#include "gui/panel/side_panel.h"
#include "gui/play/controllers.h"
#include "gui/window/play_area.h"
#include "ui_side_panel.h"

namespace ninefold {

PointerRouter::PointerRouter(Session& session, Controllers& controllers, PlayArea& area)
    : QObject(&area), m_session(session), m_controllers(controllers), m_area(area)
{
    BoardView* board = &area.board();
    Pen* pen = &controllers.pen;
    connect(board, &BoardView::selectedCellsChanged, pen,
            [board, pen] { pen->setCells(board->selectedCells()); });
    pen->setCells(board->selectedCells());
    connect(board, &BoardView::cellClicked, pen, [&session, pen](Cell cell) {
        if (session.clock.isPaused())
            session.clock.setPaused(false);
        else
            pen->clickCell(cell);
    });
    Reviewer* reviewer = &controllers.reviewer;
    connect(board, &BoardView::cellClicked, reviewer, &Reviewer::chooseAt);
    connect(board, &BoardView::selectedCellsChanged, reviewer,
            [board, reviewer] { reviewer->chooseAt(board->cursorCell()); });
    connect(board, &BoardView::noteClicked, pen, &Pen::clickNote);
    connect(board, &BoardView::noteDragged, pen, &Pen::dragNote);
    connect(board, &BoardView::cellDoubleClicked, pen, &Pen::doubleClickCell);
    connect(board, &BoardView::pickerWanted, this, &PointerRouter::openPicker);

    const Ui::SidePanel& panel = area.panel().parts();
    connect(panel.modes, &ModeSwitch::chosen, pen, &Pen::setMode);
    connect(panel.pad, &DigitPad::pressed, pen, &Pen::pressPad);
    connect(panel.card, &Card::focusReleased, board, qOverload<>(&QWidget::setFocus));
    connect(panel.nextPuzzle, &QPushButton::clicked, &controllers.finish, &Finish::next);
}

void PointerRouter::openPicker(const QRect& place)
{
    Pen* pen = &m_controllers.pen;
    if (!pen->canWrite())
        return;
    auto* picker = new Picker(&m_area);
    const auto showState = [this, picker, pen] {
        picker->showState(m_session.document.position().digits(), pen->modes(), pen->modeInUse());
    };
    connect(pen, &Pen::changed, picker, showState);
    connect(&m_session.document, &Document::opened, picker, &Picker::close);
    connect(picker, &Picker::modeChosen, pen, &Pen::setMode);
    connect(picker, &Picker::picked, pen, [picker, pen](Digit digit) {
        // Notes come several at a time.
        if (!pen->modeInUse() || pen->mode() == InputMode::Digit || pen->mode() == InputMode::Color)
            picker->close();
        pen->write(digit);
    });
    connect(picker, &Picker::erased, pen, [picker, pen] {
        picker->close();
        pen->erase();
    });
    showState();
    picker->popUpBeside(place);
}

} // namespace ninefold
