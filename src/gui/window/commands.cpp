#include "gui/window/commands.h"

#include "core/line.h"
#include "gui/board/board_view.h"
#include "gui/panel/side_panel.h"
#include "gui/play/controllers.h"
#include "gui/puzzles/exporter.h"
#include "storage/days.h"
#include "text/names.h"
#include "ui_main_window.h"
#include "ui_side_panel.h"

#include <QActionGroup>
#include <QClipboard>
#include <QDir>
#include <QMimeData>

namespace ninefold {
namespace {

QAction* actionOf(const QMenu* levels, Level level)
{
    return levels->actions().at(static_cast<qsizetype>(level));
}

/// The button does what the action does, and is enabled and checked with it.
void mirror(QPushButton* button, QAction* action)
{
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QPushButton::setEnabled);
    QObject::connect(action, &QAction::toggled, button, &QPushButton::setChecked);
}

} // namespace

Commands::Commands(Session& session, Controllers& controllers, Ui::MainWindow& ui,
                   QMainWindow& window)
    : m_session(session), m_controllers(controllers), m_ui(ui), m_window(window),
      m_dialogs(session, controllers, window)
{
    connectGameMenu();
    connectEditMenu();
    connectViewMenu();
    connectSolveMenu();
    connectExports();
    connectPanel();
    on(ui.keys, [this] { m_dialogs.showHelp(); });
    on(ui.about, [this] { m_dialogs.showAbout(); });

    connect(&session.document, &Document::positionChanged, this, &Commands::refresh);
    connect(&session.clock, &PlayClock::pausedChanged, this, &Commands::refresh);
    connect(&session.settings, &Settings::changed, this, &Commands::refresh);
    connect(&controllers.loader, &Loader::collectionLoaded, this, &Commands::refresh);
    retranslate();
}

template <typename Effect>
void Commands::on(QAction* action, Effect effect)
{
    connect(action, &QAction::triggered, this, std::move(effect));
}

