#include "variant_proofs.h"

#include "core/rules.h"

#include <algorithm>
#include <functional>
#include <set>

namespace ninefold::test {
namespace {

using Filling = std::vector<Candidate>;

void extend(const CandidateBoard& board, CellSet rest, std::optional<int> sum, Filling& filling,
            std::vector<Filling>& fillings)
{
    if (rest.empty() && sum.value_or(0) == 0)
        fillings.push_back(filling);
    if (rest.empty() || sum.value_or(1) <= 0)
        return;
    const Cell cell = rest.first();
    const auto placed = board.digits()[cell];
    for (const Digit digit : placed ? DigitSet{*placed} : board.candidates(cell)) {
        if (std::ranges::any_of(filling, [&](Candidate earlier) {
                return earlier.digit == digit
                       && board.layout().peersOf(cell).contains(earlier.cell);
            }))
            continue;
        filling.push_back({cell, digit});
        extend(board, rest.withoutFirst(), sum ? std::optional(*sum - digit.value()) : sum, filling,
               fillings);
        filling.pop_back();
    }
}

/// Every way to fill the cells from their digits and candidates, with the sum if there is one.
std::vector<Filling> fillingsOf(const CandidateBoard& board, CellSet cells, std::optional<int> sum)
{
    Filling filling;
    std::vector<Filling> fillings;
    extend(board, cells, sum, filling, fillings);
    return fillings;
}

std::vector<Filling> fillingsOf(const CandidateBoard& board, const Cage& cage)
{
    REQUIRE(std::ranges::count(board.layout().cages(), cage) == 1 && cage.sum);
    return fillingsOf(board, cage.cells, cage.sum);
}

Candidates candidatesIn(const CandidateBoard& board, CellSet cells, DigitSet digits)
{
    Candidates candidates;
    for (const Cell cell : cells) {
        for (const Digit digit : board.candidates(cell) & digits)
            candidates.insert({cell, digit});
    }
    return candidates;
}

Candidates unusedBy(const std::vector<Filling>& fillings, const CandidateBoard& board,
                    CellSet cells)
{
    Candidates unused = candidatesIn(board, cells, board.layout().digits());
    for (const Filling& filling : fillings) {
        for (const Candidate candidate : filling)
            unused.erase(candidate);
    }
    return unused;
}

DigitSet digitsIn(const Filling& filling, CellSet cells)
{
    DigitSet digits;
    for (const auto [cell, digit] : filling) {
        if (cells.contains(cell))
            digits.insert(digit);
    }
    return digits;
}

/// The cells of houses that must not overlap.
CellSet areaOf(const Layout& layout, HouseSet houses)
{
    const CellSet area = layout.cellsOfAll(houses);
    REQUIRE(layout.houses().containsAll(houses) && area.size() == houses.size() * layout.side());
    return area;
}

std::multiset<Digit> contentsOf(const Filling& filling)
{
    std::multiset<Digit> digits;
    for (const Candidate candidate : filling)
        digits.insert(candidate.digit);
    return digits;
}

} // namespace

Candidates refutedBy(const CageSumPattern& pattern, const CandidateBoard& board)
{
    return unusedBy(fillingsOf(board, pattern.cage), board, pattern.cage.cells);
}

Candidates refutedBy(const CageLockPattern& pattern, const CandidateBoard& board)
{
    const CellSet house = board.layout().cellsOf(pattern.house);
    REQUIRE((house & pattern.cage.cells).containsAll(pattern.cells) && !pattern.cells.empty());
    const auto lacksIt = [&](const Filling& filling) {
        return !digitsIn(filling, pattern.cells).contains(pattern.digit);
    };
    if (pattern.cageNeedsIt) {
        REQUIRE(std::ranges::none_of(fillingsOf(board, pattern.cage), lacksIt));
        for (const Filling& filling : fillingsOf(board, pattern.cage))
            REQUIRE(digitsIn(filling, house).containsAll(pattern.alsoNeeded));
        return candidatesIn(
            board, house - (pattern.alsoNeeded.empty() ? pattern.cells : pattern.cage.cells),
            pattern.digits());
    }
    REQUIRE(board.places(pattern.digit, pattern.house) == pattern.cells);
    if (!pattern.cage.sum) {
        REQUIRE(std::ranges::count(board.layout().cages(), pattern.cage) == 1);
        return candidatesIn(board, pattern.cage.cells - pattern.cells, {pattern.digit});
    }
    std::vector<Filling> fillings = fillingsOf(board, pattern.cage);
    std::erase_if(fillings, lacksIt);
    return unusedBy(fillings, board, pattern.cage.cells);
}

Candidates refutedBy(const CageClashPattern& pattern, const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    REQUIRE(!pattern.neighbor.intersects(pattern.cage.cells));
    const std::vector<Filling> choices =
        pattern.neighbor.isSingle() ? fillingsOf(board, pattern.neighbor, std::nullopt)
                                    : fillingsOf(board, *layout.cageOf(pattern.neighbor.first()));
    for (const Filling& choice : choices)
        REQUIRE(std::ranges::count(pattern.choices, digitsIn(choice, board.blankCells())) == 1);

    std::vector<Filling> fillings = fillingsOf(board, pattern.cage);
    std::erase_if(fillings, [&](const Filling& filling) {
        if (std::ranges::count(pattern.clashing, digitsIn(filling, board.blankCells())) == 0)
            return false;
        Table<Digit, CellSet> barred;
        for (const auto [cell, digit] : filling)
            barred[digit] = layout.peersOf(cell);
        for (const Filling& choice : choices)
            REQUIRE(std::ranges::any_of(
                choice, [&](Candidate each) { return barred[each.digit].contains(each.cell); }));
        return true;
    });
    return unusedBy(fillings, board, pattern.cage.cells);
}

Candidates refutedBy(const InnieOutiePattern& pattern, const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    const CellSet area = areaOf(layout, pattern.houses);
    const CellSet blanks = area & board.blankCells();
    // The cages that cover the other blanks add up to the area, less innies and plus outies.
    CellSet caged;
    int balance = -pattern.houses.size() * layout.houseSum();
    for (const Cage& cage : layout.cages()) {
        if (cage.cells.intersects(blanks - pattern.cells)) {
            REQUIRE(cage.sum.has_value());
            caged |= cage.cells;
            balance += *cage.sum;
        }
    }
    REQUIRE(((area ^ caged) & board.blankCells()) == pattern.cells);
    balance += sumOf(board.digits(), area - caged) - sumOf(board.digits(), caged - area);
    REQUIRE(area.containsAll(pattern.cells)
                ? pattern.sum == -balance
                : pattern.sum == balance && !area.intersects(pattern.cells));
    return unusedBy(fillingsOf(board, pattern.cells, pattern.sum), board, pattern.cells);
}

Candidates refutedBy(const LeftoversPattern& pattern, const CandidateBoard& board)
{
    const CellSet lines = areaOf(board.layout(), pattern.lines);
    const CellSet regions = areaOf(board.layout(), pattern.regions);
    REQUIRE(lines.size() == regions.size());
    REQUIRE(
        (std::set{pattern.source, pattern.target} == std::set{lines - regions, regions - lines}));
    std::set<std::multiset<Digit>> possible;
    for (const Filling& filling : fillingsOf(board, pattern.source, std::nullopt))
        possible.insert(contentsOf(filling));
    std::vector<Filling> fillings = fillingsOf(board, pattern.target, std::nullopt);
    std::erase_if(fillings,
                  [&](const Filling& each) { return !possible.contains(contentsOf(each)); });
    return unusedBy(fillings, board, pattern.target);
}

void checkCageInference(const Inference& inference, const CandidateBoard& board)
{
    const auto [cell, digit] = inference.claim.candidate;
    const Cage* cage = board.layout().cageOf(cell);
    REQUIRE(cage && board.has({cell, digit}));
    if (inference.reason == Inference::Reason::CageTaken) {
        const auto [rival, holds] = inference.premises.at(0);
        REQUIRE(holds && !inference.claim.holds && rival.digit == digit
                && cage->cells.without(cell).contains(rival.cell));
        return;
    }
    // The premises, with the opposite of the claim, must leave no way to fill the cage.
    CandidateBoard supposed = board;
    std::vector<Claim> claims = inference.premises;
    claims.push_back({{cell, digit}, !inference.claim.holds});
    for (const auto [candidate, holds] : claims) {
        REQUIRE(cage->cells.contains(candidate.cell));
        for (const Digit other : board.layout().digits()) {
            if (holds != (other == candidate.digit))
                supposed.eliminate({candidate.cell, other});
        }
    }
    REQUIRE(fillingsOf(supposed, *cage).empty());
}

} // namespace ninefold::test
