#pragma once

#include "gui/make/draft_board.h"
#include "gui/make/make_page.h"
#include "gui/player.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace ninefold::test {

/// A player who enters puzzles on Make.
struct Maker : Player {
    enum class Hand : bool { Keyboard, Mouse };

    using Player::Player;

    /// Goes to Make, and types at once.
    void enter(const QString& keys = {})
    {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_E, Qt::ControlModifier);
        typeKeys(keys);
    }
    void awaitVerdict() const
    {
        settle();
        QVERIFY(QTest::qWaitFor([this] { return !session().draftBoard().isBusy(); }, patience));
        settle();
        QCoreApplication::processEvents();
    }
    void typeKeys(const QString& keys)
    {
        for (const QChar key : keys)
            QTest::keyClick(QApplication::focusWidget(), key.toLatin1());
        awaitVerdict();
    }
    void hit(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        press(key, modifiers);
        awaitVerdict();
    }
    /// Shift and an arrow for each of "<>^v"; the rest is typed.
    void draw(const QString& keys)
    {
        constexpr std::array arrows{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down};
        for (const QChar key : keys) {
            if (const qsizetype arrow = QString("<>^v").indexOf(key); arrow >= 0)
                hit(arrows[arrow], Qt::ShiftModifier);
            else
                typeKeys(key);
        }
    }
    void push(const QString& name) const
    {
        QVERIFY2(button(name)->isVisible(), qPrintable(name));
        QTest::mouseClick(button(name), Qt::LeftButton, {}, {8, button(name)->height() / 2});
        awaitVerdict();
    }
    void drag(const QList<Cell>& path) const
    {
        const auto placeOf = [this](Cell cell) {
            return board().boardGeometry().cellRect(cell).center().toPoint();
        };
        QTest::mousePress(board().viewport(), Qt::LeftButton, {}, placeOf(path.first()));
        for (const Cell cell : path)
            QTest::mouseMove(board().viewport(), placeOf(cell));
        QTest::mouseRelease(board().viewport(), Qt::LeftButton, {}, placeOf(path.last()));
    }
    void chooseKind(int side, const char* rule = nullptr)
    {
        auto* size = make().findChild<QComboBox*>("size");
        QTest::keyClick(size, Qt::Key_Space);
        const int steps = size->findData(side) - size->currentIndex();
        for (int step = 0; step < qAbs(steps); ++step)
            QTest::keyClick(size->view(), steps < 0 ? Qt::Key_Up : Qt::Key_Down);
        QTest::keyClick(size->view(), Qt::Key_Return);
        activate();
        if (rule)
            pick(rule);
    }
    /// An action of the panel's menus, by its object name, with the keyboard or the mouse.
    void pick(const QString& name, Hand hand = Hand::Keyboard)
    {
        auto* action = make().findChild<QAction*>(name);
        QVERIFY2(action && action->isEnabled(), qPrintable(name));
        auto* top = qobject_cast<QMenu*>(action->parent());
        QList<std::pair<QMenu*, QAction*>> way{{top, action}};
        for (; qobject_cast<QMenu*>(top->parent()); top = qobject_cast<QMenu*>(top->parent()))
            way.prepend({qobject_cast<QMenu*>(top->parent()), top->menuAction()});
        const qsizetype place =
            top->parent()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly).indexOf(top);
        if (hand == Hand::Mouse)
            push(QStringList{"rulesMenu", "assistMenu", "draftsMenu"}[place]);
        else
            press(std::array{Qt::Key_U, Qt::Key_A, Qt::Key_F}.at(place), Qt::AltModifier);
        for (const auto& [menu, step] : std::as_const(way)) {
            QVERIFY(QTest::qWaitFor([shown = menu] { return shown->isVisible(); }));
            if (hand == Hand::Mouse) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(step).center());
                continue;
            }
            for (qsizetype left = menu->actions().size(); left > 0 && menu->activeAction() != step;
                 --left)
                QTest::keyClick(menu, Qt::Key_Down);
            QTest::keyClick(menu, Qt::Key_Return);
        }
        activate();
        awaitVerdict();
    }
    /// With the arrow keys.
    void walkTo(Cell cell)
    {
        const int side = draft().layout().side();
        const Offset way = board().cursorCell().offsetTo(cell);
        press(Qt::Key_Right, {}, (way.columns + side) % side);
        press(Qt::Key_Down, {}, (way.rows + side) % side);
        if (way == Offset()) {
            press(Qt::Key_Right);
            press(Qt::Key_Left);
        }
    }

    [[nodiscard]] MakePage& make() const { return *window().findChild<MakePage*>(); }
    [[nodiscard]] BoardView& board() const { return make().board(); }
    [[nodiscard]] const Scene& shown() const { return board().board().scene(); }
    [[nodiscard]] const Position& draft() const
    {
        return session().draftBoard().editor().draft().position();
    }
    /// The givens on the page's board.
    [[nodiscard]] QString typed() const
    {
        return QString::fromStdString(toLine(shown().position.givens));
    }
    [[nodiscard]] QAbstractButton* button(const QString& name) const
    {
        return make().findChild<QAbstractButton*>(name);
    }
    [[nodiscard]] QString textOn(const char* card, const char* part) const
    {
        const auto* label = make().findChild<QWidget*>(card)->findChild<QLabel*>(part);
        return label->isVisible() ? label->text() : QString();
    }
    [[nodiscard]] QString verdict() const { return textOn("verdict", "cardTitle"); }
    [[nodiscard]] QString findings() const { return textOn("verdict", "cardBody"); }
    [[nodiscard]] const DraftState& state() const
    {
        return session().draftBoard().editor().state();
    }
    [[nodiscard]] std::vector<StoredDraft> kept() const
    {
        return session().autosave.store().drafts();
    }
    [[nodiscard]] QString notice(const char* part = "cardTitle") const
    {
        return textOn("draftNotice", part);
    }
};

} // namespace ninefold::test
