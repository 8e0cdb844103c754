#pragma once

#include "core/puzzle_kind.h"

#include <QString>

#include <optional>

namespace ninefold::formats {

/// As many numbers as this may be a puzzle or its cages, but hardly an id, a date or a rating.
inline constexpr qsizetype manyNumbers = 20;

/// What stands beside a grid and is no part of it. `judged` decides what follows from it.
struct Surroundings {
    /// The text that best shows what the reader did not use. Empty if there is none.
    QString unused{};
    /// Whether `unused` has the name of a rule in it.
    bool namesRule = false;
    /// The rules that fields plainly state, as `variant: diagonal` does, with commas between them.
    QString rule{};
    /// How many numbers the unused data holds.
    qsizetype numbers = 0;

    void add(const Surroundings& other);

    [[nodiscard]] static Surroundings ofData(const QString& text);
    /// A comment counts only if it names a rule.
    [[nodiscard]] static Surroundings ofComment(const QString& text);
    /// A title also counts if it names cells, or is long enough to hold cages or regions.
    [[nodiscard]] static Surroundings ofTitle(const QString& text);
    /// A field that only describes the puzzle, such as its author, counts as a title does.
    [[nodiscard]] static Surroundings ofField(const QString& key, const QString& value);
    /// A line of text, which may be a field.
    [[nodiscard]] static Surroundings ofLine(const QString& text);
};

/// Nothing if the text names no rule, or one that Ninefold lacks.
[[nodiscard]] std::optional<PuzzleKind> rulesNamedIn(const QString& text);

} // namespace ninefold::formats
