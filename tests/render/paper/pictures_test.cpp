#include "formats/output_file.h"
#include "render/paper/pdf_probe.h"
#include "render/paper/picture_folder.h"
#include "render/paper/sample_puzzles.h"
#include "render/sketched_puzzles.h"
#include "support/made_puzzles.h"

#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace pictures_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

QByteArray pictureOf(const Puzzle& puzzle, PictureFormat format = PictureFormat::Svg)
{
    return PuzzlePicture::ofPuzzle(puzzle, {}, {}).encoded(format);
}

/// The content of each such element. Nothing if the document is malformed.
QStringList textsOf(const QByteArray& svg, const QString& element = "text")
{
    QStringList texts;
    QXmlStreamReader xml(svg);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == element)
            texts << xml.readElementText();
    }
    return xml.hasError() ? QStringList() : texts;
}

/// Of any channel, where each pixel stands for two millimeters.
int largestDifference(const QImage& first, const QImage& second)
{
    const QSize size = first.size() / 20;
    const QImage one = first.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const QImage other = second.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    int largest = 0;
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const QRgb a = one.pixel(x, y);
            const QRgb b = other.pixel(x, y);
            largest = std::max({largest, std::abs(qRed(a) - qRed(b)),
                                std::abs(qGreen(a) - qGreen(b)), std::abs(qBlue(a) - qBlue(b))});
        }
    }
    return largest;
}

Puzzle fixture(const QString& name)
{
    return readFile(fixturePath("formats/" + name))->puzzles.front();
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void aClassicPuzzleIsItsGivensAndNothingElse()
    {
        const Puzzle played(positionInPlay());
        QCOMPARE(textsOf(pictureOf(played)).join(""), QString(referencePuzzle).remove('.'));
        const PuzzlePicture solution = PuzzlePicture::ofSolution(played, {}, {});
        QCOMPARE(textsOf(solution.encoded(PictureFormat::Svg)).join(""), referenceSolution);
        const QImage png = QImage::fromData(pictureOf(played, PictureFormat::Png));
        QCOMPARE(png.size(), QSize(1500, 1500));
        QVERIFY(png.allGray() && png.pixelColor(0, 0) == Qt::white);
    }

    void cluesKeepTheirColors()
    {
        const QByteArray png = pictureOf(fixture("every-clue.json"), PictureFormat::Png);
        QVERIFY(!QImage::fromData(png).allGray());
    }

    void aTitleStaysText_data()
    {
        QTest::addColumn<QString>("title");
        QTest::newRow("markup") << "<b>&\"</text><script>]]> &amp; %1";
        QTest::newRow("scripts") << "Week 12: 奶奶的数独 🎉 é!";
        QTest::newRow("Arabic") << "علم";
    }

    void aTitleStaysText()
    {
        const QFETCH(QString, title);
        Puzzle puzzle(madePuzzle("thermometer-6a").givens, title);
        puzzle.setAuthor("Ann & 李");
        const QByteArray svg = pictureOf(puzzle);
        QCOMPARE(textsOf(svg, "title"), {title});
        QCOMPARE(textsOf(svg).value(0), title);
        QVERIFY(textsOf(svg).value(1).startsWith("By Ann & 李 · "));
        QVERIFY(textsOf(svg).join(' ').contains("Digits rise along a thermometer"));
        const QImage png = QImage::fromData(pictureOf(puzzle, PictureFormat::Png));
        QCOMPARE(png.text("Title"), title);
        QCOMPARE(png.text("Author"), "Ann & 李");
    }

    void aLongTitleAndLongRulesAreWhole()
    {
        const QString title = QString("W").repeated(190);
        const QString rules = QString("Add up the comets. ").repeated(300).trimmed();
        const Puzzle puzzle =
            drawnPuzzle(4, 4, {}, {}, "'title':'" + title + "','rules':'" + rules + "'");
        const QString text = textsOf(pictureOf(puzzle)).join("").remove(' ');
        QCOMPARE(text, QString(title + rules).remove(' '));
    }

    void theSvgLooksLikeThePng_data()
    {
        QTest::addColumn<Puzzle>("puzzle");
        QTest::newRow("every clue") << fixture("every-clue.json");
        QTest::newRow("every drawing") << fixture("scl/every-drawing.json");
        QTest::newRow("fog") << fixture("scl/fog.json");
        QTest::newRow("clipped") << drawnPuzzle(
            4, 4, "'lines':[{'wayPoints':[[0.5,0.5],[90,0.5]],'color':'#00f','thickness':30}]");
    }

    void theSvgLooksLikeThePng()
    {
        const QFETCH(Puzzle, puzzle);
        const QTemporaryDir folder;
        QVERIFY(!replaceFile(folder.filePath("a.svg"), pictureOf(puzzle).toStdString()));
        const QImage png = QImage::fromData(pictureOf(puzzle, PictureFormat::Png));
        const QImage svg = renderedSvg(folder.filePath("a.svg"), png.width());
        QCOMPARE_LE(std::abs(svg.height() - png.height()), 1);
        QCOMPARE_LT(largestDifference(png, svg), 64);
    }

    void aPictureHoldsNothingOfWhatFogHides()
    {
        for (const PictureFormat format : {PictureFormat::Svg, PictureFormat::Png}) {
            QVERIFY(pictureOf(foggedPuzzle(secrets, "3"), format)
                    == pictureOf(foggedPuzzle({}), format));
            QVERIFY(pictureOf(drawnPuzzle(4, 4, secrets), format)
                    != pictureOf(drawnPuzzle(4, 4, {}), format));
        }
    }

    void noSolutionIsMadeUp()
    {
        const PuzzlePicture picture =
            PuzzlePicture::ofSolution(Puzzle(gridOf(fourSolutionPuzzle)), {}, {});
        QCOMPARE(textsOf(picture.encoded(PictureFormat::Svg)).join(""),
                 "Several solutions" + QString(fourSolutionPuzzle).remove('.'));
    }

    void aFolderIsWrittenWholeOrNotAtAll()
    {
        const QTemporaryDir home;
        const QDir folder(home.filePath("new/pictures"));
        const PictureFolder pictures(folder.path(), PictureFormat::Svg, true);
        const PuzzleList list = PuzzleList::of(samplePuzzles(3));
        const auto beforeTheLast = [&](const std::function<void()>& happen) {
            PuzzleList watched = list;
            watched.at = [list, happen](int index, const std::stop_token& stop) {
                if (index == 2)
                    happen();
                return list.at(index, stop);
            };
            return watched;
        };
        std::stop_source source;
        QVERIFY(!pictures.write(beforeTheLast([&] { source.request_stop(); }), source.get_token()));
        QVERIFY(QDir(home.path()).isEmpty());

        // Another program takes one of the names meanwhile.
        const PictureFolder::Outcome late = pictures.write(beforeTheLast([&] {
            QVERIFY(folder.mkpath(".") && !replaceFile(folder.filePath("3.svg"), "Mine"));
        }));
        QVERIFY(!late && late.error().contains("3.svg"));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), {"3.svg"});
        QCOMPARE(contentOf(folder.filePath("3.svg")), "Mine");

        QVERIFY(QFile::remove(folder.filePath("3.svg")) && pictures.write(list));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size(), 6);
        QCOMPARE(contentOf(folder.filePath("2.svg")), pictureOf(samplePuzzles(3)[1]));
    }
};

QTEST_MAIN(PicturesTest)

} // namespace pictures_test

#include "pictures_test.moc"
