#include "gui/print/list_arguments.h"
#include "gui/print/print_words.h"
#include "gui/terminal_commands.h"
#include "render/paper/page_painter.h"
#include "render/paper/picture_folder.h"

namespace ninefold {

class PicturesCommand {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PicturesCommand)

public:
    static QList<QCommandLineOption> options();
    static PictureFolder::Outcome run(const QCommandLineParser& parser);
};

QList<QCommandLineOption> PicturesCommand::options()
{
    return {
        {"pictures-to",
         tr("Write the puzzles to a folder as 1.svg, 2.svg and so on, without a window. No file is "
            "replaced."),
         "FOLDER"},
        {"format", tr("The format of the pictures."), "svg|png", "svg"},
    };
}

PictureFolder::Outcome PicturesCommand::run(const QCommandLineParser& parser)
{
    const ListArguments arguments(parser);
    if (parser.isSet("print-to"))
        return tr("Give either --print-to or --pictures-to.");
    if (const std::optional<QString> words = arguments.misplaced(printOptions(), "print-to"))
        return *words;
    const QString folder = parser.value("pictures-to");
    if (folder.isEmpty())
        return arguments.badValue("pictures-to", tr("the name of a folder"));
    const QString suffix = parser.value("format").toLower();
    const PictureFormat format =
        suffix == suffixOf(PictureFormat::Png) ? PictureFormat::Png : PictureFormat::Svg;
    if (suffix != suffixOf(format))
        return arguments.badValue("format", tr("svg or png"));
    Parsed<PuzzleList> list = arguments.puzzles();
    if (!list)
        return list.error();

    const QString title = parser.value("title").simplified();
    if (format == PictureFormat::Png && !PagePainter::hasFontFor(title))
        complain(PrintWords::missingFont());
    if (!title.isEmpty())
        list->title = title;
    PictureFolder::Outcome outcome =
        PictureFolder(folder, format, parser.isSet("solutions")).write(*list);
    // No picture shows the code, without which the solutions could not be made later.
    if (outcome && !list->bookletCode.isEmpty())
        platform::writeTo(platform::Stream::Output, list->bookletCode.toStdString() + '\n');
    return outcome;
}

QList<QCommandLineOption> pictureOptions()
{
    return PicturesCommand::options();
}

int runPicturesCommand(const QCommandLineParser& parser)
{
    const PictureFolder::Outcome outcome = PicturesCommand::run(parser);
    if (!outcome) {
        complain(outcome.error());
        return 2;
    }
    for (const QString& flaw : *outcome)
        complain(flaw);
    // Unless a solution is missing, all that was asked for is there.
    return outcome->isEmpty() || !parser.isSet("solutions") ? 0 : 1;
}

} // namespace ninefold
