#include "gui/window/commands.h"

#include "formats/writer.h"
#include "gui/activities/hint_search.h"
#include "gui/activities/pause_activity.h"
#include "gui/activities/replay_activity.h"
#include "gui/activities/tutorial_activity.h"
#include "gui/board/board_model.h"
#include "gui/board/board_view.h"
#include "gui/export/exporter.h"
#include "gui/new_game/collection_pane.h"
#include "gui/pages/page_area.h"
#include "gui/pages/play_page.h"
#include "gui/pages/rail.h"
#include "gui/panel/side_panel.h"
#include "gui/session/session.h"
#include "gui/window/dialogs.h"
#include "text/names.h"
#include "ui_main_window.h"
#include "ui_side_panel.h"

#include <QClipboard>
#include <QDir>

namespace ninefold {
namespace {

bool isListInFront(const PageArea& area)
{
    return std::ranges::any_of(area.frontPage().findChildren<CollectionPane*>(),
                               &QWidget::isVisible);
}

ShownBoard boardInFront(Session& session, const PageArea& area)
{
    const Puzzle puzzle = session.frontBoard().shown();
    if (session.navigation.page() == PageName::Make)
        return {puzzle, area.boardPage().board().board().scene()};
    const Display display = session.activities.display();
    return display.cover.isEmpty() ? ShownBoard{puzzle, display.scene, display.frame}
                                   : ShownBoard{puzzle};
}

} // namespace

Commands::Commands(Session& session, Dialogs& dialogs, Ui::MainWindow& ui, PageArea& area,
                   QMainWindow& window)
    : m_session(session), m_dialogs(dialogs), m_ui(ui), m_area(area), m_window(window),
      m_marks(session, ui, area.playPage().panel())
{
    connectGameMenu();
    connectEditMenu();
    connectSolveMenu();
    connectExports();
    connectPanel();
    on(ui.fullScreen,
       [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    on(ui.keys, [this] { m_dialogs.showHelp(); });
    on(ui.lesson, [this] { TutorialActivity::open(m_session); });
    on(ui.about, [this] { m_dialogs.showAbout(); });
    retranslate();
}

template <typename Effect>
void Commands::on(QAction* action, Effect effect)
{
    connect(action, &QAction::triggered, this, [this, effect = std::move(effect)] {
        const Changes::Batch batch(m_session.changes);
        effect();
    });
}

void Commands::retranslate()
{
    m_area.rail().actionOf(PageName::New)->setText(tr("&New"));
    // Second keys, which a form cannot hold; and Enter, which the key router handles.
    m_ui.redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    m_ui.erase->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    m_ui.hint->setShortcuts({Qt::Key_H, Qt::Key_F2});
    m_ui.check->setText(m_ui.check->text() + "\tEnter");
}

void Commands::connectGameMenu()
{
    m_ui.gameMenu->insertAction(m_ui.newGame, m_area.rail().actionOf(PageName::New));
    on(m_ui.newGame, [this] { m_session.dealer.deal(m_session.dealer.repeatedDeal()); });
    on(m_ui.collection, [this] { m_session.navigation.show(PageName::New, OpenedList()); });
    on(m_ui.shelf, [this] { m_session.navigation.show(PageName::Progress, UnfinishedGames()); });
    on(m_ui.open, [this] { m_dialogs.chooseFile(); });
    on(m_ui.editPuzzle, [this] { m_session.editPuzzle(); });
    on(m_ui.print, [this] { m_dialogs.showPrint(isListInFront(m_area)); });
    on(m_ui.pause, [this] {
        if (m_session.activities.has(Activity::Kind::Pause))
            m_session.activities.end(Activity::Kind::Pause);
        else
            m_session.activities.start<PauseActivity>();
    });
    on(m_ui.restart, [this] { m_session.document.restart(); });
    on(m_ui.replay, [this] { m_session.activities.start<ReplayActivity>(); });
    on(m_ui.quit, [this] { m_window.close(); });
    connect(m_ui.gameMenu, &QMenu::aboutToShow, this, &Commands::listRecentFiles);
    connect(m_ui.gameMenu, &QMenu::aboutToShow, this, [this] {
        const auto [kind, level] = m_session.dealer.repeatedDeal();
        //: %1 is a level and a kind, such as "Hard Killer".
        const QString other = tr("Another &Game: %1").arg(KindNames::withLevel(kind, level));
        m_ui.newGame->setText(m_session.dealer.repeatsBoard() ? tr("Another &Like This") : other);
    });
}

void Commands::connectEditMenu()
{
    on(m_ui.undo, [this] { m_session.frontBoard().undo(); });
    on(m_ui.redo, [this] { m_session.frontBoard().redo(); });
    on(m_ui.copy, [this] {
        const Puzzle shown = m_session.frontBoard().shown();
        QGuiApplication::clipboard()->setText(
            QString::fromStdString(puzzleLine(shown.with({shown.position().digits()}))));
    });
    on(m_ui.paste,
       [this] { m_session.imports.load(importOf(QGuiApplication::clipboard()->mimeData())); });
    on(m_ui.erase, [this] { m_session.frontBoard().erase(); });
    on(m_ui.fillNotes, [this] { m_session.input.fillNotes(); });
    on(m_ui.autoNotes,
       [this] { m_session.input.setAutoNotes(!m_session.document.hasAutoNotes()); });
    on(m_ui.selectAll, [this] { m_area.boardPage().board().selectAll(); });
    on(m_ui.settings, [this] { m_dialogs.showSettings(); });
}

void Commands::connectSolveMenu()
{
    using enum HintActivity::Mode;
    on(m_ui.check, [this] { m_session.checker.check(); });
    on(m_ui.hint, [this] { m_session.activities.handle(Activity::Command::AskHint); });
    on(m_ui.cellHint, [this] { m_session.activities.handle(Activity::Command::AskAboutCell); });
    for (const auto& [action, mode] :
         {std::pair{m_ui.listSteps, AllSteps}, {m_ui.walkThrough, Walk}})
        on(action, [this, chosen = mode] { m_session.activities.start<HintSearch>(chosen); });
    on(m_ui.showSolution, [this] { m_session.checker.showSolution(); });

    // A hidden action loses its key, so this one leaves the menu instead.
    connect(m_ui.solveMenu, &QMenu::aboutToShow, this, [this] {
        m_ui.solveMenu->removeAction(m_ui.listSteps);
        if (m_session.settings.get().expertMarks)
            m_ui.solveMenu->insertAction(m_ui.walkThrough, m_ui.listSteps);
    });
}

void Commands::connectExports()
{
    on(m_ui.exportGame, [this] {
        if (isListInFront(m_area))
            m_dialogs.exportCollection();
        else
            m_dialogs.exporter().askToExport(boardInFront(m_session, m_area));
    });
    connect(m_ui.copyAsMenu, &QMenu::aboutToShow, this, [this] {
        using enum Exporter::Offer;
        m_dialogs.exporter().fillCopyMenu(*m_ui.copyAsMenu,
                                          m_session.settings.get().expertMarks ? All : Common,
                                          boardInFront(m_session, m_area));
    });
}

void Commands::connectPanel()
{
    const Ui::SidePanel& panel = m_area.playPage().panel().parts();
    m_mirrors = {{panel.pause, m_ui.pause}, {panel.undo, m_ui.undo},
                 {panel.redo, m_ui.redo},   {panel.erase, m_ui.erase},
                 {panel.check, m_ui.check}, {panel.hint, m_ui.hint},
                 {panel.print, m_ui.print}, {panel.autoNotes, m_ui.autoNotes}};
    for (const auto& [button, action] : m_mirrors)
        connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

void Commands::listRecentFiles()
{
    m_ui.recentMenu->clear();
    for (const QString& path : m_session.settings.get().recentFiles) {
        on(m_ui.recentMenu->addAction(QDir::toNativeSeparators(path).replace('&', "&&")),
           [this, path] { m_session.imports.loadFile(path); });
    }
    m_ui.recentMenu->setEnabled(!m_ui.recentMenu->isEmpty());
}

void Commands::refresh(const Display& display)
{
    const Document& document = m_session.document;
    const ActivityStack& activities = m_session.activities;
    const FrontBoard& board = m_session.frontBoard();
    m_ui.undo->setEnabled(board.allows(FrontBoard::Use::Undo));
    m_ui.redo->setEnabled(board.allows(FrontBoard::Use::Redo));
    for (QAction* action : {m_ui.erase, m_ui.selectAll})
        action->setEnabled(board.allows(FrontBoard::Use::Erase));
    for (QAction* action : {m_ui.copy, m_ui.copyAsMenu->menuAction(), m_ui.exportGame, m_ui.print})
        action->setEnabled(board.allows(FrontBoard::Use::Copy));
    m_ui.restart->setEnabled(activities.allows(Permit::Undo) && document.position().hasProgress());
    m_ui.fillNotes->setEnabled(activities.allows(Permit::Write)
                               && activities.allows(Permit::AutoNotes));
    for (QAction* action : {m_ui.check, m_ui.hint, m_ui.cellHint, m_ui.listSteps, m_ui.walkThrough,
                            m_ui.showSolution})
        action->setEnabled(activities.allows(Permit::Help));
    m_ui.replay->setEnabled(activities.allows(Permit::Replay));
    m_ui.pause->setEnabled(activities.allows(Permit::Pause));
    m_ui.pause->setChecked(activities.has(Activity::Kind::Pause));
    m_ui.autoNotes->setEnabled(activities.allows(Permit::AutoNotes));
    m_ui.autoNotes->setChecked(document.hasAutoNotes());
    m_ui.collection->setEnabled(!m_session.imports.collection().puzzles.empty());
    m_marks.refresh();
    m_tools.refresh();

    for (const auto& [button, action] : m_mirrors) {
        if (!display.isBriefWait)
            button->setEnabled(action->isEnabled());
        button->setChecked(action->isChecked());
    }
}

} // namespace ninefold
