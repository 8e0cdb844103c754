#include "gui/print/new_puzzles.h"

#include "generator/generator.h"

#include <mutex>
#include <numeric>
#include <unordered_map>

namespace ninefold {

class NewPuzzles::Stock {
public:
    explicit Stock(Seed seed) : m_seed(seed) {}

    std::optional<Puzzle> take(Level level, int index, const std::stop_token& stop)
    {
        // Each level has its own numbers, so that no two puzzles share a solution.
        const std::uint64_t number = index * allLevels.size() + static_cast<std::size_t>(level);
        std::unique_lock lock(m_mutex);
        if (const auto made = m_made.find(number); made != m_made.end())
            return Puzzle(made->second);
        lock.unlock();

        const auto puzzle = generatePuzzle({.level = level, .symmetry = Symmetry::Rotational},
                                           m_seed, number, stop);
        if (!puzzle)
            return std::nullopt;
        lock.lock();
        m_made.emplace(number, puzzle->givens);
        return Puzzle(puzzle->givens);
    }

private:
    Seed m_seed;
    std::mutex m_mutex;
    std::unordered_map<std::uint64_t, Grid> m_made;
};

NewPuzzles::NewPuzzles(Seed seed) : m_stock(std::make_shared<Stock>(seed)) {}

PuzzleList NewPuzzles::list(const LevelCounts& counts) const
{
    return {.count = std::reduce(counts.begin(), counts.end()),
            .at = [stock = m_stock, counts](int index, const std::stop_token& stop) {
                std::size_t level = 0;
                while (index >= counts.at(level))
                    index -= counts[level++];
                return stock->take(allLevels[level], index, stop);
            }};
}

} // namespace ninefold
