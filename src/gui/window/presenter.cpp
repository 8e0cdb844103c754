#include "gui/window/presenter.h"

#include "game/finished.h"
#include "gui/appearance.h"
#include "gui/board/board_model.h"
#include "gui/board/board_view.h"
#include "gui/board/glow.h"
#include "gui/board/review_marks.h"
#include "gui/pages/page_area.h"
#include "gui/pages/play_page.h"
#include "gui/session/game_words.h"
#include "gui/session/session.h"
#include "gui/window/commands.h"
#include "gui/window/dialogs.h"
#include "render/hint/frame_painter.h"
#include "storage/days.h"
#include "text/names.h"
#include "ui_side_panel.h"

#include <QPointer>
#include <QScopedValueRollback>

namespace ninefold {
namespace {

NoteClicks noteClicksOf(const CellInput& input)
{
    if (!input.canWrite() || input.clickWrites() || input.hasPen())
        return NoteClicks::None;
    if (input.marker().tool())
        return NoteClicks::Mark;
    return input.mode() == InputMode::Note ? NoteClicks::Toggle : NoteClicks::Remove;
}

/// The title of a plain puzzle from a list says less than its level does.
bool goesByTitle(const Game& game)
{
    return game.origin != Origin::Practice
           && (game.givens.layout().kind().hasRules() || !game.author.empty()
               || game.givens.layout().publication());
}

BoardView::Overlay overlayOf(const Display& display)
{
    if (display.frame)
        return [scene = display.scene, frame = *display.frame](QPainter& painter,
                                                               const BoardGeometry& geometry) {
            paintFrame(painter, frame, scene, geometry, currentTheme());
        };
    if (display.moments)
        return [scene = display.scene, moments = *display.moments](QPainter& painter,
                                                                   const BoardGeometry& geometry) {
            paintReviewLabels(painter, *moments.review, moments.chosen, scene, geometry);
        };
    return {};
}

} // namespace

Presenter::Presenter(Session& session, const Dialogs& dialogs, PageArea& area, Commands& commands)
    : m_session(session), m_dialogs(dialogs), m_area(area), m_commands(commands)
{
    BoardView& board = area.playPage().board();
    connect(&session.changes, &Changes::happened, this, &Presenter::show);
    connect(&board, &BoardView::selectedCellsChanged, this, &Presenter::followView);
    connect(&session.document, &Document::opened, &board, [&board] {
        board.glow().stop();
        board.selectOnly(Cell());
    });
    connect(&session.document, &Document::moveMade, this, &Presenter::celebrate);
}

void Presenter::show()
{
    if (const std::optional<PageTopic> topic = m_session.navigation.takeRequest())
        m_area.open(m_session.navigation.page(), *topic);
    m_area.showWarning(m_session.autosave.warning());
    // Qt reads a single "[*]" as a placeholder.
    const QString name =
        QString::fromStdString(m_session.document.game().title).replace("[*]", "[*][*]");
    m_area.window()->setWindowTitle(name.isEmpty() ? "Ninefold" : name);

    const QPointer<QWidget> focused = m_area.window()->focusWidget();
    const Display display = m_session.activities.display();
    if (m_session.navigation.isAtBoard()) {
        m_area.showPassingCard({});
        showBoard(display);
        showPanel(display);
    } else {
        const bool isWaiting = m_session.activities.has(Activity::Kind::Waiting);
        m_area.showPassingCard(isWaiting && !display.isBriefWait ? display.card : notice());
    }
    m_commands.refresh(display);

    // Qt would pass the focus of a button that is gone to whichever comes next.
    PlayPage& play = m_area.playPage();
    if (focused && m_session.navigation.isAtBoard() && play.isAncestorOf(focused)
        && (!focused->isVisibleTo(&play) || !focused->isEnabled()))
        play.board().setFocus();
}

void Presenter::showBoard(const Display& display)
{
    const QScopedValueRollback showing(m_isShowingBoard, true);
    BoardView& view = m_area.playPage().board();
    BoardView::Overlay overlay = overlayOf(display);
    // What is drawn for a drill points at the very notes that are to be removed.
    const bool isOnlyShown =
        overlay && m_session.activities.top().kind() != Activity::Kind::Practice;
    view.setNoteClicks(isOnlyShown ? NoteClicks::None : noteClicksOf(m_session.input));
    view.setOverlay(std::move(overlay));
    view.setCover(display.cover);
    view.setCursorShown(display.showsCursor);
    view.board().setScene(display.scene);
    if (const QString name = tr("Sudoku board"); name != view.accessibleName())
        view.setAccessibleName(name);
    if (const Selection& wanted = m_session.selection();
        wanted != Selection{view.cursorCell(), view.selectedCells()})
        view.select(wanted.cursor, wanted.cells);
}

void Presenter::showPanel(const Display& display)
{
    SidePanel& panel = m_area.playPage().panel();
    panel.showHeading(heading());
    panel.showCards(display, notice());

    const Ui::SidePanel& parts = panel.parts();
    const QString rating = shownRating();
    parts.subtitle->setToolTip(
        rating.isEmpty() ? QString()
                         : tr("The hardest step of this puzzle rates %1 on Sudoku Explainer’s "
                              "scale, which runs from 1 to about 12.")
                               .arg(rating));
    const CellInput& input = m_session.input;
    parts.modes->showModes(input.modes(), input.modeInUse());
    if (!display.isBriefWait)
        parts.pad->setEnabled(input.canWrite());
    parts.pad->showState(display.position.digits(), input.modeInUse().value_or(InputMode::Note),
                         input.chosenKey());
}

std::optional<Message> Presenter::notice() const
{
    const std::optional<Message>& current = m_session.notices.current();
    return current ? current : m_dialogs.exportCard();
}

SidePanel::Heading Presenter::heading() const
{
    const Game& game = m_session.document.game();
    const auto onOneLine = [](const std::string& text) {
        return QString::fromStdString(text).simplified();
    };
    return {.title = title(),
            .subtitle = subtitle(),
            .time = m_session.settings.get().showsClock ? clockText(m_session.clock.shownTime())
                                                        : QString(),
            .kind = game.givens.layout().kind(),
            .ownTitle = goesByTitle(game) ? onOneLine(game.title) : QString(),
            .author = onOneLine(game.author)};
}

QString Presenter::title() const
{
    const Game& game = m_session.document.game();
    if (game.origin == Origin::Practice)
        return GameWords::exercise(game);
    const PuzzleKind kind = game.givens.layout().kind();
    QString name = KindNames::of(kind);
    if (kind == PuzzleKind())
        name = game.level ? Names::level(*game.level) : tr("Puzzle");
    return game.origin == Origin::Daily ? tr("Daily %1").arg(name) : name;
}

QString Presenter::subtitle() const
{
    const Game& game = m_session.document.game();
    if (game.practiced)
        return GameWords::subjectOfExercise(game);
    QStringList details;
    if (game.level && game.givens.layout().kind() != PuzzleKind())
        details << Names::level(*game.level);
    if (const auto place = m_session.imports.placeInList())
        details << tr("%1 of %2").arg(place->number).arg(place->count);
    if (game.origin == Origin::Daily) {
        //: The date of a daily puzzle, as a format for QLocale::toString().
        details << QLocale().toString(toDate(game.startedOn), tr("ddd d MMM"));
    } else if (const QString rating = shownRating(); !rating.isEmpty()) {
        details << tr("Difficulty %1").arg(rating);
    }
    if (const QString caveat = m_session.grader.caveat(); !caveat.isEmpty())
        details << caveat;
    return details.join(" · ");
}

/// Empty without the expert tools.
QString Presenter::shownRating() const
{
    const auto rating = m_session.grader.rating();
    const bool isShown =
        m_session.settings.get().expertMarks && !m_session.document.game().practiced;
    return rating && isShown ? QString::fromStdString(toString(*rating)) : QString();
}

void Presenter::followView()
{
    const BoardView& view = m_area.playPage().board();
    if (!m_isShowingBoard)
        m_session.select({view.cursorCell(), view.selectedCells()});
}

void Presenter::celebrate()
{
    const Game& game = m_session.document.game();
    if (m_session.settings.get().celebratesWin)
        m_area.playPage().board().glow().spread(game.position.layout(), finishedByLastMove(game),
                                                m_session.selection().cursor);
}

} // namespace ninefold
