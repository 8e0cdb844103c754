#include "gui/play/autosave.h"

#include "gui/play/document.h"
#include "gui/play/play_clock.h"

#include <QDir>
#include <QStandardPaths>

#include <utility>

namespace ninefold {

Autosave::Autosave(Document& document, PlayClock& clock, const QString& databasePath)
    : m_document(document), m_clock(clock), m_store(databasePath)
{
    // Moves are saved at once. The clock alone, or a save that failed, can wait this long.
    m_later.setInterval(std::chrono::seconds(3));
    m_later.setSingleShot(true);
    connect(&m_later, &QTimer::timeout, this, &Autosave::save);
    connect(&document, &Document::modified, this, &Autosave::save);
    connect(&document, &Document::timeChanged, this, &Autosave::saveSoon);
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

bool Autosave::resume(GameId id)
{
    if (m_hasGame && id == m_document.game().id)
        return true;
    auto game = m_store.resume(id);
    if (game)
        play(std::move(*game));
    return game.has_value();
}

bool Autosave::remove(const std::vector<GameId>& ids)
{
    const bool removed = m_store.remove(ids);
    reviseWarning();
    return removed;
}

void Autosave::saveWithClock()
{
    m_clock.catchUp();
    save();
}

void Autosave::save()
{
    if (!m_hasGame || m_document.game().practiced)
        return;
    m_document.catchUpWith(m_store.save(m_document.game()));
    m_later.stop();
    if (m_store.fault() && m_store.fault()->kind != StorageFault::Kind::NewerVersion)
        saveSoon();
    reviseWarning();
}

void Autosave::reviseWarning()
{
    if (const QString now = warning(); std::exchange(m_lastWarning, now) != now)
        emit warningChanged();
}

void Autosave::saveSoon()
{
    if (!m_later.isActive())
        m_later.start();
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
    if (const auto& rescue = m_store.file().lastRescue())
        notices << tr("The file of saved games was damaged. %Ln game(s) could be copied to a new "
                      "one, and the old one is kept as %1.",
                      nullptr, rescue->games)
                       .arg(QDir::toNativeSeparators(rescue->path));
    if (m_store.file().wasMoved())
        notices << tr("The file %1 was moved, replaced or deleted while you played. Your moves are "
                      "being saved there again.")
                       .arg(path);
    if (const auto count = static_cast<int>(m_store.skipped().size()); count > 0)
        notices << tr("%Ln saved game(s) could not be read and had to be skipped. Your other games "
                      "are not affected.",
                      nullptr, count);
    return notices.join('\n');
}

} // namespace ninefold
