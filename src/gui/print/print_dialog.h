#pragma once

#include "gui/print/printable.h"

#include <QDialog>

namespace ninefold {

/// Prints a puzzle, a collection or a new booklet, to a printer or a PDF, with a live preview.
/// Make one each time the player asks to print: it may look for printers at once.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    explicit PrintDialog(Printable printable, QWidget* parent = nullptr);

signals:
    /// Just before the dialog closes. The report is a sentence, to be shown as plain text.
    void printed(const QString& report);
};

} // namespace ninefold
