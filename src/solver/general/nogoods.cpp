#include "solver/general/nogoods.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace ninefold::general {

Nogoods::Nogoods() : m_watches(Cell::capacity) {}

inline std::vector<Nogoods::Watch>& Nogoods::watchesOf(Candidate candidate)
{
    return m_watches[candidate.cell.index()][candidate.digit.index()];
}

void Nogoods::add(const NewNogood& learned, Propagator& propagator)
{
    const Option first = learned.options.front();
    const auto index = static_cast<std::uint32_t>(m_nogoods.size());
    if (learned.options.size() > 1) {
        m_nogoods.push_back({static_cast<std::uint32_t>(m_options.size()),
                             static_cast<std::uint16_t>(learned.options.size()),
                             static_cast<std::uint16_t>(learned.spread)});
        m_options.insert(m_options.end(), learned.options.begin(), learned.options.end());
        const Option second = learned.options[1];
        const DigitSet left = propagator.state().candidates[first.cell] & first.digits;
        watchesOf({first.cell, left.first()}).push_back({index, second});
        watchesOf({second.cell, learned.lastDigit}).push_back({index, first});
    }
    propagator.keep(first.cell, first.digits, {.kind = Reason::Kind::Nogood, .index = index});
}

std::span<const Option> Nogoods::optionsOf(const Reason& reason) const
{
    const Nogood& nogood = m_nogoods[reason.index];
    return std::span(m_options).subspan(nogood.start, nogood.size);
}

/// The watched candidate of `cell` has gone.
inline Nogoods::Fate Nogoods::update(Watch& watch, Cell cell, Propagator& propagator)
{
    const CandidateTable& candidates = propagator.state().candidates;
    const auto holds = [&](Option option) {
        return option.digits.containsAll(candidates[option.cell]);
    };
    if (holds(watch.other))
        return Fate::Stays;
    const Nogood& nogood = m_nogoods[watch.nogood];
    const std::span options = std::span(m_options).subspan(nogood.start, nogood.size);
    if (options[0].cell == cell)
        std::swap(options[0], options[1]);
    watch.other = options[0];
    if (holds(options[0]))
        return Fate::Stays;
    for (Option& option : options.subspan(1)) {
        if (const DigitSet left = candidates[option.cell] & option.digits; !left.empty()) {
            watchesOf({option.cell, left.last()}).push_back(watch);
            std::swap(option, options[1]);
            return Fate::Moved;
        }
    }
    const bool isPossible = candidates[options[0].cell].intersects(options[0].digits);
    propagator.keep(options[0].cell, options[0].digits,
                    {.kind = Reason::Kind::Nogood, .index = watch.nogood});
    return isPossible ? Fate::Stays : Fate::Broken;
}

bool Nogoods::notice(Cell cell, DigitSet gone, Propagator& propagator)
{
    for (const Digit digit : gone) {
        std::vector<Watch>& watches = watchesOf({cell, digit});
        m_work += watches.size();
        for (std::size_t index = 0; index < watches.size();) {
            const Fate fate = update(watches[index], cell, propagator);
            if (fate == Fate::Broken)
                return false;
            if (fate == Fate::Stays) {
                ++index;
            } else {
                watches[index] = watches.back();
                watches.pop_back();
            }
        }
    }
    return true;
}

void Nogoods::thinOut(const CandidateTable& candidates)
{
    std::vector<Nogood> old = std::exchange(m_nogoods, {});
    const std::vector<Option> oldOptions = std::exchange(m_options, {});
    for (std::vector<Watch>& watches : m_watches | std::views::join)
        watches.clear();
    // Among equals, the newer are the more likely to bear on what is still to search.
    std::ranges::sort(old, [](const Nogood& one, const Nogood& other) {
        return std::pair(one.spread, other.start) < std::pair(other.spread, one.start);
    });
    for (std::size_t rank = 0; rank < old.size(); ++rank) {
        const auto [start, size, spread] = old[rank];
        if (rank >= old.size() / 2 && spread != NewNogood::forGood)
            break;
        const std::span options = std::span(oldOptions).subspan(start, size);
        if (std::ranges::any_of(options, [&](Option option) {
                return option.digits.containsAll(candidates[option.cell]);
            }))
            continue;
        const std::size_t first = m_options.size();
        for (const auto [cell, digits] : options) {
            if (digits.intersects(candidates[cell]))
                m_options.push_back({cell, digits & candidates[cell]});
        }
        const auto index = static_cast<std::uint32_t>(m_nogoods.size());
        m_nogoods.push_back({static_cast<std::uint32_t>(first),
                             static_cast<std::uint16_t>(m_options.size() - first), spread});
        for (const std::size_t place : {0, 1}) {
            const Option option = m_options[first + place];
            watchesOf({option.cell, option.digits.first()})
                .push_back({index, m_options[first + 1 - place]});
        }
    }
}

} // namespace ninefold::general
