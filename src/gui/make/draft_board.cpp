#include "gui/make/draft_board.h"

#include "core/rules.h"
#include "generator/generator.h"
#include "gui/activities/waiting_activity.h"
#include "gui/digit_keys.h"
#include "gui/make/draft_scene.h"
#include "gui/make/draft_words.h"
#include "gui/session/session.h"
#include "text/reading/reading.h"

namespace ninefold {

DraftBoard::DraftBoard(Session& session)
    : m_session(session), m_kept(session.settings), m_editor(m_kept.read()),
      m_check([this] { followCheck(); }), m_correction(session.changes)
{
    m_keepSoon.setInterval(std::chrono::milliseconds(300));
    m_keepSoon.setSingleShot(true);
    QObject::connect(&m_keepSoon, &QTimer::timeout, &m_keepSoon, [this] { keep(); });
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
        // No format can hold unfinished regions or an impossible cage.
        return !m_editor.draft().fault();
    }
    Q_UNREACHABLE();
}

Puzzle DraftBoard::shown() const
{
    Puzzle puzzle(m_editor.draft().position(), QString::fromStdString(m_editor.credits().title));
    puzzle.setAuthor(QString::fromStdString(m_editor.credits().author));
    return puzzle;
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
    if (command == Activity::Command::Confirm)
        confirm();
    else if (command == Activity::Command::Space && !m_correction.isMovingCorners())
        edit(&GridEditor::typeBlank);
    else
        return false;
    return true;
}

void DraftBoard::take(Import found)
{
    if (found.picture) {
        takePicture(*found.picture);
    } else if (!found.text) {
        replaceWith(found.text.error());
    } else if (found.text->puzzles.front().givens().layout().publication()) {
        // A draft could not keep its setter's words and drawings.
        m_session.imports.open(std::move(found));
    } else {
        replaceWith(found.text->puzzles.front());
        if (const auto count = static_cast<int>(found.text->puzzles.size()); count > 1) {
            m_session.notices.say({.title = tr("That is a list of %n puzzle(s)", nullptr, count),
                                   .body = tr("This is the first.")});
        }
    }
}

void DraftBoard::edit(const std::function<void(GridEditor&)>& change)
{
    const Changes::Batch batch(m_session.changes);
    m_session.notices.clear();
    change(m_editor);
    followEditor();
    keep();
}

void DraftBoard::select(Cell cursor, CellSet cells)
{
    const Changes::Batch batch(m_session.changes);
    m_editor.select(cursor, cells);
    followEditor();
    if (!m_keepSoon.isActive())
        m_keepSoon.start();
}

void DraftBoard::mend(const PageTopic& topic)
{
    const Changes::Batch batch(m_session.changes);
    if (const auto* givens = std::get_if<Grid>(&topic))
        replaceWith(Puzzle(*givens));
    else if (const auto* error = std::get_if<ReadError>(&topic))
        replaceWith(*error);
    else if (const auto* reading = std::get_if<PictureReading>(&topic))
        takePicture(*reading);
    else
        return;
    m_editor.beginMending();
}

void DraftBoard::confirm()
{
    // What is being read is about to replace the draft.
    if (m_session.activities.has(Activity::Kind::Waiting))
        return;
    if (m_correction.isMovingCorners()) {
        readPictureAgain();
        return;
    }
    // A slow search goes on at the board, where the player can already begin.
    m_isPlayWanted = isBriefCheck();
    if (m_isPlayWanted || !isPlayable())
        return;
    const Changes::Batch batch(m_session.changes);
    const Puzzle puzzle = shown();
    edit(&GridEditor::finish);
    m_session.imports.play(puzzle);
}

bool DraftBoard::stepBack()
{
    const Changes::Batch batch(m_session.changes);
    if (m_correction.isMovingCorners() && m_correction.reading()->scan) {
        m_correction.resetCorners();
    } else if (!m_editor.selection().isSingle()) {
        select(m_editor.cursor(), {m_editor.cursor()});
    } else {
        edit(&GridEditor::giveUpMending);
        return false;
    }
    return true;
}

