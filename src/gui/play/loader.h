#pragma once

#include "formats/reader.h"
#include "game/game.h"
#include "gui/background.h"
#include "gui/picture/picture_reader.h"

#include <QStringList>

#include <functional>
#include <optional>

class QMimeData;

namespace ninefold {

struct Session;

/// "2 of 20"
struct ListPlace {
    int number = 0;
    int count = 0;

    bool operator==(const ListPlace&) const = default;
};

/// Brings in other people's puzzles. What cannot be played leaves the game alone and says why.
class Loader : public QObject {
    Q_OBJECT

public:
    explicit Loader(Session& session);

    /// From the clipboard or a drop: a file, text, or a picture.
    void load(const QMimeData& data);
    void loadFile(const QString& path);
    /// A file, or a puzzle written out.
    void loadArgument(const QString& argument);
    /// Resumes it where it is on the shelf, unless it brings progress of its own. False where it
    /// was refused at once.
    bool play(const Puzzle& puzzle);
    void playFromList(int index);
    /// False where the game is not from the list, or is its last.
    bool playNextInList();
    /// A puzzle opens before it is solved. If it proves to have no solution, this goes back to
    /// the game that it replaced.
    void refuseUnsolvable();

    [[nodiscard]] bool isBusy() const { return m_job.isRunning(); }
    /// That of the game at the board, if it came from the list.
    [[nodiscard]] std::optional<ListPlace> placeInList() const { return m_place; }

    /// The last list of several puzzles; it has none until one is loaded.
    [[nodiscard]] const Collection& collection() const { return m_collection; }
    [[nodiscard]] const QString& collectionName() const { return m_collectionName; }
    /// The latest first.
    [[nodiscard]] static QStringList recentFiles();

signals:
    void collectionLoaded();
    void placeChanged();
    void mendingOfGivensWanted(const ninefold::Grid& givens);
    void mendingOfTextWanted(const ninefold::ReadError& error);
    void pictureRead(const ninefold::PictureReading& reading);

private:
    struct Replaced {
        Game game;
        std::optional<ListPlace> place;
    };

    /// The picture, if any, is read where the text holds no puzzle.
    void read(std::function<ReadResult(const std::stop_token&)> reading, const QString& path = {},
              const QImage& picture = {});
    void readPicture(std::function<PictureResult()> reading);
    void sayReading();
    void take(ReadResult result, const QString& name);
    bool resume(const Grid& givens);
    void setPlace(std::optional<ListPlace> place);
    void refuseGivens(const Grid& givens, const QString& reason);
    void refuse(const QString& title, const QString& reason, std::function<void()> fix);

    Session& m_session;
    Collection m_collection;
    QString m_collectionName;
    std::optional<ListPlace> m_place;
    /// Past the place where a puzzle of the list was refused.
    int m_nextInList = 0;
    std::optional<Replaced> m_replaced;
    BackgroundJob m_job;
};

} // namespace ninefold
