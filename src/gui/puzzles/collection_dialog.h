#pragma once

#include "formats/reader.h"
#include "gui/puzzles/collection_model.h"

#include <QDialog>

#include <memory>

namespace ninefold {

namespace Ui {
class CollectionDialog;
}

/// Lets the player choose one of a file's puzzles, and tells of the entries that were skipped.
/// It can be kept and shown again; make a new one to ask `isSolved` afresh.
class CollectionDialog : public QDialog {
    Q_OBJECT

public:
    /// `name` is the file's, or empty. `isSolved` is asked on this thread, about puzzles in view.
    CollectionDialog(Collection collection, const QString& name, SolvedTest isSolved,
                     QWidget* parent = nullptr);
    ~CollectionDialog() override;

    [[nodiscard]] const std::vector<Puzzle>& puzzles() const { return m_model.puzzles(); }
    /// The one to play, once the dialog is accepted.
    [[nodiscard]] int chosenIndex() const;

signals:
    /// The player wants all of `puzzles()` on paper. The dialog stays open.
    void printRequested();

private:
    void showSkipped(const std::vector<ReadError>& skipped);

    std::unique_ptr<Ui::CollectionDialog> m_ui;
    CollectionModel m_model;
};

} // namespace ninefold
