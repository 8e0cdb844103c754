#include "gui/picture/picture_correction.h"

#include "gui/session/changes.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {
namespace {

std::optional<Clue> cageAt(const Draft& draft, Cell cell)
{
    const auto cage = std::ranges::find_if(draft.clues(), [cell](const Clue& clue) {
        return clue.kind == ClueKind::Cage && clue.area().contains(cell);
    });
    return cage == draft.clues().end() ? std::nullopt : std::optional(*cage);
}

CellSet regionAt(const Draft& draft, Cell cell)
{
    const std::optional<Digit> number = draft.regionNumbers()[cell];
    return number ? draft.regionNumbers().cellsWith(*number) : CellSet();
}

} // namespace

Draft draftOf(const vision::Scan& scan)
{
    Draft draft(scan.position);
    for (int index = 0; const CellSet region : scan.unfinishedRegions)
        draft.setRegion(region, Digit::fromIndex(index++));
    return draft;
}

void PictureCorrection::follow(const std::shared_ptr<const PictureReading>& reading,
                               const Draft& draft, CellSet checked)
{
    m_checked = checked;
    const bool isNewReading = std::exchange(m_reading, reading) != reading;
    const Position& position = draft.position();
    const bool hasNewGivens = std::exchange(m_draft, draft).position().givens != position.givens;
    if (isNewReading) {
        resetCorners();
        m_asRead = scan() ? draftOf(*scan()) : Draft();
        m_isSuggestionDeclined = m_hasAllRules = false;
    }
    if (!isNewReading && !hasNewGivens)
        return;
    m_repair.reset();
    m_repairing.cancel();
    // Where there are cages, a sum is as likely to be wrong as a given.
    if (!reading || draft.fault() || draft.has(ClueKind::Cage))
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
    const Position& read = m_asRead.position();
    const Position& now = m_draft.position();
    for (const Cell cell : scan() ? scan()->doubtful - m_checked : CellSet()) {
        if (scan()->doubtfulCages.contains(cell))
            cells.assign(cell, cageAt(m_draft, cell) == cageAt(m_asRead, cell));
        else if (scan()->doubtfulRegions.contains(cell))
            cells.assign(cell, regionAt(m_draft, cell) == regionAt(m_asRead, cell));
        else
            cells.assign(cell, now.givens[cell] == read.givens[cell]
                                   && now.digitAt(cell) == read.digitAt(cell));
    }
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

std::optional<Message> PictureCorrection::advice(Cell cursor,
                                                 std::function<void(Candidate)> repair) const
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
                .arg(Names::digit(m_draft.layout(), m_repair->digit), Names::cell(m_repair->cell)),
            {{tr("Change it"), std::bind_front(std::move(repair), *m_repair)}}};
    }
    const CellSet cells = doubtful();
    if (cells.empty())
        return std::nullopt;
    return Message{Message::Tone::Advice, tr("Check %n cell(s)", nullptr, cells.size()),
                   adviceAt(cells.contains(cursor) ? cursor : doubtAfter(cursor))};
}

std::vector<ClueKind> PictureCorrection::suggestedRules() const
{
    if (!scan() || m_isSuggestionDeclined)
        return {};
    std::vector<ClueKind> rules = scan()->suggestedRules;
    std::erase_if(rules, [this](ClueKind rule) { return m_draft.has(rule); });
    return rules;
}

void PictureCorrection::resetCorners()
{
    m_corners = m_reading ? m_reading->corners : QPolygonF();
    m_isMovingCorners = m_reading && !m_reading->scan;
}

const vision::Scan* PictureCorrection::scan() const
{
    return m_reading && m_reading->scan ? &*m_reading->scan : nullptr;
}

QString PictureCorrection::adviceAt(Cell cell) const
{
    const Cage* cage = m_draft.layout().cageOf(cell);
    if (scan()->doubtfulCages.contains(cell) && cage && cage->sum)
        return tr("Its sum is taken as %1. Space accepts the cage. Or type its sum, after "
                  "selecting other cells if need be.")
            .arg(*cage->sum);
    if (scan()->doubtfulCages.contains(cell))
        return tr(
            "Space accepts the cage. Or type its sum, after selecting other cells if need be.");
    if (scan()->doubtfulRegions.contains(cell))
        return tr("The numbers are regions. Space accepts the cell’s region, or type another.");
    if (!scan()->handwritten.contains(cell))
        return tr(
            "Space accepts the cell, or type its digit. Givens are bold, and entries in color.");
    if (!m_draft.position().digitAt(cell))
        return tr(
            "Notes are left out. Space accepts the blank, or type the large digit that is there.");
    return tr("Space accepts the cell, or type what you wrote there, even if it is wrong.");
}

} // namespace ninefold
