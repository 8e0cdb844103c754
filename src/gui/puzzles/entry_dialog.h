#pragma once

#include "formats/reader.h"
#include "gui/play/messages.h"
#include "gui/puzzles/entry_check.h"
#include "gui/puzzles/grid_editor.h"

#include <QDialog>

#include <memory>

namespace ninefold {

namespace Ui {
class EntryDialog;
}
struct PictureReading;

/// "Enter a Puzzle". It can be accepted only with a puzzle that has a solution, perhaps several.
class EntryDialog : public QDialog {
    Q_OBJECT

public:
    explicit EntryDialog(QWidget* parent = nullptr);
    ~EntryDialog() override;

    /// Starts from a puzzle that was read, with the cursor at its first clash if it has one.
    void startFrom(const Position& position);
    /// Starts from the error's draft, with the cursor at the fault and the reason in view.
    void startFrom(const ReadError& error);
    /// Starts from what was read in a picture, which is shown beside the board.
    void startFrom(const PictureReading& reading);

    [[nodiscard]] const Position& position() const { return m_editor.draft().position(); }
    [[nodiscard]] bool isBusy() const;

    /// Waits for the verdict, if that is still to come.
    void accept() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitToText();
    void connectBoard();
    void connectButtons();
    void connectPicture();
    bool editWith(const QKeyEvent& event);
    void paste();
    void pastePicture(const QImage& picture);
    void takePasted(const ReadResult& result);
    void showNotice(Message message);

    /// After an edit.
    void refresh();
    /// After an edit or a move of the cursor.
    void followEditor();
    void showTool();
    void showBoard();
    void showVerdict();
    [[nodiscard]] bool showsDiagnosis() const;

    std::unique_ptr<Ui::EntryDialog> m_ui;
    GridEditor m_editor;
    EntryCheck m_check;
    BackgroundJob m_pasting;
    bool m_isPlayWanted = false;
    bool m_isMovingCursor = false;
};

} // namespace ninefold
