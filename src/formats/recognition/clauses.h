#pragma once

#include "formats/recognition/figure.h"
#include "formats/recognition/words.h"

namespace ninefold::formats::recognition {

/// What a text says of one figure.
struct Statement {
    Figure figure = Figure::Board;
    /// None for a rule that is not known.
    std::optional<Meaning> meaning{};
    /// Empty for any.
    QString color{};
    /// False if the rule is only named.
    bool isDescribed = false;

    bool operator==(const Statement&) const = default;
};

/// A sentence, or a part of one that has a rule of its own.
struct Clause {
    Words words;
    std::vector<Statement> statements{};
    /// Each of its words is one that its rules, or those of the clause before it, account for.
    bool isPlain = false;
    /// It is not plain, but has no word that speaks of the puzzle.
    bool isAside = false;
};

[[nodiscard]] std::vector<Clause> clausesOf(const QString& text, int side);

} // namespace ninefold::formats::recognition
