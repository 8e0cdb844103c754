#include "gui/appearance.h"
#include "gui/background.h"
#include "gui/print/new_puzzles.h"
#include "gui/print/page_preview.h"
#include "gui/print/print_choices.h"
#include "gui/print/print_dialog.h"
#include "gui/print/print_server.h"
#include "gui/session/settings.h"
#include "render/paper/pdf_probe.h"
#include "render/paper/sample_puzzles.h"
#include "text/language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>
#include <QSpinBox>
#include <QTest>

namespace dialog_test {

using namespace ninefold;
using namespace ninefold::test;

namespace {

template <typename Condition>
bool eventually(Condition condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

std::optional<Settings>& liveSettings()
{
    static std::optional<Settings> settings;
    return settings;
}

/// Starts again with a settings file that holds these values, and no others.
const Preferences& restartWith(const QVariantMap& values)
{
    liveSettings().reset();
    QSettings stored;
    stored.clear();
    for (const auto& [key, value] : values.asKeyValueRange())
        stored.setValue(key, value);
    return liveSettings().emplace().get();
}

/// The dialog as a player meets it.
class Opened : public PrintDialog {
public:
    explicit Opened(int collectionSize = 0, bool printAll = false)
        : PrintDialog({.puzzle = Puzzle(positionInPlay()),
                       .collection = samplePuzzles(collectionSize),
                       .startsOnCollection = printAll},
                      liveSettings().value())
    {
        connect(this, &PrintDialog::printed, this, [this](const QString& text) { report = text; });
        show();
    }

    template <typename Widget>
    Widget* field(const char* name) const
    {
        return findChild<Widget*>(name);
    }
    /// Of a booklet, from 0.
    template <typename Widget>
    Widget* inRow(int row, const char* name) const
    {
        return findChildren<Widget*>(name).at(row);
    }
    void press(Qt::Key key, int times = 1) const
    {
        for (int count = 0; count < times; ++count)
            QTest::keyClick(focusWidget(), key);
    }
    [[nodiscard]] std::vector<BookletRow> rows() const
    {
        return BookletRecipe::fromCode(field<QLineEdit>("code")->text()).value().rows;
    }
    void pick(const char* name, const QString& text) const
    {
        field<QComboBox>(name)->setCurrentText(text);
    }
    void type(const char* name, const QString& text) const
    {
        field<QLineEdit>(name)->selectAll();
        QTest::keyClicks(field<QLineEdit>(name), text);
    }
    [[nodiscard]] QString status() const { return field<QLabel>("status")->text(); }
    [[nodiscard]] bool canStart() const
    {
        return field<QDialogButtonBox>("buttons")->button(QDialogButtonBox::Ok)->isEnabled();
    }
    [[nodiscard]] QImage preview() const
    {
        auto* widget = field<PagePreview>("preview");
        return eventually([&] { return widget->isUpToDate(); }) ? widget->grab().toImage()
                                                                : QImage();
    }
    void saveAs(const QString& path)
    {
        QTest::keyClick(this, Qt::Key_Return);
        auto* name = findChildren<QFileDialog*>().last()->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }
    [[nodiscard]] bool finishes() const
    {
        return eventually([this] { return !field<QProgressBar>("progress")->isVisible(); })
               && !isVisible();
    }

    QString report;
};

} // namespace

class DialogTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    PrintServer m_server;
    Language m_language{QLocale::c()};
    bool m_serverRuns = false;

    static void remember(const PrintPreferences& print)
    {
        restartWith({});
        liveSettings()->set(&Preferences::print, print);
    }

    bool startServer() { return m_serverRuns = m_serverRuns || m_server.start(); }

private slots:
    void initTestCase()
    {
        QCoreApplication::setOrganizationName("ninefold");
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
        installStyle();
    }

    void init() { remember({.toPdf = true, .pdfFolder = m_folder.path()}); }

    void cleanupTestCase() { liveSettings().reset(); }

    void savesThisPuzzleWithItsProgress()
    {
        Opened dialog;
        dialog.field<QCheckBox>("withProgress")->click();
        dialog.saveAs("mine");
        QVERIFY(dialog.finishes());
        QVERIFY(dialog.report.contains(m_folder.filePath("mine.pdf")));
        QCOMPARE(PdfProbe(m_folder.filePath("mine.pdf")).codes(1), {linkOf(sureDigitsInPlay())});
    }

