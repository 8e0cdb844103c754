#pragma once

class QCommandLineParser;

/// `ninefold --print-to`: a PDF from the command line, with no window, printer or stored choice.
namespace ninefold {

/// Adds `--print-to` and the options that go with it. The puzzles are the positional argument.
void addPrintOptions(QCommandLineParser& parser);

/// Needs a QGuiApplication. Returns the exit status: 0, or 2 with the cause on standard error.
[[nodiscard]] int runPrintCommand(const QCommandLineParser& parser);

} // namespace ninefold
