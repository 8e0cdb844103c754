#include "game/review.h"

#include "core/rules.h"
#include "game/answer_key.h"
#include "game/hint/overview.h"
#include "game/journal.h"

#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

namespace ninefold {
namespace {

using namespace std::chrono_literals;

/// Calls `visit(step, before, after)` for each step up to the first win.
template <typename Visit>
void visitUntilWin(const Recording& recording, Visit visit)
{
    Position before = recording.positionAt(0);
    for (std::size_t step = 1; step <= recording.lastStep(); ++step) {
        const JournalEntry& change = recording.changeTo(step);
        const Position after = throughFog(recording.givens(), applied(before, change.move));
        visit(step, before, after);
        if (change.kind == JournalEntry::Kind::Move && change.move.kind != Move::Kind::ShowSolution
            && after.isSolved())
            return;
        before = after;
    }
}

/// Where a digit came or went or, failing that, where a candidate or a set was ruled out.
std::optional<Cell> cellOfAdvance(const Position& before, const Position& after)
{
    for (const Cell cell : before.layout().cells()) {
        if (before.marks[cell].entry != after.marks[cell].entry)
            return cell;
    }
    const Grid digits = after.digits();
    for (const Cell cell : digits.blankCells()) {
        const CellMarks& was = before.marks[cell];
        const CellMarks& is = after.marks[cell];
        const DigitSet lost = (was.allNotes() - is.allNotes()) | (is.excluded - was.excluded);
        if (!(lost & legalDigits(digits, cell)).empty())
            return cell;
    }
    for (const StruckSet& set : after.struckSets) {
        if (!before.struckSets.contains(set))
            return set.cell;
    }
    return std::nullopt;
}

/// The time from one advance to the next.
struct Wait {
    Review::Period period;
    Cell cell;
    std::size_t step = 0;
    bool tookHint = false;
};

std::vector<Wait> waitsIn(const Recording& recording)
{
    std::vector<Wait> waits;
    std::size_t lastAdvance = 0;
    bool tookHint = false;
    visitUntilWin(recording, [&](std::size_t step, const Position& before, const Position& after) {
        tookHint |= recording.followsHint(step);
        const auto cell = cellOfAdvance(before, after);
        if (!cell)
            return;
        const auto start = recording.timeAt(std::exchange(lastAdvance, step));
        if (const auto end = recording.timeAt(step); start && end)
            waits.push_back({{*start, *end - *start}, *cell, step, tookHint});
        tookHint = false;
    });
    return waits;
}

/// Those that are long for this player in this game, the longest first.
std::vector<Wait> longestOf(std::vector<Wait> waits, Duration firstLook)
{
    constexpr std::size_t mostPauses = 5;
    if (waits.empty())
        return {};
    std::ranges::stable_sort(waits, std::greater(),
                             [](const Wait& wait) { return wait.period.length; });
    const Duration usual = waits[waits.size() / 2].period.length;
    const auto shortest = std::clamp<Duration>(4 * usual, 15s, 2min);
    std::erase_if(waits, [&](const Wait& wait) {
        return wait.period.length
               < shortest + (wait.period.start == Duration() ? firstLook : Duration());
    });
    waits.resize(std::min(waits.size(), mostPauses));
    return waits;
}

/// Follows the digits of a game, step by step, against the answer key.
class DigitTally {
public:
    explicit DigitTally(const Recording& recording) : m_recording(recording) {}

    /// `wrong` are the wrong entries of `after`.
    void follow(std::size_t step, const Position& after, CellSet wrong)
    {
        for (const auto& [entry, index] : m_standing)
            prolong(m_mistakes[index], step);
        std::map<Candidate, std::size_t> standing;
        for (const Cell cell : wrong) {
            const Candidate entry{cell, after.digitAt(cell).value()};
            // A line that is tried from a bookmark is no mistake until it is kept.
            if (const auto known = m_standing.find(entry); known != m_standing.end())
                standing.insert(*known);
            else if (!after.isBookmarked)
                standing[entry] = admit(entry, step);
        }
        m_standing = std::move(standing);
        plot(step, (after.enteredCells() - wrong).size());
    }

