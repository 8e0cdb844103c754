#include "logic/finders/finders.h"
#include "logic/open_cage.h"

#include <algorithm>
#include <iterator>

namespace ninefold::finders {

namespace {

/// Fewer sets are easier to think through, and then fewer cells.
int lengthOf(const OpenCage& cage, std::size_t sets)
{
    return static_cast<int>(sets * largestSide + cage.blanks().size());
}

/// The open cages but those with one cell left, which need no reasoning about sets.
std::vector<OpenCage> cagesWithSets(const CandidateBoard& board)
{
    std::vector<OpenCage> cages = OpenCage::allOf(board);
    std::erase_if(cages, [](const OpenCage& cage) { return cage.cells().isSingle(); });
    return cages;
}

void tryLastCell(Search& search, const OpenCage& cage)
{
    const auto digit = search.layout().digitFrom(cage.sum());
    if (cage.cells().isSingle() && digit && search.board().has({cage.cells().first(), *digit}))
        search.reportPlacement({cage.cells().first(), *digit}, CageSumPattern{cage.whole()});
}

void tryCombinations(Search& search, const OpenCage& cage)
{
    const std::vector<DigitSet> sets = cage.workableSets();
    if (!sets.empty())
        search.offer(lengthOf(cage, sets.size()), cage.lostIn(cage.narrowedTo(sets)),
                     CageSumPattern{cage.whole()});
}

DigitSet digitsOfEach(std::span<const DigitSet> sets)
{
    DigitSet common = sets.empty() ? DigitSet() : sets.front();
    for (const DigitSet set : sets)
        common &= set;
    return common;
}

void tryDigitsThatCageNeeds(Search& search, const OpenCage& cage)
{
    const CandidateBoard& board = search.board();
    const std::vector<DigitSet> sets = cage.workableSets();
    for (const Digit digit : digitsOfEach(sets)) {
        const CellSet cells = board.places(digit) & cage.cells();
        for (const House house : board.layout().housesAround(cells)) {
            if (const CellSet targets = board.places(digit, house) - cells; !targets.empty())
                search.offer(lengthOf(cage, sets.size()), search.candidatesIn(targets, {digit}),
                             CageLockPattern{true, digit, cage.whole(), house, cells});
        }
    }
}

void tryDigitsAtOnce(Search& search, const CageLockPattern& lock)
{
    const CandidateBoard& board = search.board();
    const OpenCage cage = OpenCage::of(board, lock.cage).value();
    const CellSet house = board.layout().cellsOf(lock.house);
    if (digitsOfEach(cage.workableSets()).containsAll(lock.digits())
        && !board.candidates(cage.cells() - house).intersects(lock.digits()))
        search.offer(0, search.candidatesIn(house - lock.cage.cells, lock.digits()), lock);
}

void tryDigitInCage(Search& search, const CageLockPattern& lock)
{
    auto eliminations = search.candidatesIn(lock.cage.cells - lock.cells, {lock.digit});
    CandidateBoard rest = search.board();
    rest.eliminate(lock.digit, lock.cage.cells - lock.cells);
    int length = 0;
    if (const auto cage = OpenCage::of(rest, lock.cage)) {
        std::vector<DigitSet> sets = cage->workableSets();
        length = lengthOf(*cage, sets.size());
        std::erase_if(sets, [&](DigitSet set) { return !set.contains(lock.digit); });
        if (sets.empty())
            return;
        std::ranges::copy(cage->narrowed().lostIn(cage->narrowedTo(sets)),
                          std::back_inserter(eliminations));
    }
    search.offer(length, std::move(eliminations), lock);
}

/// The house must have at least two places for the digit.
void tryDigitOfHouse(Search& search, Digit digit, House house)
{
    const CellSet cells = search.board().places(digit, house);
    const Cage* cage = search.layout().cageOf(cells.first());
    if (cage && cage->cells.containsAll(cells))
        tryDigitInCage(search, {false, digit, *cage, house, cells});
}

/// Cells, and the sets of digits of which they must hold one.
struct Choices {
    CellSet cells;
    std::vector<DigitSet> sets;
};

Choices choicesOf(const OpenCage& cage)
{
    return {cage.cells(), cage.workableSets()};
}

Choices choicesOf(const CandidateBoard& board, Cell cell)
{
    Choices choices{{cell}, {}};
    for (const Digit digit : board.candidates(cell))
        choices.sets.push_back({digit});
    return choices;
}

/// `contested` has the digits that the cage and its neighbor cannot both hold.
void tryClash(Search& search, const OpenCage& cage, std::vector<DigitSet> sets,
              const Choices& neighbor, DigitSet contested)
{
    const auto isHarmless = [&](DigitSet set) {
        return std::ranges::any_of(
            neighbor.sets, [=](DigitSet choice) { return !choice.intersects(set & contested); });
    };
    const int length = lengthOf(cage, sets.size() + neighbor.sets.size());
    const auto clashing = std::ranges::stable_partition(sets, isHarmless);
    if (clashing.empty() || clashing.size() == sets.size())
        return;
    search.offer(
        length, cage.narrowed().lostIn(cage.narrowedTo({sets.begin(), clashing.begin()})),
        CageClashPattern{
            cage.whole(), neighbor.cells, neighbor.sets, {clashing.begin(), clashing.end()}});
}

void tryNeighbors(Search& search, const OpenCage& cage, const std::vector<DigitSet>& sets,
                  std::span<const Choices> neighbors)
{
    const CandidateBoard& board = search.board();
    const DigitSet digits = board.candidates(cage.cells());
    CandidateSet unseen;
    for (const Digit digit : digits)
        unseen[digit] =
            board.places(digit) - board.layout().seeingAll(board.places(digit) & cage.cells());
    for (const Choices& neighbor : neighbors) {
        DigitSet contested;
        for (const Digit digit : digits)
            contested.assign(digit, !unseen[digit].intersects(neighbor.cells));
        const auto isAtRisk = [=](DigitSet choice) { return choice.intersects(contested); };
        if (!neighbor.cells.intersects(cage.cells()) && !neighbor.sets.empty()
            && std::ranges::all_of(neighbor.sets, isAtRisk))
            tryClash(search, cage, sets, neighbor, contested);
    }
}

} // namespace

void findLastCellsOfCages(Search& search)
{
    for (const OpenCage& cage : OpenCage::allOf(search.board()))
        tryLastCell(search, cage);
}

void findCageCombinations(Search& search)
{
    for (const OpenCage& cage : cagesWithSets(search.board()))
        tryCombinations(search, cage);
}

void findCageLockedDigits(Search& search)
{
    for (const OpenCage& cage : cagesWithSets(search.board()))
        tryDigitsThatCageNeeds(search, cage);
    for (const Digit digit : search.layout().digits()) {
        for (const House house : search.board().housesWithPlaces(digit).twice)
            tryDigitOfHouse(search, digit, house);
    }
}

void findCageClashes(Search& search)
{
    const CandidateBoard& board = search.board();
    const std::vector<OpenCage> cages = cagesWithSets(board);
    std::vector<Choices> choices;
    choices.reserve(cages.size() + board.blankCells().size());
    for (const OpenCage& cage : cages)
        choices.push_back(choicesOf(cage));
    for (const Cell cell : board.blankCells())
        choices.push_back(choicesOf(board, cell));
    for (std::size_t index = 0; index < cages.size() && !search.isOver(); ++index)
        tryNeighbors(search, cages[index], choices[index].sets, choices);
}

void retrace(Search& search, const CageSumPattern& pattern)
{
    const OpenCage cage = OpenCage::of(search.board(), pattern.cage).value();
    if (cage.cells().isSingle())
        tryLastCell(search, cage);
    else
        tryCombinations(search, cage);
}

void retrace(Search& search, const CageLockPattern& lock)
{
    if (!lock.alsoNeeded.empty())
        tryDigitsAtOnce(search, lock);
    else if (lock.cageNeedsIt)
        tryDigitsThatCageNeeds(search, OpenCage::of(search.board(), lock.cage).value());
    else if (search.board().places(lock.digit, lock.house).size() > 1)
        tryDigitOfHouse(search, lock.digit, lock.house);
}

void retrace(Search& search, const CageClashPattern& clash)
{
    const CandidateBoard& board = search.board();
    const Cell cell = clash.neighbor.first();
    const Choices neighbor =
        clash.neighbor.isSingle()
            ? choicesOf(board, cell)
            : choicesOf(OpenCage::of(board, *search.layout().cageOf(cell)).value());
    const OpenCage cage = OpenCage::of(board, clash.cage).value();
    tryNeighbors(search, cage, cage.workableSets(), {&neighbor, 1});
}

} // namespace ninefold::finders
