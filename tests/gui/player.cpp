#include "gui/player.h"

#include "gui/activities/hint_search.h"
#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QSettings>

#include <stdexcept>

namespace ninefold::test {

void layOut()
{
    for (int pass = 0; pass < 5; ++pass)
        QCoreApplication::processEvents();
}

QRect placeOf(const QWidget* widget)
{
    return {widget->mapTo(widget->window(), QPoint()), widget->size()};
}

Player::Player(const char* puzzle, Seed seed) : m_launches(seed)
{
    QCoreApplication::setOrganizationName("ninefold");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_folder.path());
    QSettings().setValue("welcome/greeted", true);
    installStyle();
    relaunch();
    if (puzzle)
        paste(puzzle);
}

void Player::relaunch()
{
    quit();
    m_window = std::make_unique<MainWindow>(path("data/games.sqlite"), Seed{m_launches.next()});
    m_window->show();
    activate();
    settle();
}

QWidget* Player::activate()
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    QWidget* front = nullptr;
    // Asked anew each time, since a background job may open a dialog meanwhile.
    const auto bringForward = [&] {
        QWidget* modal = QApplication::activeModalWidget();
        front = modal ? modal : m_window.get();
        front->activateWindow();
        QCoreApplication::processEvents();
        return QApplication::activeWindow() == front;
    };
    if (!QTest::qWaitFor(bringForward))
        throw std::runtime_error("The window did not become active");
    return front;
}

void Player::settle() const
{
    const Session& at = session();
    const auto isSettled = [&] {
        const Activity* waiting = at.activities.find(Activity::Kind::Waiting);
        return (!waiting || dynamic_cast<const HintSearch*>(waiting)) && !at.grader.isSolving()
               && !at.checker.isBusy() && !at.analysis.isBusy() && !at.autosave.isBackingUp();
    };
    if (!QTest::qWaitFor(isSettled, patience))
        throw std::runtime_error("The window did not finish its work");
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers, int times)
{
    for (int count = 0; count < times; ++count) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
        settle();
    }
}

void Player::goTo(Cell cell)
{
    const Cell from = view().cursorCell();
    const int columns = scene().position.layout().columnCount();
    const int rows = scene().position.layout().rowCount();
    press(Qt::Key_Right, {}, (cell.column() - from.column() + columns) % columns);
    press(Qt::Key_Down, {}, (cell.row() - from.row() + rows) % rows);
}

void Player::type(Cell cell, int digit, Qt::KeyboardModifiers modifiers)
{
    goTo(cell);
    press(static_cast<Qt::Key>(digit < 10 ? Qt::Key_0 + digit : Qt::Key_A + digit - 10), modifiers);
}

void Player::typeAll(const Grid& grid)
{
    for (const Cell cell : grid.filledCells()) {
        if (digits()[cell] != grid[cell])
            type(cell, grid.digitAt(cell).value());
    }
}

void Player::paste(const QString& text)
{
    QApplication::clipboard()->setText(text);
    press(Qt::Key_V, Qt::ControlModifier);
}

QPoint Player::centerOf(Cell cell) const
{
    return view().visualRect(view().board().indexOf(cell)).center();
}

void Player::click(Cell cell, Qt::KeyboardModifiers modifiers)
{
    QTest::mouseClick(view().viewport(), Qt::LeftButton, modifiers, centerOf(cell));
    settle();
}

QAbstractButton* Player::button(const QString& name) const
{
    for (auto* candidate : m_window->findChildren<QAbstractButton*>()) {
        if (candidate->isVisible()
            && (candidate->objectName() == name || candidate->text().remove('&') == name))
            return candidate;
    }
    return nullptr;
}

void Player::click(const QString& name)
{
    QCoreApplication::processEvents();
    QAbstractButton* found = button(name);
    if (!found)
        throw std::runtime_error("There is no button " + name.toStdString());
    QTest::mouseClick(found, Qt::LeftButton);
    settle();
}

void Player::choose(const char* action)
{
    m_window->findChild<QAction*>(action)->trigger();
    settle();
}

QString Player::text(const char* label) const
{
    for (const auto* widget : m_window->centralWidget()->findChildren<QLabel*>(label)) {
        if (widget->isVisible())
            return widget->text();
    }
    return {};
}

} // namespace ninefold::test