    void savesANewBooklet()
    {
        Opened dialog;
        dialog.pick("source", "A booklet");
        dialog.pick("perPage", "6");
        dialog.inRow<QSpinBox>(2, "count")->setValue(1);
        dialog.field<QCheckBox>("withSolutions")->click();
        QCOMPARE(dialog.status(), "3 pages");
        dialog.saveAs("booklet.pdf");
        QVERIFY(dialog.finishes());
        const QString text = PdfProbe(m_folder.filePath("booklet.pdf")).text(2);
        QVERIFY(text.contains("No. 8 Medium") && text.contains("No. 9 Hard"));
    }

    void previewFollowsTheChoices()
    {
        Opened dialog(5);
        const QImage first = dialog.preview();
        dialog.type("title", "Monday");
        QVERIFY(dialog.preview() != first);
        dialog.field<QLineEdit>("title")->clear();
        QCOMPARE(dialog.preview(), first);

        dialog.pick("source", "5 opened puzzles");
        dialog.type("pages", "2,4");
        QCOMPARE(dialog.field<QLabel>("pageNumber")->text(), "Page 2 of 5");
        const QImage second = dialog.preview();
        dialog.field<QPushButton>("next")->click();
        QCOMPARE(dialog.field<QLabel>("pageNumber")->text(), "Page 4 of 5");
        QVERIFY(dialog.preview() != second);
    }

    void saysWhatIsWrong()
    {
        Opened dialog;
        dialog.type("pages", "2");
        QVERIFY(!dialog.canStart() && dialog.status().contains("between 1 and 1"));
        dialog.type("pages", "1");
        dialog.pick("qr", "Link to another address");
        QVERIFY(!dialog.canStart() && dialog.status().contains("full web address"));
        dialog.type("qrAddress", "https://example.org/");
        QVERIFY(dialog.canStart());
        dialog.pick("source", "A booklet");
        for (QSpinBox* count : dialog.findChildren<QSpinBox*>("count"))
            count->setValue(0);
        QVERIFY(!dialog.field<QPushButton>("play")->isEnabled());
        QVERIFY(!dialog.canStart() && dialog.status().contains("at least one"));
    }

    void readsAndWritesTheStoredFormOfAllButPagesAndCopies()
    {
        const BookletRecipe booklet{
            BookletRecipe::rowsOf({1, 0, 2},
                                  {PuzzleKind().with(Rule::Killer).with(Rule::Diagonal)}),
            Seed{77}};
        const PrintPreferences print{.source = PrintChoices::Source::NewBooklet,
                                     .options = {.paper = Paper::Letter,
                                                 .perPage = 6,
                                                 .largePrint = true,
                                                 .withProgress = true,
                                                 .withSolutions = true,
                                                 .withNameLine = true,
                                                 .title = "a, b",
                                                 .qr = {QrChoice::Kind::Address, "x:"}},
                                     .toPdf = true,
                                     .printer = {"attic", true},
                                     .pdfFolder = m_folder.path()};
        const QVariantMap stored{{"print/source", "2"},
                                 {"print/booklet", booklet.code()},
                                 {"print/paper", "1"},
                                 {"print/perPage", "6"},
                                 {"print/largePrint", "1"},
                                 {"print/withProgress", "1"},
                                 {"print/withSolutions", "1"},
                                 {"print/withNameLine", "1"},
                                 {"print/title", "a, b"},
                                 {"print/qr", "2"},
                                 {"print/qrAddress", "x:"},
                                 {"print/toPdf", "1"},
                                 {"print/printer", "attic"},
                                 {"print/twoSided", "1"},
                                 {"print/pdfFolder", m_folder.path()}};
        const Preferences loaded = restartWith(stored);
        QVERIFY(loaded.print == print && loaded.booklet == booklet);
        {
            Opened dialog;
            dialog.pick("source", "A booklet");
            liveSettings()->set(&Preferences::print, {.options = {.paper = Paper::A4}});
            liveSettings()->set(&Preferences::booklet, {});
            dialog.type("pages", "1");
            dialog.field<QSpinBox>("copies")->setValue(30);
            QTest::keyClick(&dialog, Qt::Key_Escape);
        }
        QCOMPARE(Opened().field<QSpinBox>("copies")->value(), 1);
        liveSettings().reset();
        QCOMPARE(QSettings().allKeys().size(), stored.size());
        for (const auto& [key, value] : stored.asKeyValueRange())
            QCOMPARE(QSettings().value(key).toString(), value.toString());
    }

