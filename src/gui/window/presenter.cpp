#include "gui/window/presenter.h"

#include "gui/board/board_model.h"
#include "gui/board/board_view.h"
#include "gui/panel/side_panel.h"
#include "gui/play/controllers.h"
#include "gui/play/session.h"
#include "gui/window/play_area.h"
#include "render/hint/frame_painter.h"
#include "text/names.h"
#include "ui_side_panel.h"

namespace ninefold {

Presenter::Presenter(Session& session, Controllers& controllers, PlayArea& area)
    : m_session(session), m_controllers(controllers), m_area(area)
{
    const Document* document = &session.document;
    connect(document, &Document::opened, this, [&area] {
        area.board().selectOnly(Cell());
        area.board().setFocus();
    });
    connect(document, &Document::positionChanged, this, &Presenter::showControls);
    connect(document, &Document::positionChanged, this, &Presenter::showClock);
    connect(document, &Document::timeChanged, this, &Presenter::showClock);
    // The referee follows every change of position, so this also shows each move.
    connect(&controllers.referee, &Referee::flagsChanged, this, &Presenter::showBoard);
    connect(&controllers.pen, &Pen::changed, this, &Presenter::showBoard);
    connect(&controllers.pen, &Pen::changed, this, &Presenter::showControls);
    connect(&controllers.tutor, &Tutor::pageChanged, this, &Presenter::showBoard);
    connect(&controllers.grader, &Grader::graded, this, &Presenter::showHeading);
    connect(&area.board(), &BoardView::selectedCellsChanged, this, &Presenter::showBoard);
    connect(&session.messages, &Messages::changed, this, &Presenter::showCard);
    connect(&session.clock, &PlayClock::pausedChanged, this, &Presenter::showAll);
    connect(&session.settings, &Settings::changed, this, &Presenter::showAll);
    connect(&session.keeper, &Keeper::warningChanged, this, &Presenter::showAll);
}

void Presenter::showAll()
{
    m_area.board().setAccessibleName(tr("Sudoku board"));
    m_area.showWarning(m_session.keeper.warning());
    showBoard();
    showControls();
    showHeading();
    showClock();
    showCard();
}

Scene Presenter::sceneOfPlay() const
{
    const Position& position = m_session.document.position();
    const Cell cursor = m_area.board().cursorCell();
    const auto held = m_controllers.pen.heldDigit();
    return {.position = position,
            .cursor = cursor,
            .selection = m_area.board().selectedCells(),
            .highlightedDigit = held ? held : position.digitAt(cursor),
            .flagged = m_controllers.referee.flagged(),
            .noteStyle = m_session.settings.get().noteStyle};
}

void Presenter::showBoard()
{
    BoardView& view = m_area.board();
    Scene scene = m_session.clock.isPaused() ? Scene() : sceneOfPlay();
    BoardView::Overlay overlay;
    if (const auto page = m_controllers.tutor.page()) {
        if (page->position != scene.position)
            scene = {.position = page->position, .noteStyle = scene.noteStyle};
        scene = dressedFor(scene, page->frame);
        overlay = [scene, frame = page->frame](QPainter& painter, const BoardGeometry& geometry) {
            paintFrame(painter, frame, scene, geometry, currentTheme());
        };
    }
    view.board().setScene(scene);
    view.setOverlay(std::move(overlay));
}

void Presenter::showControls()
{
    const Ui::SidePanel& panel = m_area.panel().parts();
    const Pen& pen = m_controllers.pen;
    panel.modes->showModes(pen.modes(), pen.mode());
    panel.pad->setEnabled(!m_session.clock.isPaused());
    panel.pad->showState(m_session.document.position().digits(), pen.mode(), pen.heldDigit());
}

void Presenter::showHeading()
{
    const Game& game = m_session.document.game();
    QStringList details;
    if (const auto rating = m_controllers.grader.rating())
        details << QString::fromStdString(toString(*rating));
    if (game.origin == Origin::Daily)
        details << tr("Daily");
    if (!m_session.document.judge().isUnique())
        details << tr("Several solutions");

    const Ui::SidePanel& panel = m_area.panel().parts();
    panel.title->setText(game.level ? Names::level(*game.level) : tr("Puzzle"));
    panel.subtitle->setText(details.join(" · "));
    panel.subtitle->setToolTip(
        tr("The number is the puzzle's rating on Sudoku Explainer's scale."));
    // Qt reads a single "[*]" as a placeholder.
    const QString title = QString::fromStdString(game.title).replace("[*]", "[*][*]");
    m_area.window()->setWindowTitle(title.isEmpty() ? "Ninefold" : title);
}

void Presenter::showClock()
{
    QLabel* clock = m_area.panel().parts().clock;
    clock->setVisible(m_session.settings.get().showsClock);
    clock->setText(clockText(m_session.clock.shownTime()));
}

void Presenter::showCard()
{
    const Message paused{Message::Tone::Plain,
                         tr("Paused"),
                         tr("The clock is stopped and the board is hidden."),
                         {{tr("Resume"), [this] { m_session.clock.setPaused(false); }, true}}};
    m_area.panel().parts().card->showMessage(
        m_session.clock.isPaused() ? paused : m_session.messages.current());
}

} // namespace ninefold
