#include "gui/play/pen.h"

#include "gui/play/session.h"

#include <algorithm>

namespace ninefold {

Pen::Pen(Session& session) : m_session(session)
{
    connect(&session.settings, &Settings::changed, this, &Pen::dropHeldDigit);
    connect(&session.document, &Document::opened, this, [this] {
        m_held.reset();
        setMode(InputMode::Digit);
    });
}

std::vector<InputMode> Pen::modes() const
{
    using enum InputMode;
    if (m_session.settings.get().noteStyle == NoteStyle::FixedPlaces)
        return {Digit, Note, Color};
    return {Digit, CornerNote, CenterNote, Color};
}

InputMode Pen::inCurrentStyle(InputMode mode) const
{
    if (mode == InputMode::Digit || mode == InputMode::Color)
        return mode;
    if (m_session.settings.get().noteStyle == NoteStyle::FixedPlaces)
        return InputMode::Note;
    return mode == InputMode::Note ? InputMode::CenterNote : mode;
}

void Pen::setMode(InputMode mode)
{
    m_mode = mode;
    emit changed();
}

void Pen::nextMode()
{
    const std::vector<InputMode> all = modes();
    const auto next = std::ranges::find(all, mode()) + 1;
    setMode(next == all.end() ? all.front() : *next);
}

void Pen::write(Digit digit, InputMode mode)
{
    writeInto(m_cells, digit, inCurrentStyle(mode));
}

void Pen::erase()
{
    edit(withErased(m_session.document.position(), m_cells, mode()));
}

void Pen::fillNotes()
{
    edit(withNotesFilled(m_session.document.position()));
}

void Pen::pressPad(Digit digit)
{
    if (m_session.settings.get().digitFirst)
        toggleHeldDigit(digit);
    else
        write(digit, mode());
}

void Pen::clickCell(Cell cell)
{
    if (m_session.settings.get().digitFirst && m_held)
        writeInto({cell}, *m_held, mode());
}

void Pen::toggleHeldDigit(Digit digit)
{
    m_held = m_held == digit ? std::nullopt : std::optional(digit);
    emit changed();
}

void Pen::dropHeldDigit()
{
    m_held.reset();
    emit changed();
}

void Pen::writeInto(CellSet cells, Digit digit, InputMode mode)
{
    edit(withInput(m_session.document.position(), cells, digit, mode,
                   m_session.settings.get().peerNotes()));
}

void Pen::edit(const Position& after)
{
    if (!m_session.clock.isPaused())
        m_session.document.edit(after);
}

} // namespace ninefold
