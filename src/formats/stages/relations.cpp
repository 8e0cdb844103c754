#include "formats/stages/relations.h"

#include "core/rules.h"
#include "formats/marks.h"
#include "formats/stages/judge.h"
#include "formats/stages/stages.h"
#include "formats/strict/boards.h"

#include <QHash>

#include <algorithm>
#include <functional>

namespace ninefold::formats {
namespace {

/// How much a find looks like a puzzle, from least to most.
enum class Likeness : std::uint8_t { None, Solution, Flawed, Puzzle };

Likeness likenessOf(const Find& find)
{
    static const QRegularExpression isNamed(R"(\bpuzzle\W*$)", anyCase);
    constexpr int fewestGivens = 17;
    const Grid& grid = find.givens();
    if (find.isDoubtful || find.isRegionMap())
        return Likeness::None;
    if (find.isFull())
        return Likeness::Solution;
    if (find.isAnnounced || find.label.contains(isNamed))
        return Likeness::Puzzle;
    const bool isPlayable =
        !find.fault && obeysRules(grid)
        && (grid.layout().side() >= classic::side ? grid.filledCells().size() >= fewestGivens
                                                  : isProper(grid));
    return isPlayable ? Likeness::Puzzle : Likeness::Flawed;
}

/// Some programs keep a player's entries in a grid of their own, which would pass for a puzzle.
bool fitsBlanksOf(const Find& other, const Find& puzzle)
{
    return !other.fault && !puzzle.fault && other.givens().layout().isClassic()
           && puzzle.givens().layout().isClassic()
           && !other.givens().filledCells().intersects(puzzle.givens().filledCells())
           && isProper(puzzle.givens()) && !isProper(other.givens());
}

void joinPairs(Finds& finds)
{
    // Among many puzzles, some share no cell by chance.
    const bool isRecord = finds.size() < nine;
    std::vector<bool> isPart(finds.size());
    for (std::size_t whole = 0; whole < finds.size(); ++whole) {
        for (std::size_t part = 0; part < finds.size() && !isPart[whole]; ++part) {
            Find& puzzle = finds[whole];
            const Find& other = finds[part];
            if (part != whole && !isPart[part] && !other.isAnnounced
                && (puzzle.label != other.label || other.isFull()))
                isPart[part] =
                    joinState(puzzle, other) || (isRecord && fitsBlanksOf(other, puzzle));
        }
    }
    std::erase_if(finds, [&](const Find& find) { return isPart[&find - finds.data()]; });
}

void keepLikeliestFields(Finds& finds)
{
    QHash<QString, Likeness> fields;
    for (const Find& find : finds)
        fields[find.label] = std::max(fields[find.label], likenessOf(find));
    const auto fieldOf = [&](const Find& find) { return fields[find.label]; };
    const Find best = std::ranges::max(finds, {}, fieldOf);
    Surroundings dropped;
    std::erase_if(finds, [&](const Find& find) {
        if (find.label == best.label || fieldOf(find) == Likeness::Puzzle)
            return false;
        dropped.add({.unused = find.label, .numbers = manyNumbers});
        dropped.add(Surroundings::ofField(find.label, QStringLiteral("[1]")));
        return true;
    });
    for (Find& find : finds)
        find.surround(dropped);
}

} // namespace

bool joinRegions(Find& puzzle, const Find& map)
{
    const Layout& layout = puzzle.givens().layout();
    if (!map.isRegionMap() || puzzle.isRegionMap() || puzzle.isAnnounced
        || (puzzle.fault ? puzzle.fault->side : layout.side()) != map.fault->side
        || !(layout.boxShape() || awaitsRegions(layout)))
        return false;
    if (puzzle.fault)
        return true;
    if (!map.fault->draft) {
        puzzle.fail(
            {.code = Code::BadLayout, .line = map.line(), .layoutError = map.fault->layoutError});
        return true;
    }
    puzzle.change(withRegions(puzzle.puzzle.position(), map.fault->draft->layout().plan().regions));
    puzzle.surround(map.beside);
    return true;
}

bool joinState(Find& puzzle, const Find& state)
{
    const Grid& givens = puzzle.givens();
    if (puzzle.fault || state.fault || givens.layout().side() != state.givens().layout().side()
        || givens.isFull() || !extends(state.givens(), givens)
        || (givens.filledCells().empty() && !(state.isFull() && givens.layout().kind().hasRules())))
        return false;
    if (puzzle.interpret)
        return state.isFull();
    Position position = puzzle.puzzle.position();
    if (!state.isFull() && !position.hasProgress())
        setEntries(position, state.givens());
    // The regions may have stood next to the solution.
    if (!puzzle.isAnnounced && !state.givens().layout().boxShape())
        position.givens = givens.on(state.givens().sharedLayout());
    puzzle.change(position);
    puzzle.surround(state.beside);
    return true;
}

bool joinCandidates(Finds& grids, const Find& candidates)
{
    const Grid& state = grids.back().givens();
    if (grids.back().puzzle.hasProgress() || !candidates.puzzle.hasProgress() || state == Grid()
        || !state.layout().isClassic() || !candidates.givens().layout().isClassic())
        return false;
    const Position shown = candidates.puzzle.position();
    CandidateTable lists;
    for (const Cell cell : classic::cells) {
        const std::optional<Digit> digit = shown.digitAt(cell);
        lists[cell] = digit ? DigitSet{*digit} : shown.marks[cell].notes;
        if (!state.isBlank(cell) && lists[cell] != DigitSet{state.digitAt(cell)})
            return false;
    }
    const bool hasState = grids.size() > 1 && extends(state, grids.end()[-2].givens());
    const Grid digits = hasState ? state : shown.digits();
    if (hasState)
        grids.pop_back();
    Position position{.givens = grids.back().givens()};
    setEntries(position, digits);
    setCandidates(position, lists);
    grids.back().change(position);
    return true;
}

void relate(Finds& finds)
{
    // More are lists of puzzles and solutions, and too many to compare each with each.
    constexpr std::size_t mostCompared = 1000;
    if (finds.size() < 2)
        return;
    if (std::ranges::count_if(finds, &Find::isRegionMap) == 1) {
        const Find map = *std::ranges::find_if(finds, &Find::isRegionMap);
        if (std::ranges::count_if(finds, [&](Find& find) { return joinRegions(find, map); }) > 0)
            std::erase_if(finds, std::mem_fn(&Find::isRegionMap));
    }
    if (finds.size() <= mostCompared)
        joinPairs(finds);
    keepLikeliestFields(finds);
}

} // namespace ninefold::formats
