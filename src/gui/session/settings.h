#pragma once

#include "game/candidate_marks.h"
#include "game/edits.h"
#include "game/game.h"
#include "gui/appearance.h"
#include "gui/print/booklet_recipe.h"
#include "gui/print/print_preferences.h"
#include "logic/level.h"
#include "render/scene.h"

#include <QDate>
#include <QObject>
#include <QStringList>

#include <thread>

namespace ninefold {

enum class LanguageChoice : std::uint8_t { System, English, Chinese };
/// Relative to the desktop's font.
enum class TextSize : std::uint8_t { Normal, Large, Larger, Largest };
/// What is flagged without asking for a Check.
enum class LiveFlags : std::uint8_t { None, Clashes, Mistakes };

/// The settings file holds the enumerations as numbers, so they may only grow at the end.
struct Preferences {
    ThemeChoice theme = ThemeChoice::System;
    bool highContrast = false;
    TextSize textSize = TextSize::Normal;
    LanguageChoice language = LanguageChoice::System;
    NoteStyle noteStyle = NoteStyle::FixedPlaces;
    LiveFlags liveFlags = LiveFlags::None;
    bool clearsPeerNotes = true;
    /// How a new game begins. Each game then keeps its own choice.
    bool autoNotes = false;
    bool showsClock = true;
    /// The row, column and box of the cursor.
    bool shadesHouses = true;
    bool celebratesWin = true;
    /// With the mouse, choose a digit on the pad, then the cells for it.
    bool digitFirst = false;
    /// Offers the expert tools, such as colors, links, filters and the bookmark.
    bool expertMarks = false;
    Filter filter = Filter::None;

    PrintPreferences print;
    /// Kept with its seed, so that solutions printed next week fit the puzzles of today.
    std::optional<BookletRecipe> booklet;
    /// For the first booklet. Settings of format 1 hold these, and no booklet.
    LevelCounts firstBookletCounts{4, 4, 4};

    // What Ninefold remembers by itself.
    /// The kind and level that were dealt last.
    PuzzleKind kind;
    Level level = Level::Easy;
    /// The player's own game, while they are on a detour.
    std::optional<GameId> leftGame;
    /// The lesson whose example or drill is at the board. Those are not saved as games.
    std::optional<Technique> openLesson;
    /// The latest first.
    QStringList recentFiles;
    bool wasGreeted = false;
    bool hasFinishedLesson = false;
    /// The last day whose puzzles the player has been told of.
    QDate lastSeenDay;
    QByteArray windowGeometry;

    [[nodiscard]] PeerNotes peerNotes() const
    {
        return clearsPeerNotes ? PeerNotes::Clear : PeerNotes::Keep;
    }
    /// Relaxed play shows clashes, and begins each game with Auto notes.
    [[nodiscard]] bool isRelaxed() const { return autoNotes && liveFlags != LiveFlags::None; }
    void setRelaxed(bool relaxed)
    {
        autoNotes = relaxed;
        liveFlags = relaxed ? std::max(liveFlags, LiveFlags::Clashes) : LiveFlags::None;
    }

    bool operator==(const Preferences&) const = default;
};

/// The player's preferences, kept in QSettings. The table in settings.cpp has all their keys.
class Settings : public QObject {
    Q_OBJECT

public:
    Settings();

    [[nodiscard]] const Preferences& get() const { return m_preferences; }
    void set(const Preferences& preferences);

    template <typename Value>
    void set(Value Preferences::* field, Value value)
    {
        Preferences changed = m_preferences;
        changed.*field = std::move(value);
        set(changed);
    }

signals:
    void changed(const ninefold::Preferences& before);

private:
    Preferences m_preferences;
    std::jthread m_writing;
};

} // namespace ninefold