    void ignoresSettingsThatMakeNoSense()
    {
        QVERIFY(restartWith({{"print/perPage", 5},
                             {"print/qr", 9},
                             {"print/count/easy", -1},
                             {"print/source", "other"},
                             {"print/booklet", "1234-4"}})
                == Preferences());
    }

    void keepsTheCountsOfTheFirstReleaseAndThenTheirBooklet()
    {
        restartWith({{"print/count/expert", 7}, {"print/source", 2}, {"print/toPdf", 1}});
        QString code;
        {
            Opened dialog;
            code = dialog.field<QLineEdit>("code")->text();
            QTest::keyClick(&dialog, Qt::Key_Escape);
        }
        QVERIFY(code.endsWith("-4-4-4-7"));
        liveSettings().emplace();
        QCOMPARE(Opened().field<QLineEdit>("code")->text(), code);
    }

    void keepsABookletUntilNewPuzzlesAreAskedFor()
    {
        Opened first;
        first.pick("source", "A booklet");
        first.field<QPushButton>("newPuzzles")->click();
        first.inRow<QSpinBox>(2, "count")->setValue(1);
        const QString code = first.field<QLineEdit>("code")->text();
        first.saveAs("first.pdf");
        QVERIFY(first.finishes());
        const QString page = PdfProbe(m_folder.filePath("first.pdf")).text(5);
        QVERIFY(page.contains("Booklet code " + code));

        Opened second;
        second.pick("source", "A booklet");
        second.saveAs("second.pdf");
        QVERIFY(second.finishes());
        QCOMPARE(PdfProbe(m_folder.filePath("second.pdf")).text(5), page);

        Opened third;
        third.pick("source", "A booklet");
        const QImage kept = third.preview();
        third.field<QPushButton>("newPuzzles")->click();
        third.inRow<QSpinBox>(0, "count")->setValue(9);
        QVERIFY(third.preview() != kept);
        third.type("code", code.chopped(1) + '2');
        QVERIFY(!third.canStart() && third.status().contains("typo"));
        third.type("code", code);
        QCOMPARE(third.inRow<QSpinBox>(0, "count")->value(), 4);
        third.saveAs("third.pdf");
        QVERIFY(third.finishes());
        QCOMPARE(PdfProbe(m_folder.filePath("third.pdf")).text(5), page);
    }

    void refusesARememberedBookletOfAnotherEdition()
    {
        restartWith({{"print/source", 2},
                     {"print/toPdf", 1},
                     {"print/booklet", "J9-48291743-2-1-1-1-1-1"}});
        Opened dialog;
        dialog.pick("source", "A booklet");
        QVERIFY(!dialog.canStart() && dialog.status().contains("earlier version"));
        dialog.field<QPushButton>("newPuzzles")->click();
        QVERIFY(dialog.canStart());
        QVERIFY(dialog.field<QLineEdit>("code")->text().endsWith("-2-1-1-1-1-1"));
    }

    void codeCutShortOrWithAWrongDigitIsRefused()
    {
        const BookletRecipe recipe{
            {{{}, Level::Easy, 12}, {{}, Level::Hard, 3}, {{6}, Level::Medium, 4}}, Seed{482917}};
        const QString code = recipe.code();
        QVERIFY(BookletRecipe::fromCode(code) == recipe);
        QVERIFY(BookletRecipe::fromCode(' ' + QString(code).replace('-', " – ").replace('4', "４"))
                == recipe);
        for (qsizetype index = 0; index < code.size(); ++index) {
            QVERIFY(!BookletRecipe::fromCode(code.left(index)));
            if (!code[index].isDigit())
                continue;
            for (const QChar digit : QString("0123456789")) {
                const QString typed = QString(code).replace(index, 1, digit);
                QCOMPARE(BookletRecipe::fromCode(typed).has_value(), typed == code);
            }
        }
    }

