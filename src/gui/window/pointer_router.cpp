#include "gui/window/pointer_router.h"

#include "gui/activities/hint_activity.h"
#include "gui/board/board_view.h"
#include "gui/pages/play_page.h"
#include "gui/panel/picker.h"
#include "gui/panel/side_panel.h"
#include "gui/play/like_cells.h"
#include "gui/session/session.h"
#include "gui/window/pen_router.h"
#include "ui_side_panel.h"

namespace ninefold {

PointerRouter::PointerRouter(Session& session, PlayPage& page)
    : QObject(&page), m_session(session), m_page(page)
{
    BoardView* board = &page.board();
    CellInput* input = &session.input;
    connect(board, &BoardView::cellClicked, this,
            [&session](Cell cell) { session.activities.handleClick(cell); });
    connect(board, &BoardView::noteClicked, input, &CellInput::clickNote);
    connect(board, &BoardView::noteDragged, input, &CellInput::dragNote);
    connect(board, &BoardView::cellDoubleClicked, input, &CellInput::doubleClickCell);
    connect(board, &BoardView::moreLikeCellWanted, this,
            [&session](Cell cell) { LikeCells(session).select(cell, LikeCells::Selected::Keep); });
    connect(board, &BoardView::pickerWanted, this, &PointerRouter::openPicker);
    new PenRouter(session, *board);

    const Ui::SidePanel& panel = page.panel().parts();
    connect(panel.modes, &ModeSwitch::chosen, input, &CellInput::setMode);
    connect(panel.pad, &DigitPad::pressed, input, &CellInput::pressPad);
    connect(panel.rules, &QPushButton::clicked, &session.reminders, &Reminders::stateRules);

    const auto hint = [&session] {
        return static_cast<HintActivity*>(session.activities.find(Activity::Kind::Hinting));
    };
    connect(panel.steps, &StepList::stepChosen, this, [hint](std::size_t step) {
        if (hint())
            hint()->turnTo(step);
    });
    connect(panel.steps, &StepList::playWanted, this, [hint] {
        if (hint())
            hint()->playFromHere();
    });
}

void PointerRouter::openPicker(const QRect& place)
{
    CellInput* input = &m_session.input;
    if (!input->canWrite())
        return;
    auto* picker = new Picker(&m_page);
    const auto showState = [this, picker, input] {
        picker->showState(m_session.document.position().digits(), input->modes(),
                          input->modeInUse(), input->hasPen() ? input->chosenKey() : std::nullopt);
    };
    connect(&m_session.changes, &Changes::happened, picker, showState);
    connect(&m_session.document, &Document::opened, picker, &Picker::close);
    connect(picker, &Picker::modeChosen, input, &CellInput::setMode);
    connect(picker, &Picker::picked, input, [picker, input](Digit digit) {
        // Notes come several at a time.
        if (!input->modeInUse() || !writesNotes(input->mode()))
            picker->close();
        input->write(digit);
    });
    connect(picker, &Picker::erased, input, [picker, input] {
        picker->close();
        input->erase();
    });
    showState();
    picker->popUpBeside(place);
}

} // namespace ninefold
