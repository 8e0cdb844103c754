#pragma once

#include "gui/background.h"
#include "gui/print/print_choices.h"

#include <QTimer>

#include <atomic>

namespace ninefold {

/// What the print dialog does: it plans the pages, looks for printers and prints, all without
/// keeping the window waiting. It asks for printers only while the choice is not a PDF.
class PrintSession : public QObject {
    Q_OBJECT

public:
    explicit PrintSession(Printable printable);

    void choose(const PrintChoices& choices);
    /// Null while a choice must change.
    [[nodiscard]] const PrintRun* run() const { return m_run ? &*m_run : nullptr; }
    [[nodiscard]] const PrinterFacts& printerFacts() const { return m_facts; }
    [[nodiscard]] bool canStart() const;
    [[nodiscard]] bool isPrinting() const { return m_output.isRunning(); }
    [[nodiscard]] int percentDone() const;

    struct Status {
        QString text;
        bool isProblem = false;
    };
    [[nodiscard]] Status status() const;

    // Only while `canStart()`.
    void savePdf(const QString& path);
    void sendToPrinter();

    void cancel();

signals:
    /// Any of the above may have changed.
    void changed();
    /// The run or the printer's facts did.
    void pagesChanged();
    void printersFound(const QStringList& names);
    void finished(const QString& report);

private:
    /// Returns the words for its failure, if it fails.
    using Output = std::function<std::optional<QString>(std::stop_token, const PageListener&)>;

    void lookForPrinters();
    void askChosenPrinter();
    void start(Output output, const QString& report);

    PrintPlanner m_planner;
    PrintChoices m_choices;
    std::optional<PrintRun> m_run;
    QString m_problem;
    /// The player has turned from a PDF to a printer, and so must be told if there is none.
    bool m_wasPrinterAskedFor = false;
    /// Until the next choice.
    QString m_remark;
    bool m_knowsPrinters = false;
    PrinterFacts m_facts;
    std::shared_ptr<std::atomic<qint64>> m_pagesDone;
    QTimer m_progressTimer;
    BackgroundJob m_search;
    BackgroundJob m_enquiry;
    BackgroundJob m_output;
};

} // namespace ninefold
