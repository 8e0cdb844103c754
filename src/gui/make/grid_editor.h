#pragma once

#include "game/draft.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ninefold {

struct PictureReading;

/// A draft being typed in, cell after cell, as text is.
class GridEditor {
public:
    /// What typed digits are: the cells' own, the sums of cages, or the numbers of regions.
    enum class Tool : std::uint8_t { Digits, Cages, Regions };

    /// Those of a puzzle that was brought, which stay with it through every edit.
    struct Credits {
        std::string title;
        std::string author;
    };

    /// All but the history of edits.
    struct State {
        Draft draft;
        Tool tool = Tool::Digits;
        Cell cursor;
        CellSet selection{Cell()};
        std::optional<int> begunSum;
        bool isPastEnd = false;
        bool isComplete = false;
        CellSet forEntries{};
        /// The edit that followed it kept little or nothing of it.
        bool wasReplaced = false;
        /// It is a puzzle to be mended, for which the player's own draft was put aside.
        bool isMending = false;
        /// What it was read from, if that was a picture.
        std::shared_ptr<const PictureReading> picture{};
        Credits credits{};

        [[nodiscard]] bool isBlank() const { return draft.isEmpty() && draft.regions().empty(); }
    };

    /// Each draft that a single edit replaced whole, and then the present one.
    [[nodiscard]] std::vector<State> drafts() const;
    [[nodiscard]] const Draft& draft() const { return m_now.draft; }
    [[nodiscard]] const Credits& credits() const { return m_now.credits; }
    [[nodiscard]] Tool tool() const { return m_now.tool; }
    /// The board whose digits are typed. Sums are decimal on a board of any size.
    [[nodiscard]] SharedLayout typedLayout() const;
    [[nodiscard]] Cell cursor() const { return m_now.cursor; }
    [[nodiscard]] CellSet selection() const { return m_now.selection; }
    /// The last cell or cage has been typed, or the puzzle came whole from elsewhere.
    [[nodiscard]] bool isComplete() const { return m_now.isComplete; }
    /// The first digits of a sum that needs more.
    [[nodiscard]] std::optional<int> begunSum() const { return m_now.begunSum; }
    [[nodiscard]] const std::shared_ptr<const PictureReading>& picture() const
    {
        return m_now.picture;
    }
    [[nodiscard]] bool canUndo() const { return !m_past.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_future.empty(); }

    /// The cells include the cursor.
    void select(Cell cursor, CellSet cells);
    void setTool(Tool tool);

    /// Types a digit, or 0 as nothing, and moves on. A keystroke after the last cell does nothing.
    void type(std::optional<Digit> digit);
    /// The same as typing 0, except that a cage gets no sum.
    void typeBlank();
    /// Takes back what was typed last: the cell before the cursor, or the newest cage's sum.
    void backspace();
    void erase();
    /// Between given and entry, for each selected digit.
    void switchRoles();
    /// These two shift all later cells, to fix a line that has a cell too few or too many.
    void insertCell();
    void removeCell();
    /// Adds every digit of `clues` as a given.
    void add(const Grid& clues);
    void replace(const Position& position, Cell cursor = {}, const Credits& credits = {});
    /// A digit typed into a blank cell that holds handwriting becomes an entry.
    void replace(const PictureReading& reading);
    /// What has just replaced the player's own draft is only there to be mended.
    void beginMending() { m_now.isMending = true; }
    /// Goes back to the player's own draft, unless the mending has begun or that draft is blank.
    void giveUpMending();
    /// The puzzle was played. The next is blank, or the draft that was put aside for this one.
    void finish();
    /// Undo leads back to the present draft, unless that is blank.
    void restore(const State& state);
    /// Starts again on an empty board, with the rules that it allows.
    void setSide(int side);
    /// Takes up the rule's tool, if it has one.
    void setRule(Rule rule, bool applies);
    void clear();
    void undo();
    void redo();

private:
    State& change();
    State& changeAll();
    void moveTo(Cell cell);
    void moveToFirstOf(CellSet cells);
    void write(CellSet cells, std::optional<Digit> digit);
    void typeSum(int figure);
    void finishCage();
    [[nodiscard]] CellSet selectedCage() const;

    State m_now;
    std::vector<State> m_past;
    std::vector<State> m_future;
};

} // namespace ninefold
