#pragma once

#include "logic/technique.h"

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

/// What the course teaches, and in which order. A lesson is known by its technique.
namespace ninefold {

/// The puzzles that a run of chapters is for.
enum class Track : std::uint8_t { Classic, Killer, OtherRules };

inline constexpr std::array allTracks{Track::Classic, Track::Killer, Track::OtherRules};

enum class ChapterName : std::uint8_t {
    FirstSteps,
    Intersections,
    Subsets,
    Fish,
    Wings,
    Rectangles,
    Chains,
    AlmostLockedSets,
    ForcingChains,
    Cages,
    RuleOf45,
    HarderSums,
    Clashes,
    Thermometers,
    Arrows,
    Dots,
    Xv,
    Whispers,
    Renbans,
    Sandwiches,
    Knights,
    HarderClues,
    Jigsaws,
};

struct Chapter {
    ChapterName name{};
    /// Of the puzzles that it is about.
    PuzzleKind kind;
    /// Easiest first.
    std::vector<Technique> lessons;
    /// The level of that kind which a player can solve after it, and could not before.
    std::optional<Level> leadsTo;
    /// Techniques of the same family that few puzzles need, or that its lessons teach in passing.
    /// They can be practiced, but have no lesson.
    std::vector<Technique> related{};

    [[nodiscard]] Track track() const;
    /// That of its hardest lesson, and so of its test.
    [[nodiscard]] Level level() const { return levelOf(lessons.back()); }
};

/// In the order of learning.
[[nodiscard]] std::span<const Chapter> allChapters();
/// Each technique is in exactly one, as a lesson or as a related one.
[[nodiscard]] const Chapter& chapterOf(Technique technique);
[[nodiscard]] bool hasLesson(Technique technique);
[[nodiscard]] std::vector<Technique> allLessons();

/// The chapter's lessons, after all that they build on: the earlier ones up to its level that its
/// kind can need.
[[nodiscard]] std::vector<Technique> lessonsThrough(const Chapter& chapter);
/// The lesson's technique, and those that the course has taught by then.
[[nodiscard]] TechniqueSet taughtWith(Technique lesson);
/// Its example begins with the rules, since no earlier lesson for its kind has told them.
[[nodiscard]] bool introducesRules(Technique technique);

} // namespace ninefold
