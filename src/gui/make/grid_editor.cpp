#include "gui/make/grid_editor.h"

#include "gui/make/clue_target.h"
#include "gui/make/clue_tool.h"
#include "gui/picture/picture_correction.h"

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

void travel(DraftState& now, std::vector<DraftState>& from, std::vector<DraftState>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(now, from.back()));
    from.pop_back();
    now.selection = {now.cursor};
    now.open = DraftState::Open::Nothing;
}

/// A size without boxes needs its regions first.
DraftState blankState(int side, Tool tool)
{
    return {.draft = Draft::blank(side), .tool = usualBoxShape(side) ? tool : regionTool};
}

} // namespace

SharedLayout GridEditor::typedLayout() const
{
    const bool typesNumbers = holdsClueTool() && !takesDigits(std::get<ClueKind>(m_now.tool));
    return typesNumbers ? Layout::classic() : draft().position().givens.sharedLayout();
}

std::vector<Tool> GridEditor::usedTools() const
{
    std::vector tools{digitTool};
    if (draft().isJigsaw() || tool() == regionTool)
        tools.push_back(regionTool);
    for (const ClueKind kind : allClueKinds) {
        if (shapeOf(kind) != ClueShape::Board && (draft().has(kind) || tool() == Tool(kind)))
            tools.emplace_back(kind);
    }
    return tools;
}

CellSet GridEditor::unmirroredCells() const
{
    const CellSet given = draft().position().givens.filledCells();
    return imageOf(given, m_now.symmetry, draft().layout().side()) - given;
}

void GridEditor::setTool(Tool tool)
{
    // Cells are typed from the first, wherever the last cage or region has left the cursor.
    const bool startsOver = m_now.isPastEnd || (tool == regionTool && !draft().isJigsaw());
    m_now.tool = tool;
    m_now.original = {};
    m_now.moveTo(startsOver ? Cell() : cursor());
}

bool GridEditor::letGo()
{
    if (m_now.open != DraftState::Open::Line && m_now.original.empty() && selection().isSingle())
        return false;
    m_now.original = {};
    m_now.moveTo(cursor());
    return true;
}

void GridEditor::type(std::optional<Digit> digit)
{
    if (holdsClueTool()) {
        const bool isNewSum = tool() == cageTool && m_now.open != DraftState::Open::Number;
        const CellSet cage = isNewSum ? setOf(targetOf(m_now)) : CellSet();
        useClueTool([digit](ClueTool& tool) { tool.type(digit); });
        m_now.checked |= cage;
        return;
    }
    if (m_now.isPastEnd || (digit && !draft().layout().digits().contains(*digit)))
        return;
    const bool isWholeRegion = tool() == regionTool && !selection().isSingle();
    write(isWholeRegion ? selection() : CellSet{cursor()}, digit);

    const Layout& layout = draft().layout();
    if (isWholeRegion) {
        m_now.moveToFirstOf(draft().regionNumbers().blankCells());
    } else if (picture()) {
        // A correction is of one cell, and a second key must not spoil the next.
        return;
    } else if (const int next = layout.numberOf(cursor()) + 1; next < layout.cellCount()) {
        m_now.moveTo(layout.cellAt(next));
    } else {
        m_now.isPastEnd = true;
        m_now.isComplete = m_now.isComplete || tool() == digitTool;
    }
    m_now.open = DraftState::Open::Typing;
}

void GridEditor::typeBlank()
{
    if (holdsClueTool())
        useClueTool(&ClueTool::endOrPlace);
    else
        type(std::nullopt);
}

void GridEditor::backspace()
{
    if (holdsClueTool())
        return useClueTool(&ClueTool::takeBack);
    const Layout& layout = draft().layout();
    const bool isFilled = tool() == regionTool ? !draft().regionNumbers().isBlank(cursor())
                                               : draft().position().digitAt(cursor()).has_value();
    // Whoever has gone to a digit means that one.
    const bool stays = m_now.isPastEnd || (isFilled && m_now.open != DraftState::Open::Typing);
    m_now.moveTo(layout.cellAt(std::max(layout.numberOf(cursor()) - (stays ? 0 : 1), 0)));
    write({cursor()}, std::nullopt);
}

void GridEditor::erase()
{
    const bool isOneCell = selection().isSingle();
    // The cursor moves on as digits are typed, so there it would take a clue that was not meant.
    if (!holdsClueTool()) {
        if (tool() == regionTool || !isOneCell || draft().position().digitAt(cursor()))
            write(selection(), std::nullopt);
        m_now.moveTo(cursor());
        return;
    }
    const Draft before = draft();
    useClueTool(&ClueTool::erase);
    // Where the tool has nothing of its own, the setter means what is there.
    if (const std::optional<Clue> other =
            draft() == before && isOneCell ? newestClueOn(draft(), cursor()) : std::nullopt)
        change().draft.removeClue(*other);
}

void GridEditor::useClueTool(const std::function<void(ClueTool&)>& use)
{
    DraftState next = m_now;
    ClueTool tool(next);
    use(tool);
    if (next.draft != draft() && !tool.wentOn())
        next.isUntouched = change().isUntouched;
    m_now = std::move(next);
    // A line that was drawn and taken back leaves nothing to undo.
    if (tool.wentOn() && m_now.open != DraftState::Open::Number && canUndo()
        && m_past.back().draft == draft()) {
        m_past.pop_back();
        m_now.open = DraftState::Open::Nothing;
    }
}