    void aRowOffersTheSizesAndLevelsOfItsKind()
    {
        Opened dialog;
        dialog.pick("source", "A booklet");
        dialog.pick("level", "Extreme");
        dialog.pick("size", "4 × 4");
        QTest::keyClick(dialog.field<QComboBox>("level"), Qt::Key_Down);
        QVERIFY(dialog.rows().front() == BookletRow({4}, Level::Easy, 4));
        const QString code = dialog.field<QLineEdit>("code")->text();
        dialog.pick("kind", "Windoku");
        QTest::keyClick(dialog.field<QComboBox>("size"), Qt::Key_Up);
        QCOMPARE(dialog.rows().front().kind, PuzzleKind().with(Rule::Windoku));
        dialog.type("code", code.toLower());
        QCOMPARE(dialog.field<QComboBox>("kind")->currentText(), "Classic");
        QCOMPARE(dialog.field<QComboBox>("size")->currentText(), "4 × 4");
        dialog.saveAs("class.pdf");
        QVERIFY(dialog.finishes());
        QVERIFY(PdfProbe(m_folder.filePath("class.pdf")).text(1).contains("1 to 4"));
    }

    void rowsAreEditedByKeyboardAlone()
    {
        Opened dialog;
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        dialog.press(Qt::Key_Down);
        dialog.press(Qt::Key_Tab, 10);
        QCOMPARE(dialog.focusWidget()->accessibleName(), "Remove row 2");
        dialog.press(Qt::Key_Space);
        dialog.press(Qt::Key_Tab, 5);
        dialog.press(Qt::Key_Return);
        QCOMPARE(dialog.focusWidget()->accessibleName(), "Kind of row 3");
        for (const Qt::Key key : {Qt::Key_K, Qt::Key_Tab, Qt::Key_Up, Qt::Key_Tab, Qt::Key_Home,
                                  Qt::Key_Tab, Qt::Key_7})
            dialog.press(key);
        const std::vector<BookletRow> rows{{{}, Level::Easy, 4},
                                           {{}, Level::Hard, 4},
                                           {PuzzleKind{6}.with(Rule::Killer), Level::Easy, 7}};
        QVERIFY(dialog.rows() == rows);
        QCOMPARE(dialog.status(), "15 pages");
    }

    void aNewRowScrollsIntoView()
    {
        Opened dialog;
        dialog.pick("source", "A booklet");
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        for (int round = 0; round < 25; ++round)
            dialog.field<QPushButton>("addRow")->click();
        QTRY_VERIFY(dialog.focusWidget()->visibleRegion() == dialog.focusWidget()->rect());
    }

    void rowsAreEditedByMouseAlone()
    {
        Opened dialog;
        dialog.pick("source", "A booklet");
        QTest::mouseClick(dialog.field<QPushButton>("addRow"), Qt::LeftButton);
        for (int round = 0; round < 4; ++round)
            QTest::mouseClick(dialog.field<QPushButton>("removeRow"), Qt::LeftButton);
        QVERIFY(dialog.rows() == std::vector{BookletRow({}, Level::Expert, 4)});
    }

    void saysWhenPagesHoldFewer()
    {
        Opened dialog;
        dialog.pick("source", "A booklet");
        dialog.pick("perPage", "6");
        QCOMPARE(dialog.status(), "2 pages");
        dialog.pick("kind", "Killer");
        QVERIFY2(dialog.status().startsWith("3 pages, with fewer"), qPrintable(dialog.status()));
    }

    void afterABookletItOffersThePuzzleAtItsOwnSize()
    {
        {
            Opened booklet;
            booklet.type("title", "Week 12");
            booklet.pick("source", "A booklet");
            booklet.pick("perPage", "6");
            booklet.field<QCheckBox>("withSolutions")->click();
            booklet.saveAs("week.pdf");
            QVERIFY(booklet.finishes());
        }
        liveSettings().emplace();
        Opened puzzle;
        puzzle.saveAs("puzzle.pdf");
        QVERIFY(puzzle.finishes());
        const QString text = PdfProbe(m_folder.filePath("puzzle.pdf")).text(1);
        QVERIFY(text.startsWith("Sudoku")
                && text.endsWith(referencePuzzle + QString(" Page 1 of 1")));

        liveSettings().emplace();
        Opened again;
        again.pick("source", "A booklet");
        QCOMPARE(again.field<QLineEdit>("title")->text(), "Week 12");
        QCOMPARE(again.status(), "3 pages");
    }

