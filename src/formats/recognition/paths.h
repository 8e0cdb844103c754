#pragma once

#include "formats/recognition/sketch.h"

/// Joins strokes into the lines that a player sees.
namespace ninefold::formats::recognition {

using Strokes = std::vector<Stroke*>;

/// Strokes that meet at their ends. Those that only cross stay apart.
struct Network {
    std::vector<Cells> pieces;
    /// The whole of it, unless it branches. A closed one ends with its first cell again.
    std::optional<Cells> path{};
};

/// The strokes are cut at the `stops`, and do not meet there.
[[nodiscard]] std::vector<Network> networksOf(const Strokes& strokes, CellSet stops = {});

/// The ways from some cells along strokes, as from the bulbs of thermometers to their tips.
struct Growth {
    /// Each starts at a root.
    std::vector<Cells> ways;
    /// Those that they follow. Any others touch no way.
    Strokes strokes;
};

/// Nothing if a stroke could be followed in two ways.
[[nodiscard]] std::optional<Growth> grownFrom(CellSet roots, const Strokes& strokes);

} // namespace ninefold::formats::recognition
