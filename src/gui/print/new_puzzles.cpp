#include "gui/print/new_puzzles.h"

#include "generator/generator.h"

#include <mutex>
#include <numeric>
#include <unordered_map>

namespace ninefold {

class NewPuzzles::Stock {
public:
    explicit Stock(const BookletRecipe& recipe) : m_seed(recipe.seed), m_kind(recipe.kind) {}

    [[nodiscard]] bool serves(const BookletRecipe& recipe) const
    {
        return m_seed == recipe.seed && m_kind == recipe.kind;
    }

    std::optional<Puzzle> take(Level level, int index, const std::stop_token& stop)
    {
        // Each level has its own numbers, so that no two puzzles share a solution.
        const std::uint64_t number = index * allLevels.size() + static_cast<std::size_t>(level);
        std::unique_lock lock(m_mutex);
        if (const auto made = m_made.find(number); made != m_made.end())
            return Puzzle(made->second);
        lock.unlock();

        const auto puzzle = generatePuzzle(handsomeRequest(level, m_kind), m_seed, number, stop);
        if (!puzzle)
            return std::nullopt;
        lock.lock();
        m_made.emplace(number, puzzle->givens);
        return Puzzle(puzzle->givens);
    }

private:
    Seed m_seed;
    PuzzleKind m_kind;
    std::mutex m_mutex;
    std::unordered_map<std::uint64_t, Grid> m_made;
};

PuzzleList NewPuzzles::list(const BookletRecipe& recipe)
{
    if (!m_stock || !m_stock->serves(recipe))
        m_stock = std::make_shared<Stock>(recipe);
    return {
        .count = std::reduce(recipe.counts.begin(), recipe.counts.end()),
        .hasIntricate = isIntricate(recipe.kind),
        .bookletCode = recipe.code(),
        .at = [stock = m_stock, counts = recipe.counts](int index, const std::stop_token& stop) {
            std::size_t level = 0;
            while (index >= counts.at(level))
                index -= counts[level++];
            return stock->take(allLevels[level], index, stop);
        }};
}

} // namespace ninefold
