#include "gui/make/grid_editor.h"

#include "gui/picture/picture_reader.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace ninefold {
namespace {

template <typename State>
void travel(State& now, std::vector<State>& from, std::vector<State>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(now, from.back()));
    from.pop_back();
    now.selection = {now.cursor};
}

} // namespace

std::vector<GridEditor::State> GridEditor::drafts() const
{
    std::vector<State> drafts;
    std::ranges::copy_if(m_past, std::back_inserter(drafts),
                         [](const State& state) { return state.wasReplaced && !state.isBlank(); });
    drafts.push_back(m_now);
    return drafts;
}

SharedLayout GridEditor::typedLayout() const
{
    return tool() == Tool::Cages ? Layout::classic() : draft().position().givens.sharedLayout();
}

void GridEditor::select(Cell cursor, CellSet cells)
{
    m_now.cursor = cursor;
    m_now.selection = cells;
    m_now.begunSum.reset();
    m_now.isPastEnd = false;
}

void GridEditor::setTool(Tool tool)
{
    m_now.tool = tool;
    // The other tool's work has left the cursor anywhere.
    moveTo(Cell());
}

void GridEditor::type(std::optional<Digit> digit)
{
    if (m_now.isPastEnd)
        return;
    if (tool() == Tool::Cages) {
        typeSum(digit ? digit->value() : 0);
        return;
    }
    if (digit && !draft().layout().digits().contains(*digit))
        return;
    const bool isWholeRegion = tool() == Tool::Regions && !m_now.selection.isSingle();
    write(isWholeRegion ? m_now.selection : CellSet{cursor()}, digit);

    const Layout& layout = draft().layout();
    if (isWholeRegion) {
        moveToFirstOf(draft().regionNumbers().blankCells());
    } else if (const int next = layout.numberOf(cursor()) + 1; next < layout.cellCount()) {
        moveTo(layout.cellAt(next));
    } else {
        m_now.isPastEnd = true;
        m_now.isComplete = m_now.isComplete || tool() == Tool::Digits;
    }
}

void GridEditor::typeBlank()
{
    if (tool() != Tool::Cages) {
        type(std::nullopt);
    } else if (!m_now.isPastEnd) {
        change().draft.addCage({selectedCage()});
        finishCage();
    }
}

void GridEditor::backspace()
{
    if (tool() != Tool::Cages) {
        const Layout& layout = draft().layout();
        moveTo(layout.cellAt(std::max(layout.numberOf(cursor()) - (m_now.isPastEnd ? 0 : 1), 0)));
        write({cursor()}, std::nullopt);
    } else if (!draft().cages().empty()) {
        const CellSet newest = draft().cages().back().cells;
        change().draft.addCage({newest});
        moveTo(newest.first());
    }
}

void GridEditor::erase()
{
    if (tool() == Tool::Cages)
        change().draft.removeCagesAt(m_now.selection);
    else
        write(m_now.selection, std::nullopt);
    moveTo(cursor());
}

void GridEditor::switchRoles()
{
    Draft& draft = change().draft;
    for (const Cell cell : m_now.selection)
        draft.switchRole(cell);
}

void GridEditor::insertCell()
{
    change().draft.shiftDigits(cursor(), true);
}

void GridEditor::removeCell()
{
    change().draft.shiftDigits(cursor(), false);
}

void GridEditor::add(const Grid& clues)
{
    Draft& draft = change().draft;
    for (const Cell cell : clues.filledCells()) {
        // Emptied first, since an entry would stay one.
        draft.setDigit(cell, std::nullopt);
        draft.setDigit(cell, clues[cell]);
        moveTo(cell);
    }
}

void GridEditor::replace(const Position& position, Cell cursor, const Credits& credits)
{
    const Draft draft(position);
    changeAll() = {.draft = draft,
                   .isComplete = !draft.isEmpty(),
                   .isMending = m_now.isMending,
                   .credits = credits};
    moveTo(cursor);
}

void GridEditor::replace(const PictureReading& reading)
{
    const vision::Scan scan = reading.scan.value_or(vision::Scan());
    replace(scan.position, scan.doubtful.empty() ? Cell() : scan.doubtful.first());
    m_now.forEntries = scan.handwritten;
    m_now.picture = std::make_shared<const PictureReading>(reading);
}