    void printAllOpensOnTheListJustOnce()
    {
        Opened all(5, true);
        all.saveAs("all.pdf");
        QVERIFY(all.finishes());
        QCOMPARE(PdfProbe(m_folder.filePath("all.pdf")).pageCount(), 5);
        QCOMPARE(Opened(5).field<QComboBox>("source")->currentText(), "This puzzle");
    }

    void tabGoesDownTheForm()
    {
        Opened dialog;
        dialog.pick("source", "A booklet");
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        const QStringList row{"kind", "size", "level", "count", "removeRow"};
        for (const QString& name : QStringList{"source"} + row + row + row
                                       + QStringList{"addRow", "play", "exportAll", "code",
                                                     "newPuzzles", "title", "perPage"}) {
            QCOMPARE(dialog.focusWidget()->objectName(), name);
            QTest::keyClick(dialog.focusWidget(), Qt::Key_Tab);
        }
    }

    void cancelStopsALongJob()
    {
        Opened dialog;
        dialog.pick("source", "A booklet");
        dialog.inRow<QSpinBox>(2, "count")->setValue(mostOfOneLevel);
        dialog.saveAs("long.pdf");
        QVERIFY(eventually([&] { return !dialog.status().contains("page 1 of"); }));
        QVERIFY(dialog.status().startsWith("Making page"));
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(dialog.isVisible() && dialog.canStart());
        QVERIFY(!QFile::exists(m_folder.filePath("long.pdf")));
    }

    void staysOpenAfterAFailedWrite()
    {
        Opened dialog;
        dialog.saveAs(m_folder.filePath("none/a.pdf"));
        QVERIFY(!dialog.finishes());
        QVERIFY(dialog.status().contains("none/a.pdf") && dialog.canStart());
    }

    void replacesNothingButAPdf()
    {
        const QString path = m_folder.filePath("notes.pdf");
        QVERIFY(!replaceFile(path, "My notes"));
        Opened dialog;
        QTest::keyClick(&dialog, Qt::Key_Return);
        emit dialog.findChild<QFileDialog*>()->fileSelected(path);
        QVERIFY(!dialog.finishes() && dialog.status().contains("is not a PDF"));
        QCOMPARE(contentOf(path), "My notes");
    }

    void fitsASmallScreen()
    {
        Opened dialog;
        dialog.pick("source", "A booklet");
        QCOMPARE(dialog.minimumSizeHint().expandedTo({632, 480}), QSize(632, 480));
    }

    /// Before the server is started.
    void offersAPdfWhereThereIsNoPrinter()
    {
        remember({});
        Opened dialog;
        QVERIFY(!dialog.canStart());
        QVERIFY(eventually([&] { return dialog.canStart(); }));
        QCOMPARE(dialog.status(), "1 page");
        QCOMPARE(dialog.field<QComboBox>("destination")->currentText(), "A PDF file");
        const QPalette::ColorRole role = dialog.field<QLabel>("status")->foregroundRole();
        const QPalette calm = dialog.field<QLabel>("status")->palette();

        dialog.pick("destination", "A printer");
        QVERIFY(eventually([&] { return dialog.canStart(); }));
        QVERIFY(dialog.status().startsWith("No printer was found"));
        QCOMPARE(dialog.field<QLabel>("status")->palette(), calm);
        QCOMPARE(dialog.field<QLabel>("status")->foregroundRole(), role);
    }

    void asksForPrintersOnlyWhenOneIsChosen()
    {
        if (!PrintServer::isInstalled())
            QSKIP("cupsd is not installed");
        QVERIFY2(startServer(), m_server.log());
        Opened dialog;
        dialog.saveAs("quiet.pdf");
        QVERIFY(dialog.finishes());
        QCOMPARE(m_server.connectionCount(), 0);

        Opened again;
        again.pick("destination", "A printer");
        QVERIFY(eventually([&] { return again.canStart(); }));
        QVERIFY(m_server.connectionCount() > 0);
        QCOMPARE(again.field<QComboBox>("destination")->currentText(), "office");
    }

