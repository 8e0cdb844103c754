#pragma once

#include "game/course/refresher.h"
#include "game/course/syllabus.h"
#include "game/encounter.h"
#include "game/statistics.h"

#include <map>

namespace ninefold {

/// How far the player is with one technique.
struct LessonProgress {
    static constexpr int drillCount = 5;
    /// The example, the drills and the whole puzzle.
    static constexpr int partCount = drillCount + 2;

    /// A drill that was solved counts as the example too.
    bool hasSeenExample = false;
    /// A drill counts once its step is made, even after a hint or a wrong move.
    int drills = 0;
    /// The last drill needed such help, so it is set once more.
    bool repeatsLastDrill = false;
    bool hasSolvedPuzzle = false;
    /// Set once it is learned, by its puzzle or by the test of its chapter.
    std::optional<Refresher> refresher;

    /// Drills, refreshers and practice positions that were solved.
    int solved = 0;
    // Games in which it held the player up, since a position was last solved without help.
    int hints = 0;
    int pauses = 0;

    [[nodiscard]] bool isLearned() const { return refresher.has_value(); }
    /// From 0 to `partCount`. They are done in their order.
    [[nodiscard]] int partsDone() const;
    [[nodiscard]] int setbacks() const { return hints + pauses; }
    bool operator==(const LessonProgress&) const = default;
};

/// Where a player stands in the course on one day. It is worked out from what is stored, and
/// nothing in it is locked.
class Course {
public:
    /// This holds however long the player was away.
    static constexpr int mostRefreshersADay = 3;

    /// The encounters come oldest first.
    Course(std::span<const Encounter> encounters, std::span<const Play> plays, Day today);

    [[nodiscard]] LessonProgress progressOf(Technique technique) const;
    /// All its lessons are learned.
    [[nodiscard]] bool isPassed(const Chapter& chapter) const;
    /// The first of `lessonsThrough` the chapter that is neither learned nor outgrown. Without one,
    /// the player is ready for the level that the chapter leads to.
    [[nodiscard]] std::optional<Technique> missingFor(const Chapter& chapter) const;
    /// Nothing has been practiced, hinted or won.
    [[nodiscard]] bool isUntouched() const { return m_isUntouched; }

    /// The lesson that was begun, or the next of its chapter; else one within reach that held the
    /// player up in games; else the first that is neither learned nor outgrown.
    [[nodiscard]] std::optional<Technique> nextLesson() const;
    [[nodiscard]] std::optional<Technique> nextLesson(Track track) const;
    /// The lesson that begins with one of the kind's rules, if the player still needs it.
    [[nodiscard]] std::optional<Technique> introductionTo(PuzzleKind kind) const;
    /// The classic track always is, and another once one of its lessons is begun or learned.
    [[nodiscard]] bool isFollowing(Track track) const;
    /// The first part of its lesson that is not done. After the last it is a refresher if one is
    /// due, and otherwise practice, as it is after the example of a technique without a lesson.
    [[nodiscard]] Exercise nextExerciseOf(Technique technique) const;
    /// Those for today, the most pressing first.
    [[nodiscard]] std::vector<Technique> refreshersDue() const;

private:
    void takeIn(const Encounter& encounter, bool wasHelped);
    void credit(PuzzleKind kind, Level level);
    [[nodiscard]] std::optional<Level> provenFor(Technique technique) const;
    /// The player's wins, tests or later lessons show that this lesson would be too easy.
    [[nodiscard]] bool isOutgrown(Technique lesson) const;
    [[nodiscard]] bool isOpen(Technique lesson) const;
    [[nodiscard]] bool isSecondNature(Technique lesson) const;
    [[nodiscard]] std::optional<Technique> underWay() const;
    [[nodiscard]] Technique neediestUpTo(Technique first) const;

    Day m_today;
    bool m_isUntouched = true;
    std::map<Technique, LessonProgress> m_progress;
    /// The hardest level of each kind that the player has shown they can solve.
    std::map<PuzzleKind, Level> m_proven;
    /// The lesson or the test that was worked on last, and more than sampled.
    std::optional<Technique> m_latest;
};

} // namespace ninefold
