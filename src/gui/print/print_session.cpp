#include "gui/print/print_session.h"

#include "gui/print/print_words.h"
#include "render/paper/page_painter.h"
#include "text/reading/reading.h"

#include <QDir>

namespace ninefold {

PrintSession::PrintSession(Printable printable) : m_planner(std::move(printable))
{
    m_progressTimer.setInterval(100);
    connect(&m_progressTimer, &QTimer::timeout, this, &PrintSession::changed);
}

void PrintSession::choose(const PrintChoices& choices)
{
    const PrintChoices old = std::exchange(m_choices, choices);
    const Result<PrintRun, QString> plan = m_planner.plan(choices);
    m_run = plan ? std::optional(*plan) : std::nullopt;
    m_problem = plan ? QString() : plan.error();
    m_remark.clear();
    m_wasPrinterAskedFor |= old.toPdf && !choices.toPdf;

    if (choices.toPdf) {
        m_enquiry.cancel();
        m_facts = {};
    } else if (!m_knowsPrinters) {
        lookForPrinters();
    } else if (old.toPdf || old.printer.name != choices.printer.name
               || old.options.paper != choices.options.paper) {
        askChosenPrinter();
    }
    emit pagesChanged();
    emit changed();
}

bool PrintSession::canStart() const
{
    return m_run && !isPrinting()
           && (m_choices.toPdf || (m_knowsPrinters && !m_enquiry.isRunning()));
}

int PrintSession::percentDone() const
{
    return isPrinting() ? static_cast<int>(100 * *m_pagesDone / m_run->pageCount()) : 0;
}

PrintSession::Status PrintSession::status() const
{
    if (!m_problem.isEmpty() || !m_run)
        return {m_problem, true};
    if (isPrinting()) {
        const qint64 total = m_run->pageCount();
        if (!m_choices.toPdf && *m_pagesDone == total)
            return {tr("Waiting for the printer…")};
        return {tr("Making page %1 of %2…").arg(std::min(total, *m_pagesDone + 1)).arg(total)};
    }
    if (!m_choices.toPdf && !m_knowsPrinters)
        return {tr("Looking for printers…")};
    if (m_enquiry.isRunning())
        return {tr("Waiting for the printer…")};
    if (!PagePainter::hasFontFor(PagePainter::titleOf(m_choices.options)))
        return {PrintWords::missingFont(), true};
    if (!m_remark.isEmpty())
        return {m_remark};
    const int pageCount = static_cast<int>(m_run->pageCount());
    if (m_run->booklet.hasRoomierPages())
        return {tr("%n page(s), with fewer puzzles where clues would be too small to read", nullptr,
                   pageCount)};
    return {tr("%n page(s)", nullptr, pageCount)};
}

void PrintSession::savePdf(const QString& path)
{
    start(
        [run = *m_run, path](const std::stop_token& stop, const PageListener& listener) {
            const std::optional<WriteError> error = writePdf(run, path, stop, listener);
            return error ? std::optional(Reading::error(*error)) : std::nullopt;
        },
        tr("Saved as “%1”.").arg(QDir::toNativeSeparators(path)));
}

void PrintSession::sendToPrinter()
{
    PrinterChoice printer = m_choices.printer;
    printer.twoSided = printer.twoSided && m_facts.canPrintTwoSided;
    start(
        [run = *m_run, printer](const std::stop_token& stop, const PageListener& listener) {
            const std::optional<PrinterError> error = print(run, printer, stop, listener);
            return error ? std::optional(PrintWords::error(*error)) : std::nullopt;
        },
        tr("Sent to the printer “%1”.").arg(printer.name));
}

void PrintSession::cancel()
{
    m_output.cancel();
    m_progressTimer.stop();
    emit changed();
}

void PrintSession::lookForPrinters()
{
    if (m_search.isRunning())
        return;
    m_search.start([](const std::stop_token&) { return findPrinters(); },
                   [this](const QStringList& names) {
                       const bool isWanted = m_wasPrinterAskedFor && !m_choices.toPdf;
                       m_knowsPrinters = !names.isEmpty();
                       // Whichever is chosen now, nothing has been asked of it yet.
                       m_choices.printer.name.clear();
                       emit printersFound(names);
                       if (isWanted && names.isEmpty())
                           m_remark = tr("No printer was found. You can save a PDF instead.");
                       emit changed();
                   });
}

void PrintSession::askChosenPrinter()
{
    m_enquiry.start([name = m_choices.printer.name, paper = m_choices.options.paper](
                        const std::stop_token&) { return askPrinter(name, paper); },
                    [this](const PrinterFacts& facts) {
                        m_facts = facts;
                        emit pagesChanged();
                        emit changed();
                    });
}

void PrintSession::start(Output output, const QString& report)
{
    m_problem.clear();
    // A counter of its own, since a cancelled job may still finish a page.
    m_pagesDone = std::make_shared<std::atomic<qint64>>(0);
    m_output.start([output = std::move(output), done = m_pagesDone](
                       const std::stop_token& stop) { return output(stop, [&] { ++*done; }); },
                   [this, report](const std::optional<QString>& failure) {
                       m_progressTimer.stop();
                       m_problem = failure.value_or(QString());
                       emit changed();
                       if (!failure)
                           emit finished(report);
                   });
    m_progressTimer.start();
    emit changed();
}

} // namespace ninefold
