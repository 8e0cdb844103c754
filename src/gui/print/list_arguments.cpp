#include "gui/print/list_arguments.h"

#include "formats/reader.h"
#include "gui/print/booklet_entries.h"
#include "gui/print/new_puzzles.h"
#include "gui/print/print_words.h"
#include "render/art/setter_art.h"
#include "text/notation.h"
#include "text/reading/reading.h"

#include <algorithm>

namespace ninefold {

QList<QCommandLineOption> ListArguments::options()
{
    return {
        {"solutions", tr("Add the solutions: at the back of a PDF, or as further pictures.")},
        {"title", tr("The title of every page or picture."), "TEXT"},
        {"booklet",
         tr("Make new puzzles, such as easy=4,medium+killer=2,easy+6x6=4, or the booklet "
            "with this code."),
         "ENTRIES|CODE"},
        {"size", tr("The size of a booklet’s boards."), "4|6|9|12|16", "9"},
        {"rules",
         tr("The rules of a booklet: killer, jigsaw, diagonal, windoku, thermo, arrow, kropki, xv, "
            "whispers, renban, sandwich or anti-knight."),
         "RULE,..."},
        {"seed", tr("Make the same new puzzles each time."), "N"},
    };
}

QString ListArguments::badValue(const char* option, const QString& choices) const
{
    return tr("--%1 takes %2, not “%3”.").arg(option, choices, m_parser.value(option));
}

std::optional<QString> ListArguments::misplaced(const QList<QCommandLineOption>& options,
                                                const char* command) const
{
    for (const QCommandLineOption& option : options) {
        if (m_parser.isSet(option))
            return tr("--%1 goes with --%2.").arg(option.names().front(), command);
    }
    return std::nullopt;
}

std::optional<QString> ListArguments::bookletOption() const
{
    for (const char* option : {"size", "rules", "seed"}) {
        if (m_parser.isSet(option))
            return option;
    }
    return std::nullopt;
}

Parsed<BookletRecipe> ListArguments::recipe() const
{
    // A Chinese keyboard types full-width signs, which normalizing turns into plain ones.
    const QString booklet =
        m_parser.values("booklet").join(u',').normalized(QString::NormalizationForm_KC);
    if (!booklet.contains(u'=') && !booklet.contains(u'+')
        && std::ranges::any_of(booklet, [](QChar c) { return c.isDigit(); })) {
        if (const std::optional<QString> option = bookletOption())
            return tr("A booklet code already decides the puzzles, so leave out --%1.")
                .arg(*option);
        const std::optional<BookletRecipe> coded = BookletRecipe::fromCode(booklet);
        if (!coded)
            return PrintWords::badCode();
        if (const BookletRow* row = coded->rowOfOtherEdition())
            return PrintWords::otherEdition(*row);
        if (coded->puzzleCount() == 0)
            return PrintWords::noPuzzles();
        return *coded;
    }
    bool isNumber = true;
    const Seed seed = m_parser.isSet("seed") ? Seed{m_parser.value("seed").toULongLong(&isNumber)}
                                             : freshBookletSeed();
    if (!isNumber)
        return badValue("seed", tr("a whole number"));
    const Parsed<PuzzleKind> kind = kindFromOptions(
        m_parser.value("size"),
        m_parser.isSet("rules") ? std::optional(m_parser.values("rules").join(u',')) : std::nullopt,
        RulesFor::Generating);
    if (!kind)
        return kind.error();
    const Parsed<std::vector<BookletRow>> rows = BookletEntries::read(booklet, *kind);
    if (!rows)
        return rows.error();
    return BookletRecipe{*rows, seed};
}

Parsed<PuzzleList> ListArguments::puzzles() const
{
    const QStringList inputs = m_parser.positionalArguments();
    const bool isNew = m_parser.isSet("booklet");
    if (inputs.size() != (isNew ? 0 : 1))
        return tr(
            "Give one source of puzzles: a file, a puzzle, - for standard input, or --booklet.");
    if (isNew) {
        const Parsed<BookletRecipe> wanted = recipe();
        if (!wanted)
            return wanted.error();
        return NewPuzzles().list(*wanted);
    }
    if (const std::optional<QString> option = bookletOption())
        return tr("--%1 goes with --%2.").arg(*option, "booklet");
    ReadResult read = readArgument(inputs.front());
    if (!read)
        return Reading::error(read.error());
    for (const Puzzle& puzzle : read->puzzles) {
        if (!art::canBeDrawn(puzzle.givens().layout()))
            return Reading::tooMuchToPaint();
    }
    return PuzzleList::of(std::move(read->puzzles));
}

} // namespace ninefold
