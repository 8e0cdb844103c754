#pragma once

#include "gui/background.h"
#include "storage/game_store.h"

#include <QTimer>

namespace ninefold {

class Changes;
class Document;
class PlayClock;

/// Saves the document as it changes, and swaps games at the board without losing one. All that
/// waits for the disk is done in the background.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Changes& changes, Document& document, PlayClock& clock, const QString& databasePath);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    [[nodiscard]] static QString usualDatabasePath();

    /// Saves and releases the game at the board first. `GameSwitcher` calls it.
    void play(Game game);
    [[nodiscard]] bool hasGame() const { return m_hasGame; }
    /// Deletes games from the shelf. False where the store cannot be written.
    bool remove(const std::vector<GameId>& ids);
    /// These two are as in `GameStore`.
    StoredDraft saveDraft(const QString& text, const std::optional<StoredDraft>& earlier);
    bool removeDraft(const StoredDraft& draft);
    /// Moves are saved unasked; this is for the last second of the clock.
    void saveWithClock();

    [[nodiscard]] GameStore& store() { return m_store; }
    /// What the player must know about saving; empty while all is well.
    [[nodiscard]] QString warning() const;
    [[nodiscard]] bool isBackingUp() const { return m_backup.isRunning(); }

private:
    void save();
    void followSave();
    void flush();
    void backUpOnceADay();
    void reviseWarning();

    Changes& m_changes;
    Document& m_document;
    PlayClock& m_clock;
    GameStore m_store;
    QTimer m_saveTimer;
    QTimer m_flushTimer;
    BackgroundJob m_flush;
    BackgroundJob m_backup;
    std::optional<Day> m_dayOfBackup;
    QString m_lastWarning;
    bool m_hasGame = false;
};

} // namespace ninefold