void GridEditor::switchRoles()
{
    Draft& draft = change().draft;
    for (const Cell cell : selection())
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

void GridEditor::add(const Grid& givens)
{
    Draft& draft = change().draft;
    for (const Cell cell : givens.filledCells()) {
        // Emptied first, since an entry would stay one.
        draft.setDigit(cell, std::nullopt);
        draft.setDigit(cell, givens[cell]);
        m_now.moveTo(cell);
    }
}

void GridEditor::mirror(const Grid& solution)
{
    for (const Cell cell : unmirroredCells()) {
        m_now.draft.setDigit(cell, std::nullopt);
        m_now.draft.setDigit(cell, solution[cell]);
    }
}

void GridEditor::setSymmetry(Symmetry symmetry)
{
    if (symmetry != m_now.symmetry)
        change().symmetry = symmetry;
}

void GridEditor::setRules(const std::vector<ClueKind>& rules, bool apply)
{
    Draft& draft = change().draft;
    for (const ClueKind rule : rules)
        draft.setRule(rule, apply);
}

void GridEditor::setHeading(const Heading& heading)
{
    (m_now.open == DraftState::Open::Heading ? m_now : change()).heading = heading;
    m_now.open = DraftState::Open::Heading;
}

void GridEditor::setSide(int side)
{
    DraftState blank = blankState(side, tool());
    blank.symmetry = m_now.symmetry;
    for (const Clue& clue : draft().clues()) {
        if (clue.cells.empty())
            blank.draft.setRule(clue.kind, true);
    }
    const bool isSameDraft = draft().isEmpty() && draft().regions().empty();
    blank.key = isSameDraft ? m_now.key : newKey();
    blank.heading = isSameDraft ? m_now.heading : Heading();
    change() = blank;
}

void GridEditor::open(DraftState state)
{
    m_past.clear();
    m_future.clear();
    m_now = std::move(state);
}

void GridEditor::openBlank()
{
    change();
    m_now = blankState(draft().layout().side(), digitTool);
    m_now.key = newKey();
}

void GridEditor::bring(const Position& position, Cell cursor, const Heading& heading)
{
    const Draft draft(position);
    change() = {.draft = draft,
                .heading = heading,
                .cursor = cursor,
                .selection = {cursor},
                .isComplete = !draft.isEmpty(),
                .key = newKey(),
                .isUntouched = true,
                .isMending = m_now.isMending};
}

void GridEditor::bring(const PictureReading& reading)
{
    const vision::Scan scan = reading.scan.value_or(vision::Scan());
    const DraftKey before = m_now.key;
    const bool isReadAgain =
        picture() && picture()->picture.cacheKey() == reading.picture.cacheKey();
    bring(scan.position, {});
    m_now.draft = draftOf(scan);
    m_now.forEntries = scan.handwritten;
    m_now.picture = std::make_shared<const PictureReading>(reading);
    if (isReadAgain)
        m_now.key = before;
    if (!scan.doubtful.empty())
        goToDoubt(scan.doubtful.first());
}

void GridEditor::goToDoubt(Cell cell)
{
    const vision::Scan& scan = picture()->scan.value();
    m_now.tool = scan.doubtfulCages.contains(cell)     ? cageTool
                 : scan.doubtfulRegions.contains(cell) ? regionTool
                                                       : digitTool;
    m_now.original = {};
    m_now.moveTo(cell);
}

void GridEditor::acceptReading()
{
    change().checked |= tool() == cageTool ? setOf(targetOf(m_now)) : CellSet{cursor()};
}

void GridEditor::giveUpMending()
{
    const bool isUntouched = m_now.isMending && !m_past.empty() && !m_past.back().isMending;
    if (isUntouched && (!m_past.back().isBlank() || m_now.isBlank()))
        travel(m_now, m_past, m_future);
}

void GridEditor::finish()
{
    const auto own =
        std::ranges::find(m_past.rbegin(), m_past.rend(), false, &DraftState::isMending);
    const bool hasOwn = m_now.isMending && own != m_past.rend() && !own->isBlank();
    DraftState next = hasOwn ? *own : DraftState{.key = newKey()};
    next.isUntouched = false;
    // The list of drafts has the earlier ones, so they and their pictures need not pile up here.
    std::erase_if(m_past, [this](const DraftState& state) { return state.key != m_now.key; });
    change() = std::move(next);
    for (DraftState& state : m_past) {
        state.picture.reset();
        state.isMending = state.isUntouched = false;
    }
}

void GridEditor::undo()
{
    if (!canUndo())
        return;
    travel(m_now, m_past, m_future);
    m_hasUndoneADraft = m_future.back().key != m_now.key;
}

void GridEditor::redo()
{
    m_hasUndoneADraft = m_hasUndoneADraft && !canRedo();
    travel(m_now, m_future, m_past);
}

DraftState& GridEditor::change()
{
    m_past.push_back(m_now);
    m_future.clear();
    m_hasUndoneADraft = false;
    m_now.open = DraftState::Open::Nothing;
    m_now.isPastEnd = m_now.isUntouched = false;
    return m_now;
}

void GridEditor::write(CellSet cells, std::optional<Digit> digit)
{
    Draft& draft = change().draft;
    m_now.checked |= cells;
    if (tool() == regionTool) {
        draft.setRegion(cells, digit);
        return;
    }
    for (const Cell cell :
         digit ? cells : withImage(cells, m_now.symmetry, draft.layout().side())) {
        const bool wantsEntry = m_now.forEntries.contains(cell) && !draft.position().digitAt(cell);
        draft.setDigit(cell, digit);
        if (wantsEntry)
            draft.switchRole(cell);
    }
}

} // namespace ninefold
