#include "gui/appearance.h"
#include "gui/print/page_preview.h"
#include "gui/print/print_choices.h"
#include "gui/print/print_dialog.h"
#include "paper/pdf_probe.h"
#include "paper/print_server.h"
#include "paper/sample_puzzles.h"
#include "text/language.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QTest>

using namespace ninefold;
using namespace ninefold::test;

namespace {

template <typename Condition>
bool eventually(Condition condition)
{
    return QTest::qWaitFor(condition, 60'000);
}

/// The dialog as a player meets it.
class Opened : public PrintDialog {
public:
    explicit Opened(int collectionSize = 0)
        : PrintDialog({.position = positionInPlay(), .collection = samplePuzzles(collectionSize)})
    {
        connect(this, &PrintDialog::printed, this, [this](const QString& text) { report = text; });
        show();
    }

    template <typename Widget>
    Widget* field(const char* name) const
    {
        return findChild<Widget*>(name);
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

    static void remember(const PrintChoices& choices)
    {
        QSettings settings;
        choices.save(settings);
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
        dialog.pick("source", "A new booklet");
        dialog.pick("perPage", "6");
        dialog.field<QSpinBox>("hard")->setValue(1);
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

    void saysWhatToMend()
    {
        Opened dialog;
        dialog.type("pages", "2");
        QVERIFY(!dialog.canStart() && dialog.status().contains("between 1 and 1"));
        dialog.type("pages", "1");
        dialog.pick("qr", "Link to another address");
        QVERIFY(!dialog.canStart() && dialog.status().contains("whole address"));
        dialog.type("qrAddress", "https://example.org/");
        QVERIFY(dialog.canStart());
        dialog.pick("source", "A new booklet");
        for (const char* level : {"easy", "medium", "hard"})
            dialog.field<QSpinBox>(level)->setValue(0);
        QVERIFY(!dialog.canStart() && dialog.status().contains("at least one"));
    }

    void remembersAllButPagesAndCopies()
    {
        const PrintChoices choices{.source = PrintChoices::Source::NewBooklet,
                                   .counts = {1, 0, 2, 0, 0, 0},
                                   .options = {.paper = Paper::Letter,
                                               .perPage = 6,
                                               .largePrint = true,
                                               .withProgress = true,
                                               .withSolutions = true,
                                               .title = "a, b",
                                               .qr = {QrChoice::Kind::Address, "x:"}},
                                   .toPdf = true,
                                   .printer = {"attic", true},
                                   .pdfFolder = m_folder.path()};
        remember(choices);
        Opened dialog;
        QSettings().clear();
        dialog.type("pages", "1");
        dialog.field<QSpinBox>("copies")->setValue(30);
        QTest::keyClick(&dialog, Qt::Key_Escape);
        QVERIFY(PrintChoices::load(QSettings()) == choices);
    }

    void ignoresSettingsThatMakeNoSense()
    {
        QSettings settings;
        settings.clear();
        const PrintChoices usual = PrintChoices::load(settings);
        settings.setValue("print/perPage", 5);
        settings.setValue("print/qr", 9);
        settings.setValue("print/count/easy", -1);
        settings.setValue("print/source", "other");
        QVERIFY(PrintChoices::load(settings) == usual);
    }

    void cancelStopsALongJob()
    {
        Opened dialog;
        dialog.pick("source", "A new booklet");
        dialog.field<QSpinBox>("master")->setValue(mostOfOneLevel);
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

    void fitsASmallScreen()
    {
        Opened dialog;
        dialog.pick("source", "A new booklet");
        QCOMPARE(dialog.minimumSizeHint().expandedTo({632, 480}), QSize(632, 480));
    }

    /// Before the server is started.
    void offersAPdfWhereThereIsNoPrinter()
    {
        remember({});
        Opened dialog;
        QVERIFY(!dialog.canStart());
        QVERIFY(eventually([&] { return dialog.canStart(); }));
        QVERIFY(dialog.status().startsWith("No printer was found"));
        QCOMPARE(dialog.field<QComboBox>("destination")->currentText(), "A PDF file");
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
        Opened dialog(9);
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
#include "dialog_test.moc"
