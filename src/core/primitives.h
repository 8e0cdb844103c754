#pragma once

#include "core/layout_plan.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <functional>
#include <map>
#include <span>
#include <variant>
#include <vector>

// The few things that every clue reduces to. The solver, the logic and the checks know only these.

namespace ninefold {

/// What each cell may still hold. A filled cell has just its digit.
using CandidateTable = Table<Cell, DigitSet>;

/// One cell holds one of these digits.
struct Allowed {
    DigitSet digits;
};

/// Which digits go together in two cells.
struct Pairing {
    /// For each digit of the first cell, those of the second; and the other way round.
    Table<Digit, DigitSet> seconds;
    Table<Digit, DigitSet> firsts;
};

/// The cells, each times its coefficient, add up to `total`.
struct Sum {
    /// Cells that all differ, and so have tighter bounds than they have alone.
    struct Term {
        Cells cells;
        int coefficient = 1;
    };

    std::vector<Term> terms;
    int total = 0;
};

/// Any other demand on some cells.
struct Group {
    /// Gets the cells' candidates in order, none of them empty, and takes away some that no filling
    /// uses. It returns false if there is no filling, and must notice that where each has only one.
    using Narrower = std::function<bool(std::span<DigitSet>)>;

    Narrower narrow;
};

/// A constraint's place among those of its layout.
enum class ConstraintId : std::uint32_t {};

struct Constraint {
    ClueId clue{};
    Cells cells;
    std::variant<Allowed, Pairing, Sum, Group> form;

    /// Takes away candidates that it plainly rules out. False if it cannot be met.
    [[nodiscard]] bool narrow(CandidateTable& candidates) const;
};

/// That the cells, each times its coefficient, add up to `total`. Its terms do not yet say which
/// cells differ: `Layout::sumOf` adds that.
[[nodiscard]] Constraint plainSumOf(const std::map<Cell, int>& coefficients, int total);

/// Narrows by each constraint in turn until nothing changes. False if they cannot be met.
[[nodiscard]] bool narrowFully(std::span<const Constraint> constraints, CandidateTable& candidates);

/// Cells that a clue keeps from holding a digit twice.
struct ClueArea {
    ClueId clue{};
    CellSet cells;
};

struct Primitives {
    /// Each holds every digit.
    std::vector<ClueArea> houses;
    /// Houses that no rule names, but that follow from one.
    std::vector<ClueArea> hiddenHouses;
    std::vector<ClueArea> distinct;
    /// Distinct sets that may have a sum. They have techniques of their own.
    std::vector<Cage> cages;
    std::vector<Constraint> constraints;
};

/// The least and the most that cells add up to if they all differ.
struct Bounds {
    int least = 0;
    int most = 0;
    /// The highest digit of that least sum, and the lowest of that greatest sum.
    int topOfLeast = 0;
    int bottomOfMost = 0;
};

/// Each cell takes its lowest candidate or, if that is taken, the next number up; and likewise
/// down from its highest. Those numbers may pass the digits, so they get 16 bits of room.
[[nodiscard]] inline Bounds boundsOf(const Cells& cells, const CandidateTable& candidates)
{
    constexpr int room = Digit::capacity;
    Bounds bounds;
    std::uint32_t lows = 0;
    std::uint32_t highs = 0;
    for (const Cell cell : cells) {
        const std::uint32_t bits = candidates[cell].bits();
        const int low = std::countr_zero(~lows & (bits | -bits));
        const int high = 31 - std::countl_zero(~highs & (~0U >> std::countl_zero(bits << room)));
        lows |= 1U << low;
        highs |= 1U << high;
        bounds.least += low + 1;
        bounds.most += high + 1 - room;
    }
    bounds.topOfLeast = 32 - std::countl_zero(lows);
    bounds.bottomOfMost = std::countr_zero(highs) + 1 - room;
    return bounds;
}

/// How far the left side of a sum may rise above its least value, and fall below its greatest.
/// It holds once each of the sum's terms has been added.
class Leeway {
public:
    explicit Leeway(const Sum& sum) : m_rise(sum.total), m_fall(-sum.total) {}

    void add(const Bounds& term, int coefficient)
    {
        m_rise -= coefficient * (coefficient < 0 ? term.most : term.least);
        m_fall += coefficient * (coefficient < 0 ? term.least : term.most);
    }

    /// How far the total is from the nearer bound. It is negative if the sum cannot be met.
    [[nodiscard]] int toNearerBound() const { return std::min(m_rise, m_fall); }
    [[nodiscard]] int betweenBounds() const { return m_rise + m_fall; }

    /// What each cell of one of the terms can hold.
    [[nodiscard]] DigitSet digitsFor(const Bounds& term, int coefficient) const
    {
        int up = coefficient < 0 ? m_fall : m_rise;
        int down = coefficient < 0 ? m_rise : m_fall;
        // Dividing is slow, and few terms need it.
        if (const int size = std::abs(coefficient); size > 1) {
            up /= size;
            down /= size;
        }
        return digitsFrom(term.bottomOfMost - down, term.topOfLeast + up);
    }

private:
    int m_rise;
    int m_fall;
};

} // namespace ninefold
