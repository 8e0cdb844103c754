#include "gui/session/settings.h"

#include "platform/files.h"
#include "storage/layout_text.h"

#include <QSettings>

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

/// Calls `visit(key, field)` for every preference, and for an enumeration adds its highest value.
template <typename Visitor>
void forEachPreference(Visitor visit)
{
    visit("look/theme", &Preferences::theme, ThemeChoice::Dark);
    visit("look/highContrast", &Preferences::highContrast);
    visit("look/textSize", &Preferences::textSize, TextSize::Largest);
    visit("look/language", &Preferences::language, LanguageChoice::Chinese);
    visit("look/showsClock", &Preferences::showsClock);
    visit("look/shadesHouses", &Preferences::shadesHouses);
    visit("look/celebratesWin", &Preferences::celebratesWin);
    visit("play/autoNotes", &Preferences::autoNotes);
    visit("play/noteStyle", &Preferences::noteStyle, NoteStyle::CornerAndCenter);
    visit("play/liveFlags", &Preferences::liveFlags, LiveFlags::Mistakes);
    visit("play/clearsPeerNotes", &Preferences::clearsPeerNotes);
    visit("play/digitFirst", &Preferences::digitFirst);
    visit("play/expertMarks", &Preferences::expertMarks);
    visit("play/filter", &Preferences::filter, Filter::Pairs);
    visit("play/level", &Preferences::level, Level::Extreme);
    visit("play/kind", &Preferences::kind);
    visit("play/leftGame", &Preferences::leftGame);
    visit("entry/drafts", &Preferences::drafts);
    visit("files/recent", &Preferences::recentFiles);
    visit("welcome/greeted", &Preferences::wasGreeted);
    visit("daily/lastSeen", &Preferences::lastSeenDay);
    visit("window/geometry", &Preferences::windowGeometry);
}

// A stored value that makes no sense leaves the default in place.

template <typename Choice>
void decode(const QVariant& stored, Choice& choice, Choice highest)
{
    bool isNumber = false;
    const unsigned number = stored.toUInt(&isNumber);
    if (isNumber && number <= static_cast<unsigned>(highest))
        choice = static_cast<Choice>(number);
}

void decode(const QVariant& stored, bool& flag)
{
    const QString text = stored.toString();
    flag = text == "1" || text == "true" || (flag && text != "0" && text != "false");
}

void decode(const QVariant& stored, DraftTexts& drafts)
{
    drafts.texts = stored.toStringList();
}

void decode(const QVariant& stored, PuzzleKind& kind)
{
    kind = kindFromText(stored.toString()).value_or(kind);
}

void decode(const QVariant& stored, std::optional<GameId>& id)
{
    if (const qlonglong number = stored.toLongLong(); number != 0)
        id = GameId{number};
}

template <typename Value>
void decode(const QVariant& stored, Value& value)
{
    value = stored.value<Value>();
}

QVariant encoded(PuzzleKind kind)
{
    return kindToText(kind);
}

QVariant encoded(std::optional<GameId> id)
{
    return static_cast<qlonglong>(id.value_or(GameId{}));
}

QVariant encoded(QDate date)
{
    return date.toString(Qt::ISODate);
}

template <typename Value>
QVariant encoded(const Value& value)
{
    if constexpr (std::is_scalar_v<Value>)
        return static_cast<int>(value);
    else
        return value;
}

template <typename Value>
void store(QSettings& stored, const char* key, const Value& /*before*/, const Value& value)
{
    stored.setValue(key, encoded(value));
}

/// What another window has stored meanwhile stays, and counts as replaced.
void store(QSettings& stored, const char* key, const DraftTexts& before, const DraftTexts& drafts)
{
    constexpr qsizetype mostDrafts = 20;
    // Older drafts keep their places, so that they are dropped before another window's.
    const QStringList older = drafts.texts.mid(0, drafts.texts.size() - 1);
    const qsizetype unchanged = std::ranges::mismatch(older, before.texts).in1 - older.begin();
    QStringList texts = stored.value(key).toStringList();
    for (const QString& text : before.texts.sliced(unchanged)) {
        if (const qsizetype place = texts.lastIndexOf(text); place >= 0)
            texts.removeAt(place);
    }
    texts << drafts.texts.sliced(unchanged);
    stored.setValue(key, texts.last(std::min(texts.size(), mostDrafts)));
}

} // namespace

Settings::Settings()
{
    const QSettings stored;
    platform::makeFoldersFor(stored.fileName());
    forEachPreference([&](const char* key, auto field, auto... highest) {
        decode(stored.value(key), m_preferences.*field, highest...);
    });
}

void Settings::set(const Preferences& preferences)
{
    if (preferences == m_preferences)
        return;
    const Preferences before = std::exchange(m_preferences, preferences);
    // Writing waits for the disk, which a key must not. Each thread first joins the one before it.
    m_writing = std::jthread([earlier = std::move(m_writing), before, preferences]() mutable {
        earlier = {};
        // Only what changed is written, so that two windows do not undo each other's choices.
        QSettings stored;
        forEachPreference([&](const char* key, auto field, auto... /*highest*/) {
            if (preferences.*field != before.*field)
                store(stored, key, before.*field, preferences.*field);
        });
    });
    emit changed(before);
}

} // namespace ninefold
