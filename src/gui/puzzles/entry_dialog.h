#pragma once

#include "formats/reader.h"
#include "gui/puzzles/entry_check.h"
#include "gui/puzzles/kept_drafts.h"
#include "gui/session/message.h"

#include <QDialog>

#include <memory>

namespace ninefold {

namespace Ui {
class EntryDialog;
}
struct PictureReading;

/// "Enter a Puzzle". It cannot be accepted with a puzzle that is known to have no solution. What
/// is typed here is kept until it is played.
class EntryDialog : public QDialog {
    Q_OBJECT

public:
    explicit EntryDialog(QWidget* parent = nullptr);
    ~EntryDialog() override;

    /// Goes on with the draft that was left last, if there is one.
    void resumeDraft();
    /// Starts from a puzzle that was read, with the cursor at its first clash if it has one.
    void startFrom(const Position& position);
    /// Starts from the error's draft, with the cursor at the fault and the reason in view.
    void startFrom(const ReadError& error);
    /// Starts from what was read in a picture, which is shown beside the board.
    void startFrom(const PictureReading& reading);

    [[nodiscard]] const Position& position() const { return m_editor.draft().position(); }
    [[nodiscard]] bool isBusy() const;

    /// Waits a moment for the verdict, if that is still to come.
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
    void takePasted(const ReadResult& result);
    void showNotice(Message message);
    void keepDraft();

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
    KeptDrafts m_kept;
    /// It was asked for, and is not a text or a picture that is being mended.
    bool m_isOwnDraft = false;
    QTimer m_keepSoon;
    EntryCheck m_check;
    BackgroundJob m_pasting;
    bool m_isPlayWanted = false;
    bool m_isMovingCursor = false;
};

} // namespace ninefold
