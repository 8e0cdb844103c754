#pragma once

#include "core/layout_plan.h"

#include <string>
#include <vector>

// What the clues are called and what they demand, in English whose translation context is "Board".
// No sentence names a line by its color, which paper does not have.

namespace ninefold {

/// One sentence of the rules.
struct Ruling {
    /// With %1, %2 and so on for the fields. It need not use them all.
    const char* sentence = "";
    /// Numbers and digits, which are the same in every language.
    std::vector<std::string> fields{};
    /// The first of the clues that it is about, if any.
    std::optional<Clue> clue{};

    /// `pattern` is the sentence or its translation.
    [[nodiscard]] std::string filledInto(std::string pattern) const;
    [[nodiscard]] std::string inEnglish() const { return filledInto(sentence); }
};

/// In lower case and without an article: "thermometer", "white dot".
[[nodiscard]] const char* nameOf(ClueKind kind);
/// What this one clue demands, with its own number. The plan must be that of a layout.
[[nodiscard]] Ruling rulingOn(const Clue& clue, const LayoutPlan& plan);
/// All the rules of a layout's plan, each once, from the rows and columns on.
[[nodiscard]] std::vector<Ruling> rulingsOf(const LayoutPlan& plan);

} // namespace ninefold
