#include "logic/clues/fillings.h"
#include "logic/finders/clue_locks.h"
#include "logic/finders/finders.h"

#include <algorithm>
#include <set>

// The last resort among the techniques for clues: go through every way to fill them.

namespace ninefold::finders {

namespace {

/// Joined clues with more blank cells are too much to keep in mind.
constexpr int mostJoinedBlanks = 9;

/// A clue that lies on some blank cells.
struct OpenClue {
    ClueId id{};
    CellSet blanks;
};

std::vector<OpenClue> openCluesOf(const CandidateBoard& board)
{
    std::vector<OpenClue> open;
    for (const ClueId id : board.layout().clueIds()) {
        const Clue& clue = board.layout().clue(id);
        const bool demandsSomething = clue.kind == ClueKind::Cage
                                          ? clue.value.has_value()
                                          : !board.layout().constraintsOf(id).empty();
        const CellSet blanks = board.layout().reachOf(id) & board.blankCells();
        if (demandsSomething && !clue.cells.empty() && blanks.size() > 1)
            open.push_back({id, blanks});
    }
    return open;
}

/// The groups to fill: each clue alone unless it is a cage, each two that share a blank cell, and
/// each larger group that such cells connect.
std::set<std::vector<ClueId>> joinedCluesOf(const CandidateBoard& board)
{
    const std::vector<OpenClue> open = openCluesOf(board);
    std::set<std::vector<ClueId>> groups;
    for (const OpenClue& start : open) {
        if (board.layout().clue(start.id).kind != ClueKind::Cage)
            groups.insert({start.id});
        for (const OpenClue& other : open) {
            if (start.id < other.id && start.blanks.intersects(other.blanks)
                && (start.blanks | other.blanks).size() <= mostJoinedBlanks)
                groups.insert({start.id, other.id});
        }
        std::vector<ClueId> joined;
        CellSet reached = start.blanks;
        for (CellSet before; std::exchange(before, reached) != reached;) {
            joined.clear();
            for (const OpenClue& other : open) {
                if (other.blanks.intersects(before)) {
                    reached |= other.blanks;
                    joined.push_back(other.id);
                }
            }
        }
        if (joined.size() > 2 && reached.size() <= mostJoinedBlanks)
            groups.insert(joined);
    }
    return groups;
}

void offerUnused(Search& search, CandidateTable options, const Fillings& fillings,
                 FillingsPattern pattern)
{
    if (fillings.narrow(options))
        search.offerNarrowing(static_cast<int>(fillings.size()), options, std::move(pattern));
}

/// The ways to fill one clue, each with what it leaves of the board.
class ClashFinder {
public:
    ClashFinder(Search& search, const CandidateTable& options, ClueId clue,
                const Fillings& fillings)
        : m_search(search), m_options(options), m_clue(clue), m_fillings(fillings)
    {
        m_left.reserve(fillings.size());
        for (std::size_t index = 0; index < fillings.size(); ++index)
            m_left.push_back(fillings.leftBy(index, search.layout(), options));
    }

    void tryRequirement(const Requirement& need, CellSet targets)
    {
        if (!need.house) {
            offer({m_clue, need, targets}, 0,
                  [&](const CandidateTable& left) { return !left[need.cell].empty(); });
            return;
        }
        const CellSet places = m_search.board().places(need.digit, *need.house);
        offer({m_clue, need, targets}, 0, [&](const CandidateTable& left) {
            return std::ranges::any_of(places,
                                       [&](Cell cell) { return left[cell].contains(need.digit); });
        });
    }

