#include "gui/make/make_page.h"

#include "gui/board/board_model.h"
#include "gui/board/board_view.h"
#include "gui/make/draft_board.h"
#include "gui/make/draft_scene.h"
#include "gui/make/make_panel.h"
#include "gui/make/stroke_router.h"
#include "gui/make/tool_words.h"
#include "gui/picture/picture_view.h"
#include "gui/session/session.h"

#include <QPushButton>
#include <QScopedValueRollback>

namespace ninefold {

MakePage::MakePage(Session& session, QWidget* parent)
    : BoardPage(parent), m_draft(session.draftBoard()), m_picture(new PictureView(this)),
      m_panel(new MakePanel(session, this))
{
    m_picture->hide();
    board().setAccessibleName(tr("Draft"));
    QWidget* previous = &board();
    for (QPushButton* button : m_panel->mainButtons())
        setTabOrder(std::exchange(previous, button), button);

    connect(m_panel, &MakePanel::focusReleased, &board(), qOverload<>(&QWidget::setFocus));
    connect(&board(), &BoardView::selectedCellsChanged, this, &MakePage::followView);
    connect(&board(), &BoardView::cellClicked, this, &MakePage::followView);
    connect(m_picture, &PictureView::cellClicked, this, [this](Cell cell) {
        board().setFocus();
        m_draft.select(cell, {cell});
    });
    connect(m_picture, &PictureView::cornersMoved, this,
            [this](const QPolygonF& corners) { m_draft.correction().moveCorners(corners); });
    new StrokeRouter(m_draft, board());
    board().setOverlay([this](QPainter& painter, const BoardGeometry& geometry) {
        paintOverDraft(painter, geometry, m_draft.editor().state());
        for (const Cell cell : m_draft.correction().doubtful())
            paintDoubt(painter, geometry.cellRect(cell));
    });
}

void MakePage::enter(const PageTopic& topic)
{
    m_draft.enter(topic);
    showPicture();
    if (m_draft.correction().isMovingCorners())
        m_picture->setFocus();
    else
        board().setFocus();
}

void MakePage::leave()
{
    m_draft.rest();
}

bool MakePage::stepBack()
{
    return m_draft.stepBack();
}

bool MakePage::showInPanel(const std::optional<Message>& passing)
{
    showBoard();
    showPicture();
    m_panel->showState(passing);
    return true;
}

void MakePage::placePanel(const QRect& place, const PanelMetrics& metrics)
{
    // Large text gives way, so that the longest row of buttons fits. This is its length in ems.
    constexpr qreal rowLength = 15.3;
    PanelMetrics fitted = metrics;
    fitted.textSize =
        std::min(metrics.textSize, place.width() / rowLength / (metrics.isBelow ? 2.05 : 1));
    m_panel->arrange(fitted);
    m_panel->setGeometry(place);
}

void MakePage::showBoard()
{
    const QScopedValueRollback showing(m_isShowingBoard, true);
    const GridEditor& editor = m_draft.editor();
    BoardView& view = board();
    view.board().setScene(m_draft.advice().scene());
    if (view.cursorCell() != editor.cursor() || view.selectedCells() != editor.selection())
        view.select(editor.cursor(), editor.selection());
    if (const QString help = ToolWords::help(editor.state()); help != view.accessibleDescription())
        view.setAccessibleDescription(help);
    // What is painted over the board is no part of the scene.
    view.viewport()->update();
}

void MakePage::showPicture()
{
    const PictureCorrection& correction = m_draft.correction();
    const PictureReading* reading = correction.reading();
    if (m_picture->hasFocus() && !correction.isMovingCorners())
        board().setFocus();
    setCompanion(reading ? m_picture : nullptr);
    m_picture->setMovingCorners(correction.isMovingCorners());
    if (reading)
        m_picture->showPicture(reading->picture, correction.corners());
    else
        m_picture->dropPicture();
    const GridEditor& editor = m_draft.editor();
    m_picture->mark(editor.cursor(), correction.doubtful(), editor.tool() == cageTool);
}

void MakePage::followView()
{
    if (!m_isShowingBoard)
        m_draft.select(board().cursorCell(), board().selectedCells());
}

} // namespace ninefold
