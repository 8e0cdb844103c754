#include "gui/window/main_window.h"

#include "gui/activities/pause_activity.h"
#include "gui/activities/question_activity.h"
#include "gui/board/board_view.h"
#include "gui/export/exporter.h"
#include "gui/pages/page_area.h"
#include "gui/pages/play_page.h"
#include "gui/pages/rail.h"
#include "gui/window/commands.h"
#include "gui/window/key_router.h"
#include "gui/window/pointer_router.h"
#include "gui/window/presenter.h"
#include "ui_main_window.h"

#include <QDialog>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>

namespace ninefold {

MainWindow::MainWindow(const QString& databasePath, Seed seed)
    : m_session(databasePath, seed), m_ui(std::make_unique<Ui::MainWindow>()),
      m_area(new PageArea(m_session, m_dialogs, this))
{
    m_ui->setupUi(this);
    setCentralWidget(m_area);
    if (!restoreGeometry(m_session.settings.get().windowGeometry))
        resize(usualSize());

    m_keys = std::make_unique<KeyRouter>(m_session, *m_area);
    new PointerRouter(m_session, m_area->playPage());
    m_commands = std::make_unique<Commands>(m_session, m_dialogs, *m_ui, *m_area, *this);
    m_presenter = std::make_unique<Presenter>(m_session, m_dialogs, *m_area, *m_commands);
    connect(&m_session.settings, &Settings::changed, this, &MainWindow::followLook);

    m_session.begin();
}

MainWindow::~MainWindow()
{
    m_presenter.reset();
    m_area->frontPage().leave();
    m_session.autosave.saveWithClock();
    // Widgets are children, and would otherwise outlive the members that they refer to.
    m_commands.reset();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

QSize MainWindow::usualSize() const
{
    constexpr QSize menu(0, 26);
    return (m_area->sizeHint() + menu).boundedTo(screen()->availableSize() * 0.94);
}

void MainWindow::followLook(const Preferences& before)
{
    const Preferences& now = m_session.settings.get();
    if (now.textSize > before.textSize && !isMaximized() && !isFullScreen())
        resize(size().expandedTo(usualSize()));
    if (now.textSize != before.textSize || now.language != before.language)
        m_area->rebuildPages();
}

void MainWindow::followMinimizing()
{
    // The desktop may show a preview of the window, and the clock is not running.
    if (isMinimized() && m_session.activities.allows(Permit::Pause)
        && !m_session.activities.has(Activity::Kind::Pause))
        m_pauseWhileMinimized = &m_session.activities.start<PauseActivity>();
    else if (!isMinimized() && m_pauseWhileMinimized)
        m_pauseWhileMinimized->end();
}

bool MainWindow::event(QEvent* event)
{
    // Some events arrive while the parts are being made or destroyed.
    if (!m_presenter)
        return QMainWindow::event(event);

    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        m_commands->retranslate();
        m_session.changes.announce();
    } else if (event->type() == QEvent::ThemeChange) {
        m_look.applyChosenTheme();
    } else if (event->type() == QEvent::WindowStateChange) {
        followMinimizing();
        m_session.clock.setOutOfView(isMinimized() || m_isBehindDialog);
        m_ui->fullScreen->setChecked(isFullScreen());
    } else if (event->type() == QEvent::WindowBlocked || event->type() == QEvent::WindowUnblocked) {
        m_isBehindDialog = event->type() == QEvent::WindowBlocked;
        m_session.clock.setOutOfView(isMinimized() || m_isBehindDialog);
    } else if (event->type() == QEvent::WindowActivate) {
        m_session.reminders.remindOfDaily();
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    m_session.settings.set(&Preferences::windowGeometry, saveGeometry());
    m_session.autosave.saveWithClock();
    if (const QStringList losses = workAtStake(); !losses.isEmpty() && !m_mayLoseWork) {
        event->ignore();
        askToQuit(losses);
    }
}

QStringList MainWindow::workAtStake()
{
    QStringList losses;
    if (m_session.autosave.store().hasUnsavedMoves())
        losses << tr("Your latest moves are not saved, and will be lost if you quit now.");
    if (m_dialogs.exporter().isRunning())
        losses << tr("An export is still under way, and will save nothing if you quit now.");
    return losses;
}

void MainWindow::askToQuit(const QStringList& losses)
{
    const Changes::Batch batch(m_session.changes);
    setWindowState(windowState().setFlag(Qt::WindowMinimized, false));
    m_session.navigation.show(PageName::Play);
    m_session.activities.start<QuestionActivity>(
        QuestionActivity::Question{.title = tr("Quit without saving?"),
                                   .body = losses.join(u'\n'),
                                   .yes = tr("Quit anyway"),
                                   .no = tr("Keep playing")},
        [this] {
            m_mayLoseWork = true;
            close();
        });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    const QMimeData* dragged = event->mimeData();
    if (dragged->hasUrls() || dragged->hasText() || dragged->hasImage()) {
        // Never a move, which would have the source delete its text or file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_session.imports.load(importOf(event->mimeData()));
}

} // namespace ninefold
