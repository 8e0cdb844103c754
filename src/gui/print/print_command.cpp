#include "formats/reader.h"
#include "generator/kinds.h"
#include "gui/print/booklet_recipe.h"
#include "gui/print/print_words.h"
#include "gui/terminal_commands.h"
#include "render/art/setter_art.h"
#include "render/paper/page_output.h"
#include "render/paper/page_painter.h"
#include "render/paper/qr_code.h"
#include "text/names.h"
#include "text/notation.h"
#include "text/reading/reading.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A value, or the words for why the arguments give none.
template <typename Value>
using Parsed = Result<Value, QString>;

} // namespace

class PrintCommand {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PrintCommand)

public:
    explicit PrintCommand(const QCommandLineParser& parser) : m_parser(parser) {}

    static QList<QCommandLineOption> options();
    /// Why it failed, if it did.
    [[nodiscard]] std::optional<QString> run() const;

private:
    [[nodiscard]] QString badValue(const char* option, const QString& choices) const;
    [[nodiscard]] Parsed<QrChoice> qrChoice() const;
    [[nodiscard]] Parsed<PaperOptions> paperOptions() const;
    /// One that was given of those that only a new booklet takes.
    [[nodiscard]] std::optional<QString> bookletOption() const;
    [[nodiscard]] Parsed<LevelCounts> levelCounts() const;
    [[nodiscard]] Parsed<BookletRecipe> recipe() const;
    [[nodiscard]] Parsed<PuzzleList> puzzles() const;
    [[nodiscard]] Parsed<PrintRun> printRun() const;

    const QCommandLineParser& m_parser;
};

QList<QCommandLineOption> PrintCommand::options()
{
    return {
        {"print-to", tr("Write the puzzles to a PDF, without a window; - reads standard input."),
         "OUT.pdf"},
        {"per-page", tr("Puzzles on a page."), "1|2|4|6", "1"},
        {"solutions", tr("Add the solutions at the back.")},
        {"name-line", tr("Add a line for a name and a date.")},
        {"paper", tr("The paper size. The default depends on your country."), "a4|letter"},
        {"title", tr("The title of every page."), "TEXT"},
        {"large-print", tr("Larger digits and heavier lines.")},
        {"progress", tr("Print the entries and notes that the input contains.")},
        {"qr", tr("What the QR codes contain."), "link|digits|ADDRESS", "link"},
        {"no-qr", tr("Leave out the QR codes.")},
        {"pages", tr("Only these pages, such as 1-3,5."), "RANGES"},
        {"copies", tr("The number of copies."), "N", "1"},
        {"booklet", tr("Print new puzzles, such as easy=8,hard=4, or the booklet with this code."),
         "LEVEL=N,...|CODE"},
        {"size", tr("The size of a booklet's boards."), "4|6|9|12|16", "9"},
        {"rules",
         tr("The rules of a booklet: killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, "
            "whispers, renban, sandwich or anti-knight."),
         "RULE,..."},
        {"seed", tr("Make the same new puzzles each time."), "N"},
    };
}

std::optional<QString> PrintCommand::run() const
{
    const QString path = m_parser.value("print-to");
    if (path.isEmpty())
        return tr("The printing options need --print-to and the name of a PDF to write.");
    const Parsed<PrintRun> run = printRun();
    if (!run)
        return run.error();
    if (!PagePainter::hasFontFor(PagePainter::titleOf(run->booklet.options())))
        complain(PrintWords::missingFont());
    if (const std::optional<WriteError> error = writePdf(*run, path))
        return Reading::error(*error);
    return std::nullopt;
}

QString PrintCommand::badValue(const char* option, const QString& choices) const
{
    return tr("--%1 takes %2, not “%3”.").arg(option, choices, m_parser.value(option));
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
        return badValue("per-page", tr("1, 2, 4 or 6"));
    if (m_parser.isSet("paper")) {
        const QString paper = m_parser.value("paper").toLower();
        if (paper != "a4" && paper != "letter")
            return badValue("paper", tr("a4 or letter"));
        options.paper = paper == "a4" ? Paper::A4 : Paper::Letter;
    }
    const Parsed<QrChoice> qr = qrChoice();
    if (!qr)
        return qr.error();
    options.qr = *qr;
    return options;
}

std::optional<QString> PrintCommand::bookletOption() const
{
    for (const char* option : {"size", "rules", "seed"}) {
        if (m_parser.isSet(option))
            return option;
    }
    return std::nullopt;
}

