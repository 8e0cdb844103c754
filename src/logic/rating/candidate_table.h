#pragma once

#include "core/candidate.h"
#include "core/classic.h"

#include <array>
#include <cstddef>

namespace ninefold::rating {

inline constexpr std::size_t candidateCount = classic::cellCount * classic::side;

/// A value for each candidate of the classic board: a fifth the size of a `Table`, which counts
/// where one is cleared for every assumption.
template <typename Value>
class CandidateTable {
public:
    Value& operator[](Candidate candidate) { return m_values[slotOf(candidate)]; }
    const Value& operator[](Candidate candidate) const { return m_values[slotOf(candidate)]; }

private:
    static std::size_t slotOf(Candidate candidate)
    {
        return classic::numberOf(candidate.cell) * classic::side + candidate.digit.index();
    }

    std::array<Value, candidateCount> m_values{};
};

} // namespace ninefold::rating
