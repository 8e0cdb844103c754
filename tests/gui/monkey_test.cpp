#include "core/random.h"
#include "gui/player.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>

#include <malloc.h>

using namespace ninefold;
using namespace ninefold::test;

namespace {

/// Does one thing at random, to whichever window is in front.
class Monkey {
public:
    explicit Monkey(Player& player) : m_player(player) {}

    void act()
    {
        const int choice = m_random.below(1000);
        if (choice < 700)
            pressKey();
        else if (choice < 980)
            click();
        else if (choice < 990)
            paste();
        else if (choice < 994)
            m_player.choose("newGame");
        else
            useMenu();
        QCoreApplication::processEvents();
        if (m_random.below(10) == 0)
            closePopups();
    }

    void closePopups()
    {
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        for (QDialog* dialog : m_player.window().findChildren<QDialog*>())
            dialog->reject();
        m_player.activate();
    }

private:
    void pressKey()
    {
        using namespace Qt;
        constexpr std::array keys{Key_Left,   Key_Right,    Key_Up,     Key_Down,
                                  Key_Space,  Key_Return,   Key_Escape, Key_Delete,
                                  Key_PageUp, Key_PageDown, Key_H,      Key_F,
                                  Key_Z,      Key_X,        Key_C,      Key_Y};
        constexpr std::array modifiers{NoModifier, NoModifier, NoModifier, ShiftModifier,
                                       ControlModifier};
        const Key key = m_random.below(2) == 0 ? m_random.pick(keys)
                                               : static_cast<Key>(Key_0 + m_random.below(10));
        QWidget* focus = QApplication::focusWidget();
        QTest::keyClick(focus ? focus : &m_player.view(), key, m_random.pick(modifiers));
    }

    void click()
    {
        QWidget* window = QApplication::activeModalWidget();
        window = window ? window : m_player.window().centralWidget();
        const QPoint point(m_random.below(window->width()), m_random.below(window->height()));
        QWidget* target = window->childAt(point);
        // Print would look for printers and write files.
        if (target && target->objectName() != "print")
            QTest::mouseClick(target, Qt::LeftButton, {}, target->mapFrom(window, point));
    }

    void paste()
    {
        QString text = m_random.pick(std::array{referencePuzzle, fourSolutionPuzzle, sparsePuzzle});
        for (int damage = m_random.below(3); damage > 0; --damage)
            text.replace(m_random.below(81), m_random.below(2), QChar(m_random.below(100) + 9));
        QApplication::clipboard()->setText(text);
        m_player.choose("paste");
    }

    void useMenu()
    {
        if (QApplication::activeModalWidget())
            return;
        m_player.choose(m_random.pick(std::array{
            "restart", "showSolution", "walkThrough", "pause", "digitFirst", "selectAll",
            "darkTheme", "lightTheme", "enterPuzzle", "statistics", "settings", "learn"}));
    }

    Player& m_player;
    Random m_random{Seed{9}};
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void randomInputBreaksNothing()
    {
        const int asked = qEnvironmentVariableIntValue("NINEFOLD_MONKEY_EVENTS");
        const int events = asked > 0 ? asked : 4000;
        Player player;
        player.window().resize(640, 520);
        Monkey monkey(player);
        std::size_t warm = 0;
        for (int event = 1; event <= events; ++event) {
            monkey.act();
            QVERIFY(player.game().position() == player.session().document.position());
            if (event == events / 2)
                warm = mallinfo2().uordblks;
        }
        monkey.closePopups();
        const std::size_t end = mallinfo2().uordblks;
        qInfo("Heap in use: %zu KiB half-way, %zu KiB at the end", warm >> 10U, end >> 10U);
        // Room for the caches of Qt and SQLite, which are bounded but slow to fill.
        constexpr std::size_t slack = std::size_t{12} << 20U;
        QVERIFY(end < warm + slack);

        const Game last = player.game();
        player.relaunch();
        QCOMPARE(player.game().moves, last.moves);
        QCOMPARE(player.game().movesMade, last.movesMade);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
