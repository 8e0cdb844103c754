#pragma once

#include "game/pen_stroke.h"
#include "gui/make/draft_state.h"

namespace ninefold {

/// Whether a drag, or Shift and an arrow, draws or aims the clue. Otherwise they select cells.
[[nodiscard]] bool isSetByStrokes(ClueKind kind);
/// Whether the digit keys mean anything to its tool.
[[nodiscard]] bool isSetByFigures(ClueKind kind);

/// What each key and click does to a draft while a clue's tool is in hand. That follows from the
/// clue's shape and what it takes, so a new kind needs nothing here unless its lines branch or
/// chain.
class ClueTool {
public:
    static constexpr int valueOfX = 10;
    static constexpr int valueOfV = 5;

    explicit ClueTool(DraftState& state);

    /// One step of a stroke, from the cursor.
    void step(Offset way);
    /// A click that was no drag. It may lie outside the board.
    void click(PenTip place);
    /// A digit key, or nothing for 0.
    void type(std::optional<Digit> digit);
    /// Space, which first of all ends a line or a number.
    void endOrPlace();
    void place();
    /// The keys X and V.
    void setValue(int value);
    /// Backspace.
    void takeBack();
    void erase();

    /// What was done belongs to the undo step before it.
    [[nodiscard]] bool wentOn() const { return m_wentOn; }

private:
    void extendLine(Cell next);
    void retractLine(Clue line);
    void toggleEdge();
    void toggleCells();
    void placeTwin();
    void turnAim();
    void listDigit(Digit digit);
    void setBulbLength(int length);
    void typeFigure(int figure);
    void moveOnFrom(const Clue& cage);

    /// The one that a stroke goes on with.
    [[nodiscard]] std::optional<Clue> lineEndingAtCursor() const;
    /// A new one up to the cursor, which may share the stem of another.
    [[nodiscard]] Clue lineFromCursor() const;
    /// The newest of the tool's clues that the next key is about.
    [[nodiscard]] std::optional<Clue> clueAtTarget() const;
    [[nodiscard]] bool isAtTarget(const Clue& clue, const Cells& target) const;
    [[nodiscard]] Clue newClue(Cells cells) const;
    /// The new one becomes the draft's last.
    void replace(const Clue& old, const Clue& changed);

    DraftState& m_state;
    Draft& m_draft;
    ClueKind m_kind;
    ClueShape m_shape;
    int m_side;
    bool m_wentOn = false;
};

} // namespace ninefold
