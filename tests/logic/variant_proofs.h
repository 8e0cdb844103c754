#pragma once

#include "logic/steps.h"

#include <stdexcept>
#include <string>

// The part of the proof checker that knows cages and leftovers. It tries every way to fill the
// cells, where the finders reason about sets.

#define REQUIRE(condition) require(condition, #condition, __LINE__)

namespace ninefold::test {

using Candidates = BitSet<Candidate>;

inline void require(bool holds, const char* condition, int line)
{
    if (!holds)
        throw std::logic_error(std::string(condition) + ", line " + std::to_string(line));
}

// Each verifies a pattern and returns what it proves false.
Candidates refutedBy(const CageSumPattern& pattern, const CandidateBoard& board);
Candidates refutedBy(const CageLockPattern& pattern, const CandidateBoard& board);
Candidates refutedBy(const CageClashPattern& pattern, const CandidateBoard& board);
Candidates refutedBy(const InnieOutiePattern& pattern, const CandidateBoard& board);
Candidates refutedBy(const LeftoversPattern& pattern, const CandidateBoard& board);

void checkCageInference(const Inference& inference, const CandidateBoard& board);

} // namespace ninefold::test
