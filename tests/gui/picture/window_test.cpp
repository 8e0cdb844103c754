#include "gui/make/maker.h"
#include "gui/picture/picture_view.h"
#include "vision/invented_app.h"

#include <QBuffer>
#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QImageReader>
#include <QMimeData>
#include <QMimeDatabase>
#include <QPainter>

namespace window_test {

using namespace ninefold;
using namespace ninefold::test;

class WindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Maker> m_player;
    Position m_game;
    QImage m_screenshot;

    static QImage screenshotOf(const Position& position)
    {
        Random style(Seed{3});
        return inventedScreenshot(position, style);
    }

    [[nodiscard]] bool isAtMake() const { return m_player->page() == PageName::Make; }
    [[nodiscard]] PictureView& view() const { return *m_player->make().findChild<PictureView*>(); }
    [[nodiscard]] QString notice() const { return m_player->notice(); }
    [[nodiscard]] Cell cursor() const { return m_player->board().cursorCell(); }

    void settle() { m_player->awaitVerdict(); }
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { m_player->hit(key, modifiers); }
    void paste(const QImage& picture)
    {
        QGuiApplication::clipboard()->setImage(picture);
        press(Qt::Key_V, Qt::ControlModifier);
    }
    void verifyOneEnterPlaysTheGame()
    {
        QVERIFY(isAtMake());
        QCOMPARE(notice(), "");
        press(Qt::Key_Return);
        QVERIFY(!isAtMake());
        QCOMPARE(toLine(m_player->game().givens), toLine(m_game.givens));
        QCOMPARE(toLine(m_player->digits()), toLine(m_game.digits()));
    }

private slots:
    /// Hides shared-mime-info, which a minimal desktop lacks.
    void initTestCase()
    {
        qputenv("XDG_DATA_DIRS", "/nonexistent");
        qputenv("XDG_DATA_HOME", "/nonexistent");
    }
    void init()
    {
        m_player = std::make_unique<Maker>(referencePuzzle);
        Random random(Seed{1});
        m_game = gameInProgress(random, 6);
        m_screenshot = screenshotOf(m_game);
    }
    void cleanup() { m_player.reset(); }

    void playsAPastedPicture()
    {
        paste(m_screenshot);
        verifyOneEnterPlaysTheGame();
    }

