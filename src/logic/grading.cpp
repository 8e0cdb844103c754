#include "logic/grading.h"

#include "logic/clues/views.h"
#include "logic/open_cage.h"
#include "logic/steps.h"

#include <algorithm>
#include <utility>

// Up to Hard, the order of steps does not change where they get stuck, so these take whatever they
// find. From Expert on it can, since an elimination may spoil a rectangle. There the steps are
// those of `nextStep`, one at a time, so that a level always agrees with the easiest path.

namespace ninefold {

namespace {

/// Takes all the steps of Easy, and looks again only at what has changed since it last did.
class EasySteps {
public:
    explicit EasySteps(CandidateBoard& board) : m_board(board), m_views(clueViewsOf(board.layout()))
    {
    }

    void takeAll()
    {
        do
            placeHiddenSingles();
        while (narrowCages() || narrowClues());
    }

private:
    void placeHiddenSingles()
    {
        for (bool changed = true; changed;) {
            changed = false;
            for (const Digit digit : m_board.layout().digits()) {
                if (m_board.places(digit) == m_places[digit])
                    continue;
                m_places[digit] = m_board.places(digit);
                for (const House house : m_board.housesWithPlaces(digit).exactlyOnce()) {
                    if (const CellSet places = m_board.places(digit, house); !places.empty()) {
                        m_board.place({places.first(), digit});
                        changed = true;
                    }
                }
            }
        }
    }

    bool narrowCages()
    {
        bool changed = false;
        for (const Cage& cage : m_board.layout().cages()) {
            const auto isAsLeft = [&](Cell cell) {
                return m_board.candidates(cell) == m_candidates[cell];
            };
            if (std::ranges::all_of(cage.cells, isAsLeft))
                continue;
            if (const auto open = OpenCage::of(m_board, cage))
                changed |= keepOnly(open->narrowed());
            for (const Cell cell : cage.cells)
                m_candidates[cell] = m_board.candidates(cell);
        }
        return changed;
    }

    bool narrowClues()
    {
        if (m_views.empty())
            return false;
        const Layout& layout = m_board.layout();
        CandidateTable options = m_board.options();
        CellSet stale;
        for (const Cell cell : layout.constrainedCells()) {
            if (options[cell].empty())
                return false;
            stale.assign(cell, std::exchange(m_options[cell], options[cell]) != options[cell]);
        }
        for (const ClueView& view : m_views) {
            if (view.cells.intersects(stale)
                && !narrowAs(view.technique, view.constraints, layout, options))
                return false;
        }
        bool changed = false;
        for (const Cell cell : m_board.blankCells() & layout.constrainedCells()) {
            for (const Digit digit : m_board.candidates(cell) - options[cell]) {
                m_board.eliminate({cell, digit});
                changed = true;
            }
            if (m_board.candidates(cell).isSingle()) {
                m_board.place({cell, m_board.candidates(cell).first()});
                changed = true;
            }
        }
        return changed;
    }

    bool keepOnly(const OpenCage& cage)
    {
        bool changed = false;
        for (const auto [cell, digits] : cage.blanks()) {
            if (cage.blanks().size() == 1 && !digits.empty()) {
                m_board.place({cell, digits.first()});
                return true;
            }
            for (const Digit digit : m_board.candidates(cell) - digits) {
                m_board.eliminate({cell, digit});
                changed = true;
            }
        }
        return changed;
    }

    CandidateBoard& m_board;
    std::vector<ClueView> m_views;
    /// As they were when last looked at.
    CandidateSet m_places;
    CandidateTable m_candidates;
    CandidateTable m_options;
};

bool placeNakedSingles(CandidateBoard& board)
{
    const CellSet blanks = board.blankCells();
    for (const Cell cell : blanks) {
        if (board.candidates(cell).isSingle())
            board.place({cell, board.candidates(cell).first()});
    }
    return board.blankCells() != blanks;
}

/// Uses the easiest technique above Easy that applies, and returns its level.
std::optional<Level> useEasiest(CandidateBoard& board, Level cap, const std::stop_token& stop)
{
    if (cap == Level::Easy)
        return std::nullopt;
    if (placeNakedSingles(board))
        return Level::Medium;
    const TechniqueSet orderless = TechniqueSet::upTo(std::min(cap, Level::Hard));
    const TechniqueSet untried = orderless - TechniqueSet::upTo(Technique::NakedSingle);
    if (const auto used = applyEasiest(board, {.techniques = untried, .stop = stop}))
        return levelOf(*used);
    if (cap <= Level::Hard)
        return std::nullopt;
    const auto step = nextStep(board, {.uniquenessProven = true,
                                       .techniques = TechniqueSet::upTo(cap) - orderless,
                                       .stop = stop});
    if (!step)
        return std::nullopt;
    board.apply(*step);
    return levelOf(step->technique);
}

bool yieldsToForcingChains(CandidateBoard& board, const std::stop_token& stop)
{
    // No classic puzzle is known to withstand them, so there is no need to run them.
    if (board.layout().isClassic())
        return !stop.stop_requested();
    // These two find all that the other forcing chains do.
    const SearchOptions options{
        .uniquenessProven = true,
        .techniques = {Technique::DynamicForcingChain, Technique::NestedForcingChain},
        .stop = stop};
    while (!board.isFull() && !board.isBroken() && applyEasiest(board, options))
        advance(board, Level::Master, stop);
    return board.isFull();
}

} // namespace

Level advance(CandidateBoard& board, Level cap, const std::stop_token& stop)
{
    Level highest = Level::Easy;
    EasySteps easy(board);
    for (easy.takeAll(); !board.isFull(); easy.takeAll()) {
        const auto used = useEasiest(board, std::min(cap, Level::Master), stop);
        if (!used)
            break;
        highest = std::max(highest, *used);
    }
    return highest;
}

void exhaust(CandidateBoard& board, TechniqueSet techniques, const std::stop_token& stop)
{
    std::optional<Level> stride;
    for (const Level level : {Level::Easy, Level::Medium}) {
        if ((TechniqueSet::upTo(level) - techniques).empty())
            stride = level;
    }
    const SearchOptions options{.uniquenessProven = true,
                                .techniques =
                                    stride ? techniques - TechniqueSet::upTo(*stride) : techniques,
                                .stop = stop};
    do {
        if (stride)
            advance(board, *stride, stop);
    } while (!board.isFull() && applyEasiest(board, options));
}

std::optional<Level> levelOf(const Grid& puzzle, Level cap, const std::stop_token& stop)
{
    CandidateBoard board(puzzle);
    const Level highest = advance(board, cap, stop);
    if (board.isFull())
        return highest;
    if (cap == Level::Extreme && yieldsToForcingChains(board, stop))
        return cap;
    return std::nullopt;
}

Level levelOf(const Grid& puzzle)
{
    return levelOf(puzzle, Level::Master).value_or(Level::Extreme);
}

} // namespace ninefold
