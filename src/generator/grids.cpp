#include "generator/grids.h"

#include "core/shuffle.h"
#include "solver/solver.h"

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <cstring>
#include <span>

// Why no two grids are alike. The order of the center box's digits, relative to the top-left
// box's, survives any relabelling, and each independent grid has an order of its own. Each round
// through the independent grids then has a relabelling of its own.
namespace ninefold {
namespace {

/// The digits of a box, in reading order.
using BoxDigits = std::array<Digit, classic::side>;

void fillDiagonalBox(Grid& grid, int band, const BoxDigits& digits)
{
    std::size_t next = 0;
    for (const Cell cell : grid.layout().cellsOf({HouseKind::Box, band * (classic::boxSide + 1)}))
        grid.set(cell, digits[next++]);
}

BoxDigits randomBox(Random& random)
{
    BoxDigits digits;
    std::ranges::copy(classic::digits, digits.begin());
    random.shuffle(digits);
    return digits;
}

/// The three boxes of the diagonal share no line, so the last is filled at random too, and the
/// solver does the rest.
Grid solvedGridWith(const BoxDigits& topLeft, const BoxDigits& center, Random& random)
{
    Grid grid;
    fillDiagonalBox(grid, 0, topLeft);
    fillDiagonalBox(grid, 1, center);
    std::optional<Grid> solution;
    while (!solution) {
        fillDiagonalBox(grid, 2, randomBox(random));
        solution = findSolution(grid);
    }
    return *solution;
}

constexpr std::uint64_t factorial(std::size_t number)
{
    return number == 0 ? 1 : number * factorial(number - 1);
}
static_assert(GridSeries::independentCount <= factorial(classic::side));
static_assert(GridSeries::maxCount <= GridSeries::independentCount * factorial(classic::side - 1));

/// Gives `digits` a different order for each of as many consecutive numbers as there are orders.
void reorder(std::span<Digit> digits, std::uint64_t number)
{
    // A prime over 9 shares no factor with the number of orders, so stepping by it visits each
    // once, while neighboring numbers get orders that look unrelated.
    constexpr std::uint64_t stride = 224'267;
    std::uint64_t code = number * stride;
    for (std::size_t left = digits.size(); left > 1; --left) {
        std::swap(digits[left - 1], digits[code % left]);
        code /= left;
    }
}

Table<Digit, Digit> relabelling(std::uint64_t round, std::optional<Digit> kept)
{
    const DigitSet moved = kept ? classic::digits.without(*kept) : classic::digits;
    std::vector<Digit> labels(moved.begin(), moved.end());
    reorder(labels, round);

    Table<Digit, Digit> table;
    auto label = labels.begin();
    for (const Digit digit : classic::digits)
        table[digit] = moved.contains(digit) ? *label++ : digit;
    return table;
}

constexpr std::uint16_t tripleOf(Digit first, Digit second, Digit third)
{
    return static_cast<std::uint16_t>(
        (first.index() * classic::side + second.index()) * classic::side + third.index());
}

/// `1 2 3 `, padded to a size that is copied in one move.
using TripleText = std::array<char, 8>;
using TripleTexts =
    std::array<TripleText, std::size_t{classic::side} * classic::side * classic::side>;
constexpr std::size_t tripleWidth = 6;
constexpr std::size_t gridWidthWithGap = 2 * classic::cellCount + 1;

TripleTexts tripleTexts(const Table<Digit, Digit>& labels)
{
    TripleTexts texts;
    for (const Digit first : classic::digits) {
        for (const Digit second : classic::digits) {
            for (const Digit third : classic::digits) {
                texts[tripleOf(first, second, third)] = {labels[first].symbol(),  ' ',
                                                         labels[second].symbol(), ' ',
                                                         labels[third].symbol(),  ' '};
            }
        }
    }
    return texts;
}

/// Writes a grid and the empty line after it, and may touch one byte beyond.
char* formatGrid(const std::uint16_t* triples, const TripleTexts& texts, char* out)
{
    for (int row = 0; row < classic::side; ++row) {
        // As a loop, its speed swings by a fifth with where the linker happens to put it.
#pragma GCC unroll 3
        for (int stack = 0; stack < classic::boxSide; ++stack, out += tripleWidth)
            std::memcpy(out, texts[*triples++].data(), sizeof(TripleText));
        out[-1] = '\n';
    }
    *out = '\n';
    return out + 1;
}

Grid independentGrid(Seed seed, std::uint64_t number, std::optional<Digit> firstDigit)
{
    Random random(seed, number + 1);
    BoxDigits topLeft = randomBox(random);
    if (firstDigit)
        std::iter_swap(topLeft.begin(), std::ranges::find(topLeft, *firstDigit));

    const int firstOrder = Random(seed).below(static_cast<int>(factorial(classic::side)));
    BoxDigits center = topLeft;
    reorder(center, static_cast<std::uint64_t>(firstOrder) + number);
    return solvedGridWith(topLeft, center, random);
}

} // namespace

Grid randomSolvedGrid(Random& random)
{
    const BoxDigits topLeft = randomBox(random);
    const BoxDigits center = randomBox(random);
    const Grid grid = solvedGridWith(topLeft, center, random);
    // The solver tries cells and digits in a fixed order, which would otherwise show.
    return Shuffle(random)(grid);
}

GridSeries::GridSeries(std::uint64_t count, Seed seed, std::optional<Digit> firstDigit)
    : m_count(count), m_seed(seed), m_firstDigit(firstDigit)
{
    assert(count <= maxCount);
}

std::uint64_t GridSeries::blockCount() const
{
    return (m_count + gridsPerBlock - 1) / gridsPerBlock;
}

void GridSeries::formatBlock(std::uint64_t block, std::string& text) const
{
    assert(block < blockCount());
    const std::uint64_t first = block * gridsPerBlock;
    const auto grids = std::span(independentBlock(block % m_independent.size()))
                           .first(std::min(gridsPerBlock, m_count - first));
    const TripleTexts texts = tripleTexts(relabelling(first / independentCount, m_firstDigit));

    const std::size_t size = grids.size() * gridWidthWithGap;
    text.resize(size + 1);
    char* out = text.data();
    for (const Triples& grid : grids)
        out = formatGrid(grid.data(), texts, out);
    text.resize(block + 1 == blockCount() ? size - 1 : size);
}

const std::vector<GridSeries::Triples>& GridSeries::independentBlock(std::uint64_t block) const
{
    std::vector<Triples>& grids = m_independent[block].grids;
    std::call_once(m_independent[block].isMade, [&] {
        std::uint64_t number = block * gridsPerBlock;
        grids.resize(std::min(gridsPerBlock, m_count - number));
        for (Triples& triples : grids) {
            const Grid grid = independentGrid(m_seed, number++, m_firstDigit);
            auto cell = classic::cells.begin();
            for (std::uint16_t& triple : triples) {
                const Digit first = grid.digitAt(*cell++);
                const Digit second = grid.digitAt(*cell++);
                triple = tripleOf(first, second, grid.digitAt(*cell++));
            }
        }
    });
    return grids;
}

} // namespace ninefold