    void playsAPastedPhotoOfFortyEightMegapixels()
    {
        /// As another program's picture does, it comes as a file's bytes that Qt decodes.
        struct Encoded : QMimeData {
            QBuffer bytes;
            [[nodiscard]] QStringList formats() const override
            {
                return {"application/x-qt-image"};
            }
            [[nodiscard]] QVariant retrieveData(const QString& type,
                                                QMetaType /*wanted*/) const override
            {
                return hasFormat(type) ? QImage::fromData(bytes.data()) : QVariant();
            }
        };
        auto data = std::make_unique<Encoded>();
        QVERIFY(m_screenshot.scaled(7000, 7000, Qt::KeepAspectRatioByExpanding)
                    .save(&data->bytes, "JPEG"));
        QImageReader::setAllocationLimit(128);
        QGuiApplication::clipboard()->setMimeData(data.release());
        press(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(isAtMake());
        QCOMPARE(toLine(m_player->draft().digits()), toLine(m_game.digits()));
    }

    void aPastedPictureThatCannotBeDecodedIsNotCalledEmpty()
    {
        paste(QImage());
        QVERIFY2(m_player->text("cardBody").contains("picture is damaged"),
                 qPrintable(m_player->text("cardBody")));
    }

    void opensAPictureWithoutADatabaseOfFileTypes()
    {
        if (QMimeDatabase().mimeTypeForName("image/png").isValid())
            QSKIP("This Qt has such a database built in");
        QVERIFY(m_screenshot.save(m_player->path("shot"), "PNG"));
        m_player->session().imports.loadFile(m_player->path("shot"));
        settle();
        verifyOneEnterPlaysTheGame();
    }

    void playsAPictureDraggedFromABrowser()
    {
        QMimeData data;
        data.setImageData(m_screenshot);
        data.setUrls({QUrl("https://sudoku.example/today.png")});
        QDragEnterEvent enter({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({200, 200}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_player->window(), &enter);
        QApplication::sendEvent(&m_player->window(), &drop);
        settle();
        verifyOneEnterPlaysTheGame();
    }

    void opensAPictureFromTheMenu()
    {
        QVERIFY(m_screenshot.save(m_player->path("shot.png")));
        m_player->press(Qt::Key_O, Qt::ControlModifier);
        auto* files = qobject_cast<QFileDialog*>(m_player->activate());
        QVERIFY(files);
        QTest::keyClicks(QApplication::focusWidget(), m_player->path("shot.png"));
        static_cast<QDialog*>(files)->accept();
        m_player->activate();
        settle();
        verifyOneEnterPlaysTheGame();
    }

    void takesAPicturePastedOnMake()
    {
        m_player->enter("123");
        paste(m_screenshot);
        QVERIFY(view().isVisible());
        press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!view().isVisible() && m_player->typed().startsWith("123."));
        press(Qt::Key_Y, Qt::ControlModifier);
        QVERIFY(view().isVisible());
        verifyOneEnterPlaysTheGame();
        m_player->enter();
        QVERIFY(!view().isVisible() && m_player->draft().givens == Grid());
    }

    void keepsAPictureThroughOtherPagesAndARebuiltOne()
    {
        paste(m_screenshot);
        press(Qt::Key_Escape);
        press(Qt::Key_K, Qt::ControlModifier);
        m_player->enter();
        m_player->session().settings.set(&Preferences::textSize, TextSize::Large);
        QVERIFY(view().isVisible());
        verifyOneEnterPlaysTheGame();
    }

    void leavesDecodingToTheWorkWhereBytesAreOffered()
    {
        struct Offered : QMimeData {
            mutable bool wasDecoded = false;
            [[nodiscard]] QVariant retrieveData(const QString& type,
                                                QMetaType wanted) const override
            {
                wasDecoded = wasDecoded || type == "application/x-qt-image";
                return QMimeData::retrieveData(type, wanted);
            }
        };
        QBuffer bytes;
        QVERIFY(m_screenshot.save(&bytes, "PNG"));
        Offered data;
        data.setImageData(m_screenshot);
        data.setData("image/png", bytes.data());
        const ImportWork work = importOf(&data);
        QVERIFY(!data.wasDecoded);
        const PictureResult read = work({}).picture.value();
        QCOMPARE(read->scan.value().position.givens, m_game.givens);
    }

    void prefersAPuzzlesTextToItsPicture()
    {
        auto* data = new QMimeData;
        data->setImageData(m_screenshot);
        data->setText(fourSolutionPuzzle);
        QGuiApplication::clipboard()->setMimeData(data);
        press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(toLine(m_player->game().givens), fourSolutionPuzzle);
    }

    void walksThroughDoubtsAndSwitchesRoles()
    {
        // With too few givens for one solution, every entry may really be a given.
        Position shown = m_game;
        for (const Cell cell : m_game.givens.filledCells()) {
            if (cell.row() < 2) {
                shown.marks[cell].entry = m_game.givens[cell];
                shown.givens.clear(cell);
            }
        }
        paste(screenshotOf(shown));
        const PictureCorrection& correction = m_player->session().draftBoard().correction();
        const CellSet doubtful = correction.doubtful();
        QVERIFY(doubtful.containsAll(shown.enteredCells()));
        QVERIFY(notice().startsWith(QString("Check %1 cell").arg(doubtful.size())));
        CellSet switched;
        for (const Cell cell : doubtful) {
            QVERIFY(cursor() == cell);
            if (m_player->draft().isGiven(cell) != m_game.isGiven(cell)) {
                press(Qt::Key_G);
                switched.insert(cell);
            }
            press(Qt::Key_N);
        }
        QVERIFY(!switched.empty() && correction.doubtful() == doubtful - switched);
        press(Qt::Key_Return);
        QCOMPARE(toLine(m_player->game().givens), toLine(m_game.givens));
        QCOMPARE(toLine(m_player->digits()), toLine(m_game.digits()));
    }

    void offersARepairAndDoesNotApplyIt()
    {
        Grid misprinted = gridOf(referencePuzzle);
        misprinted.set(Cell::at(1, 0), Digit(3));
        paste(screenshotOf({misprinted}));
        QCOMPARE(toLine(m_player->draft().givens), toLine(misprinted));
        QCOMPARE(notice(), "A digit may be misread");
        m_player->click("Change it");
        settle();
        QCOMPARE(toLine(m_player->draft().givens), referencePuzzle);
    }

    void turnsThePictureAndReadsItAgain()
    {
        paste(m_screenshot);
        press(Qt::Key_T);
        QVERIFY(m_player->draft().givens != m_game.givens);
        for (int turn = 1; turn < 4; ++turn)
            press(Qt::Key_T);
        verifyOneEnterPlaysTheGame();
    }

    void readsTheGridThatIsPointedOut()
    {
        // Beside a larger grid, which is found first.
        QImage page(2 * m_screenshot.width() + 300, m_screenshot.height() * 3 / 2,
                    QImage::Format_RGB32);
        page.fill(Qt::white);
        QPainter painter(&page);
        painter.drawImage(0, 0, m_screenshot);
        const QImage other = screenshotOf({gridOf(referencePuzzle)});
        painter.drawImage(QRect(QPoint(m_screenshot.width(), 0), other.size() * 1.25), other);
        painter.end();
        paste(page);
        QCOMPARE(toLine(m_player->draft().givens), referencePuzzle);

        press(Qt::Key_C);
        press(Qt::Key_Escape);
        QVERIFY(isAtMake() && notice().isEmpty());
        press(Qt::Key_C);
        QCOMPARE(notice(), "Point out the grid");
        const QPolygonF wanted = PictureReader::read(m_screenshot)->corners;
        for (int corner = 0; corner < 4; ++corner) {
            const QPoint way = (view().placement().map(wanted[corner])
                                - view().placement().map(view().corners()[corner]))
                                   .toPoint();
            m_player->press(way.x() < 0 ? Qt::Key_Left : Qt::Key_Right, Qt::ShiftModifier,
                            qAbs(way.x()));
            m_player->press(way.y() < 0 ? Qt::Key_Up : Qt::Key_Down, Qt::ShiftModifier,
                            qAbs(way.y()));
            m_player->press(Qt::Key_Space);
        }
        press(Qt::Key_Return);
        verifyOneEnterPlaysTheGame();
    }

    void refusesAPictureWithNoGridAndKeepsTheGame()
    {
        m_player->type(Cell::at(0, 0), 7);
        const Grid before = m_player->digits();
        m_screenshot.fill(Qt::darkCyan);
        paste(m_screenshot);
        QVERIFY(!isAtMake());
        QCOMPARE(m_player->card(), "No puzzle was loaded");
        m_player->click("Point out the grid…");
        settle();
        QCOMPARE(notice(), "Point out the grid");
        press(Qt::Key_Escape);
        QVERIFY(!isAtMake() && m_player->digits() == before);
    }
};

QTEST_MAIN(WindowTest)

} // namespace window_test

#include "window_test.moc"