void GridEditor::giveUpMending()
{
    const bool isUntouched = m_now.isMending && canUndo() && !m_past.back().isMending;
    if (isUntouched && (!m_past.back().isBlank() || m_now.isBlank()))
        undo();
}

void GridEditor::finish()
{
    const auto own = std::ranges::find(m_past.rbegin(), m_past.rend(), false, &State::isMending);
    const bool hasOwn = m_now.isMending && own != m_past.rend() && !own->isBlank();
    const State next = hasOwn ? *own : State();
    // Only whole drafts stay, as after a restart, so that pictures and edits do not pile up.
    GridEditor fresh;
    for (State state : drafts()) {
        state.isMending = false;
        state.picture.reset();
        fresh.restore(state);
    }
    fresh.restore(next);
    *this = std::move(fresh);
}

void GridEditor::restore(const State& state)
{
    (m_now.isBlank() ? m_now : changeAll()) = state;
}

void GridEditor::setSide(int side)
{
    State blank{.draft = Draft::blank(side), .tool = tool()};
    for (const Rule rule : draftRules)
        blank.draft.setRule(rule, draft().kind().has(rule));
    changeAll() = blank;
}

void GridEditor::setRule(Rule rule, bool applies)
{
    (applies ? change() : changeAll()).draft.setRule(rule, applies);
    if (rule != Rule::Killer && rule != Rule::Jigsaw)
        return;
    const Tool own = rule == Rule::Killer ? Tool::Cages : Tool::Regions;
    if (applies || tool() == own)
        setTool(applies ? own : Tool::Digits);
}

void GridEditor::clear()
{
    changeAll().draft.clear();
    m_now.isComplete = m_now.isMending = false;
    m_now.picture.reset();
    m_now.forEntries = {};
    m_now.credits = {};
    moveTo(Cell());
}

void GridEditor::undo()
{
    travel(m_now, m_past, m_future);
}

void GridEditor::redo()
{
    travel(m_now, m_future, m_past);
}

GridEditor::State& GridEditor::change()
{
    m_past.emplace_back(m_now).wasReplaced = false;
    m_future.clear();
    m_now.isPastEnd = false;
    return m_now;
}

GridEditor::State& GridEditor::changeAll()
{
    change();
    m_past.back().wasReplaced = true;
    return m_now;
}

void GridEditor::moveTo(Cell cell)
{
    select(cell, {cell});
}

/// With none, the work is done, and one more keystroke must not spoil it.
void GridEditor::moveToFirstOf(CellSet cells)
{
    moveTo(cells.empty() ? cursor() : cells.first());
    m_now.isPastEnd = cells.empty();
}

void GridEditor::write(CellSet cells, std::optional<Digit> digit)
{
    Draft& draft = change().draft;
    if (tool() == Tool::Regions) {
        draft.setRegion(cells, digit);
        return;
    }
    for (const Cell cell : cells) {
        const bool wantsEntry = m_now.forEntries.contains(cell) && !draft.position().digitAt(cell);
        draft.setDigit(cell, digit);
        if (wantsEntry)
            draft.switchRole(cell);
    }
}

void GridEditor::typeSum(int figure)
{
    const std::optional<int> begun = begunSum();
    const int sum = 10 * begun.value_or(0) + figure;
    if (sum == 0)
        return;
    const CellSet cells = selectedCage();
    // A cage and all of its sum are one step to undo.
    (begun ? m_now : change()).draft.addCage({cells, sum});
    const int side = draft().layout().side();
    const int size = cells.size();
    const int largestSum = size * side - size * (size - 1) / 2;
    if (10 * sum <= largestSum)
        m_now.begunSum = sum;
    else
        finishCage();
}

void GridEditor::finishCage()
{
    if (!draft().allows(draft().cages().back())) {
        moveTo(cursor());
        return;
    }
    moveToFirstOf(draft().layout().cells() - draft().cagedCells());
    m_now.isComplete = m_now.isComplete || m_now.isPastEnd;
}

/// One cell of a cage stands for all of it.
CellSet GridEditor::selectedCage() const
{
    const Cage* cage = draft().layout().cageOf(cursor());
    return cage && m_now.selection.isSingle() ? cage->cells : m_now.selection;
}

} // namespace ninefold
