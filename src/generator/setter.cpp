#include "generator/setter.h"

#include "core/neighbors.h"
#include "generator/clue_styles.h"
#include "generator/composition.h"
#include "generator/helpful_given.h"
#include "logic/grading.h"
#include "logic/steps.h"
#include "solver/general/search.h"

#include <algorithm>

namespace ninefold {
namespace {

/// What a level asks of a puzzle besides its techniques.
struct Standards {
    /// How much the clues cover, as a part of what is usual for their rule.
    int cluePercent = 100;
    /// The digits that the Easy techniques place before any other is needed, on a 9x9 board.
    int opening = 1;
    /// Givens as a part of the cells. A beginner gets more than are needed.
    int fewestPercent = 0;
    int mostPercent = 100;
    /// The part of the blanks that is filled before the clues' own techniques are done with.
    int workPercent = 0;
};

Standards standardsOf(Level level, PuzzleKind kind)
{
    // Without clues on the board, the givens must say all.
    if (clueStylesOf(kind).empty())
        return level == Level::Easy ? Standards{.fewestPercent = 30, .mostPercent = 34}
                                    : Standards{.mostPercent = 28};
    // A small board has little to spare: its few clues are soon done with.
    const bool isSmall = kind.side < classic::side;
    if (level == Level::Easy)
        return {.cluePercent = 85,
                .fewestPercent = isSmall ? 14 : 20,
                .mostPercent = 26,
                .workPercent = 40};
    if (isSmall)
        return {.mostPercent = 17, .workPercent = 30};
    return level == Level::Medium ? Standards{.opening = 3, .mostPercent = 17, .workPercent = 40}
                                  : Standards{.mostPercent = 15, .workPercent = 40};
}

TechniqueSet techniquesOf(const PuzzleRequest& request)
{
    if (request.technique && !request.level)
        return TechniqueSet::upTo(*request.technique);
    return TechniqueSet::upTo(request.level.value_or(Level::Hard));
}

/// No technique for these kinds takes one solution for granted. So a puzzle that they finish has
/// only one, and the solver is not asked.
class Setter {
public:
    Setter(const PuzzleRequest& request, Composition composition, Standards standards,
           Symmetry symmetry, Random& random, const std::stop_token& stop)
        : m_kind(request.kind), m_techniques(techniquesOf(request)), m_standards(standards),
          m_symmetry(symmetry), m_random(random), m_stop(stop),
          m_composition(std::move(composition)),
          m_solution(m_composition.solution.on(*Layout::make(m_composition.plan())))
    {
    }

    [[nodiscard]] GeneratedPuzzle puzzle() const
    {
        return {givensOf(m_solution, m_givens), m_solution};
    }
    [[nodiscard]] bool looksRight() const { return isWellComposed(m_solution.layout(), m_kind); }
    [[nodiscard]] bool hasMoreGivensThan(int percent) const
    {
        return 100 * m_givens.size() > percent * m_solution.layout().cellCount();
    }

    /// Solves it, and gives a digit wherever that gets stuck.
    void addGivens()
    {
        CandidateBoard board(givensOf(m_solution, {}));
        exhaust(board, upTo(Level::Easy), m_stop);
        while (!hasOpened(board, m_givens) && !m_stop.stop_requested())
            giveOne(board);
        for (exhaust(board, upTo(Level::Medium), m_stop);
             !board.isFull() && !m_stop.stop_requested();
             exhaust(board, upTo(Level::Medium), m_stop))
            giveOne(board);
    }

    void dropNeedlessGivens()
    {
        for (const Orbit orbit : shuffledOrbits(m_givens, m_symmetry, m_kind.side, m_random)) {
            if (yields(m_solution, m_givens - orbit))
                m_givens -= orbit;
        }
    }

    void dropNeedlessClues()
    {
        m_random.shuffle(m_composition.motifs);
        for (auto index = std::ssize(m_composition.motifs) - 1; index >= 0; --index) {
            Composition plainer = m_composition;
            plainer.motifs.erase(plainer.motifs.begin() + index);
            const Grid solution = m_solution.on(*Layout::make(plainer.plan()));
            if (isWellComposed(solution.layout(), m_kind) && yields(solution, m_givens)) {
                m_composition = std::move(plainer);
                m_solution = solution;
            }
        }
    }

