#include "core/areas.h"
#include "logic/finders/finders.h"
#include "logic/open_cage.h"

#include <algorithm>
#include <array>

// The rule of 45: whole houses have a known total, so the cages in them give away the sum of the
// few cells that they leave over, or that stick out.

namespace ninefold::finders {

namespace {

constexpr std::size_t mostCells = 4;

/// Tries every way for a few cells to reach a sum. Unlike those of a cage, they may repeat a digit
/// unless they see each other.
class LooseSum {
public:
    LooseSum(const CandidateBoard& board, CellSet cells) : m_layout(board.layout())
    {
        for (const Cell cell : cells)
            m_blanks[m_count++] = {cell, board.candidates(cell)};
    }

    /// Empty if the sum is out of reach, since then the board has no solution to speak of.
    [[nodiscard]] std::vector<Candidate> unusedFor(int sum)
    {
        std::vector<Candidate> unused;
        if (!reaches(0, sum))
            return unused;
        for (std::size_t index = 0; index < m_count; ++index) {
            for (const Digit digit : m_blanks[index].digits - m_used[index])
                unused.push_back({m_blanks[index].cell, digit});
        }
        return unused;
    }

private:
    bool reaches(std::size_t index, int sum)
    {
        auto [cell, open] = m_blanks[index];
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (m_layout.peersOf(cell).contains(m_blanks[earlier].cell))
                open.erase(m_chosen[earlier]);
        }
        if (index + 1 >= std::min(m_count, mostCells)) {
            const auto last = m_layout.digitFrom(sum);
            open &= last ? DigitSet{*last} : DigitSet();
        } else {
            for (const Digit digit : open) {
                m_chosen[index] = digit;
                open.assign(digit, digit.value() < sum && reaches(index + 1, sum - digit.value()));
            }
        }
        m_used[index] |= open;
        return !open.empty();
    }

    const Layout& m_layout;
    std::size_t m_count = 0;
    std::array<OpenCage::Blank, mostCells> m_blanks{};
    std::array<Digit, mostCells> m_chosen{};
    std::array<DigitSet, mostCells> m_used{};
};

void offerSum(Search& search, const InnieOutiePattern& pattern)
{
    const auto [houses, cells, sum] = pattern;
    const int count = cells.size();
    const int length = count + houses.size();
    if (count < search.limits().least || count > search.limits().most || !search.admits(length))
        return;
    if (count > 1) {
        search.offer(length, LooseSum(search.board(), cells).unusedFor(sum), pattern);
        return;
    }
    const auto digit = search.layout().digitFrom(sum);
    if (digit && search.board().has({cells.first(), *digit}))
        search.offerPlacement(length, {cells.first(), *digit}, pattern);
}

/// `missing` is the sum of the digits that the houses still lack.
void tryHouses(Search& search, const std::vector<OpenCage>& cages, HouseSet houses, int missing)
{
    const CellSet blanks = search.board().blankCells() & search.layout().cellsOfAll(houses);
    CellSet within;
    CellSet touching;
    int sumWithin = 0;
    int sumTouching = 0;
    for (const OpenCage& cage : cages) {
        if (!blanks.intersects(cage.cells()))
            continue;
        touching |= cage.cells();
        sumTouching += cage.sum();
        if (blanks.containsAll(cage.cells())) {
            within |= cage.cells();
            sumWithin += cage.sum();
        }
    }
    if (!within.empty())
        offerSum(search, {houses, blanks - within, missing - sumWithin});
    if (touching.containsAll(blanks))
        offerSum(search, {houses, touching - blanks, sumTouching - missing});
}

} // namespace

/// The limit is the number of cells.
void findInniesAndOuties(Search& search)
{
    const CandidateBoard& board = search.board();
    const std::vector<OpenCage> cages = OpenCage::allOf(board);
    Table<House, int> missingIn;
    for (const Digit digit : board.layout().digits()) {
        for (const House house : board.housesLacking(digit))
            missingIn[house] += digit.value();
    }
    // A band that is wider than half the board tells little that the rest of the board does not.
    const Layout& layout = board.layout();
    for (const HouseSet houses : areasOf(layout, touchingBoxes(layout), layout.side() / 2)) {
        int missing = 0;
        for (const House house : houses)
            missing += missingIn[house];
        tryHouses(search, cages, houses, missing);
    }
}

void retrace(Search& search, const InnieOutiePattern& pattern)
{
    offerSum(search, pattern);
}

} // namespace ninefold::finders
