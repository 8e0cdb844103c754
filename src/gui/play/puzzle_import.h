#pragma once

#include "game/game.h"
#include "gui/play/import.h"
#include "gui/session/message.h"
#include "gui/session/navigation.h"

#include <QCoreApplication>
#include <QObject>

#include <map>
#include <memory>
#include <optional>

namespace ninefold {

struct Session;

/// "2 of 20"
struct ListPlace {
    int number = 0;
    int count = 0;

    bool operator==(const ListPlace&) const = default;
};

/// Brings in other people's puzzles. What cannot be played leaves the game alone and says why.
class PuzzleImport : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PuzzleImport)

public:
    explicit PuzzleImport(Session& session);

    /// What is read goes to the board that is in front.
    void load(ImportWork work);
    void loadFile(const QString& path) { load(importOfFile(path)); }
    /// Plays a puzzle, lists several, or has a picture checked on Make.
    void open(Import found);
    /// Plays a puzzle, or lists several under this name.
    void takeText(ReadResult result, const QString& name);
    /// Resumes it where it is on the shelf, unless it brings progress of its own. False where it
    /// was refused at once.
    bool play(const Puzzle& puzzle);
    void playFromList(int index);
    /// False where the game is not from the list, or is its last.
    bool playNextInList();
    /// A puzzle opens before it is solved. If it proves to have no solution, this goes back to the
    /// game that it replaced, and says why. False where the player has begun on it.
    bool takeBackUnsolvable();
    /// About the game at the board.
    [[nodiscard]] Message withoutSolution();

    /// That of the game at the board, if it came from the list.
    [[nodiscard]] std::optional<ListPlace> placeInList() const;

    /// The last list of several puzzles; it has none until one is loaded.
    [[nodiscard]] const Collection& collection() const { return *m_collection; }
    /// The same, for a view that may outlast it.
    [[nodiscard]] std::shared_ptr<const Collection> sharedCollection() const
    {
        return m_collection;
    }
    [[nodiscard]] const QString& collectionName() const { return m_collectionName; }

private:
    void takePicture(const PictureResult& result);
    bool resume(const Grid& givens);
    void remember(const QString& path);
    [[nodiscard]] Message refusalOf(const Puzzle& puzzle, const QString& reason);
    [[nodiscard]] Message::Choice mending(const QString& label, PageTopic what);

    Session& m_session;
    std::shared_ptr<const Collection> m_collection = std::make_shared<Collection>();
    QString m_collectionName;
    /// The index in the list of each game that was played from it.
    std::map<GameId, int> m_listed;
    /// Past the place where a puzzle of the list was refused.
    int m_nextInList = 0;
    /// The game at the board was brought in here, and has had no move since.
    bool m_isUntouched = false;
};

} // namespace ninefold
