#include "gui/picture/picture_correction.h"

#include "gui/session/changes.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {

void PictureCorrection::follow(const std::shared_ptr<const PictureReading>& reading,
                               const Position& position)
{
    const bool isNewReading = std::exchange(m_reading, reading) != reading;
    const bool hasNewGivens = std::exchange(m_position, position).givens != position.givens;
    if (isNewReading)
        resetCorners();
    if (!isNewReading && !hasNewGivens)
        return;
    m_repair.reset();
    m_repairing.cancel();
    if (!reading || !position.layout().isClassic())
        return;
    m_repairing.start(
        [givens = position.givens, cells = doubtful()](const std::stop_token& /*stop*/) {
            return vision::suggestRepair(givens, cells);
        },
        [this](std::optional<Candidate> repair) {
            m_repair = repair;
            m_changes.announce();
        });
}

CellSet PictureCorrection::doubtful() const
{
    CellSet cells;
    if (!m_reading || !m_reading->scan)
        return cells;
    const Position& read = m_reading->scan->position;
    for (const Cell cell : m_reading->scan->doubtful)
        cells.assign(cell, m_position.givens[cell] == read.givens[cell]
                               && m_position.digitAt(cell) == read.digitAt(cell));
    return cells;
}

Cell PictureCorrection::doubtAfter(Cell cell) const
{
    const CellSet cells = doubtful();
    if (cells.empty())
        return cell;
    const auto next = std::ranges::find_if(cells, [cell](Cell other) { return other > cell; });
    return next == cells.end() ? cells.first() : *next;
}

std::optional<Message> PictureCorrection::advice(std::function<void(Candidate)> repair) const
{
    if (m_isMovingCorners) {
        return Message{Message::Tone::Plain, tr("Point out the grid"),
                       tr("Drag each corner to a corner of the grid, or choose one with Space and "
                          "move it with the arrow keys. Then press Enter.")};
    }
    if (m_repair) {
        return Message{
            Message::Tone::Advice,
            tr("A digit may be misread"),
            tr("With %1 in %2, the puzzle has one solution. Compare it with the picture.")
                .arg(Names::digit(m_position.layout(), m_repair->digit),
                     Names::cell(m_repair->cell)),
            {{tr("Change it"), std::bind_front(std::move(repair), *m_repair)}}};
    }
    if (doubtful().empty())
        return std::nullopt;
    return Message{Message::Tone::Advice, tr("Check %n cell(s)", nullptr, doubtful().size()),
                   tr("Compare the dotted cells with the picture. Givens are bold, and entries are "
                      "in color.")};
}

void PictureCorrection::resetCorners()
{
    m_corners = m_reading ? m_reading->corners : QPolygonF();
    m_isMovingCorners = m_reading && !m_reading->scan;
}

} // namespace ninefold
