#include "game/course/course.h"

#include "core/classic.h"

#include <algorithm>
#include <set>

namespace ninefold {
namespace {

/// A win with a few hints shows the level below. A small board shows nothing.
std::optional<Level> levelShownBy(const Play& play)
{
    constexpr int fewHints = 3;
    if (!play.win || !play.level || play.kind.side < classic::side || play.hints > fewHints
        || (play.win->assisted && play.origin == Origin::Brought))
        return std::nullopt;
    return play.hints == 0 ? play.level : levelBelow(*play.level);
}

void countSolved(LessonProgress& progress, bool wasHelped)
{
    ++progress.solved;
    progress.hasSeenExample = true;
    if (!wasHelped)
        progress.hints = progress.pauses = 0;
    const bool isLast = progress.drills == LessonProgress::drillCount - 1;
    progress.repeatsLastDrill = isLast && wasHelped && !progress.repeatsLastDrill;
    if (!progress.repeatsLastDrill)
        progress.drills = std::min(progress.drills + 1, LessonProgress::drillCount);
}

void learn(LessonProgress& progress, Refresher first)
{
    progress.hints = progress.pauses = 0;
    if (!progress.refresher)
        progress.refresher = first;
}

void reschedule(Refresher& refresher, Encounter::Kind kind, Day day, bool wasHelped)
{
    using enum Encounter::Kind;
    if (kind == Hinted || kind == PausedOn)
        refresher.setBack(day);
    else if (kind == PracticeMissed)
        refresher.miss(day);
    else if (kind == PracticeSolved && !wasHelped)
        refresher.pass(day);
}

} // namespace

int LessonProgress::partsDone() const
{
    return hasSolvedPuzzle ? partCount : (hasSeenExample ? 1 : 0) + drills;
}

Course::Course(std::span<const Encounter> encounters, std::span<const Play> plays, Day today)
    : m_today(today), m_isUntouched(encounters.empty())
{
    std::set<GameId> helped;
    for (Encounter encounter : encounters) {
        // Tomorrow comes of a journey west. A later day comes of a wrong clock, and would put a
        // refresher off for years, so it counts as long ago.
        const bool isKnown = encounter.day && *encounter.day <= today + std::chrono::days(1);
        encounter.day = isKnown ? std::min(*encounter.day, today) : Day();
        takeIn(encounter, helped.contains(encounter.game));
        if (encounter.kind == Encounter::Kind::PracticeMissed)
            helped.insert(encounter.game);
    }
    for (const Play& play : plays) {
        m_isUntouched &= !play.win;
        if (const auto level = levelShownBy(play))
            credit(play.kind, *level);
    }
    for (const Chapter& chapter : allChapters()) {
        if (isPassed(chapter))
            credit(chapter.kind, chapter.level());
    }
}

void Course::takeIn(const Encounter& encounter, bool wasHelped)
{
    const Technique technique = encounter.technique;
    const Chapter& chapter = chapterOf(technique);
    const Day day = encounter.day.value();
    LessonProgress& progress = m_progress[technique];
    const bool isGame =
        encounter.kind == Encounter::Kind::Hinted || encounter.kind == Encounter::Kind::PausedOn;
    const bool isStudied = !isGame && hasLesson(technique) && !progress.isLearned();
    if (progress.refresher)
        reschedule(*progress.refresher, encounter.kind, day, wasHelped);

    switch (encounter.kind) {
    case Encounter::Kind::Hinted:
        ++progress.hints;
        break;
    case Encounter::Kind::PausedOn:
        ++progress.pauses;
        break;
    case Encounter::Kind::PracticeSolved:
        countSolved(progress, wasHelped);
        break;
    case Encounter::Kind::PracticeMissed:
        break;
    case Encounter::Kind::ExampleSeen:
        progress.hasSeenExample = true;
        break;
    case Encounter::Kind::PuzzleSolved:
        progress.hasSolvedPuzzle = true;
        learn(progress, {day, Refresher::afterLesson});
        if (const auto level = levelBelow(levelOf(technique)))
            credit(chapter.kind, *level);
        break;
    case Encounter::Kind::TestPassed:
        for (const Technique lesson : chapter.lessons)
            learn(m_progress[lesson], {day, Refresher::afterTest});
        break;
    }
    // A look into another chapter, with one drill at most, is no change of course.
    if (isStudied
        && (!m_latest || chapterOf(*m_latest).name == chapter.name || progress.drills > 1
            || progress.isLearned()))
        m_latest = technique;
}

void Course::credit(PuzzleKind kind, Level level)
{
    const auto raise = [this](PuzzleKind raised, Level to) {
        Level& proven = m_proven[raised];
        proven = std::max(proven, to);
    };
    kind.side = classic::side;
    raise(kind, level);
    // Further rules may have done the hardest part, but never all of it.
    const std::optional<Level> under = levelBelow(level);
    raise({}, std::min(under.value_or(level), Level::Medium));
    for (const Rule rule : allRules) {
        if (under && kind.has(rule))
            raise(PuzzleKind().with(rule), *under);
    }
}

LessonProgress Course::progressOf(Technique technique) const
{
    const auto found = m_progress.find(technique);
    return found == m_progress.end() ? LessonProgress() : found->second;
}

bool Course::isPassed(const Chapter& chapter) const
{
    return std::ranges::all_of(chapter.lessons,
                               [this](Technique lesson) { return progressOf(lesson).isLearned(); });
}

std::optional<Level> Course::provenFor(Technique technique) const
{
    const auto found = m_proven.find(chapterOf(technique).kind);
    return found == m_proven.end() ? std::nullopt : std::optional(found->second);
}

bool Course::isOutgrown(Technique lesson) const
{
    const Level level = levelOf(lesson);
    // From Expert on, one puzzle takes only a few of its level's many techniques.
    return level <= Level::Hard ? provenFor(lesson) >= level : provenFor(lesson) > level;
}

bool Course::isOpen(Technique lesson) const
{
    return !progressOf(lesson).isLearned() && !isOutgrown(lesson);
}

/// Every puzzle of a harder level takes the Easy techniques dozens of times.
bool Course::isSecondNature(Technique lesson) const
{
    return levelOf(lesson) == Level::Easy && provenFor(lesson) > Level::Easy;
}

std::optional<Technique> Course::missingFor(const Chapter& chapter) const
{
    for (const Technique lesson : lessonsThrough(chapter)) {
        if (isOpen(lesson))
            return lesson;
    }
    return std::nullopt;
}

std::optional<Technique> Course::underWay() const
{
    if (!m_latest || isSecondNature(*m_latest))
        return std::nullopt;
    std::vector<Technique> lessons = chapterOf(*m_latest).lessons;
    std::ranges::rotate(lessons, std::ranges::find(lessons, *m_latest));
    for (const Technique lesson : lessons) {
        if (!progressOf(lesson).isLearned())
            return lesson;
    }
    return std::nullopt;
}

/// Of the lessons that are no harder than `first` and not far below the player, the one with the
/// most setbacks.
Technique Course::neediestUpTo(Technique first) const
{
    Technique neediest = first;
    for (const Technique lesson : allLessons()) {
        const LessonProgress progress = progressOf(lesson);
        const Level level = levelOf(lesson);
        if (chapterOf(lesson).kind == chapterOf(first).kind && !progress.isLearned()
            && level <= levelOf(first) && provenFor(lesson) <= level
            && progress.setbacks() > progressOf(neediest).setbacks())
            neediest = lesson;
    }
    return neediest;
}

std::optional<Technique> Course::nextLesson(Track track) const
{
    if (const auto lesson = underWay(); lesson && chapterOf(*lesson).track() == track)
        return lesson;
    for (const Technique lesson : allLessons()) {
        if (chapterOf(lesson).track() == track && isOpen(lesson))
            return levelOf(lesson) == Level::Easy ? lesson : neediestUpTo(lesson);
    }
    return std::nullopt;
}

std::optional<Technique> Course::nextLesson() const
{
    if (const auto lesson = underWay())
        return lesson;
    std::optional<Technique> next =
        m_latest ? nextLesson(chapterOf(*m_latest).track()) : std::nullopt;
    for (const Track track : allTracks) {
        if (!next)
            next = nextLesson(track);
    }
    if (!next || chapterOf(*next).track() == Track::Classic)
        return next;
    // Its puzzle would take classic techniques that are still to learn.
    const auto basis = missingFor(chapterOf(*next));
    return basis && *basis < *next && isClassicTechnique(*basis) ? basis : next;
}

std::optional<Technique> Course::introductionTo(PuzzleKind kind) const
{
    for (const Rule rule : allRules) {
        const auto chapter =
            std::ranges::find(allChapters(), PuzzleKind().with(rule), &Chapter::kind);
        // A harder lesson is no help with a first puzzle.
        if (kind.has(rule) && chapter != allChapters().end() && chapter->level() <= Level::Medium
            && isOpen(chapter->lessons.front()))
            return chapter->lessons.front();
    }
    return std::nullopt;
}

bool Course::isFollowing(Track track) const
{
    return track == Track::Classic || std::ranges::any_of(allLessons(), [&](Technique lesson) {
               const LessonProgress progress = progressOf(lesson);
               return chapterOf(lesson).track() == track
                      && (progress.partsDone() > 0 || progress.isLearned());
           });
}

Exercise Course::nextExerciseOf(Technique technique) const
{
    const LessonProgress progress = progressOf(technique);
    if (progress.hasSolvedPuzzle)
        return progress.refresher.value().due() <= m_today ? Exercise::Refresher
                                                           : Exercise::Practice;
    if (!progress.hasSeenExample)
        return Exercise::Example;
    if (!hasLesson(technique))
        return Exercise::Practice;
    return progress.drills < LessonProgress::drillCount ? Exercise::Drill : Exercise::Puzzle;
}

std::vector<Technique> Course::refreshersDue() const
{
    std::vector<Technique> due;
    std::ptrdiff_t room = mostRefreshersADay;
    for (const auto& [technique, progress] : m_progress) {
        if (!progress.refresher)
            continue;
        room -= progress.refresher->lastTaken() == m_today ? 1 : 0;
        if (progress.refresher->due() <= m_today && !isSecondNature(technique))
            due.push_back(technique);
    }
    std::ranges::stable_sort(due, std::greater(), [this](Technique technique) {
        const Refresher& refresher = m_progress.at(technique).refresher.value();
        return std::pair(refresher.followsSetback(), refresher.lateness(m_today));
    });
    due.erase(due.begin() + std::clamp(room, std::ptrdiff_t{0}, std::ssize(due)), due.end());
    return due;
}

} // namespace ninefold
