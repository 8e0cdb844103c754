#include "gui/play/candidate_marker.h"

#include "game/candidate_marks.h"
#include "gui/session/session.h"
#include "text/names.h"

#include <utility>

namespace ninefold {

CandidateMarker::CandidateMarker(Session& session) : m_session(session)
{
    connect(&session.document, &Document::aboutToChange, this, [this] { setLinkStart({}); });
    connect(&session.settings, &Settings::changed, this, [this] {
        if (!m_session.settings.get().expertMarks)
            setTool({});
    });
}

void CandidateMarker::setTool(std::optional<MarkTool> tool)
{
    if (std::exchange(m_tool, tool) == tool)
        return;
    if (!tool || isColoring())
        m_linkStart.reset();
    const Changes::Batch batch(m_session.changes);
    // A hint would hide the marks.
    if (tool)
        m_session.activities.end(Activity::Kind::Hinting);
    explainTool();
}

bool CandidateMarker::isColoring() const
{
    return m_tool == MarkTool::FirstColor || m_tool == MarkTool::SecondColor;
}

Color CandidateMarker::colorOf(MarkTool tool) const
{
    return m_colors.at(static_cast<std::size_t>(tool));
}

void CandidateMarker::setColor(Color color)
{
    m_colors.at(static_cast<std::size_t>(m_tool.value())) = color;
    explainTool();
}

void CandidateMarker::mark(CellSet cells, Digit digit)
{
    const Position& position = m_session.document.position();
    cells &= cellsNoting(m_session.document.asShown(position), digit);
    if (cells.empty()) {
        m_session.notices.mention(
            {.title = tr("There is no note %1 here").arg(Names::digit(position.layout(), digit)),
             .body = tr("Colors and links go on notes. Write the note first, or turn on "
                        "Auto notes.")});
    } else if (isColoring()) {
        m_session.document.edit(withNoteColor(position, cells, digit, colorOf(m_tool.value())));
    } else {
        pickEnds(cells, digit);
    }
}

void CandidateMarker::clear(CellSet cells)
{
    m_session.document.edit(withoutCandidateMarks(m_session.document.position(), cells));
}

bool CandidateMarker::dropLinkStart()
{
    const bool wasBegun = m_linkStart.has_value();
    setLinkStart({});
    return wasBegun;
}

void CandidateMarker::pickEnds(CellSet cells, Digit digit)
{
    if (cells.size() > 2) {
        m_session.notices.mention({.title = tr("A link has two ends"),
                                   .body = tr("Select one cell or two, then choose the digit.")});
        return;
    }
    const Candidate end{cells.first(), digit};
    const std::optional<Candidate> start =
        cells.isPair() ? Candidate{cells.withoutFirst().first(), digit} : m_linkStart;
    if (start && start != end)
        link(*start, end);
    else
        setLinkStart(start ? std::nullopt : std::optional(end));
}

void CandidateMarker::link(Candidate one, Candidate other)
{
    using enum NoteLink::Strength;
    m_session.document.edit(withLinkToggled(
        m_session.document.position(),
        NoteLink::between(one, other, m_tool == MarkTool::StrongLink ? Strong : Weak)));
}

void CandidateMarker::setLinkStart(std::optional<Candidate> start)
{
    if (std::exchange(m_linkStart, start) == start)
        return;
    const Changes::Batch batch(m_session.changes);
    m_session.notices.withdrawMention();
}

std::optional<Message> CandidateMarker::linkCard()
{
    if (!m_linkStart)
        return std::nullopt;
    return Message{
        .title = toolName(),
        .body = tr("It starts at %1 in %2. Now choose the other end.")
                    .arg(Names::digit(m_session.document.position().layout(), m_linkStart->digit),
                         Names::cell(m_linkStart->cell)),
        .close = [this] { setLinkStart({}); }};
}

QString CandidateMarker::toolName() const
{
    if (isColoring())
        return tr("Color %1 for candidates").arg(colorOf(m_tool.value()).value());
    return m_tool == MarkTool::StrongLink ? tr("Strong link") : tr("Weak link");
}

void CandidateMarker::explainTool()
{
    if (!m_tool || m_linkStart) {
        m_session.notices.withdrawMention();
        return;
    }
    m_session.notices.mention(
        {.title = toolName(),
         .body = isColoring()
                     ? tr("Click a note or type its digit. Do it again to take the color off.")
                     : tr("For each end, click a note or type its digit.")});
}

} // namespace ninefold