    /// They go away from the clues where they can, so that the clues are still needed.
    void addSpareGivens()
    {
        const Layout& layout = m_solution.layout();
        std::vector<Orbit> spare =
            shuffledOrbits(layout.cells() - m_givens, m_symmetry, m_kind.side, m_random);
        const auto crowding = [&](Orbit orbit) {
            const Cell cell = orbit.first();
            return (layout.cellsOf(layout.boxOf(cell)) & m_givens).size()
                   + (neighborsOf(cell) & m_givens).size()
                   + 2 * static_cast<int>(layout.cluesAt(cell).size());
        };
        while (m_standards.fewestPercent > 0 && !hasMoreGivensThan(m_standards.fewestPercent)) {
            const auto best = std::ranges::min_element(spare, {}, crowding);
            m_givens |= *best;
            spare.erase(best);
        }
    }

    /// Whether the clues still have something to say once a good part of the board is filled.
    [[nodiscard]] bool keepsCluesAtWork() const
    {
        CandidateBoard board(givensOf(m_solution, m_givens));
        const int late = board.blankCells().size() * (100 - m_standards.workPercent) / 100;
        while (!board.isFull()) {
            exhaust(board, TechniqueSet::upTo(Technique::HiddenSingle), m_stop);
            const auto step = nextStep(board, {.techniques = m_techniques, .stop = m_stop});
            if (!step)
                break;
            if (board.blankCells().size() <= late && !isClassicTechnique(step->technique)
                && step->technique != Technique::ClueSingle)
                return true;
            board.apply(*step);
        }
        return false;
    }

    /// A jigsaw's regions cannot be left out.
    [[nodiscard]] bool needsEachRule() const
    {
        return std::ranges::all_of(allRules, [this](Rule rule) {
            return !m_kind.has(rule) || rule == Rule::Jigsaw || hasOtherSolutionsWithout(rule);
        });
    }

private:
    [[nodiscard]] static Grid givensOf(const Grid& solution, CellSet givens)
    {
        return without(solution, solution.layout().cells() - givens);
    }

    [[nodiscard]] TechniqueSet upTo(Level level) const
    {
        return m_techniques & TechniqueSet::upTo(level);
    }

    [[nodiscard]] bool hasOpened(const CandidateBoard& board, CellSet givens) const
    {
        const int placed = (board.layout().cells() - board.blankCells() - givens).size();
        return board.isFull() || placed * classic::side >= m_standards.opening * m_kind.side;
    }

    [[nodiscard]] bool yields(const Grid& solution, CellSet givens) const
    {
        CandidateBoard board(givensOf(solution, givens));
        exhaust(board, upTo(Level::Easy), m_stop);
        if (!hasOpened(board, givens))
            return false;
        if (!board.isFull())
            exhaust(board, m_techniques, m_stop);
        return board.isFull();
    }

    void giveOne(CandidateBoard& board)
    {
        m_givens |=
            addMostHelpfulGiven(board, m_solution, upTo(Level::Easy), m_symmetry, m_random, m_stop);
    }

    [[nodiscard]] bool hasOtherSolutionsWithout(Rule rule) const
    {
        constexpr std::uint64_t guessesForTwo = 1000;
        const SharedLayout plainer = *Layout::make(m_solution.layout().plan().with(rule, false));
        const general::Query query{.limit = 2, .mostGuesses = guessesForTwo};
        return general::search(general::Network(*plainer),
                               givensOf(m_solution.on(plainer), m_givens), query)
                   .count
               > 1;
    }

    PuzzleKind m_kind;
    TechniqueSet m_techniques;
    Standards m_standards;
    Symmetry m_symmetry;
    Random& m_random;
    const std::stop_token& m_stop;
    Composition m_composition;
    /// On the board that has the composition's clues.
    Grid m_solution;
    CellSet m_givens;
};

} // namespace

std::optional<GeneratedPuzzle> tryToSet(const PuzzleRequest& request, const Grid& filled,
                                        Symmetry symmetry, Random& random,
                                        const std::stop_token& stop)
{
    Standards standards = standardsOf(impliedLevel(request).value_or(Level::Hard), request.kind);
    // A technique may need any number of givens, and a number that is asked for is met elsewhere.
    if (request.clues || (request.technique && !request.level))
        standards = {.opening = 0};
    Setter setter(
        request,
        randomComposition(filled, request.kind, symmetry, standards.cluePercent, random, stop),
        standards, request.clues ? request.symmetry : symmetry, random, stop);
    if (!setter.looksRight())
        return std::nullopt;
    setter.addGivens();
    setter.dropNeedlessGivens();
    if (setter.hasMoreGivensThan(standards.mostPercent))
        return std::nullopt;
    setter.dropNeedlessClues();
    setter.addSpareGivens();
    if (standards.workPercent > 0 && !setter.keepsCluesAtWork())
        return std::nullopt;
    return setter.needsEachRule() ? std::optional(setter.puzzle()) : std::nullopt;
}

} // namespace ninefold
