#pragma once

#include "gui/make/draft_state.h"

#include <functional>
#include <vector>

namespace ninefold {

class ClueTool;

/// A draft being typed in, cell after cell, as text is. Undo leads back through every edit. From a
/// draft that was begun or brought in, it leads to the one before, and stops there.
class GridEditor {
public:
    [[nodiscard]] const DraftState& state() const { return m_now; }
    [[nodiscard]] const Draft& draft() const { return m_now.draft; }
    [[nodiscard]] Tool tool() const { return m_now.tool; }
    [[nodiscard]] Cell cursor() const { return m_now.cursor; }
    [[nodiscard]] CellSet selection() const { return m_now.selection; }
    [[nodiscard]] const std::shared_ptr<const PictureReading>& picture() const
    {
        return m_now.picture;
    }
    /// The board whose digits are typed. Numbers are decimal on a board of any size.
    [[nodiscard]] SharedLayout typedLayout() const;
    /// Those that the draft has a use for, and the one in hand.
    [[nodiscard]] std::vector<Tool> usedTools() const;
    /// The blank cells whose mirror image has a given.
    [[nodiscard]] CellSet unmirroredCells() const;
    [[nodiscard]] bool canUndo() const { return !m_past.empty() && !m_hasUndoneADraft; }
    [[nodiscard]] bool canRedo() const { return !m_future.empty(); }

    /// The cells include the cursor.
    void select(Cell cursor, CellSet cells) { m_now.select(cursor, cells); }
    void setTool(Tool tool);
    /// Ends a line, a number, a clone or a selection. False where there was none.
    bool letGo();

    /// Types a digit, or 0 as nothing, and moves on. A keystroke after the last cell does nothing.
    void type(std::optional<Digit> digit);
    /// Space. It leaves a cell blank, or places a clue.
    void typeBlank();
    /// Takes back what was typed last.
    void backspace();
    void erase();
    /// The tool in hand must be that of a clue.
    void useClueTool(const std::function<void(ClueTool&)>& use);
    /// Between given and entry, for each selected digit.
    void switchRoles();
    /// These two shift all later cells, to fix a line that has a cell too few or too many.
    void insertCell();
    void removeCell();
    /// Adds every digit of `givens`.
    void add(const Grid& givens);
    /// Gives the unmirrored cells their digits, as part of the last edit.
    void mirror(const Grid& solution);
    void setSymmetry(Symmetry symmetry);
    void setRules(const std::vector<ClueKind>& rules, bool apply);
    /// Changes that follow each other are one step to undo.
    void setHeading(const Heading& heading);
    /// As part of the last edit.
    void stateRules() { m_now.heading.statesRules = true; }
    /// Takes the rules of the whole board that the size allows to an empty board. That is another
    /// draft, unless this one is empty.
    void setSide(int side);

    /// A key that no draft has had.
    [[nodiscard]] DraftKey newKey() { return DraftKey{++m_keysMade}; }
    /// Turns to a draft that was kept. The history starts anew.
    void open(DraftState state);
    /// An empty one of the same size.
    void openBlank();
    void bring(const Position& position, Cell cursor = {}, const Heading& heading = {});
    void bring(const PictureReading& reading);
    /// Takes up the tool that corrects what the picture left in doubt there.
    void goToDoubt(Cell cell);
    /// Settles the doubt at the cursor as it stands.
    void acceptReading();
    /// What was just brought in is only there to be mended.
    void beginMending() { m_now.isMending = true; }
    /// Goes back to the setter's own draft, unless the mending has begun or that draft is blank.
    void giveUpMending();
    /// The puzzle was played. The next is blank, or the draft that was put aside for this one.
    void finish();
    void undo();
    void redo();

private:
    DraftState& change();
    void write(CellSet cells, std::optional<Digit> digit);
    [[nodiscard]] bool holdsClueTool() const
    {
        return std::holds_alternative<ClueKind>(m_now.tool);
    }

    DraftState m_now;
    std::vector<DraftState> m_past;
    std::vector<DraftState> m_future;
    /// A key that is held must not go on to undo the work in that earlier draft.
    bool m_hasUndoneADraft = false;
    int m_keysMade = 0;
};

} // namespace ninefold
