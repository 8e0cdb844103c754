#include "gui/appearance.h"
#include "gui/background.h"
#include "gui/terminal_commands.h"
#include "gui/window/main_window.h"
#include "platform/console.h"
#include "text/language.h"

#include <QApplication>
#include <QSettings>
#include <QTimer>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <string_view>
#include <thread>

#ifdef NINEFOLD_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

namespace ninefold {
namespace {

constexpr int badUsage = 2;

class Program {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Program)

public:
    static int runWithoutDisplay(int& argc, char** argv);
    static int runWindow(int& argc, char** argv);

private:
    static int play(const QStringList& arguments);
    static int refuse(const QString& reason);
};

/// Qt's own options, such as -platform, have one dash; the window has no others.
bool wantsWindow(std::span<char*> arguments)
{
    return std::ranges::none_of(arguments, [](std::string_view argument) {
        const bool isLongOption = argument.starts_with("--") && argument.size() > 2
                                  && argument[2] >= 'a' && argument[2] <= 'z';
        return isLongOption || argument == "-h" || argument == "-v";
    });
}

/// Reads the system's font configuration on another core, while Qt connects to the display. The
/// first use of a font would otherwise wait for that.
std::jthread warmUpFonts()
{
#ifdef NINEFOLD_FONTCONFIG
    return std::jthread(FcInit);
#else
    return {};
#endif
}

int Program::runWithoutDisplay(int& argc, char** argv)
{
    platform::runInTerminal();
    const auto application = platform::startQuietly<QGuiApplication>(argc, argv);
    const Language language;

    QCommandLineParser parser;
    parser.setApplicationDescription(tr("A calm Sudoku game that teaches."));
    parser.addPositionalArgument("puzzle", tr("A file, or a puzzle written out, to play or print."),
                                 "[FILE | PUZZLE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(printOptions() + pictureOptions() + listOptions());
    parser.addOption(scanOption());
    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(parser.errorText());
    // Answers --help and --version, and exits.
    parser.process(*application);
    if (parser.isSet(scanOption()))
        return runScanCommand(parser);
    return parser.isSet("pictures-to") ? runPicturesCommand(parser) : runPrintCommand(parser);
}

int Program::runWindow(int& argc, char** argv)
{
    std::jthread fonts = warmUpFonts();
    const QApplication application(argc, argv);
    // Waits for it, or Qt would do the same work again.
    fonts = {};
    QStringList arguments = QCoreApplication::arguments().mid(1);
    arguments.removeOne("--");
    if (arguments.size() > 1) {
        const Language language;
        return refuse(tr("Give one file or one puzzle. See ninefold --help."));
    }
    installStyle();

    const int status = play(arguments);
    // A thread that waits for a pipe or a print server must not keep the process alive.
    if (!BackgroundJob::waitForAll(std::chrono::milliseconds(400))) {
        QSettings().sync();
        std::_Exit(status);
    }
    return status;
}

int Program::play(const QStringList& arguments)
{
    MainWindow window;
    if (!arguments.isEmpty())
        window.session().imports.load(importOfArgument(arguments.first()));
    window.show();
    // Reading any picture loads all of Qt's image plugins, which the first paint need not wait for.
    QTimer::singleShot(std::chrono::milliseconds(100), &window, installIcon);
    return QApplication::exec();
}

int Program::refuse(const QString& reason)
{
    complain(reason);
    return badUsage;
}

} // namespace
} // namespace ninefold

int main(int argc, char** argv)
{
    using namespace ninefold;
    QCoreApplication::setOrganizationName("ninefold");
    QCoreApplication::setApplicationName("ninefold");
    QCoreApplication::setApplicationVersion(NINEFOLD_VERSION);
    QGuiApplication::setApplicationDisplayName("Ninefold");
    QGuiApplication::setDesktopFileName("ninefold");
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    return wantsWindow(arguments) ? Program::runWindow(argc, argv)
                                  : Program::runWithoutDisplay(argc, argv);
}
