#include "gui/window/main_window.h"

#include "gui/board/board_view.h"
#include "gui/panel/side_panel.h"
#include "gui/window/commands.h"
#include "gui/window/presenter.h"
#include "ui_main_window.h"
#include "ui_side_panel.h"

#include <QDialog>
#include <QDropEvent>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace ninefold {
namespace {

constexpr auto geometryKey = "window/geometry";

} // namespace

MainWindow::MainWindow(const QString& databasePath)
    : m_session(databasePath), m_ui(std::make_unique<Ui::MainWindow>())
{
    m_ui->setupUi(this);
    setMinimumSize(560, 520);
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray()))
        resize(size().boundedTo(screen()->availableSize() * 0.94));
    m_presenter = std::make_unique<Presenter>(m_session, m_controllers, *m_ui->playArea);
    m_commands = std::make_unique<Commands>(m_session, m_controllers, *m_ui, *this);
    connectBoardAndPanel();
    connectKeys();
    m_controllers.dealer.openFirstGame();
    m_presenter->showAll();
}

MainWindow::~MainWindow()
{
    m_session.keeper.saveWithClock();
    // Widgets are children, and would otherwise outlive the members that they refer to.
    m_commands.reset();
    m_presenter.reset();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::connectBoardAndPanel()
{
    BoardView* board = &m_ui->playArea->board();
    Pen* pen = &m_controllers.pen;
    connect(board, &BoardView::selectedCellsChanged, pen,
            [board, pen] { pen->setCells(board->selectedCells()); });
    pen->setCells(board->selectedCells());
    connect(board, &BoardView::cellClicked, pen, [this, pen](Cell cell) {
        if (m_session.clock.isPaused())
            m_session.clock.setPaused(false);
        else
            pen->clickCell(cell);
    });

    const Ui::SidePanel& panel = m_ui->playArea->panel().parts();
    connect(panel.modes, &ModeSwitch::chosen, pen, &Pen::setMode);
    connect(panel.pad, &DigitPad::pressed, pen, &Pen::pressPad);
    connect(panel.card, &Card::focusReleased, board, qOverload<>(&QWidget::setFocus));
    connect(&m_controllers.referee, &Referee::nextPuzzleWanted, &m_controllers.dealer,
            &Dealer::dealNext);
}

void MainWindow::connectKeys()
{
    for (QWidget* widget : m_ui->playArea->findChildren<QWidget*>())
        widget->installEventFilter(&m_keys);
    connect(&m_keys, &KeyRouter::confirmed, this, [this] {
        if (m_session.clock.isPaused())
            m_session.clock.setPaused(false);
        else if (!m_controllers.tutor.confirm())
            m_controllers.referee.check();
    });
    connect(&m_keys, &KeyRouter::pagedBack, &m_controllers.tutor, &Tutor::back);
    connect(&m_keys, &KeyRouter::pagedForward, &m_controllers.tutor, &Tutor::forward);
    connect(&m_keys, &KeyRouter::escaped, this, [this] {
        BoardView& board = m_ui->playArea->board();
        board.setFocus();
        board.selectOnly(board.cursorCell());
        m_controllers.pen.dropHeldDigit();
        m_controllers.tutor.close();
        m_session.messages.dismiss();
    });
}

void MainWindow::retranslate()
{
    m_ui->retranslateUi(this);
    m_commands->retranslate();
    m_session.messages.clear();
    m_presenter->showAll();
}

bool MainWindow::event(QEvent* event)
{
    // Some events arrive while the parts are being made or destroyed.
    if (!m_commands)
        return QMainWindow::event(event);
    if (event->type() == QEvent::LanguageChange) {
        retranslate();
    } else if (event->type() == QEvent::ThemeChange) {
        m_look.applyChosenTheme();
    } else if (event->type() == QEvent::WindowStateChange) {
        m_session.clock.setMinimized(isMinimized());
        m_ui->fullScreen->setChecked(isFullScreen());
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/)
{
    QSettings().setValue(geometryKey, saveGeometry());
    m_session.keeper.saveWithClock();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) {
        // Never a move, which would have the source delete its text or file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    m_controllers.loader.load(*event->mimeData());
}

} // namespace ninefold
