#pragma once

#include "core/layout.h"

#include <QCoreApplication>
#include <QString>

#include <optional>
#include <vector>

namespace ninefold {

/// One sentence of the rules, and the clue that a legend draws beside it.
struct StatedRule {
    QString text;
    std::optional<Clue> clue{};
    /// Of the board, which decides what value is usual.
    int side = 9;

    bool operator==(const StatedRule&) const = default;
};

/// What clues are called and what they demand, in the player's language.
class ClueNames {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ClueNames)

public:
    /// "thermometer", "white dot"
    [[nodiscard]] static QString of(ClueKind kind);
    /// "White dot"
    [[nodiscard]] static QString titleOf(ClueKind kind);
    /// What this one clue demands, in a sentence with its own number.
    [[nodiscard]] static QString ruleOf(const Layout& layout, const Clue& clue);
    /// What any clue of the kind demands.
    [[nodiscard]] static QString ruleOf(const Layout& layout, ClueKind kind);
    /// The rules as their setter wrote them. Empty where Ninefold's own words must do.
    [[nodiscard]] static QString setterRulesOf(const Layout& layout);
    /// The clue for a legend, unless the board has the setter's drawing of it, which may differ.
    [[nodiscard]] static std::optional<Clue> pictureOf(const Layout& layout,
                                                       const std::optional<Clue>& clue);
    /// All the rules of a board, each once. The setter's paragraphs come first.
    [[nodiscard]] static std::vector<StatedRule> rulesOf(const Layout& layout);
    /// The small letter that tells the clue from others of its kind.
    [[nodiscard]] static QString letterOf(const Layout& layout, const Clue& clue);
    /// "a" for 0, and "aa" after "z".
    [[nodiscard]] static QString letter(int index);
};

} // namespace ninefold