Parsed<LevelCounts> PrintCommand::levelCounts() const
{
    LevelCounts counts{};
    for (const QString& part : m_parser.value("booklet").split(',')) {
        const auto level = levelFromId(part.section('=', 0, 0).trimmed().toLower().toStdString());
        bool isNumber = false;
        const int count = part.section('=', 1).toUShort(&isNumber);
        if (!level || !isNumber
            || (counts[static_cast<std::size_t>(*level)] += count) > mostOfOneLevel) {
            return badValue(
                "booklet",
                tr("levels with up to %1 puzzles each, like easy=8,hard=4").arg(mostOfOneLevel));
        }
    }
    return counts;
}

Parsed<BookletRecipe> PrintCommand::recipe() const
{
    const QString booklet = m_parser.value("booklet");
    if (!booklet.contains(u'=')
        && std::ranges::any_of(booklet, [](QChar c) { return c.isDigit(); })) {
        if (const std::optional<QString> option = bookletOption())
            return tr("A booklet code already decides the puzzles, so leave out --%1.")
                .arg(*option);
        const std::optional<BookletRecipe> coded = BookletRecipe::fromCode(booklet);
        if (!coded)
            return PrintWords::badCode();
        if (coded->edition != editionOf(coded->kind))
            return PrintWords::otherEdition(*coded);
        return *coded;
    }
    const Parsed<LevelCounts> counts = levelCounts();
    if (!counts)
        return counts.error();
    bool isNumber = true;
    const Seed seed = m_parser.isSet("seed") ? Seed{m_parser.value("seed").toULongLong(&isNumber)}
                                             : freshBookletSeed();
    if (!isNumber)
        return badValue("seed", tr("a whole number"));
    const Parsed<PuzzleKind> kind = kindFromOptions(
        m_parser.value("size"),
        m_parser.isSet("rules") ? std::optional(m_parser.value("rules")) : std::nullopt,
        RulesFor::Generating);
    if (!kind)
        return kind.error();
    const BookletRecipe recipe{*counts, seed, *kind};
    if (recipe.canBeMade())
        return recipe;
    const std::span<const Level> levels = levelsOf(*kind);
    if (levels.empty())
        return PrintWords::notDealt(*kind);
    return tr("The hardest level for %1 is %2.")
        .arg(KindNames::of(*kind), Names::level(levels.back()));
}

Parsed<PuzzleList> PrintCommand::puzzles() const
{
    const QStringList inputs = m_parser.positionalArguments();
    const bool isNew = m_parser.isSet("booklet");
    if (inputs.size() != (isNew ? 0 : 1))
        return tr("Give one thing to print: a file, a puzzle, - for standard input, or --booklet.");
    if (isNew) {
        const Parsed<BookletRecipe> wanted = recipe();
        if (!wanted)
            return wanted.error();
        return NewPuzzles().list(*wanted);
    }
    if (const std::optional<QString> option = bookletOption())
        return tr("--%1 goes with --booklet.").arg(*option);
    ReadResult read = readArgument(inputs.front());
    if (!read)
        return Reading::error(read.error());
    for (const Puzzle& puzzle : read->puzzles) {
        if (!art::canBeDrawn(puzzle.givens().layout()))
            return Reading::tooMuchToPaint();
    }
    return PuzzleList::of(std::move(read->puzzles));
}

Parsed<PrintRun> PrintCommand::printRun() const
{
    const Parsed<PaperOptions> options = paperOptions();
    if (!options)
        return options.error();
    const int copies = m_parser.value("copies").toInt();
    if (copies < 1 || copies > mostCopies)
        return badValue("copies", tr("a number from 1 to %1").arg(mostCopies));
    const Parsed<PuzzleList> list = puzzles();
    if (!list)
        return list.error();

    const Booklet booklet(*list, *options);
    if (booklet.puzzleCount() == 0)
        return PrintWords::noPuzzles();
    const std::optional<std::vector<int>> pages = booklet.pagesIn(m_parser.value("pages"));
    if (!pages)
        return PrintWords::badPages(m_parser.value("pages"), booklet.pageCount());
    return PrintRun{booklet, *pages, copies};
}

QList<QCommandLineOption> printOptions()
{
    return PrintCommand::options();
}

int runPrintCommand(const QCommandLineParser& parser)
{
    const std::optional<QString> failure = PrintCommand(parser).run();
    if (failure)
        complain(*failure);
    return failure ? 2 : 0;
}

} // namespace ninefold
