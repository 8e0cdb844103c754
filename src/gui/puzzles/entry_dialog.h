#pragma once

#include "formats/read_error.h"
#include "gui/puzzles/grid_editor.h"

#include <QDialog>

#include <memory>

namespace ninefold {

namespace Ui {
class EntryDialog;
}
struct Diagnosis;

/// "Enter a Puzzle". It can be accepted only with givens that have a solution, perhaps several.
class EntryDialog : public QDialog {
    Q_OBJECT

public:
    explicit EntryDialog(QWidget* parent = nullptr);
    ~EntryDialog() override;

    /// Starts from givens that were read but clash, or have no solution or several.
    void mend(const Grid& givens);
    /// Starts from the error's draft, with the cursor at the fault and the reason in view.
    void mend(const ReadError& error);

    [[nodiscard]] const Grid& givens() const { return m_editor.grid(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addDigitPad();
    void connectButtons();
    bool editWith(const QKeyEvent& event);
    void paste();
    void showReason(const QString& reason);
    void refresh();
    void showVerdict(const Diagnosis& diagnosis, bool showsDoubts);

    std::unique_ptr<Ui::EntryDialog> m_ui;
    GridEditor m_editor;
};

} // namespace ninefold
