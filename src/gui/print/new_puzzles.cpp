#include "gui/print/new_puzzles.h"

#include "generator/generator.h"
#include "render/paper/booklet.h"

#include <QList>

#include <map>
#include <mutex>
#include <tuple>

namespace ninefold {

class NewPuzzles::Stock {
public:
    /// The puzzles of one row.
    struct Series {
        BookletRow row;
        /// The generator's number for the first. The others follow, one in each round of levels.
        std::uint64_t firstNumber = 0;
        Fineness fineness;
    };

    explicit Stock(Seed seed) : m_seed(seed) {}

    [[nodiscard]] Seed seed() const { return m_seed; }

    /// Each kind and each level has its own numbers, so that no two puzzles share a solution.
    static std::vector<Series> seriesOf(const BookletRecipe& recipe)
    {
        constexpr std::uint64_t numbersOfKind = std::uint64_t{1} << 32;
        QList<PuzzleKind> kinds;
        std::map<std::pair<PuzzleKind, Level>, std::uint64_t> taken;
        std::vector<Series> all;
        for (const BookletRow& row : recipe.rows) {
            if (row.count == 0)
                continue;
            if (!kinds.contains(row.kind))
                kinds << row.kind;
            std::uint64_t& before = taken[{row.kind, row.level}];
            all.push_back({row,
                           kinds.indexOf(row.kind) * numbersOfKind + before * allLevels.size()
                               + static_cast<std::uint64_t>(row.level),
                           Fineness(row.kind)});
            before += row.count;
        }
        return all;
    }

    /// The series of a booklet's puzzle, and its place in that.
    static std::pair<const Series&, int> find(const std::vector<Series>& all, int index)
    {
        std::size_t place = 0;
        while (index >= all.at(place).row.count)
            index -= all[place++].row.count;
        return {all[place], index};
    }

    std::optional<Puzzle> take(const Series& series, int index, const std::stop_token& stop)
    {
        const BookletRow& row = series.row;
        const std::uint64_t number = series.firstNumber + index * allLevels.size();
        const Key key{row.kind, row.level, number};
        std::unique_lock lock(m_mutex);
        if (const auto made = m_made.find(key); made != m_made.end())
            return Puzzle(made->second);
        lock.unlock();

        const auto puzzle =
            generatePuzzle(handsomeRequest(row.level, row.kind), m_seed, number, stop);
        if (!puzzle)
            return std::nullopt;
        lock.lock();
        m_made.emplace(key, puzzle->givens);
        return Puzzle(puzzle->givens);
    }

private:
    using Key = std::tuple<PuzzleKind, Level, std::uint64_t>;

    Seed m_seed;
    std::mutex m_mutex;
    std::map<Key, Grid> m_made;
};

PuzzleList NewPuzzles::list(const BookletRecipe& recipe)
{
    if (!m_stock || m_stock->seed() != recipe.seed)
        m_stock = std::make_shared<Stock>(recipe.seed);
    const std::vector<Stock::Series> all = Stock::seriesOf(recipe);
    PuzzleList list{.count = recipe.puzzleCount(), .bookletCode = recipe.code()};
    for (const Stock::Series& series : all)
        list.kinds.insert(series.row.kind);
    list.at = [stock = m_stock, all](int index, const std::stop_token& stop) {
        const auto [series, place] = Stock::find(all, index);
        return stock->take(series, place, stop);
    };
    list.finenessAt = [all](int index) { return Stock::find(all, index).first.fineness; };
    return list;
}

} // namespace ninefold
