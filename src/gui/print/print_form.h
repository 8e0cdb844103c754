#pragma once

#include "gui/print/print_choices.h"

#include <QWidget>

#include <memory>

namespace ninefold {

namespace Ui {
class PrintForm;
}

/// The fields of the print dialog.
class PrintForm : public QWidget {
    Q_OBJECT

public:
    explicit PrintForm(QWidget* parent = nullptr);
    ~PrintForm() override;
    Q_DISABLE_COPY_MOVE(PrintForm)

    /// Call it once, before anything else.
    void fill(const Printable& printable, const PrintChoices& choices);
    /// While no printers are known, one entry stands for them all, and the name is the old one.
    [[nodiscard]] PrintChoices choices() const;

    /// The least width that has room for all rows, shown or not.
    [[nodiscard]] int widestMinimum() const { return m_widestMinimum; }

    /// With none, the destination becomes a PDF.
    void setPrinters(const QStringList& names);
    void setTwoSidedPossible(bool possible);

signals:
    void changed();
    void playWanted();
    void exportWanted();

private:
    void watchFields();
    void followSource();
    void showRelevantFields();
    [[nodiscard]] PrintChoices::Source source() const;
    [[nodiscard]] bool isToPdf() const;

    std::unique_ptr<Ui::PrintForm> m_ui;
    PrintChoices m_initial;
    int m_widestMinimum = 0;
    bool m_puzzleHasProgress = false;
    bool m_collectionHasProgress = false;
    bool m_isTwoSidedPossible = false;
};

} // namespace ninefold
