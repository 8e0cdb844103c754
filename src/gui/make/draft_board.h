#pragma once

#include "gui/make/draft_check.h"
#include "gui/make/kept_drafts.h"
#include "gui/picture/picture_correction.h"
#include "gui/session/front_board.h"
#include "gui/session/navigation.h"

namespace ninefold {

/// The puzzle that is being made, with its verdict and its picture. It belongs to the session, so
/// it outlasts the page that shows it, and it is kept in the settings until it is played.
class DraftBoard : public FrontBoard {
    Q_DECLARE_TR_FUNCTIONS(ninefold::DraftBoard)

public:
    explicit DraftBoard(Session& session);

    [[nodiscard]] bool allows(Use use) const override;
    [[nodiscard]] Puzzle shown() const override;
    [[nodiscard]] const Layout& keyLayout() const override;
    void undo() override { edit(&GridEditor::undo); }
    void redo() override { edit(&GridEditor::redo); }
    void erase() override { edit(&GridEditor::erase); }
    void type(const NumberKey& key) override;
    bool handle(Activity::Command command) override;
    void take(Import found) override;

    /// Every change of the draft goes through here, and is checked, kept and shown.
    void edit(const std::function<void(GridEditor&)>& change);
    void select(Cell cursor, CellSet cells);
    /// Puts the player's own draft aside for givens, a faulty text or a picture.
    void mend(const PageTopic& topic);
    /// Enter. It plays the puzzle once the verdict has come, or reads within the moved corners.
    void confirm();
    /// Esc. False where it leaves the page.
    bool stepBack();
    /// The page has gone out of view.
    void rest();

    void turnPicture();
    /// Shows the picture's corners to be moved, and the next time reads within them.
    void toggleCorners();

    [[nodiscard]] const GridEditor& editor() const { return m_editor; }
    [[nodiscard]] PictureCorrection& correction() { return m_correction; }
    [[nodiscard]] Scene scene() const;
    /// Nothing during a short check, in which the last words should stay and not flicker.
    [[nodiscard]] std::optional<Message> verdict();
    [[nodiscard]] std::optional<Message> pictureAdvice();
    [[nodiscard]] bool hasSeveralSolutions() const { return m_check.verdict() == Verdict::Several; }
    [[nodiscard]] bool isPlayable() const;
    [[nodiscard]] bool isBusy() const { return m_check.isBusy() || m_correction.isBusy(); }

private:
    void replaceWith(const Puzzle& puzzle);
    void replaceWith(const ReadError& error);
    void takePicture(const PictureResult& result);
    void readPictureAgain();
    void followEditor();
    void followCheck();
    void keep();
    [[nodiscard]] bool isBriefCheck() const;
    [[nodiscard]] bool showsDiagnosis() const;

    Session& m_session;
    KeptDrafts m_kept;
    GridEditor m_editor;
    DraftCheck m_check;
    PictureCorrection m_correction;
    /// An edit is kept at once. A move of the cursor waits, since a held arrow key makes many.
    QTimer m_keepSoon;
    bool m_isPlayWanted = false;
};

} // namespace ninefold