    void tryClue(ClueId other, const Fillings& fillings, CellSet targets)
    {
        offer({m_clue, other, targets}, fillings.size(),
              std::bind_front(&Fillings::fitInto, &fillings));
    }

private:
    template <typename Test>
    void offer(ClueClashPattern pattern, std::size_t choices, const Test& isHarmless)
    {
        if (std::ranges::all_of(m_left, isHarmless))
            return;
        CandidateTable used;
        CandidateTable spared;
        for (const CandidateTable& left : m_left) {
            const bool isSpared = isHarmless(left);
            for (const Cell cell : m_fillings.cells()) {
                used[cell] |= left[cell];
                spared[cell] |= isSpared ? left[cell] : DigitSet();
            }
        }
        if (spared[m_fillings.cells().front()].empty())
            return;
        // What no way uses at all is for an easier technique.
        CandidateTable narrowed = m_options;
        for (const Cell cell : m_fillings.cells())
            narrowed[cell] -= used[cell] - spared[cell];
        m_search.offerNarrowing(static_cast<int>(m_left.size() + choices), narrowed,
                                std::move(pattern));
    }

    Search& m_search;
    const CandidateTable& m_options;
    ClueId m_clue;
    const Fillings& m_fillings;
    std::vector<CandidateTable> m_left;
};

void tryRequirementsAround(ClashFinder& finder, const CandidateBoard& board, CellSet blanks,
                           CellSet seen)
{
    const DigitSet digits = board.candidates(blanks);
    for (const Cell cell : seen - blanks) {
        if (digits.containsAll(board.candidates(cell)))
            finder.tryRequirement({.cell = cell}, blanks);
    }
    for (const Digit digit : board.layout().digits()) {
        const CellSet atRisk = digits.contains(digit) ? seen : blanks;
        for (const House house : board.housesLacking(digit)) {
            if (atRisk.containsAll(board.places(digit, house)))
                finder.tryRequirement({.house = house, .digit = digit}, blanks);
        }
    }
}

} // namespace

void findClueFillings(Search& search)
{
    const CandidateTable options = search.board().options();
    for (const std::vector<ClueId>& clues : joinedCluesOf(search.board())) {
        const auto fillings = Fillings::of(clues, search.layout(), options);
        if (search.isOver())
            return;
        if (!fillings)
            continue;
        const CellSet cells = setOf(fillings->cells());
        offerUnused(search, options, *fillings, {clues, cells});
        if (!search.layout().housesAround(cells).empty() && cells.size() == search.layout().side())
            continue;
        tryLocks(search, options, clues, cells, std::bind_front(&Fillings::fitInto, &*fillings));
    }
}

void findClueClashes(Search& search)
{
    const CandidateBoard& board = search.board();
    const CandidateTable options = board.options();
    std::vector<std::pair<OpenClue, Fillings>> listed;
    for (const OpenClue& clue : openCluesOf(board)) {
        if (auto fillings = Fillings::of({&clue.id, 1}, board.layout(), options))
            listed.emplace_back(clue, std::move(*fillings));
    }
    for (const auto& [clue, fillings] : listed) {
        if (search.isOver())
            return;
        CellSet seen = clue.blanks;
        for (const Cell cell : clue.blanks)
            seen |= board.layout().peersOf(cell) & board.blankCells();
        ClashFinder finder(search, options, clue.id, fillings);
        tryRequirementsAround(finder, board, clue.blanks, seen);
        for (const auto& [other, ways] : listed) {
            if (other.id != clue.id && other.blanks.intersects(seen))
                finder.tryClue(other.id, ways, clue.blanks);
        }
    }
}

void retrace(Search& search, const FillingsPattern& pattern)
{
    const CandidateTable options = search.board().options();
    if (const auto fillings = Fillings::of(pattern.clues, search.layout(), options))
        offerUnused(search, options, *fillings, pattern);
}

void retrace(Search& search, const ClueClashPattern& clash)
{
    const CandidateTable options = search.board().options();
    const auto fillings = Fillings::of({&clash.clue, 1}, search.layout(), options);
    if (!fillings)
        return;
    ClashFinder finder(search, options, clash.clue, *fillings);
    if (const auto* need = std::get_if<Requirement>(&clash.neighbor)) {
        finder.tryRequirement(*need, clash.targets);
        return;
    }
    const ClueId other = std::get<ClueId>(clash.neighbor);
    if (const auto ways = Fillings::of({&other, 1}, search.layout(), options))
        finder.tryClue(other, *ways, clash.targets);
}

} // namespace ninefold::finders
