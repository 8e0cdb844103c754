#include "cli/commands/commands.h"
#include "cli/messages.h"
#include "cli/output.h"
#include "platform/console.h"

#include <algorithm>
#include <array>
#include <exception>

namespace ninefold::cli {
namespace {

constexpr std::array commandMakers{
    solveCommand,     countCommand, checkCommand, validateCommand, generateCommand, gridsCommand,
    classroomCommand, rateCommand,  hintCommand,  explainCommand,  convertCommand,  serveCommand};

QString overview()
{
    constexpr int nameWidth = 26;
    QString text = QString("Usage: %1 COMMAND [arguments] [options]\n\n"
                           "Solves, generates, rates, explains and converts Sudoku puzzles.\n\n"
                           "Commands:\n")
                       .arg(programName);
    for (const auto make : commandMakers) {
        const Command command = make();
        text += "  " + (command.name + ' ' + command.operands).leftJustified(nameWidth)
                + command.summary + '\n';
    }
    return text
           + QString(
                 "\nINPUT is a file, a puzzle written out, or standard input ('-' or nothing).\n"
                 "'%1 COMMAND --help' gives a command's options; --version, the version.\n\n"
                 "Exit status: 0 done; 1 the answer for some puzzle is no; 2 bad usage,\n"
                 "unreadable input or a failed write.\n")
                 .arg(programName);
}

ExitStatus print(const QString& text)
{
    return writeAll("-", text.toStdString());
}

ExitStatus printVersion()
{
    return print(QString(programName) + " " NINEFOLD_VERSION "\n");
}

/// Options with a value may come before the command, as in `--seed 1 -c 100`.
qsizetype placeOfCommand(const QStringList& words)
{
    qsizetype place = 0;
    while (place < words.size() && words[place].startsWith(u"--") && words[place] != u"--help"
           && words[place] != u"--version")
        place += words[place].contains(u'=') ? 1 : 2;
    return place < words.size() ? place : 0;
}

ExitStatus run(const Command& command, const QStringList& words)
{
    try {
        const Arguments arguments(command, words);
        if (arguments.has("help"))
            return print(arguments.helpText());
        return arguments.has("version") ? printVersion() : command.run(arguments);
    } catch (const UsageError& error) {
        printMessage(error.message);
        printMessage(QString("See '%1 %2 --help'.").arg(programName, command.name));
        return ExitStatus::Error;
    }
}

ExitStatus dispatch(QStringList words)
{
    if (words.empty()) {
        platform::writeTo(platform::Stream::Error, overview().toStdString());
        return ExitStatus::Error;
    }
    if (words.first() == u"help") {
        words.removeFirst();
        words.append("--help");
    }

    const QString name = words.takeAt(placeOfCommand(words));
    if (name == u"--help" || name == u"-h")
        return print(overview());
    if (name == u"--version")
        return printVersion();
    for (const auto make : commandMakers) {
        if (const Command command = make(); command.name == name)
            return run(command, words);
    }
    printMessage(QString("There is no command '%1'. See '%2 --help'.").arg(name, programName));
    return ExitStatus::Error;
}

} // namespace
} // namespace ninefold::cli

int main(int argc, char* argv[])
{
    using namespace ninefold::cli;

    ninefold::platform::prepareStreams();
    try {
        return static_cast<int>(dispatch(ninefold::platform::argumentsOf(argc, argv)));
    } catch (const std::exception& error) {
        // Unwinding has discarded any partial file.
        printMessage(messageFor(error));
        return static_cast<int>(ExitStatus::Error);
    }
}