void Commands::retranslate()
{
    for (const Level level : allLevels) {
        actionOf(m_ui.levelMenu, level)->setText(Names::level(level));
        actionOf(m_ui.dailyMenu, level)->setText(Names::level(level));
    }
    // Second keys, which a form cannot hold; and Enter, which the key router handles.
    m_ui.redo->setShortcuts({Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    m_ui.erase->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    m_ui.hint->setShortcuts({Qt::Key_H, Qt::Key_F2});
    m_ui.check->setText(m_ui.check->text() + "\tEnter");
}

void Commands::connectGameMenu()
{
    auto* levels = new QActionGroup(this);
    for (const Level level : allLevels) {
        QAction* choice = levels->addAction(m_ui.levelMenu->addAction(QString()));
        choice->setCheckable(true);
        on(choice, [this, level] { m_controllers.dealer.deal(level); });
        on(m_ui.dailyMenu->addAction(QString()),
           [this, level] { m_controllers.dealer.dealDaily(level, today()); });
    }
    on(m_ui.newGame, [this] { m_controllers.dealer.dealNext(); });
    on(m_ui.enterPuzzle, [this] { m_dialogs.showEntry(); });
    on(m_ui.collection, [this] { m_dialogs.showCollection(); });
    on(m_ui.shelf, [this] { m_dialogs.showShelf(); });
    on(m_ui.open, [this] { m_dialogs.chooseFile(); });
    on(m_ui.print, [this] { m_dialogs.showPrint(); });
    on(m_ui.pause, [this](bool paused) { m_session.clock.setPaused(paused); });
    on(m_ui.restart, [this] { m_session.document.restart(); });
    on(m_ui.statistics, [this] { m_dialogs.showStatistics(); });
    on(m_ui.quit, [this] { m_window.close(); });
    connect(m_ui.gameMenu, &QMenu::aboutToShow, this, &Commands::listRecentFiles);
}

void Commands::connectEditMenu()
{
    on(m_ui.undo, [this] { m_session.document.undo(); });
    on(m_ui.redo, [this] { m_session.document.redo(); });
    on(m_ui.copy, [this] {
        const Grid digits = m_session.document.position().digits();
        QGuiApplication::clipboard()->setText(QString::fromStdString(toLine(digits)));
    });
    on(m_ui.paste, [this] {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        const QMimeData nothing;
        m_controllers.loader.load(data ? *data : nothing);
    });
    on(m_ui.erase, [this] { m_controllers.pen.erase(); });
    on(m_ui.fillNotes, [this] { m_controllers.pen.fillNotes(); });
    on(m_ui.selectAll, [this] { m_ui.playArea->board().selectAll(); });
    on(m_ui.digitFirst, [this](bool on) { m_session.settings.set(&Preferences::digitFirst, on); });
    on(m_ui.settings, [this] { m_dialogs.showSettings(); });
}

void Commands::connectViewMenu()
{
    auto* themes = new QActionGroup(this);
    for (const auto& [action, theme] : {std::pair{m_ui.systemTheme, ThemeChoice::System},
                                        {m_ui.lightTheme, ThemeChoice::Light},
                                        {m_ui.darkTheme, ThemeChoice::Dark}}) {
        on(themes->addAction(action),
           [this, chosen = theme] { m_session.settings.set(&Preferences::theme, chosen); });
    }
    on(m_ui.showClock, [this](bool on) { m_session.settings.set(&Preferences::showsClock, on); });
    on(m_ui.fullScreen, [this](bool on) {
        m_window.setWindowState(m_window.windowState().setFlag(Qt::WindowFullScreen, on));
    });
}

void Commands::connectSolveMenu()
{
    on(m_ui.check, [this] { m_controllers.referee.check(); });
    on(m_ui.hint, [this] { m_controllers.tutor.hint(); });
    on(m_ui.walkThrough, [this] { m_controllers.tutor.walkThrough(); });
    on(m_ui.learn, [this] { m_dialogs.showLessons(); });
    on(m_ui.showSolution, [this] { m_session.document.showSolution(); });
}

void Commands::connectExports()
{
    const auto current = [this] {
        const Document& document = m_session.document;
        return Puzzle(document.position(), QString::fromStdString(document.game().title));
    };
    auto* exporter = new Exporter(current, &m_window);
    on(m_ui.exportGame, [exporter] { exporter->askToExport(); });
    connect(m_ui.copyAsMenu, &QMenu::aboutToShow, this, [this, exporter] {
        m_ui.copyAsMenu->clear();
        exporter->fillCopyMenu(*m_ui.copyAsMenu);
    });
    connect(exporter, &Exporter::succeeded, this, [this](const QString& report) {
        m_session.messages.say(this, {Message::Tone::Good, tr("Done"), report});
    });
    connect(exporter, &Exporter::failed, this, [this](const QString& reason) {
        m_session.messages.say(this, {Message::Tone::Bad, tr("Nothing was exported"), reason});
    });
}

void Commands::connectPanel()
{
    const Ui::SidePanel& panel = m_ui.playArea->panel().parts();
    mirror(panel.pause, m_ui.pause);
    mirror(panel.undo, m_ui.undo);
    mirror(panel.redo, m_ui.redo);
    mirror(panel.erase, m_ui.erase);
    mirror(panel.check, m_ui.check);
    mirror(panel.hint, m_ui.hint);
    mirror(panel.print, m_ui.print);
    connect(panel.newGame, &QPushButton::clicked, this, &Commands::showNewGameMenu);
}

void Commands::listRecentFiles()
{
    m_ui.recentMenu->clear();
    for (const QString& path : Loader::recentFiles()) {
        on(m_ui.recentMenu->addAction(QDir::toNativeSeparators(path).replace('&', "&&")),
           [this, path] { m_controllers.loader.loadFile(path); });
    }
    m_ui.recentMenu->setEnabled(!m_ui.recentMenu->isEmpty());
}

void Commands::showNewGameMenu()
{
    QPushButton* button = m_ui.playArea->panel().parts().newGame;
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addActions(m_ui.levelMenu->actions());
    menu->addSeparator();
    menu->addActions({m_ui.dailyMenu->menuAction(), m_ui.enterPuzzle, m_ui.shelf});
    menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    menu->setActiveAction(actionOf(m_ui.levelMenu, m_session.settings.get().level));
}

void Commands::refresh()
{
    const Document& document = m_session.document;
    const bool inView = !m_session.clock.isPaused();
    const bool unfinished = !document.isComplete();
    m_ui.undo->setEnabled(inView && document.canUndo());
    m_ui.redo->setEnabled(inView && document.canRedo());
    m_ui.restart->setEnabled(inView && document.position().hasProgress());
    for (QAction* action : {m_ui.erase, m_ui.check})
        action->setEnabled(inView);
    for (QAction* action : {m_ui.fillNotes, m_ui.hint, m_ui.walkThrough, m_ui.showSolution})
        action->setEnabled(inView && unfinished);
    m_ui.pause->setChecked(!inView);
    m_ui.collection->setEnabled(!m_controllers.loader.collection().puzzles.empty());

    const Preferences& preferences = m_session.settings.get();
    actionOf(m_ui.levelMenu, preferences.level)->setChecked(true);
    m_ui.digitFirst->setChecked(preferences.digitFirst);
    m_ui.showClock->setChecked(preferences.showsClock);
    m_ui.systemTheme->setChecked(preferences.theme == ThemeChoice::System);
    m_ui.lightTheme->setChecked(preferences.theme == ThemeChoice::Light);
    m_ui.darkTheme->setChecked(preferences.theme == ThemeChoice::Dark);
}

} // namespace ninefold