    void printsThroughCups()
    {
        if (!PrintServer::isInstalled())
            QSKIP("cupsd is not installed");
        QVERIFY2(startServer(), m_server.log());
        remember({.source = PrintChoices::Source::Collection,
                  .options = {.perPage = 4},
                  .printer = {"closed", true}});
        Opened dialog(9, true);
        dialog.type("pages", "2-3");
        dialog.field<QSpinBox>("copies")->setValue(3);
        QVERIFY(eventually([&] { return dialog.canStart(); }));
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(!dialog.finishes());
        QVERIFY2(dialog.status().contains("not accepting jobs"), qPrintable(dialog.status()));

        dialog.pick("destination", "office");
        QVERIFY(eventually([&] { return dialog.canStart(); }));
        QVERIFY(dialog.field<QCheckBox>("twoSided")->isVisible());
        QTest::keyClick(&dialog, Qt::Key_Return);
        QVERIFY(dialog.finishes());
        QCOMPARE(dialog.report, "Sent to the printer “office”.");

        const PdfProbe pdf(m_server.documents().value(0));
        QCOMPARE(pdf.pageCount(), 2);
        QCOMPARE(pdf.codes(2), {linkOf(samplePuzzles(9).back().givens())});
        for (const QRectF& shape : shapesOn(pdf.picture(1)))
            QVERIFY(QRectF(19.8, 19.8, 170.4, 257.4).contains(shape));
        const QByteArray ticket = m_server.lastTicket();
        QVERIFY(ticket.contains(QByteArrayLiteral("copies\0\4\0\0\0\3")));
        QVERIFY(ticket.contains("two-sided-long-edge") && ticket.contains("A4"));
    }

    /// Each dialog here is destroyed while its thread still waits for the server.
    void answersWhileTheServerIsSilent()
    {
        if (!PrintServer::isInstalled())
            QSKIP("cupsd is not installed");
        QVERIFY2(startServer(), m_server.log());
        const qsizetype before = m_server.documents().size();
        const auto thaw = qScopeGuard([this] { m_server.setFrozen(false); });
        remember({.pdfFolder = m_folder.path()});
        {
            Opened sending;
            QVERIFY(eventually([&] { return sending.canStart(); }));
            m_server.setFrozen(true);
            QTest::keyClick(&sending, Qt::Key_Return);
            QVERIFY(!sending.canStart());
            QTest::keyClick(&sending, Qt::Key_Escape);
            sending.pick("paper", "Letter");
            QCOMPARE(sending.status(), "Waiting for the printer…");
            QTest::keyClick(&sending, Qt::Key_Escape);
            QVERIFY(!sending.isVisible());
        }
        {
            Opened searching;
            QVERIFY(!searching.preview().isNull());
            QCOMPARE(searching.status(), "Looking for printers…");
            searching.pick("destination", "A PDF file");
            searching.saveAs("instead.pdf");
            QVERIFY(searching.finishes());
        }
        QVERIFY(!BackgroundJob::waitForAll({}));
        m_server.setFrozen(false);
        QVERIFY(BackgroundJob::waitForAll(std::chrono::minutes(1)));
        QCOMPARE(m_server.documents().size(), before);
    }

    void stoppedJobPrintsNothing()
    {
        if (!PrintServer::isInstalled())
            QSKIP("cupsd is not installed");
        QVERIFY2(startServer(), m_server.log());
        const qsizetype before = m_server.documents().size();
        const PrintRun run{{PuzzleList::of(samplePuzzles(3)), {}}, {1, 2, 3}};
        std::stop_source source;
        QVERIFY(!print(run, {"office"}, source.get_token(), [&] { source.request_stop(); }));
        QCOMPARE(print(run, {"gone"}).value().code, PrinterError::Code::NotFound);
        QCOMPARE(m_server.documents().size(), before);
        QVERIFY(!print(run, {"office"}));
        QCOMPARE(m_server.documents().size(), before + 1);
    }
};

QTEST_MAIN(DialogTest)

} // namespace dialog_test

#include "dialog_test.moc"
