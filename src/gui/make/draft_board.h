#pragma once

#include "gui/make/draft_advice.h"
#include "gui/make/kept_drafts.h"
#include "gui/picture/picture_correction.h"
#include "gui/session/front_board.h"
#include "gui/session/navigation.h"

namespace ninefold {

/// The puzzle that is being made, with its advice and its picture. It belongs to the session, so
/// it outlasts the page that shows it.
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
    void useClueTool(const std::function<void(ClueTool&)>& use);
    void select(Cell cursor, CellSet cells);
    /// The page has come into view. The setter's own draft is put aside for a puzzle, a faulty
    /// text or a picture.
    void enter(const PageTopic& topic);
    void open(const StoredDraft& stored);
    /// False where the file cannot be changed.
    bool remove(const StoredDraft& stored);
    /// Enter. It plays the puzzle once the verdict has come, or reads within the moved corners.
    void confirm();
    /// Plays it without a trace in the saved games, and leaves the draft open.
    void test();
    /// Brings back the player's own game. The next test of the same draft goes on from this one.
    void endTest();
    /// Copies its link, once the verdict has come.
    void share();
    /// Esc. False where it leaves the page.
    bool stepBack();
    /// The page has gone out of view.
    void rest();

    void goToNextDoubt();
    void turnPicture();
    /// Shows the picture's corners to be moved, and the next time reads within them.
    void toggleCorners();

    [[nodiscard]] const GridEditor& editor() const { return m_editor; }
    [[nodiscard]] PictureCorrection& correction() { return m_correction; }
    [[nodiscard]] DraftAdvice& advice() { return m_advice; }
    [[nodiscard]] std::optional<Message> pictureAdvice();
    [[nodiscard]] bool isBusy() const
    {
        return m_advice.check().question() || m_correction.isBusy();
    }

private:
    using Deed = void (DraftBoard::*)();

    /// False where the puzzle's rules are not all known.
    bool bring(const Puzzle& puzzle);
    void bring(const ReadError& error);
    void takePicture(const PictureResult& result);
    /// Beside a picture it accepts what was read, where it would else type a blank over it.
    void pressSpace();
    void readPictureAgain();
    void followEditor();
    void followCheck();
    /// The mirror images take their digits from a solution, so they wait for the verdict.
    void mirrorGivens();
    /// False where the deed must wait for the verdict, which will call it, or cannot be done.
    bool isReadyFor(Deed deed);

    Session& m_session;
    KeptDrafts m_kept;
    GridEditor m_editor;
    DraftAdvice m_advice;
    PictureCorrection m_correction;
    std::optional<Game> m_test;
    DraftKey m_testedDraft{};
    Deed m_awaited = nullptr;
};

} // namespace ninefold
