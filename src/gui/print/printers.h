#pragma once

#include "gui/print/print_preferences.h"
#include "render/paper/page_output.h"

#include <QStringList>

/// The only code that talks to the system's print service. Each call may wait for it, so make
/// them off the window's thread, and only once the player has asked for a printer.
namespace ninefold {

struct PrinterFacts {
    /// In millimeters.
    QMarginsF unprintable;
    bool canPrintTwoSided = false;
};

struct PrinterError {
    enum class Code : std::uint8_t { NotFound, CannotStart, Refused };

    Code code = Code::NotFound;
    QString printer;
    /// For `Refused`: the print service's reason.
    QString detail;
};

/// The default printer comes first.
[[nodiscard]] QStringList findPrinters();
[[nodiscard]] PrinterFacts askPrinter(const QString& name, Paper paper);

/// Once stopped, nothing is printed.
[[nodiscard]] std::optional<PrinterError> print(PrintRun run, const PrinterChoice& choice,
                                                const std::stop_token& stop = {},
                                                const PageListener& listener = {});

} // namespace ninefold
