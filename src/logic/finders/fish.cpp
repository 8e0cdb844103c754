#include "logic/finders/combinations.h"
#include "logic/finders/finders.h"

#include <algorithm>

namespace ninefold::finders {

namespace {

/// One digit, seen from the rows or from the columns.
struct View {
    Digit digit;
    HouseSet baseLines;
    HouseSet coverLines;
    /// For each base line, the cover lines that cross it at a place of the digit.
    Table<House, HouseSet> crossings;
};

/// Skips digits with too few open lines: a fish needs one outside its base to eliminate from.
template <typename Visitor>
void forEachView(Search& search, const Visitor& visit)
{
    for (const Digit digit : search.layout().digits()) {
        const HouseSet open = search.board().housesLacking(digit);
        if ((open & allRows).size() <= search.limits().most)
            continue;
        View view{digit, open & allRows, open & allColumns, {}};
        for (const Cell cell : search.board().places(digit)) {
            view.crossings[House::rowOf(cell)].insert(House::columnOf(cell));
            view.crossings[House::columnOf(cell)].insert(House::rowOf(cell));
        }
        visit(view);
        std::swap(view.baseLines, view.coverLines);
        visit(view);
        if (search.isOver())
            return;
    }
}

Combinations<House, House> baseChoices(const View& view, int mostPlaces)
{
    Combinations<House, House> choices;
    for (const House line : view.baseLines) {
        const int count = view.crossings[line].size();
        if (count >= 2 && count <= mostPlaces)
            choices.add(line, view.crossings[line]);
    }
    return choices;
}

enum class Fins : std::uint8_t { Finned, Sashimi };

/// A fish is sashimi if one of its base lines has a single place apart from the fins.
struct FinnedFish {
    FishPattern pattern;
    CellSet targets;
    Fins fins = Fins::Finned;
};

/// Adds the fish on that base whose fins lie in the box.
void addFinnedFish(std::vector<FinnedFish>& found, const Search& search, const View& view,
                   HouseSet base, House box)
{
    const Layout& layout = search.layout();
    const CellSet places = search.board().places(view.digit);
    const CellSet inBase = places & layout.cellsOfAll(base);
    const CellSet spare = (places & layout.cellsOf(box)) - inBase;
    if (spare.empty() || !inBase.intersects(layout.cellsOf(box)))
        return;
    const HouseSet needed = layout.housesTouching(inBase - layout.cellsOf(box)) & view.coverLines;
    const int missing = search.limits().most - needed.size();
    if (missing < 0)
        return;

    const auto tryCover = [&](HouseSet added, HouseSet = {}) {
        const HouseSet cover = needed | added;
        const CellSet covered = layout.cellsOfAll(cover);
        const CellSet body = inBase & covered;
        if (body == inBase || !spare.intersects(covered))
            return;
        int fewest = largestSide;
        for (const House line : base)
            fewest = std::min(fewest, (view.crossings[line] & cover).size());
        if (fewest > 0)
            found.push_back({{view.digit, base, cover, body, inBase - body},
                             spare & covered,
                             fewest == 1 ? Fins::Sashimi : Fins::Finned});
    };
    if (missing == 0) {
        tryCover({});
        return;
    }
    Combinations<House, House> extraLines;
    for (const House line :
         (layout.housesTouching(inBase & layout.cellsOf(box)) & view.coverLines) - needed)
        extraLines.add(line, {});
    extraLines.forEach(missing, 0, tryCover);
}

/// Fish on one base are Siamese twins, and are listed together if one is of the kind wanted.
void reportTwins(Search& search, std::vector<FinnedFish> twins, Fins wanted)
{
    const auto first = std::ranges::find(twins, wanted, &FinnedFish::fins);
    if (first == twins.end())
        return;
    std::iter_swap(twins.begin(), first);
    for (const FinnedFish& fish : twins)
        search.report(search.candidatesIn(fish.targets, {fish.pattern.digit}), fish.pattern);
}

/// The most rows or columns that cross one box.
int widestBoxSpan(const Layout& layout)
{
    if (const auto shape = layout.boxShape())
        return std::max(shape->width, shape->height);
    int widest = 0;
    for (const CellSet region : layout.plan().regions) {
        const HouseSet crossing = layout.housesTouching(region);
        widest = std::max({widest, (crossing & allRows).size(), (crossing & allColumns).size()});
    }
    return widest;
}

void findFishWithFins(Search& search, Fins wanted)
{
    const int size = search.limits().most;
    // The fins add cover lines of one box, of which one is in the fish already.
    const int mostCrossings = size + widestBoxSpan(search.layout()) - 1;
    forEachView(search, [&](const View& view) {
        const HouseSet openBoxes = search.board().housesLacking(view.digit) & allBoxes;
        baseChoices(view, mostCrossings)
            .forEach(size, mostCrossings, [&](HouseSet base, HouseSet crossings) {
                if (crossings.size() <= size)
                    return;
                std::vector<FinnedFish> twins;
                for (const House box : openBoxes)
                    addFinnedFish(twins, search, view, base, box);
                reportTwins(search, std::move(twins), wanted);
            });
    });
}

} // namespace

void findFish(Search& search)
{
    const Layout& layout = search.layout();
    const int size = search.limits().most;
    forEachView(search, [&](const View& view) {
        baseChoices(view, size).forEach(size, size, [&](HouseSet base, HouseSet cover) {
            const CellSet covered = search.board().places(view.digit) & layout.cellsOfAll(cover);
            const CellSet body = covered & layout.cellsOfAll(base);
            if (cover.size() == size && body != covered)
                search.report(search.candidatesIn(covered - body, {view.digit}),
                              FishPattern{view.digit, base, cover, body, {}});
        });
    });
}

void findFinnedFish(Search& search)
{
    findFishWithFins(search, Fins::Finned);
}

void findSashimiFish(Search& search)
{
    findFishWithFins(search, Fins::Sashimi);
}

} // namespace ninefold::finders
