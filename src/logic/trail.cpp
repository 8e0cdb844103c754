#include "logic/trail.h"

#include "logic/targets.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace ninefold {

namespace {

enum class Failures : std::uint8_t { Fatal, Skipped };

/// The steps as they are on that board, one after another. The last one must hold.
std::optional<Way> replayed(std::span<const Step> steps, CandidateBoard board, Failures failures)
{
    Way way;
    way.reserve(steps.size());
    for (const Step& step : steps) {
        if (std::optional<Step> again = retraced(step, board))
            board.apply(way.emplace_back(std::move(*again)));
        else if (failures == Failures::Fatal || &step == &steps.back())
            return std::nullopt;
    }
    return way;
}

/// The single that ends the way, if some step comes before it.
const SinglePattern* lastSingleOf(const Way& way)
{
    return way.size() > 1 ? std::get_if<SinglePattern>(&way.back().pattern) : nullptr;
}

/// A step on a clue that leaves its cell one digit places it, as a person would.
void fuseLastSteps(Way& way, CandidateBoard board)
{
    const SinglePattern* single = lastSingleOf(way);
    if (!single || single->house)
        return;
    for (const Step& step : std::span(way).first(way.size() - 2))
        board.apply(step);
    if (auto fused = placing(way.back().placements.front(), way[way.size() - 2], board)) {
        way.pop_back();
        way.back() = std::move(*fused);
    }
}

/// A hidden single needs only its own digit of the step on a clue before it.
void keepToLastDigit(Way& way)
{
    const SinglePattern* single = lastSingleOf(way);
    if (!single || !single->house)
        return;
    const Digit digit = way.back().placements.front().digit;
    if (Step& step = way[way.size() - 2]; hasTargets(step))
        step = keepingOnly(step, [digit](Candidate each) { return each.digit == digit; });
}

const CageLockPattern* neededDigitOf(const Step& step)
{
    const auto* lock = std::get_if<CageLockPattern>(&step.pattern);
    return lock && lock->cageNeedsIt ? lock : nullptr;
}

/// Whoever sees that a cage is 7, 8 and 9 takes all three out of its row at once.
void joinLocksOfOneCage(Way& way, const CandidateBoard& board)
{
    for (std::size_t later = way.size(); later-- > 1;) {
        const CageLockPattern* lock = neededDigitOf(way[later]);
        for (std::size_t earlier = later; lock && earlier-- > 0;) {
            const CageLockPattern* other = neededDigitOf(way[earlier]);
            if (!other || other->cage != lock->cage || other->house != lock->house)
                continue;
            Way joined = way;
            std::get<CageLockPattern>(joined[earlier].pattern).alsoNeeded |= lock->digits();
            joined.erase(joined.begin() + static_cast<std::ptrdiff_t>(later));
            if (std::optional<Way> again = replayed(joined, board, Failures::Fatal)) {
                way = std::move(*again);
                break;
            }
        }
    }
}

} // namespace

Way focused(Way way, const CandidateBoard& board)
{
    if (!endsInDigit(way))
        return way;
    // From the end, since a step that does less may need less of those before it.
    for (std::size_t index = way.size(); index-- > 0;) {
        const CellSet* targets = targetsOf(way[index]);
        for (const Cell cell : targets ? *targets : CellSet()) {
            Way narrower = way;
            targetsOf(narrower[index])->erase(cell);
            if (std::optional<Way> again = replayed(narrower, board, Failures::Fatal))
                way = std::move(*again);
        }
    }
    joinLocksOfOneCage(way, board);
    if (!board.layout().constraints().empty()) {
        way = shortened(way, board).value_or(way);
        keepToLastDigit(way);
    }
    return way;
}

std::optional<Way> shortened(std::span<const Step> steps, const CandidateBoard& board)
{
    std::optional<Way> way = replayed(steps, board, Failures::Skipped);
    CandidateBoard before = board;
    for (std::size_t kept = 0; way && kept + 1 < way->size();) {
        std::optional<Way> rest =
            replayed(std::span(*way).subspan(kept + 1), before, Failures::Skipped);
        if (!rest) {
            before.apply((*way)[kept++]);
            continue;
        }
        way->resize(kept);
        std::ranges::move(*rest, std::back_inserter(*way));
        // An earlier step may have served only the one that is gone.
        kept = 0;
        before = board;
    }
    if (way)
        fuseLastSteps(*way, board);
    return way;
}

void Trail::extend(const Step& step)
{
    if (std::ranges::none_of(step.eliminations, [&](Candidate each) { return end().has(each); }))
        return;
    std::optional<Step> again = retraced(step, end());
    if (!again)
        return;
    m_boards.push_back(end());
    m_boards.back().apply(*again);
    m_steps.push_back(std::move(*again));
}

/// It works backward. What is known of the way holds from some point of the trail on, and so needs
/// the step just before that point, which halving finds.
std::optional<Way> Trail::wayTo(const Step& last, std::size_t length, Effort tooMuch) const
{
    Way way{last};
    for (Effort least = leastEffortOf(last.technique); least < tooMuch;) {
        if (replayed(way, m_boards.front(), Failures::Fatal))
            return shortened(way, m_boards.front());
        std::size_t failing = 0;
        while (length - failing > 1) {
            const std::size_t middle = std::midpoint(failing, length);
            (replayed(way, m_boards[middle], Failures::Fatal) ? length : failing) = middle;
        }
        if (length == 0)
            break;
        way.insert(way.begin(), m_steps[--length]);
        least = least + leastEffortOf(way.front().technique);
    }
    return std::nullopt;
}

} // namespace ninefold
