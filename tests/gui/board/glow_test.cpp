#include "gui/board/glow.h"
#include "gui/player.h"

#include <QApplication>
#include <QPaintEvent>

namespace glow_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

// It holds 7 in the reference solution.
constexpr Cell corner = Cell::at(0, 0);

CellSet firstRow()
{
    return blockAt(corner, {9, 1});
}

/// Notes the cells of every wave, which may be over before a busy test can look at it.
class Waves : public QObject {
public:
    explicit Waves(const Player& player) : m_glow(player.view().glow())
    {
        connect(&m_glow, &Glow::stateChanged, this, [this] { m_cells |= m_glow.cells(); });
    }

    /// Those since the last call.
    CellSet take()
    {
        m_glow.stop();
        return std::exchange(m_cells, {});
    }

private:
    Glow& m_glow;
    CellSet m_cells;
};

class Repaints : public QObject {
public:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            region += static_cast<QPaintEvent*>(event)->region();
        return false;
    }

    QRegion region;
};

/// Fills the cells as the reference solution has them, but for the corner.
void typeAllButCorner(Player& player, CellSet cells)
{
    Grid digits;
    for (const Cell cell : cells.without(corner))
        digits.set(cell, gridOf(referenceSolution)[cell]);
    player.typeAll(digits);
}

} // namespace

class GlowTest : public QObject {
    Q_OBJECT

private slots:
    void aMoveGlowsButNotItsUndoRedoOrReplay()
    {
        Player player(referencePuzzle);
        Waves waves(player);
        typeAllButCorner(player, firstRow());
        QCOMPARE(waves.take(), CellSet());
        player.type(corner, 7);
        QCOMPARE(waves.take(), firstRow());

        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.press(Qt::Key_Y, Qt::ControlModifier);
        player.press(Qt::Key_Delete);
        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(player.isIn(Activity::Kind::Replay));
        player.press(Qt::Key_Home);
        player.press(Qt::Key_Right, {}, 7);
        QCOMPARE(waves.take(), CellSet());
        player.relaunch();
        QCOMPARE(player.view().glow().cells(), CellSet());
    }

    void anAppliedHintWinsWithAWaveButShowSolutionDoesNot()
    {
        Player player(referencePuzzle);
        const CellSet board = player.game().givens.layout().cells();
        typeAllButCorner(player, board);
        Waves waves(player);
        waves.take();
        player.choose("showSolution");
        player.click("Show it");
        QVERIFY(player.game().isComplete());
        QCOMPARE(waves.take(), CellSet());

        player.press(Qt::Key_Z, Qt::ControlModifier);
        player.press(Qt::Key_H);
        QTRY_VERIFY_WITH_TIMEOUT(player.isIn(Activity::Kind::Hinting), patience);
        player.press(Qt::Key_Return);
        QCOMPARE(waves.take(), board);
        QVERIFY(player.scene() == Scene{.position = player.game().position});
    }

    void theSettingTurnsItOff()
    {
        Player player(referencePuzzle);
        player.session().settings.set(&Preferences::celebratesWin, false);
        Waves waves(player);
        player.typeAll(gridOf(referenceSolution));
        QCOMPARE(waves.take(), CellSet());
    }

    void itRepaintsOnlyItsCellsAndLeavesNoTrace()
    {
        BoardView view;
        view.show();
        QVERIFY(QTest::qWaitForWindowActive(&view));
        QCoreApplication::processEvents();
        const QImage before = view.grab().toImage();
        Repaints repaints;
        view.viewport()->installEventFilter(&repaints);
        Glow& glow = view.glow();
        glow.spread(*Layout::classic(), firstRow(), corner);
        QTRY_COMPARE_WITH_TIMEOUT(glow.state(), Glow::Stopped, patience);
        QCoreApplication::processEvents();
        const BoardGeometry geometry = view.boardGeometry();
        QCOMPARE(repaints.region.boundingRect(),
                 (geometry.cellRect(corner) | geometry.cellRect(Cell::at(0, 8))).toAlignedRect());
        QCOMPARE(view.grab().toImage(), before);
    }

    void wavesThatMeetLookLikeOne()
    {
        const auto pictureOf = [](int waves) {
            BoardView view;
            for (int wave = 0; wave < waves; ++wave)
                view.glow().spread(*Layout::classic(), firstRow(), corner);
            view.glow().setCurrentTime(300);
            return view.grab().toImage();
        };
        QVERIFY(pictureOf(1) != pictureOf(0));
        QCOMPARE(pictureOf(2), pictureOf(1));
    }
};

QTEST_MAIN(GlowTest)

} // namespace glow_test

#include "glow_test.moc"
