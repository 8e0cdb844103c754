#pragma once

#include "game/edits.h"
#include "game/scoring.h"
#include "storage/days.h"
#include "storage/game_store.h"
#include "support/cages.h"
#include "support/puzzles.h"

#include <QFile>
#include <QTest>

/// Games and files for the tests of saving.
namespace ninefold::test {

inline Game someGame(Origin origin = Origin::Brought)
{
    Game game = newGame({gridOf(referencePuzzle)}, origin, toDay(QDate(2026, 3, 14)));
    game.level = Level::Easy;
    return game;
}

/// A game without givens on a 6x6 board with one cage.
inline Game killerGame(int sum)
{
    const Cage cage{{Cell::at(0, 0), Cell::at(1, 0)}, sum};
    Game game = someGame(Origin::Generated);
    game.givens = Grid(*Layout::make({.side = 6, .clues = test::cageClues({cage})}));
    game.position = {game.givens};
    return game;
}

inline void play(Game& game, const Position& after, Move::Kind kind = Move::Kind::Edit)
{
    makeMove(game, moveBetween(game.position, after, kind), nullptr, game.startedOn);
}

inline void play(Game& game, Cell cell, int digit, InputMode mode = InputMode::Digit)
{
    play(game, withInput(game.position, {cell}, Digit(digit), mode, PeerNotes::Clear));
}

inline Game begunGame()
{
    Game game = someGame();
    play(game, Cell(), 7);
    return game;
}

inline void win(Game& game)
{
    play(game, withSolution(game.position, gridOf(referenceSolution)));
}

/// The game as the store has kept it.
inline Game saved(GameStore& store, Game game)
{
    game.setScore(store.save(game));
    return game;
}

/// The unfinished games that can be read, the most recent first.
inline std::vector<Game> shelfOf(GameStore& store)
{
    std::vector<Game> games;
    for (const ShelfEntry& entry : store.unfinished()) {
        if (const auto game = store.find(entry.id))
            games.push_back(*game);
    }
    return games;
}

inline std::vector<Game> shelfAt(const QString& path)
{
    GameStore store(path);
    return shelfOf(store);
}

inline QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QFile::ReadOnly) ? file.readAll() : QByteArray();
}

inline void writeFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    QVERIFY(file.open(QFile::WriteOnly));
    QCOMPARE(file.write(content), content.size());
}

/// Pages count from 1.
inline void zeroPage(const QString& path, int page)
{
    constexpr qsizetype size = 4096;
    writeFile(path, contentOf(path).replace(size * (page - 1), size, QByteArray(size, 0)));
}

/// The root page is the only way into a table or an index.
inline void zeroRootOf(const QString& path, const QString& name)
{
    const int page =
        Database(path).value("SELECT rootpage FROM sqlite_schema WHERE name = ?", {name}).toInt();
    zeroPage(path, page);
}

} // namespace ninefold::test
