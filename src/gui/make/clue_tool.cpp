#include "gui/make/clue_tool.h"

#include "core/neighbors.h"
#include "gui/make/clue_target.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>
#include <utility>

namespace ninefold {
namespace {

using Open = DraftState::Open;

/// A line that starts on another of these is its branch.
bool hasBulb(ClueKind kind)
{
    return kind == ClueKind::Thermometer || kind == ClueKind::SlowThermometer
           || kind == ClueKind::Arrow;
}

/// Setters chain these from one circle to the next.
bool meetsAtEnds(ClueKind kind)
{
    return kind == ClueKind::BetweenLine || kind == ClueKind::DoubleArrow
           || kind == ClueKind::Lockout;
}

/// No clue on these cells could have a larger one.
int largestNumberOf(const Clue& clue, int side)
{
    const bool isSum = clue.kind == ClueKind::Cage || standsOutside(clue.kind);
    return isSum ? side * static_cast<int>(clue.cells.size()) : side;
}

} // namespace

bool isSetByStrokes(ClueKind kind)
{
    return isPathClue(kind) || standsOutside(kind) || shapeOf(kind) == ClueShape::Edge;
}

bool isSetByFigures(ClueKind kind)
{
    return takesDigits(kind) || shapeOf(kind) == ClueShape::Arrow
           || (takesValue(kind) && kind != ClueKind::Xv);
}

ClueTool::ClueTool(DraftState& state)
    : m_state(state), m_draft(state.draft), m_kind(std::get<ClueKind>(state.tool)),
      m_shape(shapeOf(m_kind)), m_side(m_draft.layout().side())
{
}

void ClueTool::step(Offset way)
{
    const Cell from = m_state.cursor;
    const std::optional<Cell> next = from.moved(way, m_side);
    if (standsOutside(m_kind) && canAim(m_kind, way)) {
        m_state.moveTo(from);
        m_state.aim = way;
    } else if (next && isPathClue(m_kind)) {
        extendLine(*next);
    } else if (next && m_shape == ClueShape::Edge) {
        m_state.select(*next, {from, *next});
        toggleEdge();
    }
}

void ClueTool::click(PenTip place)
{
    pointAt(m_state, place);
    if (m_shape == ClueShape::Edge || m_shape == ClueShape::Cell)
        this->place();
}

void ClueTool::type(std::optional<Digit> digit)
{
    if (!isSetByFigures(m_kind))
        return;
    if (takesValue(m_kind))
        typeFigure(digit ? digit->value() : 0);
    else if (digit && m_shape == ClueShape::Arrow)
        setBulbLength(digit->value());
    else if (digit && m_draft.layout().digits().contains(*digit))
        listDigit(*digit);
}

void ClueTool::endOrPlace()
{
    if (std::exchange(m_state.open, Open::Nothing) == Open::Nothing)
        place();
}

void ClueTool::place()
{
    m_state.open = Open::Nothing;
    if (m_state.isPastEnd)
        return;
    if (standsOutside(m_kind)) {
        turnAim();
    } else if (m_shape == ClueShape::Edge) {
        toggleEdge();
    } else if (m_shape == ClueShape::Cell && !takesDigits(m_kind)) {
        toggleCells();
    } else if (m_shape == ClueShape::TwinAreas) {
        placeTwin();
    } else if (m_kind == ClueKind::Cage) {
        m_draft.addClue(newClue(targetOf(m_state)));
        moveOnFrom(m_draft.clues().back());
    } else if (m_shape == ClueShape::Area && !m_state.selection.isSingle()) {
        m_draft.addClue(newClue(targetOf(m_state)));
        m_state.moveTo(m_state.cursor);
    }
}

void ClueTool::setValue(int value)
{
    if (const Cells edge = targetOf(m_state); isEdge(edge))
        m_draft.addClue({m_kind, edge, value});
}

void ClueTool::takeBack()
{
    const auto newest =
        std::ranges::find(m_draft.clues().rbegin(), m_draft.clues().rend(), m_kind, &Clue::kind);
    std::optional<Clue> listing = takesDigits(m_kind) ? clueAtTarget() : std::nullopt;
    if (m_state.open == Open::Line) {
        retractLine(m_draft.clues().back());
    } else if (m_kind == ClueKind::Cage && newest != m_draft.clues().rend() && newest->value) {
        m_draft.addClue(newClue(newest->cells));
        m_state.moveTo(m_draft.clues().back().cells.front());
    } else if (listing && listing->digits.size() > 1) {
        listing->digits.pop_back();
        m_draft.addClue(*listing);
    } else {
        erase();
    }
}

void ClueTool::erase()
{
    const Cells target = targetOf(m_state);
    m_draft.removeClues([&](const Clue& clue) { return isAtTarget(clue, target); });
    const std::optional<Offset> aim = m_state.aim;
    m_state.moveTo(m_state.cursor);
    m_state.aim = aim;
}

void ClueTool::extendLine(Cell next)
{
    m_wentOn = m_state.open == Open::Line;
    const std::optional<Clue> old = m_wentOn ? m_draft.clues().back() : lineEndingAtCursor();
    if (old && next == old->cells[old->cells.size() - 2])
        return retractLine(*old);
    if (old)
        m_draft.removeClue(*old);
    Clue line = old ? *old : lineFromCursor();
    // A branch cannot lead back down its stem.
    if (line.cells.size() > 1 && next == line.cells[line.cells.size() - 2])
        return m_state.moveTo(next);
    line.cells.push_back(next);
    m_draft.addClue(line);
    m_state.moveTo(next);
    m_state.open = Open::Line;
}

std::optional<Clue> ClueTool::lineEndingAtCursor() const
{
    for (const Clue& line : m_draft.clues() | std::views::reverse) {
        // A pasted line may have a single cell, and so no step to go on from.
        if (line.kind == m_kind && line.cells.size() > 1 && line.cells.back() == m_state.cursor
            && !meetsAtEnds(m_kind))
            return line;
    }
    return std::nullopt;
}

Clue ClueTool::lineFromCursor() const
{
    const Cell start = m_state.cursor;
    Clue line = newClue({start});
    if (m_shape == ClueShape::Arrow)
        line.partners = {start};
    const std::optional<Clue> stem = hasBulb(m_kind) ? clueAtTarget() : std::nullopt;
    if (!stem)
        return line;
    line.partners = stem->partners;
    if (const auto fork = std::ranges::find(stem->cells, start); fork != stem->cells.end())
        line.cells = {stem->cells.begin(), fork + 1};
    return line;
}

void ClueTool::retractLine(Clue line)
{
    m_wentOn = m_state.open == Open::Line;
    m_draft.removeClue(line);
    line.cells.pop_back();
    m_state.moveTo(line.cells.back());
    if (line.cells.size() > 1) {
        m_draft.addClue(line);
        m_state.open = Open::Line;
    }
}

/// An X turns into a V before it goes.
void ClueTool::toggleEdge()
{
    const Cells edge = targetOf(m_state);
    if (!isEdge(edge))
        return;
    const std::optional<Clue> old = clueAtTarget();
    if (m_kind == ClueKind::Xv && (!old || old->value == valueOfX))
        setValue(old ? valueOfV : valueOfX);
    else if (old)
        m_draft.removeClue(*old);
    else
        m_draft.addClue(newClue(edge));
}

void ClueTool::toggleCells()
{
    const auto isMarked = [this](Cell cell) {
        return std::ranges::count(m_draft.clues(), newClue({cell})) > 0;
    };
    if (std::ranges::all_of(m_state.selection, isMarked))
        return erase();
    for (const Cell cell : m_state.selection)
        m_draft.addClue(newClue({cell}));
}

void ClueTool::placeTwin()
{
    const Cells target = targetOf(m_state);
    if (m_state.original.empty()) {
        m_state.original = m_state.selection;
        m_state.moveTo(m_state.original.first());
    } else if (!target.empty() && setOf(target) != m_state.original) {
        m_draft.addClue({m_kind, listOf(std::exchange(m_state.original, {})), {}, target});
    }
}

void ClueTool::turnAim()
{
    const Offset aim = aimOf(m_state);
    m_state.aim = {aim.columns, -aim.rows};
}

/// A corner may list a digit twice. A cell lists each once, so typing it again takes it off.
void ClueTool::listDigit(Digit digit)
{
    if (m_shape == ClueShape::Corner) {
        Clue corner = clueAtTarget().value_or(newClue(targetOf(m_state)));
        if (corner.digits.size() < corner.cells.size())
            corner.digits.push_back(digit);
        return m_draft.addClue(corner);
    }
    for (const Cell cell : m_state.selection) {
        const auto old = std::ranges::find_if(m_draft.clues(), [&](const Clue& clue) {
            return clue.kind == m_kind && clue.cells.front() == cell;
        });
        Clue list = old == m_draft.clues().end() ? newClue({cell}) : *old;
        if (std::erase(list.digits, digit) == 0)
            list.digits.push_back(digit);
        m_draft.addClue(list);
        if (list.digits.empty())
            m_draft.removeClue(list);
    }
}

void ClueTool::setBulbLength(int length)
{
    const std::optional<Clue> arrow = clueAtTarget();
    if (!arrow || length > mostCellsOfBulb)
        return;
    Cells path = listOf(setOf(arrow->partners).without(arrow->cells.front()));
    if (!path.empty() && path.front() > arrow->cells.front())
        std::ranges::reverse(path);
    path.insert(path.end(), arrow->cells.begin(), arrow->cells.end());
    if (length >= std::ssize(path))
        return;
    const auto shaft = path.begin() + length;
    replace(*arrow, {m_kind, {shaft - 1, path.end()}, {}, listOf(setOf({path.begin(), shaft}))});
}

/// Figures that follow each other are always one number, so a slip shows on its own clue and
/// never makes another.
void ClueTool::typeFigure(int figure)
{
    m_wentOn = m_state.open == Open::Number;
    const std::optional<Clue> old = m_wentOn ? m_draft.clues().back() : clueAtTarget();
    const Cells target = targetOf(m_state);
    const bool isDrawnByNumber = m_kind == ClueKind::Cage || standsOutside(m_kind)
                                 || (m_shape == ClueShape::Edge && isEdge(target));
    const int number = (m_wentOn ? 10 * old.value().value.value() : 0) + figure;
    if ((!m_wentOn && m_state.isPastEnd) || (!old && !isDrawnByNumber)
        || (number == 0 && m_kind != ClueKind::Sandwich))
        return;

    Clue clue = m_wentOn || !isDrawnByNumber ? old.value() : newClue(target);
    clue.value = number;
    replace(isDrawnByNumber ? clue : old.value(), clue);
    const bool isPossible = std::ranges::count(m_draft.faultyClues(), clue) == 0;
    const bool mayGrow = 10 * number <= largestNumberOf(clue, m_side);
    if (m_kind == ClueKind::Cage && (isPossible || !mayGrow))
        moveOnFrom(clue);
    m_state.open = isPossible || mayGrow ? Open::Number : Open::Nothing;
}

/// Whoever copies a killer takes its cages in reading order, and is led to the next.
void ClueTool::moveOnFrom(const Clue& cage)
{
    const CellSet uncaged = m_draft.layout().cells() - m_draft.cagedCells();
    const bool isPossible = std::ranges::count(m_draft.faultyClues(), cage) == 0;
    if (isPossible && (uncaged.empty() || uncaged.first() > cage.cells.front()))
        m_state.moveToFirstOf(uncaged);
    else
        m_state.moveTo(cage.area().contains(m_state.cursor) ? m_state.cursor : cage.cells.front());
    m_state.isComplete = m_state.isComplete || m_state.isPastEnd;
}

std::optional<Clue> ClueTool::clueAtTarget() const
{
    const Cells target = targetOf(m_state);
    for (const Clue& clue : m_draft.clues() | std::views::reverse) {
        if (isAtTarget(clue, target))
            return clue;
    }
    return std::nullopt;
}

bool ClueTool::isAtTarget(const Clue& clue, const Cells& target) const
{
    const CellSet selection = m_state.selection;
    if (clue.kind != m_kind)
        return false;
    if (standsOutside(m_kind))
        return selection.isSingle() ? clue.cells == target : selection.contains(clue.cells.front());
    if (m_shape == ClueShape::Corner || (m_shape == ClueShape::Edge && !selection.isSingle()))
        return (selection | setOf(target)).containsAll(clue.area());
    return selection.intersects(clue.area());
}

Clue ClueTool::newClue(Cells cells) const
{
    return {m_kind, std::move(cells), usualValueOf(m_kind, m_side)};
}

void ClueTool::replace(const Clue& old, const Clue& changed)
{
    m_draft.removeClue(old);
    m_draft.addClue(changed);
}

} // namespace ninefold
