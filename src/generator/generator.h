#pragma once

#include "core/grid.h"
#include "core/random.h"
#include "core/result.h"
#include "generator/kinds.h"
#include "generator/looks.h"
#include "logic/level.h"
#include "logic/technique.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

namespace ninefold {

/// No classic puzzle with fewer givens has exactly one solution.
inline constexpr int fewestClues = 17;

/// What a new puzzle must be like. Without `clues`, an Easy classic puzzle has 36 givens or a few
/// more, and any other as few as its level and symmetry allow. Other kinds are dug until they have
/// their level, and a killer up to 9x9 has givens only at Easy. One that `isSetByClues` has few.
struct PuzzleRequest {
    std::optional<Level> level;
    /// The easiest path to the solution takes a step of this technique. Unless a level is given,
    /// it takes no harder step, hidden singles aside.
    std::optional<Technique> technique;
    std::optional<int> clues;
    /// Where there are clues or cages to lay out, `None` and a handsome request leave the choice
    /// to the generator.
    Symmetry symmetry = Symmetry::None;
    /// The givens are spread evenly, and their number suits the level if there is one.
    bool isHandsome = false;
    PuzzleKind kind{};

    bool operator==(const PuzzleRequest&) const = default;
};

/// The level that is asked for, or else that of the technique.
[[nodiscard]] std::optional<Level> impliedLevel(const PuzzleRequest& request);

/// What the window, the daily and booklets deal.
[[nodiscard]] constexpr PuzzleRequest handsomeRequest(Level level, PuzzleKind kind = {})
{
    return {.level = level, .symmetry = Symmetry::Rotational, .isHandsome = true, .kind = kind};
}

struct GeneratedPuzzle {
    Grid givens;
    /// The only one.
    Grid solution;

    bool operator==(const GeneratedPuzzle&) const = default;
};

struct GenerateError {
    enum class Code : std::uint8_t {
        TooFewClues,
        /// More than there are cells, or too many for the level or technique to be needed.
        TooManyClues,
        /// The technique belongs to a higher level than the one asked for.
        TechniqueAboveLevel,
        /// Not one of the `generatedSides`, or rules that do not fit a board of that size.
        UnsupportedKind,
        /// A rule that is played but not dealt.
        UnsupportedRule,
        /// A size at which the rules that are `isSetByClues` are not dealt.
        UnsupportedSize,
        /// Too many rules, or rules that leave each other no room.
        UnsupportedMix,
        /// With nothing harder than the technique, one of the rules would be of no use.
        TechniqueBelowRule,
        /// The level, or that of the technique, is not among `levelsOf` the kind.
        LevelOutOfReach,
        /// Such as a technique for cages, without the killer rule.
        TechniqueOfOtherKind,
        /// The symmetry pairs every cell of a board with an even side.
        OddClues,
        Stopped,
    };

    Code code = Code::Stopped;
    /// For `TooFewClues` and `TooManyClues`: the nearest number that is not refused.
    int clueLimit = 0;
    /// For `UnsupportedRule`, `UnsupportedSize` and `TechniqueBelowRule`: the one at fault.
    Rule rule{};

    bool operator==(const GenerateError&) const = default;
};

/// For the library, the command line and the service, whose messages are not translated.
[[nodiscard]] std::string inEnglish(const GenerateError& error);

/// Called on the generating thread after each puzzle that misses the request, up to thousands of
/// times a second.
using MissListener = std::function<void()>;

/// Why no puzzle can meet the request, if that is known without searching.
[[nodiscard]] std::optional<GenerateError> checkRequest(const PuzzleRequest& request);

/// Puzzle number `number` of a seed: the same on every machine. Some requests that pass
/// `checkRequest` take hours or have no answer, such as 17 clues; they end only through `stop`.
[[nodiscard]] Result<GeneratedPuzzle, GenerateError>
generatePuzzle(const PuzzleRequest& request, Seed seed, std::uint64_t number = 0,
               std::stop_token stop = {}, const MissListener& listener = {});

} // namespace ninefold
