#pragma once

#include "core/random.h"
#include "generator/kinds.h"

#include <QString>

#include <array>
#include <optional>
#include <vector>

namespace ninefold {

/// How many puzzles of each level, in the order of `allLevels`.
using LevelCounts = std::array<int, allLevels.size()>;

inline constexpr int mostOfOneLevel = 9999;

/// More would make a code too long to be typed.
inline constexpr int mostBookletRows = 60;

/// So many puzzles of one kind and level.
struct BookletRow {
    PuzzleKind kind{};
    Level level = Level::Easy;
    int count = 0;
    /// A code may name another edition than this program makes. Its puzzles cannot be made then.
    Edition edition = editionOf(kind);

    /// Its kind can be generated, and at its level if it asks for any puzzle.
    [[nodiscard]] bool canBeMade() const;

    bool operator==(const BookletRow&) const = default;
};

/// All that decides the puzzles of a booklet, and their numbers.
struct BookletRecipe {
    /// In the order of their puzzles. There is at least one.
    std::vector<BookletRow> rows{BookletRow()};
    Seed seed{};

    /// A row for each level that has puzzles, or else one without any.
    [[nodiscard]] static std::vector<BookletRow> rowsOf(const LevelCounts& counts,
                                                        const BookletRow& model = {});

    [[nodiscard]] int puzzleCount() const;
    /// The first row whose puzzles are of another edition than this program makes, or null.
    [[nodiscard]] const BookletRow* rowOfOtherEdition() const;

    /// Such as "48291707-4-4-4": the seed, two check digits, and the counts from Easy up.
    /// Any kind but the classic 9x9 comes first, as a letter for each rule and its size: "K6-".
    /// Any edition but the first follows them: "J9V2-". Wherever the kind changes or the level
    /// does not rise, a kind and its counts are added: "48291772-4-K9V2-0-2-C6-4".
    [[nodiscard]] QString code() const;
    /// Nothing for a mistyped code, which would make another booklet with other solutions.
    [[nodiscard]] static std::optional<BookletRecipe> fromCode(const QString& code);

    bool operator==(const BookletRecipe&) const = default;
};

/// Few enough digits to be typed from paper.
[[nodiscard]] Seed freshBookletSeed();

} // namespace ninefold
