#include "solver/solver.h"

#include <array>
#include <bit>

namespace ninefold {
namespace {

/// The 27 cells of three rows, one bit each.
using Band = std::uint32_t;
constexpr Band wholeBand = 0777777777;
constexpr Band firstColumn = 0001001001;

constexpr auto boxesOfRow = [] {
    std::array<std::uint8_t, 512> table{};
    for (unsigned row = 0; row < 512; ++row)
        table[row] =
            static_cast<std::uint8_t>(!!(row & 07) + 2 * !!(row & 070) + 4 * !!(row & 0700));
    return table;
}();

/// From the mini-rows where a digit may go to the cells of those that fit one to a row and box.
constexpr auto matchedCells = [] {
    std::array<Band, 512> table{};
    for (unsigned open = 0; open < 512; ++open) {
        for (const unsigned matching : {0124U, 0142U, 0214U, 0241U, 0412U, 0421U}) {
            for (unsigned miniRow = 0; miniRow < 9; ++miniRow) {
                if ((open & matching) == matching && (matching >> miniRow & 1) != 0)
                    table[open] |= 7U << 3 * miniRow;
            }
        }
    }
    return table;
}();

constexpr auto loneInBox = [] {
    std::array<Band, 512> table{};
    for (unsigned columns = 0; columns < 512; ++columns) {
        for (const unsigned box : {07U, 070U, 0700U})
            table[columns] |= std::has_single_bit(columns & box) ? columns & box : 0;
    }
    return table;
}();

struct Board {
    std::array<std::array<Band, 9>, 3> places{};
    std::array<std::array<Band, 9>, 3> settled{};
    std::array<Band, 3> open{wholeBand, wholeBand, wholeBand};

    void place(int band, int digit, int bit)
    {
        places[band][digit] &= ~(0777U << bit / 9 * 9) | 1U << bit;
    }

    bool settle(int band, int digit)
    {
        Band cells = places[band][digit];
        cells &= matchedCells[boxesOfRow[cells & 0777] | boxesOfRow[cells >> 9 & 0777] << 3
                              | boxesOfRow[cells >> 18] << 6];
        if (cells == 0)
            return false;
        const Band claimed = loneInBox[(cells | cells >> 9 | cells >> 18) & 0777] * firstColumn;
        places[(band + 1) % 3][digit] &= ~claimed;
        places[(band + 2) % 3][digit] &= ~claimed;
        Band solved = 0;
        for (const Band row : {0777U, 0777U << 9, 0777U << 18})
            solved |= (cells & row & ((cells & row) - 1)) == 0 ? cells & row : 0;
        for (Band& other : places[band])
            other &= ~solved;
        open[band] &= ~solved;
        places[band][digit] = settled[band][digit] = cells;
        return true;
    }

    bool settleAll()
    {
        for (bool changed = true; changed;) {
            changed = false;
            for (int band = 0; band < 3; ++band) {
                for (int digit = 0; digit < 9; ++digit) {
                    if (places[band][digit] == settled[band][digit] && places[band][digit] != 0)
                        continue;
                    if (!settle(band, digit))
                        return false;
                    changed = true;
                }
            }
        }
        return true;
    }

    bool propagate(std::array<Band, 3>& pairs)
    {
        for (bool changed = true; changed;) {
            if (!settleAll())
                return false;
            changed = false;
            for (int band = 0; band < 3; ++band) {
                Band once = 0, twice = 0, thrice = 0;
                for (const Band cells : places[band]) {
                    thrice |= twice & cells;
                    twice |= once & cells;
                    once |= cells;
                }
                if (once != wholeBand)
                    return false;
                pairs[band] = twice & ~thrice;
                const Band singles = open[band] & ~twice;
                changed |= singles != 0;
                for (int digit = 0; singles != 0 && digit < 9; ++digit) {
                    for (Band own = singles & places[band][digit]; own != 0; own &= own - 1)
                        place(band, digit, std::countr_zero(own));
                }
            }
        }
        return true;
    }

    [[nodiscard]] Grid grid() const
    {
        Grid::Bytes bytes{};
        for (int band = 0; band < 3; ++band) {
            for (int digit = 0; digit < 9; ++digit) {
                for (Band cells = places[band][digit]; cells != 0; cells &= cells - 1)
                    bytes[band * 27 + std::countr_zero(cells)] =
                        static_cast<std::uint8_t>(digit + 1);
            }
        }
        return Grid(bytes);
    }
};

Board boardOf(const Grid& puzzle)
{
    Board board;
    for (auto& band : board.places)
        band.fill(wholeBand);
    for (int cell = 0; cell < Cell::count; ++cell) {
        if (const int value = puzzle.bytes()[cell]; value != 0)
            board.place(cell / 27, value - 1, cell % 27);
    }
    return board;
}

struct Search {
    std::uint64_t limit;
    std::stop_token stop;
    std::uint64_t count = 0;
    Grid first;

    void run(Board board)
    {
        std::array<Band, 3> pairs{};
        while (count < limit && !stop.stop_requested() && board.propagate(pairs)) {
            const auto& choice = (pairs[0] | pairs[1] | pairs[2]) != 0 ? pairs : board.open;
            const int band = choice[0] != 0 ? 0 : choice[1] != 0 ? 1 : 2;
            if (choice[band] == 0) {
                if (count++ == 0)
                    first = board.grid();
                return;
            }
            const int bit = std::countr_zero(choice[band]);
            int digit = 0;
            while ((board.places[band][digit] >> bit & 1) == 0)
                ++digit;
            Board guess = board;
            guess.place(band, digit, bit);
            run(guess);
            board.places[band][digit] &= ~(1U << bit);
        }
    }
};

std::optional<Grid> firstSolution(const Board& board)
{
    Search search{1};
    search.run(board);
    return search.count != 0 ? std::optional(search.first) : std::nullopt;
}

} // namespace

Outcome solve(const Grid& puzzle, Kernel)
{
    Search search{2};
    search.run(boardOf(puzzle));
    return {static_cast<Verdict>(search.count), search.first};
}

std::optional<Grid> findSolution(const Grid& puzzle, Kernel)
{
    return firstSolution(boardOf(puzzle));
}

std::optional<Grid> findSolutionWithout(const Grid& puzzle, Candidate excluded, Kernel)
{
    Board board = boardOf(puzzle);
    const int cell = excluded.cell.index();
    board.places[cell / 27][excluded.digit.index()] &= ~(1U << cell % 27);
    return firstSolution(board);
}

std::uint64_t countSolutions(const Grid& puzzle, std::uint64_t limit, const std::stop_token& stop,
                             Kernel)
{
    Search search{limit, stop};
    search.run(boardOf(puzzle));
    return search.count;
}

void solveAll(std::span<const Grid> puzzles, std::span<Outcome> outcomes, Kernel kernel)
{
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        outcomes[index] = solve(puzzles[index], kernel);
}

void findSolutions(std::span<const Grid> puzzles, std::span<std::optional<Grid>> solutions,
                   Kernel kernel)
{
    for (std::size_t index = 0; index < puzzles.size(); ++index)
        solutions[index] = findSolution(puzzles[index], kernel);
}

} // namespace ninefold
