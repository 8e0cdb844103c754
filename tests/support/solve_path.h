#pragma once

#include "logic/steps.h"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string_view>
#include <vector>

namespace ninefold::test {

struct SolvePath {
    enum class End : std::uint8_t {
        Solved,
        /// No technique allowed applies: the level is too low, or there are several solutions.
        Stuck,
        /// The steps show that there is no solution.
        Broken,
        Cancelled,
    };

    std::vector<Step> steps;
    End end = End::Stuck;

    /// None for a path without steps.
    [[nodiscard]] std::optional<Technique> hardestTechnique() const
    {
        if (steps.empty())
            return std::nullopt;
        return std::ranges::max_element(steps, {}, &Step::technique)->technique;
    }
};

/// Takes `nextStep` for as long as there is one.
inline SolvePath solvePath(CandidateBoard board, const SearchOptions& options = {})
{
    SolvePath path;
    while (auto step = nextStep(board, options)) {
        board.apply(*step);
        path.steps.push_back(std::move(*step));
    }
    if (board.isBroken())
        path.end = SolvePath::End::Broken;
    else if (board.isFull())
        path.end = SolvePath::End::Solved;
    else if (options.stop.stop_requested())
        path.end = SolvePath::End::Cancelled;
    return path;
}

inline std::vector<Technique> classicTechniques()
{
    std::vector<Technique> techniques;
    std::ranges::copy_if(allTechniques, std::back_inserter(techniques), isClassicTechnique);
    return techniques;
}

inline std::optional<Technique> techniqueFromId(std::string_view id)
{
    for (const Technique technique : allTechniques) {
        if (idOf(technique) == id)
            return technique;
    }
    return std::nullopt;
}

} // namespace ninefold::test