    void plot(std::size_t step, int rightDigits)
    {
        const auto time = m_recording.timeAt(step);
        if (time && (m_progress.empty() || m_progress.back().rightDigits != rightDigits))
            m_progress.push_back({*time, rightDigits});
    }

    [[nodiscard]] const std::vector<Review::Progress>& progress() const { return m_progress; }

    [[nodiscard]] std::vector<Review::Moment> mistakes() const
    {
        std::vector sorted = m_mistakes;
        std::ranges::stable_sort(sorted, std::greater(), [](const Review::Moment& moment) {
            return std::pair(moment.period.value_or(Review::Period()).length,
                             std::get<Review::Mistake>(moment.what).steps);
        });
        return sorted;
    }

private:
    /// Returns its place among the mistakes.
    std::size_t admit(Candidate entry, std::size_t step)
    {
        if (m_recording.changeTo(step).kind != JournalEntry::Kind::Move && m_latest.contains(entry))
            return m_latest[entry];
        const auto time = m_recording.timeAt(step);
        m_mistakes.push_back({Review::Mistake{entry.digit}, entry.cell, step,
                              time ? std::optional(Review::Period{*time}) : std::nullopt});
        return m_latest[entry] = m_mistakes.size() - 1;
    }

    void prolong(Review::Moment& mistake, std::size_t step) const
    {
        ++std::get<Review::Mistake>(mistake.what).steps;
        const auto from = m_recording.timeAt(step - 1);
        const auto to = m_recording.timeAt(step);
        if (mistake.period && from && to)
            mistake.period->length += *to - *from;
        else
            mistake.period.reset();
    }

    const Recording& m_recording;
    std::vector<Review::Progress> m_progress;
    std::vector<Review::Moment> m_mistakes;
    /// Places in `m_mistakes`: of those on the board, and of the latest for each entry.
    std::map<Candidate, std::size_t> m_standing;
    std::map<Candidate, std::size_t> m_latest;
};

} // namespace

std::optional<Technique> Review::Pause::technique() const
{
    return hardestTechniqueOf(wayOn);
}

std::optional<Review> reviewOf(const Game& game, LazyAnswerKey& lazyKey,
                               const std::stop_token& stop)
{
    const AnswerKey* key = lazyKey.get(stop);
    if (!key)
        return std::nullopt;
    const Recording recording(game.givens, game.journal);
    DigitTally tally(recording);
    tally.plot(0, 0);
    visitUntilWin(recording, [&](std::size_t step, const Position&, const Position& after) {
        tally.follow(step, after, key->wrongCells(after.digits(), stop));
    });

    Review review;
    if (const auto& progress = tally.progress();
        !progress.empty() && progress.front().time < progress.back().time)
        review.progress = progress;
    const HintOptions options = hintOptionsFor(game);
    // Everybody takes a while to look over a new grid, whatever its first step is.
    const Duration firstLook = game.givens.blankCells().size() * 500ms;
    for (const Wait& wait : longestOf(waitsIn(recording), firstLook)) {
        review.moments.push_back(
            {Review::Pause{wayFrom(recording.positionAt(wait.step - 1), lazyKey, options, stop),
                           wait.tookHint},
             wait.cell, wait.step, wait.period});
    }
    std::ranges::move(tally.mistakes(), std::back_inserter(review.moments));
    return stop.stop_requested() ? std::nullopt : std::optional(std::move(review));
}

HoldUps holdUpsBy(Technique technique, std::span<const Play> plays,
                  std::span<const Encounter> encounters)
{
    constexpr int latestGames = 5;
    HoldUps holdUps;
    for (auto play = plays.rbegin(); play != plays.rend() && holdUps.outOf < latestGames; ++play) {
        if (!play->win)
            continue;
        ++holdUps.outOf;
        const Encounter paused{play->id, technique, Encounter::Kind::PausedOn};
        if (std::ranges::any_of(encounters, std::bind_front(&Encounter::repeats, paused)))
            ++holdUps.games;
    }
    return holdUps;
}

} // namespace ninefold
