#pragma once

#include "core/candidate.h"
#include "solver/general/propagator.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ninefold::general {

/// That a cell holds one of some digits. Their loss is what rules it out.
struct Option {
    Cell cell;
    DigitSet digits;
};

/// What follows from a dead end: one of these options holds. No two have the same cell.
struct NewNogood {
    /// The `spread` of one that must never be forgotten.
    static constexpr int forGood = 0;

    /// The first is the only one that is left after going back to `depth` guesses.
    std::vector<Option> options;
    std::size_t depth = 0;
    /// The digit of the second option that was the last of all the others to go.
    Digit lastDigit;
    /// How many guesses ruled out the options. The fewer, the sooner it is of use again.
    int spread = 0;
};

/// The nogoods that a search keeps. Each watches a candidate in two of its options, and costs
/// nothing until one of those goes.
class Nogoods {
public:
    Nogoods();

    /// Keeps it, and has the propagator follow its first option.
    void add(const NewNogood& learned, Propagator& propagator);
    [[nodiscard]] std::span<const Option> optionsOf(const Reason& reason) const;
    [[nodiscard]] std::size_t size() const { return m_nogoods.size(); }
    [[nodiscard]] Work work() const { return m_work; }

    /// Follows up a removal. False on a contradiction, which the propagator then has.
    [[nodiscard]] bool notice(Cell cell, DigitSet gone, Propagator& propagator);

    /// Forgets the half that is of less use. `candidates` must owe nothing to guesses.
    void thinOut(const CandidateTable& candidates);

private:
    struct Nogood {
        std::uint32_t start = 0;
        std::uint16_t size = 0;
        std::uint16_t spread = 0;
    };
    struct Watch {
        std::uint32_t nogood = 0;
        /// While this holds, there is no need to look at the nogood.
        Option other;
    };
    enum class Fate : std::uint8_t { Stays, Moved, Broken };

    [[nodiscard]] std::vector<Watch>& watchesOf(Candidate candidate);
    [[nodiscard]] Fate update(Watch& watch, Cell cell, Propagator& propagator);

    std::vector<Nogood> m_nogoods;
    /// Those of all nogoods in a row. The first two of each are watched.
    std::vector<Option> m_options;
    /// For each cell and digit. They are too large for the stack.
    std::vector<std::array<std::vector<Watch>, Digit::capacity>> m_watches;
    Work m_work = 0;
};

} // namespace ninefold::general
