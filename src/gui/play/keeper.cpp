#include "gui/play/keeper.h"

#include "gui/play/document.h"
#include "gui/play/play_clock.h"

#include <QDir>
#include <QStandardPaths>

namespace ninefold {

Keeper::Keeper(Document& document, PlayClock& clock, const QString& databasePath)
    : m_document(document), m_clock(clock), m_store(databasePath)
{
    // Moves are saved at once. The clock alone, or a save that failed, can wait this long.
    m_later.setInterval(std::chrono::seconds(3));
    m_later.setSingleShot(true);
    connect(&m_later, &QTimer::timeout, this, &Keeper::save);
    connect(&document, &Document::modified, this, &Keeper::save);
    connect(&document, &Document::timeChanged, this, &Keeper::saveSoon);
}

QString Keeper::usualDatabasePath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/ninefold/games.sqlite";
}

void Keeper::play(Game game)
{
    saveWithClock();
    if (std::exchange(m_hasGame, true))
        m_store.release(m_document.game());
    m_document.open(std::move(game));
}

bool Keeper::resume(GameId id)
{
    if (m_hasGame && id == m_document.game().id)
        return true;
    auto game = m_store.resume(id);
    if (game)
        play(std::move(*game));
    return game.has_value();
}

void Keeper::saveWithClock()
{
    m_clock.catchUp();
    save();
}

void Keeper::save()
{
    if (!m_hasGame)
        return;
    m_document.setId(m_store.save(m_document.game()));
    m_later.stop();
    if (m_store.fault() && m_store.fault()->kind != StorageFault::Kind::NewerVersion)
        saveSoon();
    if (const QString now = warning(); std::exchange(m_lastWarning, now) != now)
        emit warningChanged();
}

void Keeper::saveSoon()
{
    if (!m_later.isActive())
        m_later.start();
}

QString Keeper::warning() const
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
    if (!m_store.file().setAsidePath().isEmpty())
        return tr("The file of saved games was damaged. It is kept as %1, and a new one has been "
                  "started.")
            .arg(QDir::toNativeSeparators(m_store.file().setAsidePath()));
    return {};
}

} // namespace ninefold
