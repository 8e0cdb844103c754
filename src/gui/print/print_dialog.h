#pragma once

#include "gui/print/print_choices.h"

#include <QDialog>

#include <memory>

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
    /// The dialog has closed. The title is the booklet's, and may be empty.
    void playWanted(const ninefold::BookletRecipe& booklet, const QString& title);
    /// The dialog is still open, since the player may yet turn back.
    void exportWanted(const ninefold::BookletRecipe& booklet, const QString& title);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectParts();
    void fitToScreen();
    void fitPreview();
    void showFocus();
    void askForPdfPath();
    void turnPage(int step);
    void showStatus();

    Settings& m_settings;
    std::unique_ptr<Ui::PrintDialog> m_ui;
    std::unique_ptr<PrintSession> m_session;
    QString m_pdfFolder;
    /// Among the chosen pages, from 0.
    int m_previewed = 0;
};

} // namespace ninefold
