#include "gui/play/cell_input.h"

#include "core/rules.h"
#include "gui/play/like_cells.h"
#include "gui/session/session.h"
#include "text/names.h"

#include <algorithm>
#include <utility>

namespace ninefold {

CellInput::CellInput(Session& session) : m_session(session)
{
    connect(&session.settings, &Settings::changed, this, &CellInput::dropHeldDigit);
    connect(&session.document, &Document::opened, this, [this] {
        m_held.reset();
        setMode(InputMode::Digit);
    });
}

const Layout& CellInput::layout() const
{
    return m_session.document.position().layout();
}

std::vector<InputMode> CellInput::modes() const
{
    using enum InputMode;
    const Preferences& preferences = m_session.settings.get();
    std::vector<InputMode> modes = preferences.noteStyle == NoteStyle::FixedPlaces
                                       ? std::vector{Digit, Note}
                                       : std::vector{Digit, CornerNote, CenterNote};
    const bool offersAll =
        preferences.expertMarks || isFromSetter()
        || (layout().kind().hasRules() && preferences.noteStyle == NoteStyle::CornerAndCenter);
    if (offersAll || m_mode == Color)
        modes.push_back(Color);
    if (offersAll || m_mode == Pen || !m_session.document.position().penMarks.empty())
        modes.push_back(Pen);
    return modes;
}

bool CellInput::isFromSetter() const
{
    // A plain killer is more likely to come from a newspaper.
    const Game& game = m_session.document.game();
    return layout().publication()
           || ((game.origin == Origin::Brought || game.isTrial)
               && layout().kind().with(Rule::Killer, false).hasRules());
}

InputMode CellInput::inCurrentStyle(InputMode mode) const
{
    if (!writesNotes(mode))
        return mode;
    if (m_session.settings.get().noteStyle == NoteStyle::FixedPlaces)
        return InputMode::Note;
    return mode == InputMode::Note ? InputMode::CenterNote : mode;
}

std::optional<InputMode> CellInput::modeInUse() const
{
    return m_marker.tool() ? std::nullopt : std::optional(mode());
}

void CellInput::setMode(InputMode mode)
{
    const Changes::Batch batch(m_session.changes);
    m_mode = mode;
    m_marker.setTool({});
    if (mode == InputMode::Pen)
        m_pen.pickUp();
    else
        m_pen.putDown();
}

void CellInput::putDownTools()
{
    setMode(m_mode == InputMode::Pen ? InputMode::Digit : m_mode);
}

std::optional<Digit> CellInput::chosenKey() const
{
    if (!hasPen())
        return m_held;
    return Digit(valueOfNumber(m_pen.color().value(), layout().symbols()));
}

void CellInput::nextMode()
{
    const std::vector<InputMode> all = modes();
    const auto next = std::ranges::find(all, mode()) + 1;
    setMode(next == all.end() || m_marker.tool() ? all.front() : *next);
}

bool CellInput::canWrite() const
{
    return m_session.activities.allows(Permit::Write);
}

void CellInput::write(Digit digit)
{
    useOn(m_session.selection().cells, digit);
}

void CellInput::write(Digit digit, InputMode mode)
{
    const auto color = Color::tryFrom(digit.number(layout().symbols()));
    if (mode == InputMode::Color && color && m_marker.isColoring())
        m_marker.setColor(*color);
    else if (writeInto(m_session.selection().cells, digit, inCurrentStyle(mode))
             && inCurrentStyle(mode) == InputMode::Note)
        offerCornerMarks(digit, mode);
}

void CellInput::erase(InputMode mode)
{
    if (m_marker.tool() && canWrite()) {
        m_marker.clear(m_session.selection().cells);
        return;
    }
    if (canWrite() && m_session.activities.handle(Activity::Command::Erase))
        return;
    const Position& position = m_session.document.position();
    if (!edit(withErased(position, m_session.selection().cells, inCurrentStyle(mode)))
        && position.givens.filledCells().containsAll(m_session.selection().cells))
        explainGiven();
}

void CellInput::fillNotes()
{
    const CellSet selected = m_session.selection().cells;
    if (m_session.document.hasAutoNotes())
        explain(tr("Auto notes are on"), tr("They already show every candidate."));
    else
        edit(withNotesFilled(m_session.document.position(),
                             selected.isSingle() ? layout().cells() : selected));
}

void CellInput::toggleSet(StruckSet set)
{
    edit(withSetToggled(m_session.document.position(), set));
}

void CellInput::setAutoNotes(bool shown)
{
    const Changes::Batch batch(m_session.changes);
    // The note at which a link begins may be gone.
    m_marker.dropLinkStart();
    m_session.document.setAutoNotes(shown);
}

void CellInput::pressPad(Digit digit)
{
    if (m_session.settings.get().digitFirst && !hasPen())
        toggleHeldDigit(digit);
    else
        write(digit);
}

void CellInput::clickCell(Cell cell)
{
    m_clickChangedNote = false;
    if (clickWrites())
        useOn({cell}, m_held.value());
}

bool CellInput::clickWrites() const
{
    return m_session.settings.get().digitFirst && m_held && !hasPen();
}

void CellInput::clickNote(Candidate note)
{
    if (m_marker.tool())
        return useOn({note.cell}, note.digit);
    // Nobody means to leave a cell without any candidate.
    const Document& document = m_session.document;
    const bool isAnswer =
        mode() == InputMode::Digit && document.hasAutoNotes()
        && document.asShown(document.position()).marks[note.cell].allNotes().isSingle();
    m_clickChangedNote = writeInto({note.cell}, note.digit,
                                   isAnswer ? InputMode::Digit : inCurrentStyle(InputMode::Note));
}

void CellInput::dragNote(Candidate from, Candidate to)
{
    if (canWrite() && m_marker.tool() && !m_marker.isColoring())
        m_marker.link(from, to);
}

void CellInput::doubleClickCell(Cell cell)
{
    // Its first click could not yet be told from a click on a note.
    if (std::exchange(m_clickChangedNote, false))
        m_session.document.undo();
    const Position shown = m_session.document.asShown(m_session.document.position());
    const bool meansColors = mode() == InputMode::Color && !shown.marks[cell].colors.empty();
    if (const auto digit = loneCandidate(shown, cell); digit && !meansColors)
        writeInto({cell}, *digit, InputMode::Digit);
    else
        LikeCells(m_session).select(cell, LikeCells::Selected::Replace);
}

void CellInput::highlight(Digit digit)
{
    if (m_session.settings.get().expertMarks && canWrite())
        m_session.filter.toggle(filterFor(digit));
    else
        toggleHeldDigit(digit);
}

void CellInput::toggleHeldDigit(Digit digit)
{
    m_held = m_held == digit ? std::nullopt : std::optional(digit);
    m_session.changes.announce();
}

void CellInput::dropHeldDigit()
{
    m_held.reset();
    m_session.changes.announce();
}

void CellInput::useOn(CellSet cells, Digit digit)
{
    if (!canWrite())
        return;
    if (m_marker.tool())
        m_marker.mark(cells, digit);
    else if (!hasPen())
        writeInto(cells, digit, mode());
    else if (const auto color = Color::tryFrom(digit.number(layout().symbols())))
        m_pen.setColor(*color);
    else
        explainRefusal(cells, digit, InputMode::Color);
}

bool CellInput::writeInto(CellSet cells, Digit digit, InputMode mode)
{
    const bool isNote = mode == inCurrentStyle(InputMode::Note);
    if ((isNote || mode == InputMode::Digit) && canWrite()
        && m_session.activities.handleWriting({cells, digit, isNote}))
        return true;
    const Preferences& preferences = m_session.settings.get();
    const Position& position = m_session.document.position();
    const bool isAutoNote = isNote && m_session.document.hasAutoNotes();
    const bool changed =
        edit(isAutoNote ? withAutoNoteToggled(position, cells, digit)
                        : withInput(position, cells, digit, mode, preferences.peerNotes()));
    if (!changed)
        explainRefusal(cells, digit, mode);
    return changed;
}

bool CellInput::edit(const Position& after)
{
    if (!canWrite() || after == m_session.document.position())
        return false;
    m_session.document.edit(after);
    return true;
}

void CellInput::explainRefusal(CellSet cells, Digit digit, InputMode mode)
{
    const Position& position = m_session.document.position();
    const QString symbol = Names::digit(layout(), digit);
    if (mode == InputMode::Color) {
        explain(tr("There is no color %1").arg(symbol), tr("The colors go from 1 to 9."));
    } else if (!layout().digits().contains(digit)) {
        explain(tr("This puzzle has no %1").arg(symbol),
                tr("Its digits go from %1 to %2.")
                    .arg(Names::digit(layout(), Digit(1)),
                         Names::digit(layout(), Digit(layout().digitCount()))));
    } else if (position.givens.filledCells().containsAll(cells)) {
        explainGiven();
    } else if (position.digits().filledCells().containsAll(cells)) {
        explain(tr("This cell already has a digit"), tr("Erase it to write notes there."));
    } else if (std::ranges::any_of(cells & position.digits().blankCells(), [&](Cell cell) {
                   return legalDigits(position.digits(), cell).contains(digit);
               })) {
        explain(tr("%1 cannot go here").arg(symbol),
                tr("It is in no set that is left for the cage, so Auto notes leaves it off."));
    } else {
        explain(
            tr("%1 cannot go here").arg(symbol),
            tr("Another %1 on the board rules it out, so Auto notes leaves it off.").arg(symbol));
    }
}

void CellInput::explainGiven()
{
    explain(tr("This digit is a given"), tr("It came with the puzzle, so it cannot be changed."));
}

void CellInput::offerCornerMarks(Digit digit, InputMode mode)
{
    // The next move takes the offer away, so a quick typist may miss the first.
    constexpr int mostOffers = 3;
    if (!isFromSetter() || m_cornerMarkOffers >= mostOffers)
        return;
    ++m_cornerMarkOffers;
    const auto accept = [this, cells = m_session.selection().cells, digit, mode] {
        const Changes::Batch batch(m_session.changes);
        m_session.document.undo();
        m_session.settings.set(&Preferences::noteStyle, NoteStyle::CornerAndCenter);
        writeInto(cells, digit, mode);
    };
    m_session.notices.say(
        {.title = tr("Corner and center marks?"),
         .body = tr("Shift + digit can write in the corners and Ctrl + digit in the center, as in "
                    "SudokuPad. The Edit menu turns that on and off."),
         .choices = {
             {.label = tr("Use them"), .act = accept, .isPrimary = true, .key = Qt::Key_Y}}});
}

void CellInput::explain(const QString& title, const QString& body)
{
    if (canWrite())
        m_session.notices.mention({.title = title, .body = body});
}

} // namespace ninefold
