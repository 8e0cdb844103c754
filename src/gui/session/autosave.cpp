#include "gui/session/autosave.h"

#include "gui/session/document.h"
#include "gui/session/play_clock.h"
#include "storage/days.h"
#include "storage/upkeep.h"

#include <QDir>
#include <QStandardPaths>

#include <utility>

namespace ninefold {
namespace {

void startUnlessActive(QTimer& timer)
{
    if (!timer.isActive())
        timer.start();
}

} // namespace

Autosave::Autosave(Changes& changes, Document& document, PlayClock& clock,
                   const QString& databasePath)
    : m_changes(changes), m_document(document), m_clock(clock), m_store(databasePath)
{
    // Moves are saved at once. The clock alone, or a save that failed, can wait this long.
    m_saveTimer.setInterval(std::chrono::seconds(2));
    m_saveTimer.setSingleShot(true);
    // With the wait above and the clock's own tick, a power cut costs four seconds at most.
    m_flushTimer.setInterval(std::chrono::seconds(1));
    connect(&m_saveTimer, &QTimer::timeout, this, &Autosave::save);
    connect(&m_flushTimer, &QTimer::timeout, this, &Autosave::flush);
    connect(&document, &Document::modified, this, &Autosave::save);
    connect(&document, &Document::timeChanged, this, [this] { startUnlessActive(m_saveTimer); });
}

Autosave::~Autosave()
{
    // Closing the file does this only in the last window.
    flushLog(m_store.file().path());
}

QString Autosave::usualDatabasePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/ninefold/games.sqlite";
}

void Autosave::play(Game game)
{
    saveWithClock();
    if (std::exchange(m_hasGame, true))
        m_store.release(m_document.game());
    m_document.open(std::move(game));
}

bool Autosave::remove(const std::vector<GameId>& ids)
{
    const bool removed = m_store.remove(ids);
    startUnlessActive(m_flushTimer);
    reviseWarning();
    return removed;
}

void Autosave::saveWithClock()
{
    m_clock.catchUp();
    save();
}

StoredDraft Autosave::saveDraft(const QString& text, const std::optional<StoredDraft>& earlier)
{
    StoredDraft saved = m_store.saveDraft(text, earlier);
    followSave();
    return saved;
}

bool Autosave::removeDraft(const StoredDraft& draft)
{
    const bool removed = m_store.removeDraft(draft);
    startUnlessActive(m_flushTimer);
    return removed;
}

void Autosave::save()
{
    const Game& game = m_document.game();
    if (m_hasGame && !game.isOneStep() && !game.isTrial)
        m_document.catchUpWith(m_store.save(game));
    else if (m_store.fault())
        m_store.saveWaiting();
    else
        return;
    followSave();
}

void Autosave::followSave()
{
    m_saveTimer.stop();
    if (!m_store.fault()) {
        startUnlessActive(m_flushTimer);
        backUpOnceADay();
    } else if (m_store.fault()->kind != StorageFault::Kind::NewerVersion) {
        m_saveTimer.start();
    }
    reviseWarning();
}

void Autosave::flush()
{
    // A flush that has begun may miss the latest save, so the timer goes on until it has ended.
    if (m_flush.isRunning())
        return;
    m_flushTimer.stop();
    m_flush.start(
        [path = m_store.file().path()](const std::stop_token& /*stop*/) { return flushLog(path); },
        [](bool /*isFlushed*/) {});
}

void Autosave::backUpOnceADay()
{
    const Day day = today();
    if (std::exchange(m_dayOfBackup, day) == day)
        return;
    m_backup.start([path = m_store.file().path(),
                    day](const std::stop_token& /*stop*/) { return backUp(path, day); },
                   [this](const std::optional<StorageFault>& fault) {
                       // A backup reads every page, and so meets damage that play may never touch.
                       if (fault && fault->kind == StorageFault::Kind::Damaged) {
                           m_store.file().rescueIfDamaged();
                           save();
                       }
                   });
}

void Autosave::reviseWarning()
{
    if (const QString now = warning(); std::exchange(m_lastWarning, now) != now)
        m_changes.announce();
}

QString Autosave::warning() const
{
    const QString path = QDir::toNativeSeparators(m_store.file().path());
    const auto& fault = m_store.fault();
    if (fault && fault->kind == StorageFault::Kind::NewerVersion)
        return tr("Your saved games in %1 come from a newer Ninefold and are left untouched. "
                  "Games played here are not saved.")
            .arg(path);
    if (fault)
        return tr("Games cannot be saved in %1 (%2). You can play on: saving resumes as soon as "
                  "it can.")
            .arg(path, fault->detail);

    QStringList notices;
    if (const auto& rescue = m_store.file().lastRescue()) {
        notices << tr("The file of saved games was damaged. %Ln game(s) could be copied to a new "
                      "one, and the old one is kept as %1.",
                      nullptr, rescue->games)
                       .arg(QDir::toNativeSeparators(rescue->path));
        if (!rescue->backup.isEmpty())
            notices << tr("The backup %1 filled the gaps, so what you played after it was made may "
                          "be missing.")
                           .arg(QDir::toNativeSeparators(rescue->backup));
    }
    if (m_store.file().wasMoved())
        notices << tr("The file %1 was moved, replaced or deleted while you played. Your moves are "
                      "being saved there again.")
                       .arg(path);
    if (const auto count = static_cast<int>(m_store.skipped().size()); count > 0)
        notices << tr("%Ln saved game(s) could not be read and had to be skipped. Your other games "
                      "are not affected.",
                      nullptr, count);
    if (const auto count = static_cast<int>(m_store.gapped().size()); count > 0)
        notices << tr("Part of the history of %Ln game(s) could not be read, and is left as it is. "
                      "Replays and reviews may skip steps.",
                      nullptr, count);
    return notices.join('\n');
}

} // namespace ninefold
