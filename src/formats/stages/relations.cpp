#include "formats/stages/relations.h"

#include "core/line.h"
#include "core/rules.h"
#include "formats/marks.h"
#include "formats/strict/boards.h"
#include "solver/solver.h"

#include <algorithm>
#include <map>
#include <span>
#include <string>

namespace ninefold::formats {
namespace {

enum class Shape : std::uint8_t {
    Open,
    Full,
    /// It breaks the rules, or has too few digits for a puzzle.
    Scrap,
    /// It only tells cells apart: all blank, ones and blanks, or the usual boxes.
    Mask,
    Regions,
    Fault,
};

std::optional<Shape> shapeOfMap(const Grid& grid)
{
    const Layout& layout = grid.layout();
    const CellSet ones = grid.cellsWith(Digit(1));
    if (ones == grid.filledCells() && ones.size() > layout.side())
        return Shape::Mask;
    Numbers labels;
    for (const Cell cell : layout.cells())
        labels.push_back(grid.isBlank(cell) ? 0 : grid.digitAt(cell).value());
    const std::vector<CellSet> patches = joinedGroups(labels, layout.side());
    if (std::ssize(patches) > layout.side() + 2 || grid.blankCells().size() > layout.side())
        return std::nullopt;
    return std::ranges::is_permutation(patches, layout.plan().regions) ? Shape::Mask
                                                                       : Shape::Regions;
}

Shape shapeOf(const Find& find)
{
    const Grid& grid = find.puzzle.givens();
    const int side = grid.layout().side();
    const int filled = grid.filledCells().size();
    if (find.fault)
        return Shape::Fault;
    if (grid.layout().kind().hasRules())
        return Shape::Open;
    if (find.role == Role::Mask || (filled == 0 && find.role != Role::Puzzle))
        return Shape::Mask;
    const bool obeys = obeysRules(grid);
    if (const std::optional<Shape> map = obeys ? std::nullopt : shapeOfMap(grid))
        return *map;
    if (grid.isFull())
        return Shape::Full;
    const bool isPlayable = obeys && filled >= (side < classic::side ? side - 1 : fewestGivens);
    return isPlayable || find.role == Role::Puzzle ? Shape::Open : Shape::Scrap;
}

struct Member {
    Find* find = nullptr;
    Shape shape = Shape::Open;
    bool isListed = false;
    bool isDropped = false;
    /// Its size and then its cells, so that sorted lines can be searched cell by cell.
    std::string line{};
};

using Members = std::vector<Member>;

bool has(const Members& members, Shape shape)
{
    return std::ranges::any_of(
        members, [&](const Member& member) { return !member.isDropped && member.shape == shape; });
}

void addAsEntries(Member& progress, Member& puzzle)
{
    progress.isDropped = true;
    Puzzle& game = puzzle.find->puzzle;
    if (progress.shape == Shape::Fault || progress.shape == Shape::Full || game.hasProgress())
        return;
    Position position = game.position();
    setEntries(position, progress.find->puzzle.position().digits());
    game = Puzzle(position, game.title(), game.line());
}

/// The puzzle from another list that `whole` extends. A document may hold too many to try each.
Member* partOf(const Member& whole, std::span<Member* const> sorted, std::size_t place = 0)
{
    if (sorted.empty())
        return nullptr;
    if (place == whole.line.size()) {
        const auto part = std::ranges::find_if(sorted, [&](const Member* other) {
            return other->find->source != whole.find->source
                   && (other->line == whole.line
                           ? other < &whole
                           : whole.find->role != Role::Puzzle || other->find->role == Role::Puzzle);
        });
        return part == sorted.end() ? nullptr : *part;
    }
    const auto search = [&](char symbol) {
        const auto symbolOf = [&](const Member* other) { return other->line[place]; };
        return partOf(whole, std::ranges::equal_range(sorted, symbol, {}, symbolOf), place + 1);
    };
    Member* part = search('.');
    return part || whole.line[place] == '.' ? part : search(whole.line[place]);
}

void joinLaterStates(Members& members)
{
    std::vector<Member*> puzzles;
    for (Member& member : members) {
        const Find& find = *member.find;
        const Grid grid = find.fault ? find.fault->draft.value_or(Grid()) : find.puzzle.givens();
        if (member.isDropped || grid.layout().kind().hasRules() || grid.filledCells().empty())
            continue;
        member.line = static_cast<char>(grid.layout().side()) + toLine(grid);
        if (member.shape == Shape::Open)
            puzzles.push_back(&member);
    }
    std::ranges::sort(puzzles, {}, &Member::line);
    for (Member& member : members) {
        if (Member* puzzle = member.line.empty() ? nullptr : partOf(member, puzzles))
            addAsEntries(member, *puzzle);
    }
}

/// Only within a record: among many puzzles, some share no cell by chance.
void joinEntries(Members& members)
{
    constexpr std::size_t largestRecord = 8;
    for (std::size_t index = 0; members.size() <= largestRecord && index < members.size();
         ++index) {
        Member& puzzle = members[index];
        for (Member& other : members) {
            if (puzzle.shape == Shape::Open && !puzzle.isDropped && !other.isDropped
                && !other.isListed && holdsEntriesOf(*other.find, *puzzle.find)) {
                other.isDropped = true;
                if (other.find->role == Role::Progress)
                    addAsEntries(other, puzzle);
            }
        }
    }
}

/// A board under way may come with a mask that tells its givens, by its ones or by its zeros.
void applyMasks(Members& members)
{
    const auto isLeft = [](const Member& member) {
        return !member.isDropped && member.shape == Shape::Open;
    };
    const auto board = std::ranges::find_if(members, isLeft);
    if (std::ranges::count_if(members, isLeft) != 1
        || !board->find->puzzle.givens().layout().isClassic())
        return;
    Puzzle& puzzle = board->find->puzzle;
    for (const Member& member : members) {
        const Grid& mask = member.find->puzzle.givens();
        for (const CellSet open : {mask.filledCells(), mask.blankCells()}) {
            if (member.shape != Shape::Mask || puzzle.hasProgress()
                || !open.containsAll(puzzle.givens().blankCells()))
                continue;
            Position position = puzzle.position();
            for (const Cell cell : open)
                position.givens.clear(cell);
            setEntries(position, puzzle.givens());
            if (isProper(position.givens))
                puzzle = Puzzle(position, puzzle.title(), puzzle.line());
        }
    }
}

void dropSolutions(Members& members)
{
    const bool hasOpen = has(members, Shape::Open);
    const bool hasAttempt = std::ranges::any_of(members, [](const Member& member) {
        return member.shape == Shape::Scrap
               || (member.shape == Shape::Fault && !member.find->isDoubtful);
    });
    for (Member& member : members) {
        const Role role = member.find->role;
        if (member.shape == Shape::Full && (!member.isListed || role == Role::Solution))
            member.isDropped = hasOpen || (hasAttempt && role != Role::Puzzle);
    }
}

void dropScraps(Members& members)
{
    const bool hasNamed = std::ranges::any_of(members, [](const Member& member) {
        return !member.isDropped && member.find->role == Role::Puzzle
               && member.shape != Shape::Mask;
    });
    const bool hasPuzzle = hasNamed || has(members, Shape::Open);
    for (Member& member : members) {
        const Role role = member.find->role;
        const bool isExcused = role != Role::Puzzle && (hasNamed || role != Role::Unknown);
        const bool isScrap =
            member.shape == Shape::Scrap || (member.shape == Shape::Fault && isExcused);
        if (member.shape == Shape::Mask || member.shape == Shape::Regions
            || (hasPuzzle && isScrap && (!member.isListed || role != Role::Unknown)))
            member.isDropped = true;
    }
}

void judge(Finds& finds, const std::map<std::size_t, int>& listSizes)
{
    Members members;
    for (Find& find : finds)
        members.push_back({&find, shapeOf(find), listSizes.at(find.source) > 1});
    const bool hasRegions = has(members, Shape::Regions);
    const bool hasMask = has(members, Shape::Mask);
    dropSolutions(members);
    if (std::ranges::count(members, false, &Member::isDropped) > 1) {
        joinEntries(members);
        joinLaterStates(members);
        applyMasks(members);
        dropScraps(members);
    }
    if (std::ranges::all_of(members, &Member::isDropped))
        members.front().isDropped = false;

    Finds kept;
    for (const Member& member : members) {
        if (member.isDropped)
            continue;
        Find& find = kept.emplace_back(std::move(*member.find));
        if (hasRegions)
            find.declaredRule = QStringLiteral("regions");
        // A mask says which digits are given, but not whether by its ones or by its zeros.
        if (hasMask && member.shape == Shape::Full && !member.isListed && find.role != Role::Puzzle)
            find.fault = ReadError{.code = Code::OnlySolution, .line = find.puzzle.line()};
    }
    finds = std::move(kept);
}

bool solves(const Find& solution, const Find& puzzle)
{
    const Grid& full = solution.puzzle.givens();
    const Grid& givens = puzzle.puzzle.givens();
    return !solution.fault && !puzzle.fault && full.isFull() && !givens.isFull()
           && full.layout().side() == givens.layout().side() && extends(full, givens);
}

} // namespace

bool isProper(const Grid& grid, const std::stop_token& stop)
{
    return countSolutions(grid, 2, stop) == 1;
}

bool isRegionMap(const Grid& grid)
{
    return !obeysRules(grid) && shapeOfMap(grid) == Shape::Regions;
}

bool holdsEntriesOf(const Find& other, const Find& puzzle)
{
    const Grid& givens = puzzle.puzzle.givens();
    const Grid& entries = other.puzzle.givens();
    if (other.fault || puzzle.fault || !givens.layout().isClassic() || !entries.layout().isClassic()
        || other.role == Role::Puzzle || puzzle.role == Role::Progress
        || givens.filledCells().empty() || entries.filledCells().intersects(givens.filledCells()))
        return false;
    return other.role == Role::Progress || (isProper(givens) && !isProper(entries));
}

void relatePairs(Finds& finds)
{
    std::vector<bool> isSolution(finds.size());
    for (std::size_t first = 0, end = 0; first < finds.size(); first = end) {
        while (end < finds.size() && finds[end].source == finds[first].source)
            ++end;
        if (end == first + 2) {
            isSolution[first] = solves(finds[first], finds[first + 1]);
            isSolution[first + 1] = solves(finds[first + 1], finds[first]);
        }
    }
    if (std::count(isSolution.begin(), isSolution.end(), true) > 1)
        std::erase_if(finds, [&](const Find& find) { return isSolution[&find - finds.data()]; });
}

void relate(Finds& finds, Unread unread)
{
    relatePairs(finds);
    std::map<std::size_t, int> listSizes;
    for (const Find& find : finds)
        ++listSizes[find.source];
    if (listSizes.size() > 1)
        judge(finds, listSizes);
    if (unread == Unread::Nothing || finds.size() != 1 || finds[0].fault)
        return;
    const Role role = finds[0].role;
    if (finds[0].puzzle.givens().isFull()
        && (role == Role::Solution || (role == Role::Unknown && unread == Unread::Cells)))
        finds[0].fault = ReadError{.code = Code::OnlySolution, .line = finds[0].puzzle.line()};
}

} // namespace ninefold::formats
