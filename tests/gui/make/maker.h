#pragma once

#include "gui/make/draft_board.h"
#include "gui/make/make_page.h"
#include "gui/player.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

namespace ninefold::test {

/// A player who enters puzzles on Make.
struct Maker : Player {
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
    void chooseKind(int side, const char* rule = nullptr) const
    {
        auto* size = make().findChild<QComboBox*>("size");
        const int steps = size->findData(side) - size->currentIndex();
        for (int step = 0; step < qAbs(steps); ++step)
            QTest::keyClick(size, steps < 0 ? Qt::Key_Up : Qt::Key_Down);
        if (rule)
            push(rule);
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
    [[nodiscard]] QString notice(const char* part = "cardTitle") const
    {
        return textOn("draftNotice", part);
    }
};

} // namespace ninefold::test
