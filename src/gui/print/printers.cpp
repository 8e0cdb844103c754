#include "gui/print/printers.h"

#include "platform/cups.h"
#include "render/paper/page_painter.h"

#include <QPainter>
#include <QPrinter>
#include <QPrinterInfo>

#include <utility>

namespace ninefold {
namespace {

/// Returns what the printer cannot reach on that paper.
QMarginsF loadPaper(QPrinter& printer, Paper paper)
{
    printer.setPageOrientation(QPageLayout::Portrait);
    printer.setPageSize(pageSizeOf(paper));
    QPageLayout layout = printer.pageLayout();
    layout.setUnits(QPageLayout::Millimeter);
    // Or the origin would be the corner of the printable part, and not of the paper.
    printer.setFullPage(true);
    return layout.minimumMargins();
}

} // namespace

QStringList findPrinters()
{
    QStringList names = QPrinterInfo::availablePrinterNames();
    if (const qsizetype usual = names.indexOf(QPrinterInfo::defaultPrinterName()); usual > 0)
        names.move(usual, 0);
    return names;
}

PrinterFacts askPrinter(const QString& name, Paper paper)
{
    const QPrinterInfo info = QPrinterInfo::printerInfo(name);
    if (info.isNull())
        return {};
    QPrinter printer(info, QPrinter::HighResolution);
    return {.unprintable = loadPaper(printer, paper),
            .canPrintTwoSided = info.supportedDuplexModes().contains(QPrinter::DuplexLongSide)};
}

std::optional<PrinterError> print(PrintRun run, const PrinterChoice& choice,
                                  const std::stop_token& stop, const PageListener& listener)
{
    using enum PrinterError::Code;
    // Given a printer that is gone, QPrinter would quietly take another.
    const QPrinterInfo info = QPrinterInfo::printerInfo(choice.name);
    if (info.isNull())
        return PrinterError{NotFound, choice.name};

    QPrinter printer(info, QPrinter::HighResolution);
    const QMarginsF unprintable = loadPaper(printer, run.booklet.options().paper);
    printer.setDocName(PagePainter::titleOf(run.booklet.options()));
    printer.setColorMode(run.booklet.mayHaveColors() ? QPrinter::Color : QPrinter::GrayScale);
    printer.setDuplex(choice.twoSided ? QPrinter::DuplexLongSide : QPrinter::DuplexNone);
    if (printer.supportsMultipleCopies()) {
        printer.setCopyCount(std::exchange(run.copies, 1));
        printer.setCollateCopies(true);
    }

    QPainter painter;
    if (!painter.begin(&printer))
        return PrinterError{CannotStart, choice.name};
    if (!paintRun(painter, printer, run, unprintable, stop, listener)) {
        const platform::cups::Disconnection disconnection;
        printer.abort();
        painter.end();
        if (stop.stop_requested())
            return std::nullopt;
        return PrinterError{CannotStart, choice.name};
    }
    painter.end();
    if (const std::optional<QString> reason = platform::cups::refusal())
        return PrinterError{Refused, choice.name, *reason};
    return std::nullopt;
}

} // namespace ninefold
