#include "gui/appearance.h"
#include "gui/player.h"
#include "render/board_painter.h"
#include "support/drawn_puzzles.h"

#include <QPainter>

namespace underlay_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

int largestDifference(const QImage& first, const QImage& second)
{
    int largest = 0;
    for (qsizetype index = 0; index < first.sizeInBytes(); ++index)
        largest = std::max(largest, std::abs(first.constBits()[index] - second.constBits()[index]));
    return largest;
}

} // namespace

class UnderlayTest : public QObject {
    Q_OBJECT

private slots:
    void viewShowsWhatThePainterPaintsAlsoAfterAMove()
    {
        Player player;
        for (const char* name : drawnSamples) {
            player.paste(drawnSample(name));
            player.settle();
            BoardView& view = player.view();
            QVERIFY(player.scene().position.layout().publication());
            const QImage before = view.viewport()->grab().toImage();
            player.type(player.digits().blankCells().first(), 1);
            view.glow().stop();
            view.setCursorShown(false);
            const QImage shown = view.viewport()->grab().toImage();
            QVERIFY(shown != before);

            QImage painted(shown.size(), shown.format());
            painted.fill(currentTheme().window);
            QPainter painter(&painted);
            BoardPainter(view.boardGeometry(), currentTheme()).paint(painter, player.scene());
            painter.end();
            QVERIFY2(largestDifference(shown, painted) < 8, name);
        }
    }
};

QTEST_MAIN(UnderlayTest)

} // namespace underlay_test

#include "underlay_test.moc"
