#include "render/board_painter.h"

#include <QImage>
#include <QPainter>
#include <QTest>

#include <cmath>

using namespace ninefold;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& first, const QColor& second)
{
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF())
               + 0.0722 * linear(color.blueF()) + 0.05;
    };
    const double ratio = luminance(first) / luminance(second);
    return std::max(ratio, 1 / ratio);
}

QImage pictureOf(const Scene& scene, const Theme& theme, qreal scale = 1)
{
    QImage image(QSize(500, 500) * scale, QImage::Format_RGB32);
    image.setDevicePixelRatio(scale);
    image.fill(theme.window);
    QPainter painter(&image);
    BoardPainter(BoardGeometry::snapped({3, 3, 491, 491}, scale), theme).paint(painter, scene);
    return image;
}

/// How many pixels differ clearly in gray.
int grayDistance(const QImage& first, const QImage& second)
{
    int count = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x)
            count += std::abs(qGray(first.pixel(x, y)) - qGray(second.pixel(x, y))) > 60 ? 1 : 0;
    }
    return count;
}

} // namespace

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    void everyInkIsReadableOnEveryFill()
    {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            QList<QColor> fills{theme.cell,     theme.peer,   theme.sameDigit, theme.errorFill,
                                theme.hintFill, theme.window, theme.surface};
            fills.append({theme.playerFills.begin(), theme.playerFills.end()});
            for (const QColor& ink :
                 {theme.given, theme.entry, theme.note, theme.error, theme.premise}) {
                for (const QColor& fill : fills)
                    QVERIFY2(contrast(ink, fill) >= 4.5,
                             qPrintable(ink.name() + " on " + fill.name()));
            }
        }
    }

    void linesAreWholeDevicePixelsAtAnyScale()
    {
        const Theme& theme = Theme::light();
        for (const qreal scale : {1., 1.25, 1.5, 1.75, 2.}) {
            const QImage image = pictureOf({}, theme, scale);
            QList<int> runs;
            const int y = qRound(30 * scale);
            for (int x = 1; x < image.width(); ++x) {
                if (image.pixel(x, y) != image.pixel(x - 1, y))
                    runs << 0;
                if (!runs.isEmpty())
                    ++runs.last();
            }
            runs.removeLast();
            const int cell = runs.value(1);
            const QList<int> box{3, cell, 1, cell, 1, cell};
            QCOMPARE(runs, box + box + box + QList{3});
        }
    }

    void statesDifferWithoutHue()
    {
        Scene entry;
        entry.position.marks[Cell()].entry = Digit(8);
        Scene given;
        given.position.givens.set(Cell(), Digit(8));
        Scene wrong = entry;
        wrong.flagged = {Cell()};
        Scene cursor = entry;
        cursor.cursor = Cell();
        const QList scenes{entry, given, wrong, cursor};
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (int one = 0; one < scenes.size(); ++one) {
                for (int other = 0; other < one; ++other)
                    QVERIFY(
                        grayDistance(pictureOf(scenes[one], theme), pictureOf(scenes[other], theme))
                        > 40);
            }
        }
    }

    void everyPointBelongsToItsCell()
    {
        const BoardGeometry geometry = BoardGeometry::snapped({10, 20, 400, 500}, 1.25);
        for (const Cell cell : every<Cell>) {
            QCOMPARE(geometry.cellAt(geometry.cellRect(cell).topLeft()), cell);
            QCOMPARE(geometry.cellAt(geometry.cellRect(cell).bottomRight()), cell);
        }
        QVERIFY(!geometry.cellAt({15, 25}));
    }
};

QTEST_MAIN(BoardTest)
#include "board_test.moc"
