#include "gui/make/maker.h"
#include "gui/panel/card.h"
#include "gui/picture/picture_view.h"
#include "vision/invented_app.h"

#include <QAccessible>
#include <QClipboard>

namespace layout_test {

using namespace ninefold;
using namespace ninefold::test;

QRect gridOn(const BoardView& board)
{
    return board.boardGeometry().bounds().toRect().translated(placeOf(&board).topLeft());
}

void pastePicture(Maker& maker)
{
    Random style(Seed{3});
    QApplication::clipboard()->setImage(inventedScreenshot({gridOf(referencePuzzle)}, style));
    maker.hit(Qt::Key_V, Qt::ControlModifier);
}

/// Every control is named, holds its label, lies within the page and covers no other.
void verifyFit(const Maker& maker)
{
    QList<QRect> taken{gridOn(maker.board())};
    QVERIFY(taken.first().width() >= 200);
    for (QWidget* part : maker.make().findChildren<QWidget*>()) {
        const auto* button = qobject_cast<QAbstractButton*>(part);
        if (!part->isVisible() || !(button || qobject_cast<PictureView*>(part)))
            continue;
        const QString name = QAccessible::queryAccessibleInterface(part)->text(QAccessible::Name);
        QVERIFY(!name.isEmpty());
        QVERIFY2(placeOf(&maker.make()).contains(placeOf(part)), qPrintable(name));
        QVERIFY2(placeOf(part->parentWidget()).contains(placeOf(part)), qPrintable(name));
        for (const QRect& other : std::as_const(taken))
            QVERIFY2(!other.intersects(placeOf(part)), qPrintable(name));
        taken << placeOf(part);
        if (button) {
            const QSize label = part->fontMetrics().size(Qt::TextShowMnemonic, button->text());
            QVERIFY2(label.width() <= part->width(), qPrintable(name));
        }
    }
}

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void theBoardIsWhereTheGamesIsAndStaysPut()
    {
        Maker maker;
        const QRect place = gridOn(maker.view());
        maker.enter();
        maker.paste(fourSolutionPuzzle + QString("0"));
        for (const char* name : {"cage", "regions", "thermo", "digits", "newDraft"}) {
            QCOMPARE(gridOn(maker.board()), place);
            maker.pick(name);
        }
    }

    void everythingFits_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("usual") << QSize(1100, 716);
        QTest::newRow("smallest") << QSize(640, 520);
        QTest::newRow("low") << QSize(960, 540);
        QTest::newRow("portrait") << QSize(640, 900);
    }
    void everythingFits()
    {
        QFETCH(const QSize, size);
        Maker maker;
        maker.window().resize(size);
        maker.enter();
        maker.paste(fourSolutionPuzzle + QString("0"));
        maker.awaitVerdict();
        layOut();
        verifyFit(maker);
        pastePicture(maker);
        QVERIFY(maker.make().findChild<PictureView*>()->isVisible());
        for (const char* name : {"cage", "regions", "anti-king", "region-sum", "clone", "digits"}) {
            maker.pick(name);
            verifyFit(maker);
        }
        maker.push("corners");
        verifyFit(maker);
    }

    void largeTextInASmallWindowLeavesTheVerdictWhole()
    {
        Maker maker;
        maker.session().settings.set(&Preferences::textSize, TextSize::Largest);
        maker.enter();
        maker.window().setFixedSize(640, 520);
        maker.pick("regions");
        maker.typeKeys("1");
        verifyFit(maker);
        const auto* body = maker.make().findChild<Card*>("verdict")->findChild<QLabel*>("cardBody");
        QCOMPARE(body->visibleRegion().boundingRect(), body->rect());
        pastePicture(maker);
        verifyFit(maker);
    }
};

QTEST_MAIN(LayoutTest)

} // namespace layout_test

#include "layout_test.moc"
