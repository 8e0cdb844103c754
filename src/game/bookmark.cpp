#include "game/bookmark.h"

namespace ninefold {

std::optional<Position> bookmarkOf(const Game& game)
{
    // The number of moves up to the one that set it, or 0.
    std::size_t setAfter = 0;
    for (std::size_t made = 1; made <= game.movesMade; ++made) {
        if (game.moves[made - 1].togglesBookmark)
            setAfter = setAfter == 0 ? made : 0;
    }
    if (setAfter == 0)
        return std::nullopt;
    return replayed(game.givens, std::span(game.moves).first(setAfter));
}

CellSet triedCells(const Position& bookmark, const Position& position)
{
    CellSet cells = position.enteredCells();
    for (const Cell cell : cells)
        cells.assign(cell, position.marks[cell].entry != bookmark.marks[cell].entry);
    return cells;
}

std::optional<Candidate> firstTried(const Game& game)
{
    const std::optional<Position> bookmark = bookmarkOf(game);
    if (!bookmark)
        return std::nullopt;
    std::optional<Candidate> first;
    Position position = game.position();
    for (std::size_t made = game.movesMade;; position = undone(position, game.moves[--made])) {
        const CellSet tried = triedCells(*bookmark, position);
        if (tried.empty())
            return first;
        first = {tried.first(), position.digits().digitAt(tried.first())};
    }
}

} // namespace ninefold
