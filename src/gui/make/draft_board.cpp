#include "gui/make/draft_board.h"

#include "core/rules.h"
#include "formats/imprint.h"
#include "formats/writer.h"
#include "gui/keys.h"
#include "gui/make/draft_puzzle.h"
#include "gui/session/session.h"
#include "storage/days.h"
#include "text/reading/reading.h"

#include <QClipboard>
#include <QGuiApplication>

namespace ninefold {

namespace {

/// A setter solves until they are stuck, adds a clue, and goes on from there.
Position startOfTest(const Grid& givens, const std::optional<Game>& last)
{
    Position start{givens};
    if (!last || last->isComplete() || last->givens.layout().cells() != givens.layout().cells())
        return start;
    for (const Cell cell : givens.blankCells())
        start.marks[cell] = last->position.marks[cell];
    return start;
}

/// Words that came with a pasted puzzle cannot know of a rule that is added to it.
bool outgrowsItsWords(const DraftState& before, const DraftState& after)
{
    const auto isNew = [&before](const Clue& clue) {
        return !before.draft.layout().plan().has(clue.kind);
    };
    return after.key == before.key && !after.heading.statesRules && !after.heading.words.isEmpty()
           && std::ranges::any_of(after.draft.layout().clues(), isNew);
}

} // namespace

DraftBoard::DraftBoard(Session& session)
    : m_session(session), m_kept(session.autosave), m_editor(m_kept.resume()),
      m_advice(session, *this, [this] { followCheck(); }), m_correction(session.changes)
{
    followEditor();
}

bool DraftBoard::allows(Use use) const
{
    switch (use) {
    case Use::Undo:
        return m_editor.canUndo();
    case Use::Redo:
        return m_editor.canRedo();
    case Use::Erase:
        return true;
    case Use::Copy:
        // No format can hold unfinished regions or an impossible clue.
        return !m_editor.draft().fault();
    }
    Q_UNREACHABLE();
}

Puzzle DraftBoard::shown() const
{
    const DraftState& state = m_editor.state();
    return state.heading.words.trimmed().isEmpty()
               ? titledPuzzleOf(state)
               : publishedPuzzleOf(state, m_advice.check().findings());
}

const Layout& DraftBoard::keyLayout() const
{
    return *m_editor.typedLayout();
}

void DraftBoard::type(const NumberKey& key)
{
    edit([&key](GridEditor& editor) { editor.type(key.digit); });
}

bool DraftBoard::handle(Activity::Command command)
{
    // Whoever presses Enter after a clue means to end it, unless a whole killer has been copied.
    const DraftState& state = m_editor.state();
    const bool isAtClue = std::holds_alternative<ClueKind>(state.tool)
                          && (state.tool != cageTool || !state.isComplete);
    if (command == Activity::Command::Confirm && isAtClue && !m_correction.isMovingCorners())
        select(state.cursor, {state.cursor});
    else if (command == Activity::Command::Confirm)
        confirm();
    else if (command == Activity::Command::Space && !m_correction.isMovingCorners())
        pressSpace();
    else
        return false;
    return true;
}

void DraftBoard::take(Import found)
{
    if (found.picture) {
        takePicture(*found.picture);
    } else if (!found.text) {
        bring(found.text.error());
    } else if (!bring(found.text->puzzles.front())) {
        m_session.imports.open(std::move(found));
    } else if (const auto count = static_cast<int>(found.text->puzzles.size()); count > 1) {
        m_session.notices.say({.title = tr("That is a list of %n puzzle(s)", nullptr, count),
                               .body = tr("This is the first.")});
    }
}

void DraftBoard::edit(const std::function<void(GridEditor&)>& change)
{
    const Changes::Batch batch(m_session.changes);
    m_session.notices.clear();
    const DraftState before = m_editor.state();
    change(m_editor);
    if (outgrowsItsWords(before, m_editor.state())) {
        m_editor.stateRules();
        m_session.notices.say({.title = tr("The rules have grown"),
                               .body = tr("Ninefold’s sentences now follow your own words, so that "
                                          "the new rule is stated.")});
    }
    m_kept.follow(before, m_editor);
    followEditor();
    mirrorGivens();
}

void DraftBoard::useClueTool(const std::function<void(ClueTool&)>& use)
{
    edit([&use](GridEditor& editor) { editor.useClueTool(use); });
}

void DraftBoard::select(Cell cursor, CellSet cells)
{
    const Changes::Batch batch(m_session.changes);
    m_editor.select(cursor, cells);
    followEditor();
}

void DraftBoard::enter(const PageTopic& topic)
{
    const Changes::Batch batch(m_session.changes);
    const DraftKey own = m_editor.state().key;
    followEditor();
    if (const auto* error = std::get_if<ReadError>(&topic)) {
        bring(*error);
    } else if (std::holds_alternative<PuzzleToType>(topic)) {
        if (m_editor.state().isComplete)
            edit(&GridEditor::openBlank);
    } else if (const auto* reading = std::get_if<PictureReading>(&topic)) {
        takePicture(*reading);
    } else if (const auto* puzzle = std::get_if<Puzzle>(&topic); puzzle && !bring(*puzzle)) {
        m_session.notices.say({Message::Tone::Bad, tr("That puzzle cannot be edited"),
                               tr("It is played as it is drawn, since Ninefold does not know all "
                                  "of its rules.")});
    }
    if (m_editor.state().key != own)
        m_editor.beginMending();
}

void DraftBoard::open(const StoredDraft& stored)
{
    edit([&](GridEditor& editor) { m_kept.open(stored, editor); });
}

bool DraftBoard::remove(const StoredDraft& stored)
{
    const Changes::Batch batch(m_session.changes);
    const bool isRemoved = m_kept.remove(stored, m_editor);
    followEditor();
    return isRemoved;
}

void DraftBoard::confirm()
{
    if (m_correction.isMovingCorners() && !m_session.activities.has(Activity::Kind::Waiting))
        return readPictureAgain();
    if (!isReadyFor(&DraftBoard::confirm))
        return;
    const Changes::Batch batch(m_session.changes);
    const Puzzle puzzle = shown();
    edit(&GridEditor::finish);
    m_session.imports.play(puzzle);
}

void DraftBoard::test()
{
    if (!isReadyFor(&DraftBoard::test))
        return;
    const Puzzle puzzle = shown();
    if (const Game& atBoard = m_session.document.game(); atBoard.isTrial)
        m_test = atBoard;
    if (!m_test || m_test->givens != puzzle.givens() || m_test->isComplete())
        m_test = newGame(startOfTest(puzzle.givens(),
                                     m_testedDraft == m_editor.state().key ? m_test : std::nullopt),
                         Origin::Practice, today());
    m_testedDraft = m_editor.state().key;
    m_test->isTrial = true;
    m_test->title = puzzle.title().toStdString();
    m_test->author = puzzle.author().toStdString();
    m_session.games.detourTo(*m_test);
}

void DraftBoard::endTest()
{
    m_session.clock.catchUp();
    m_test = m_session.document.game();
    m_session.games.goBack();
}

void DraftBoard::share()
{
    if (!isReadyFor(&DraftBoard::share))
        return;
    const Findings& findings = m_advice.check().findings();
    QGuiApplication::clipboard()->setText(
        QString::fromStdString(puzzleLink(publishedPuzzleOf(m_editor.state(), findings))));
    if (takesLetters(m_editor.draft().layout())) {
        m_session.notices.say({Message::Tone::Advice, tr("Link copied"),
                               tr("Ninefold opens all of it. SudokuPad shows the puzzle, but "
                                  "takes no digit past 9.")});
    } else if (findings.has(Verdict::Unique)) {
        m_session.notices.say({Message::Tone::Good, tr("Link copied"),
                               tr("It opens in SudokuPad, with the title, rules and solution.")});
    } else {
        m_session.notices.say({Message::Tone::Advice, tr("Link copied, without a solution"),
                               tr("The draft is not known to have just one.")});
    }
}

bool DraftBoard::stepBack()
{
    const Changes::Batch batch(m_session.changes);
    if (m_correction.isMovingCorners() && m_correction.reading()->scan) {
        m_correction.resetCorners();
    } else if (m_editor.letGo()) {
        followEditor();
    } else if (!m_advice.stop()) {
        if (m_editor.state().isMending)
            edit(&GridEditor::giveUpMending);
        return false;
    }
    return true;
}

void DraftBoard::rest()
{
    m_awaited = nullptr;
    m_advice.rest();
}

void DraftBoard::goToNextDoubt()
{
    if (m_correction.doubtful().empty())
        return;
    const Cell next = m_correction.doubtAfter(m_editor.cursor());
    edit([next](GridEditor& editor) { editor.goToDoubt(next); });
}

void DraftBoard::turnPicture()
{
    const Changes::Batch batch(m_session.changes);
    m_correction.turn();
    if (!m_correction.isMovingCorners())
        readPictureAgain();
}

void DraftBoard::toggleCorners()
{
    const Changes::Batch batch(m_session.changes);
    // The corners stay in view until they have proved to hold a grid.
    if (m_correction.isMovingCorners())
        readPictureAgain();
    else
        m_correction.beginMovingCorners();
}

std::optional<Message> DraftBoard::pictureAdvice()
{
    return m_correction.advice(m_editor.cursor(), [this](Candidate repair) {
        Grid clue(m_editor.draft().position().givens.sharedLayout());
        clue.set(repair.cell, repair.digit);
        edit([&clue](GridEditor& editor) { editor.add(clue); });
    });
}

bool DraftBoard::bring(const Puzzle& puzzle)
{
    const Layout& layout = puzzle.givens().layout();
    const std::optional<Position> bare =
        layout.isAsDrawn() ? keyedPositionOf(layout) : Position{puzzle.bare().givens()};
    if (!bare)
        return false;
    const Imprint imprint = imprintOf(layout);
    const Heading heading{puzzle.title(), puzzle.author(), imprint.words, imprint.statesRules};
    // A link that is pasted back would only make a second copy.
    if (*bare == m_editor.draft().position() && heading == m_editor.state().heading
        && !m_editor.state().isBlank() && !m_editor.draft().fault()) {
        m_session.notices.say({.title = tr("That is the draft that is open")});
        return true;
    }
    if (const std::optional<StoredDraft> kept = m_kept.findSame(*bare, heading)) {
        open(*kept);
        return true;
    }
    const CellSet wrong = clashingCells(bare->givens);
    edit([&](GridEditor& editor) {
        editor.bring(*bare, wrong.empty() ? Cell() : wrong.first(), heading);
    });
    const Publication* publication = layout.publication();
    if (!layout.isAsDrawn() && publication
        && (publication->fog || !publication->drawings.empty())) {
        m_session.notices.say({.title = tr("Only the clues were taken"),
                               .body = tr("A draft has no fog, and none of the setter’s own "
                                          "drawings. Check that the rules in words still fit.")});
    }
    return true;
}

void DraftBoard::bring(const ReadError& error)
{
    if (error.draft) {
        const bool hasRow = error.row >= 1 && error.row <= error.draft->layout().side();
        const Cell fault = error.cell.value_or(Cell::at(hasRow ? error.row - 1 : 0, 0));
        edit([&](GridEditor& editor) { editor.bring({*error.draft}, fault); });
    }
    m_session.notices.say({Message::Tone::Bad,
                           error.draft ? tr("The text has a problem") : tr("No puzzle was read"),
                           Reading::refusal(error)});
}

void DraftBoard::takePicture(const PictureResult& result)
{
    if (result) {
        edit([&result](GridEditor& editor) { editor.bring(*result); });
        return;
    }
    Message refusal{Message::Tone::Bad, tr("No puzzle was read"), result.error().reason};
    if (const auto& unread = result.error().unread; unread && !m_correction.isMovingCorners())
        refusal.choices = {{tr("Point out the grid…"), [this, unread] { takePicture(*unread); }}};
    m_session.notices.say(std::move(refusal));
}

void DraftBoard::pressSpace()
{
    const DraftState& state = m_editor.state();
    const bool isCorrecting =
        state.picture && state.selection.isSingle() && state.open != DraftState::Open::Number
        && (state.tool == cageTool || std::holds_alternative<CellTool>(state.tool));
    if (!isCorrecting)
        return edit(&GridEditor::typeBlank);
    const Changes::Batch batch(m_session.changes);
    if (m_correction.doubtful().contains(state.cursor))
        edit(&GridEditor::acceptReading);
    goToNextDoubt();
}

void DraftBoard::readPictureAgain()
{
    m_session.activities.start<WaitingActivity>(WaitingActivity::For::Puzzle, tr("Reading…"))
        .run(
            [picture = m_correction.reading()->picture,
             corners = m_correction.corners()](const std::stop_token& /*stop*/) {
                return PictureReader::readWithin(picture, corners);
            },
            [this](const PictureResult& result) { takePicture(result); });
}

void DraftBoard::followEditor()
{
    m_awaited = nullptr;
    m_advice.follow();
    m_correction.follow(m_editor.picture(), m_editor.draft(), m_editor.state().checked);
}

void DraftBoard::followCheck()
{
    const Changes::Batch batch(m_session.changes);
    const Deed awaited = m_awaited;
    mirrorGivens();
    if (awaited)
        std::invoke(awaited, this);
}

void DraftBoard::mirrorGivens()
{
    const std::optional<Outcome>& outcome = m_advice.check().findings().outcome;
    if (!outcome || outcome->verdict == Verdict::None || m_editor.unmirroredCells().empty())
        return;
    m_editor.mirror(outcome->solution);
    m_kept.follow(m_editor.state(), m_editor);
    followEditor();
}

bool DraftBoard::isReadyFor(Deed deed)
{
    // What is waited for is about to change the draft.
    const bool isFree = !m_session.activities.has(Activity::Kind::Waiting);
    // A slow search goes on at the board, where the player can already begin.
    m_awaited = isFree && m_advice.awaitsVerdict() ? deed : nullptr;
    return isFree && !m_awaited && m_advice.maySolve();
}

} // namespace ninefold
