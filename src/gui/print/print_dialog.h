#pragma once

#include "gui/print/print_choices.h"

#include <QDialog>

#include <memory>
#include <optional>

namespace ninefold {

class PrintSession;
class Settings;
namespace Ui {
class PrintDialog;
}

/// Prints a puzzle, a collection or a new booklet, to a printer or a PDF, with a live preview.
/// Make one each time the player asks to print: it may look for printers at once.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    PrintDialog(Printable printable, Settings& settings, QWidget* parent = nullptr);
    ~PrintDialog() override;
    Q_DISABLE_COPY_MOVE(PrintDialog)

    /// Starts the job.
    void accept() override;
    /// Cancels the job if one is running, and otherwise closes.
    void reject() override;
    void done(int result) override;

signals:
    /// Just before the dialog closes. The report is a sentence, to be shown as plain text.
    void printed(const QString& report);

private:
    void connectParts();
    void fitToScreen();
    void askForPdfPath();
    void turnPage(int step);
    void showStatus();

    Settings& m_settings;
    std::unique_ptr<Ui::PrintDialog> m_ui;
    std::unique_ptr<PrintSession> m_session;
    QString m_pdfFolder;
    /// Set by "Print All", which must not change what Ctrl+P offers next time.
    std::optional<PrintChoices::Source> m_usualSource;
    /// Among the chosen pages, from 0.
    int m_previewed = 0;
};

} // namespace ninefold
