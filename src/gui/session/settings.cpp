#include "gui/session/settings.h"

#include "platform/files.h"
#include "storage/layout_text.h"

#include <QSettings>

#include <algorithm>
#include <functional>
#include <utility>

namespace ninefold {
namespace {

/// Reaches a field that lies in a part of the preferences.
auto nested(auto... members)
{
    return [=](auto& preferences) -> auto& { return (preferences.*....*members); };
}

auto firstBookletCountOf(Level level)
{
    return [level](auto& preferences) -> auto& {
        return preferences.firstBookletCounts.at(static_cast<std::size_t>(level));
    };
}

/// Calls `visit(key, field)` for every preference, and for a number adds its highest value or all
/// its values. `std::invoke(field, preferences)` gives the field.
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
    visit("play/openLesson", &Preferences::openLesson);
    visit("files/recent", &Preferences::recentFiles);
    visit("welcome/greeted", &Preferences::wasGreeted);
    visit("welcome/finishedLesson", &Preferences::hasFinishedLesson);
    visit("daily/lastSeen", &Preferences::lastSeenDay);
    visit("window/geometry", &Preferences::windowGeometry);

    constexpr auto print = &Preferences::print;
    constexpr auto options = &PrintPreferences::options;
    constexpr auto printer = &PrintPreferences::printer;
    visit("print/source", nested(print, &PrintPreferences::source),
          PrintPreferences::Source::NewBooklet);
    visit("print/paper", nested(print, options, &PaperOptions::paper), Paper::Letter);
    visit("print/perPage", nested(print, options, &PaperOptions::perPage), perPageChoices);
    visit("print/largePrint", nested(print, options, &PaperOptions::largePrint));
    visit("print/withProgress", nested(print, options, &PaperOptions::withProgress));
    visit("print/withSolutions", nested(print, options, &PaperOptions::withSolutions));
    visit("print/withNameLine", nested(print, options, &PaperOptions::withNameLine));
    visit("print/title", nested(print, options, &PaperOptions::title));
    visit("print/qr", nested(print, options, &PaperOptions::qr, &QrChoice::kind),
          QrChoice::Kind::None);
    visit("print/qrAddress", nested(print, options, &PaperOptions::qr, &QrChoice::address));
    using Sheet = PrintPreferences::Sheet;
    constexpr auto other = &PrintPreferences::otherSheet;
    visit("print/other/title", nested(print, other, &Sheet::title));
    visit("print/other/perPage", nested(print, other, &Sheet::perPage), perPageChoices);
    visit("print/other/withSolutions", nested(print, other, &Sheet::withSolutions));
    visit("print/other/withNameLine", nested(print, other, &Sheet::withNameLine));
    visit("print/toPdf", nested(print, &PrintPreferences::toPdf));
    visit("print/printer", nested(print, printer, &PrinterChoice::name));
    visit("print/twoSided", nested(print, printer, &PrinterChoice::twoSided));
    visit("print/pdfFolder", nested(print, &PrintPreferences::pdfFolder));
    visit("print/booklet", &Preferences::booklet);
    for (const Level level : allLevels) {
        visit(("print/count/" + std::string(idOf(level))).c_str(), firstBookletCountOf(level),
              mostOfOneLevel);
    }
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

void decode(const QVariant& stored, int& number, std::span<const int> allowed)
{
    if (std::ranges::count(allowed, stored.toInt()) > 0)
        number = stored.toInt();
}

void decode(const QVariant& stored, std::optional<BookletRecipe>& booklet)
{
    if (stored.isValid())
        booklet = BookletRecipe::fromCode(stored.toString());
}

void decode(const QVariant& stored, bool& flag)
{
    const QString text = stored.toString();
    flag = text == "1" || text == "true" || (flag && text != "0" && text != "false");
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

void decode(const QVariant& stored, std::optional<Technique>& technique)
{
    const auto found = std::ranges::find(allTechniques, stored.toString().toStdString(),
                                         [](Technique one) { return idOf(one); });
    if (found != allTechniques.end())
        technique = *found;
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

QVariant encoded(const std::optional<BookletRecipe>& booklet)
{
    return booklet ? booklet->code() : QString();
}

QVariant encoded(std::optional<Technique> technique)
{
    return technique ? QString::fromUtf8(idOf(*technique)) : QString();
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

} // namespace

Settings::Settings()
{
    const QSettings stored;
    platform::makeFoldersFor(stored.fileName());
    forEachPreference([&](const char* key, auto field, auto... highest) {
        decode(stored.value(key), std::invoke(field, m_preferences), highest...);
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
            if (std::invoke(field, preferences) != std::invoke(field, before))
                stored.setValue(key, encoded(std::invoke(field, preferences)));
        });
    });
    emit changed(before);
}

} // namespace ninefold
