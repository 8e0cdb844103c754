#pragma once

#include "formats/recognition/figure.h"
#include "formats/recognition/words.h"

#include <span>
#include <string_view>

namespace ninefold::formats::recognition {

/// How setters put one rule. Its lists are of `Words`, with spaces between them.
struct Phrasing {
    Figure figure = Figure::Board;
    /// None for a remark that adds no clue.
    std::optional<ClueKind> kind;
    /// Any one of them names the rule.
    const char* names = "";
    /// Commas part the descriptions. Each needs all of its words, where "a|b" is either.
    const char* descriptions = "";
    /// What else a sentence on the rule may say. "#" is the rule's number.
    const char* extras = "";
    /// A sentence with one of them is about something else.
    const char* exclusions = "";
    std::optional<int> value{};

    [[nodiscard]] bool isNamedIn(const Words& words) const;
    [[nodiscard]] bool isDescribedIn(const Words& words) const;
    [[nodiscard]] Words vocabulary() const;
};

[[nodiscard]] std::span<const Phrasing> allPhrasings();
/// Whether a sentence speaks of such drawings, whatever it says of them.
[[nodiscard]] bool mentions(const Words& words, Figure figure);
/// Whether one of a list of words, with spaces or bars between them, is there.
[[nodiscard]] bool hasAnyOf(const Words& words, std::string_view list);

} // namespace ninefold::formats::recognition
