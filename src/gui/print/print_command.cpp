#include "gui/print/list_arguments.h"
#include "gui/print/print_words.h"
#include "gui/terminal_commands.h"
#include "render/paper/page_output.h"
#include "render/paper/page_painter.h"
#include "render/paper/qr_code.h"
#include "text/reading/reading.h"

#include <algorithm>

namespace ninefold {

class PrintCommand {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PrintCommand)

public:
    explicit PrintCommand(const QCommandLineParser& parser) : m_parser(parser) {}

    static QList<QCommandLineOption> options();
    /// Why it failed, if it did.
    [[nodiscard]] std::optional<QString> run() const;

private:
    [[nodiscard]] Parsed<QrChoice> qrChoice() const;
    [[nodiscard]] Parsed<PaperOptions> paperOptions() const;
    [[nodiscard]] Parsed<PrintRun> printRun() const;

    const QCommandLineParser& m_parser;
    ListArguments m_arguments{m_parser};
};

QList<QCommandLineOption> PrintCommand::options()
{
    return {
        {"print-to", tr("Write the puzzles to a PDF, without a window; - reads standard input."),
         "OUT.pdf"},
        {"per-page", tr("Puzzles on a page, or fewer where their clues would be too small."),
         "1|2|4|6", "1"},
        {"name-line", tr("Add a line for a name and a date.")},
        {"paper", tr("The paper size. The default depends on your country."), "a4|letter"},
        {"large-print", tr("Larger digits and heavier lines.")},
        {"progress", tr("Print the entries and notes that the input contains.")},
        {"qr", tr("What the QR codes contain."), "link|digits|ADDRESS", "link"},
        {"no-qr", tr("Leave out the QR codes.")},
        {"pages", tr("Only these pages, such as 1-3,5."), "RANGES"},
        {"copies", tr("The number of copies."), "N", "1"},
    };
}

std::optional<QString> PrintCommand::run() const
{
    const QString path = m_parser.value("print-to");
    if (path.isEmpty())
        return tr("These options need --print-to and the name of a PDF, or --pictures-to and the "
                  "name of a folder.");
    if (std::optional<QString> words = m_arguments.misplaced(pictureOptions(), "pictures-to"))
        return words;
    const Parsed<PrintRun> run = printRun();
    if (!run)
        return run.error();
    if (!PagePainter::hasFontFor(PagePainter::titleOf(run->booklet.options())))
        complain(PrintWords::missingFont());
    if (const std::optional<WriteError> error = writePdf(*run, path))
        return Reading::error(*error);
    return std::nullopt;
}

Parsed<QrChoice> PrintCommand::qrChoice() const
{
    using enum QrChoice::Kind;
    const QString value = m_parser.value("qr");
    if (m_parser.isSet("no-qr"))
        return QrChoice{None};
    if (value == "link" || value == "digits")
        return QrChoice{value == "link" ? Link : Digits};
    if (!isQrAddress(value))
        return PrintWords::badAddress();
    return QrChoice{Address, value};
}

Parsed<PaperOptions> PrintCommand::paperOptions() const
{
    PaperOptions options{.paper = usualPaper(),
                         .perPage = m_parser.value("per-page").toInt(),
                         .largePrint = m_parser.isSet("large-print"),
                         .withProgress = m_parser.isSet("progress"),
                         .withSolutions = m_parser.isSet("solutions"),
                         .withNameLine = m_parser.isSet("name-line"),
                         .title = m_parser.value("title")};
    if (std::ranges::count(perPageChoices, options.perPage) == 0)
        return m_arguments.badValue("per-page", tr("1, 2, 4 or 6"));
    if (m_parser.isSet("paper")) {
        const QString paper = m_parser.value("paper").toLower();
        if (paper != "a4" && paper != "letter")
            return m_arguments.badValue("paper", tr("a4 or letter"));
        options.paper = paper == "a4" ? Paper::A4 : Paper::Letter;
    }
    const Parsed<QrChoice> qr = qrChoice();
    if (!qr)
        return qr.error();
    options.qr = *qr;
    return options;
}

Parsed<PrintRun> PrintCommand::printRun() const
{
    const Parsed<PaperOptions> options = paperOptions();
    if (!options)
        return options.error();
    const int copies = m_parser.value("copies").toInt();
    if (copies < 1 || copies > mostCopies)
        return m_arguments.badValue("copies", tr("a number from 1 to %1").arg(mostCopies));
    const Parsed<PuzzleList> list = m_arguments.puzzles();
    if (!list)
        return list.error();

    const Booklet booklet(*list, *options);
    const std::optional<std::vector<int>> pages = booklet.pagesIn(m_parser.value("pages"));
    if (!pages)
        return PrintWords::badPages(m_parser.value("pages"), booklet.pageCount());
    return PrintRun{booklet, *pages, copies};
}

QList<QCommandLineOption> printOptions()
{
    return PrintCommand::options();
}

QList<QCommandLineOption> listOptions()
{
    return ListArguments::options();
}

int runPrintCommand(const QCommandLineParser& parser)
{
    const std::optional<QString> failure = PrintCommand(parser).run();
    if (failure)
        complain(*failure);
    return failure ? 2 : 0;
}

} // namespace ninefold
