#pragma once

#include "core/random.h"
#include "generator/kinds.h"

#include <QString>

#include <array>
#include <memory>
#include <optional>

namespace ninefold {

struct PuzzleList;

/// How many puzzles of each level, in the order of `allLevels`.
using LevelCounts = std::array<int, allLevels.size()>;

inline constexpr int mostOfOneLevel = 9999;

/// All that decides the puzzles of a booklet, and their numbers.
struct BookletRecipe {
    LevelCounts counts{};
    Seed seed{};
    PuzzleKind kind{};
    /// A code may name another edition than this program makes. Its puzzles cannot be made then.
    Edition edition = editionOf(kind);

    /// Its kind can be generated, at each level that it asks for.
    [[nodiscard]] bool canBeMade() const;

    /// Such as "48291707-4-4-4": the seed, two check digits, and the counts from Easy up.
    /// Any kind but the classic 9x9 comes first, as a letter for each rule and its size: "K6-".
    /// Any edition but the first follows them: "J9V2-".
    [[nodiscard]] QString code() const;
    /// Nothing for a mistyped code, which would make another booklet with other solutions.
    [[nodiscard]] static std::optional<BookletRecipe> fromCode(const QString& code);

    bool operator==(const BookletRecipe&) const = default;
};

/// Few enough digits to be typed from paper.
[[nodiscard]] Seed freshBookletSeed();

/// Puzzles for a new booklet, each made when a page first needs it and then kept, so that the
/// preview, the pages and their solutions agree without making any twice.
class NewPuzzles {
public:
    /// Easiest first. A larger count adds puzzles and changes none.
    [[nodiscard]] PuzzleList list(const BookletRecipe& recipe);

private:
    class Stock;

    std::shared_ptr<Stock> m_stock;
};

} // namespace ninefold
