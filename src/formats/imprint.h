#pragma once

#include "formats/puzzle.h"

#include <optional>

/// What a setter publishes with a puzzle that was made in Ninefold, and the way back from its link.
namespace ninefold {

struct Imprint {
    /// The setter's own. Space around them is dropped, and a control character becomes a space.
    QString words{};
    /// Whether Ninefold's sentences for the clues follow. Without words, they always do.
    bool statesRules = true;
    std::optional<Grid> solution{};

    bool operator==(const Imprint&) const = default;
};

/// The puzzle's givens with a publication, whose source has the title, the author and the imprint.
/// Nothing is solved. The puzzle must not be one that is played as drawn.
[[nodiscard]] Puzzle withImprint(const Puzzle& puzzle, const Imprint& imprint);

/// Takes any layout. The solution is left out, since the first edit would make it stale.
[[nodiscard]] Imprint imprintOf(const Layout& layout);

/// The setter's own words. Nothing unless the rules end in Ninefold's sentences for the plan.
[[nodiscard]] std::optional<QString> wordsBeforeSentences(const QString& rules,
                                                          const LayoutPlan& plan);

/// The givens, regions and clues that a publication states by the keys of f-puzzles, on a layout
/// without it. This reopens a draft that is played as drawn for want of one solution. Nothing
/// where there are no keys, or drawings, fog or unknown rules add to them.
[[nodiscard]] std::optional<Position> keyedPositionOf(const Layout& layout);

} // namespace ninefold