void DraftBoard::rest()
{
    m_isPlayWanted = false;
    if (m_keepSoon.isActive())
        keep();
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

Scene DraftBoard::scene() const
{
    Scene scene = sceneOf(m_editor);
    if (showsDiagnosis())
        scene.shaded = m_check.diagnosis().differing;
    return scene;
}

std::optional<Message> DraftBoard::verdict()
{
    if (isBriefCheck())
        return std::nullopt;
    if (!showsDiagnosis())
        return DraftWords::obstacle(m_editor).value_or(
            DraftWords::verdict(m_editor.draft(), m_check));
    return DraftWords::advice(m_check.diagnosis(), [this] {
        // The card outlasts its diagnosis by a moment.
        if (showsDiagnosis())
            edit([this](GridEditor& editor) { editor.add(m_check.diagnosis().clues); });
    });
}

std::optional<Message> DraftBoard::pictureAdvice()
{
    return m_correction.advice([this](Candidate repair) {
        Grid clue(m_editor.draft().position().givens.sharedLayout());
        clue.set(repair.cell, repair.digit);
        edit([&clue](GridEditor& editor) { editor.add(clue); });
    });
}

bool DraftBoard::isPlayable() const
{
    return !DraftWords::obstacle(m_editor) && m_check.verdict() != Verdict::None;
}

void DraftBoard::replaceWith(const Puzzle& puzzle)
{
    const CellSet wrong = clashingCells(puzzle.givens());
    edit([&](GridEditor& editor) {
        editor.replace({puzzle.givens()}, wrong.empty() ? Cell() : wrong.first(),
                       {puzzle.title().toStdString(), puzzle.author().toStdString()});
    });
}

void DraftBoard::replaceWith(const ReadError& error)
{
    if (error.draft) {
        const bool hasRow = error.row >= 1 && error.row <= error.draft->layout().side();
        const Cell fault = error.cell.value_or(Cell::at(hasRow ? error.row - 1 : 0, 0));
        edit([&](GridEditor& editor) { editor.replace({*error.draft}, fault); });
    }
    m_session.notices.say({Message::Tone::Bad,
                           error.draft ? tr("The text has a problem") : tr("No puzzle was read"),
                           Reading::refusal(error)});
}

void DraftBoard::takePicture(const PictureResult& result)
{
    if (result) {
        edit([&result](GridEditor& editor) { editor.replace(*result); });
        return;
    }
    Message refusal{Message::Tone::Bad, tr("No puzzle was read"), result.error().reason};
    if (const auto& unread = result.error().unread; unread && !m_correction.isMovingCorners())
        refusal.choices = {{tr("Point out the grid…"), [this, unread] { takePicture(*unread); }}};
    m_session.notices.say(std::move(refusal));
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
    const Position& position = m_editor.draft().position();
    const bool mayBeWhole = position.layout().isClassic()
                                ? position.givens.filledCells().size() >= fewestClues
                                : m_editor.isComplete();
    m_isPlayWanted = false;
    m_check.check(DraftWords::obstacle(m_editor) ? std::nullopt : std::optional(position.givens),
                  mayBeWhole);
    m_correction.follow(m_editor.picture(), position);
}

void DraftBoard::followCheck()
{
    const Changes::Batch batch(m_session.changes);
    if (std::exchange(m_isPlayWanted, false))
        confirm();
}

void DraftBoard::keep()
{
    m_keepSoon.stop();
    m_kept.write(m_editor);
}

bool DraftBoard::isBriefCheck() const
{
    return m_check.solving().isRunning() && !m_check.solving().isSlow();
}

bool DraftBoard::showsDiagnosis() const
{
    // While more clues than this are missing, the puzzle is probably still being typed.
    constexpr int fewClues = 3;
    const int missing = m_check.diagnosis().clues.filledCells().size();
    return missing > 0 && (missing <= fewClues || m_editor.isComplete());
}

} // namespace ninefold
