#pragma once

class QCommandLineParser;

/// `ninefold --scan PICTURE...`, which prints a line of JSON for each picture.
namespace ninefold {

void addScanOption(QCommandLineParser& parser);
[[nodiscard]] bool asksForScan(const QCommandLineParser& parser);
/// Returns the exit status.
[[nodiscard]] int runScanCommand(const QCommandLineParser& parser);

} // namespace ninefold
