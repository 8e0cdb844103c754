#pragma once

#include "render/art/sketch.h"

namespace ninefold::art {

/// How lines of one kind that meet are to be read.
enum class Meeting : std::uint8_t {
    /// Each is a clue of its own, so they are kept apart.
    Apart,
    /// They read as one line with branches, which is what they mean.
    Joined,
    /// They may share the circles at their ends, or an arrow the start of its line.
    AtEnds,
};

/// One for each clue, and empty for those that are no lines. Lines that share a stretch run side
/// by side.
[[nodiscard]] std::vector<Route> routesOf(const std::vector<Clue>& clues,
                                          Meeting (*meetingOf)(ClueKind));

/// With so much taken off its two ends.
[[nodiscard]] QPolygonF trimmed(QPolygonF points, qreal atStart, qreal atEnd);

} // namespace ninefold::art
