#include "generator/composition.h"

#include "core/rules.h"
#include "generator/clue_styles.h"
#include "generator/sketch.h"
#include "solver/general/search.h"

#include <algorithm>
#include <ranges>
#include <set>

namespace ninefold {
namespace {

/// Past this, trying another stroke is quicker than searching on.
std::uint64_t guessesToFill(const LayoutPlan& board)
{
    // Even an empty board is hard to fill under the knight's rule.
    return board.has(ClueKind::AntiKnight) ? 400 : 80;
}

constexpr int mostMisfits = 12;

/// The strokes of one rule so far.
struct Strokes {
    ClueStyle style;
    int cellsWanted = 0;
    int cells = 0;
    int lastLength = 0;
    int misfits = 0;

    [[nodiscard]] bool isDone() const
    {
        return style.strokeKind == StrokeKind::Across || cells >= cellsWanted
               || misfits >= mostMisfits;
    }
};

class Composer {
public:
    Composer(const Grid& filled, Symmetry symmetry, Random& random)
        : m_composition{filled.layout().plan(), {}, filled}, m_side(filled.layout().side()),
          m_symmetry(symmetry), m_random(random), m_sketch(filled.layout(), symmetry, random)
    {
    }

    void tryStroke(Strokes& strokes)
    {
        const int length = nextLength(strokes);
        const std::optional<Cells> stroke = m_sketch.propose(strokes.style.strokeKind, length);
        if (!stroke || !tryToAdd(motifsAlong(*stroke, strokes.style))) {
            ++strokes.misfits;
            return;
        }
        m_sketch.draw(*stroke);
        strokes.cells += withImage(setOf(*stroke), m_symmetry, m_side).size();
        strokes.lastLength = length;
    }

    /// The clues outside the board, of which the first have sums so large that they show where
    /// to start.
    void addLines(const Strokes& strokes)
    {
        std::vector<Motif> motifs;
        for (int index = 0; index < m_side; ++index) {
            for (const Cells& line : {rayFrom(Cell::at(index, 0), {0, 1}, m_side),
                                      rayFrom(Cell::at(0, index), {1, 0}, m_side)}) {
                if (setOf(line) <= imageOf(setOf(line), m_symmetry, m_side))
                    motifs.push_back(motifsAlong(line, strokes.style).front());
            }
        }
        m_random.shuffle(motifs);
        const int cells = m_side * m_side;
        motifs.resize(std::min(motifs.size(), motifs.size() * strokes.cellsWanted / cells + 1));
        const int largest = m_side * (m_side - 1) / 2 - 1;
        for (Motif& motif : motifs | std::views::take(m_side / 3)) {
            Motif large = motif;
            large.front().value = largest - m_random.pick(std::array{0, 0, 2, 3, 4, 5});
            if (tryToAdd({large}))
                motif.clear();
        }
        std::ranges::copy_if(motifs, std::back_inserter(m_composition.motifs),
                             [](const Motif& motif) { return !motif.empty(); });
    }

    void readValues(const ClueStyle& style)
    {
        for (Clue& clue : m_composition.motifs | std::views::join) {
            if (ruleOf(clue.kind) != style.rule)
                continue;
            std::vector<Digit> digits;
            for (const Cell cell : clue.cells)
                digits.push_back(m_composition.solution.digitAt(cell));
            clue.value = style.valueOf(digits);
        }
    }

    [[nodiscard]] const Composition& composition() const { return m_composition; }

private:
    /// A long one comes first, as a place to start, and no length comes twice in a row.
    [[nodiscard]] int nextLength(const Strokes& strokes)
    {
        const auto [shortest, longest] = strokes.style.lengthsAt(m_side);
        if (strokes.cells == 0 && strokes.misfits < mostMisfits / 2)
            return longest - m_random.below(2);
        const int length = shortest + m_random.below(longest - shortest);
        return length == strokes.lastLength && strokes.misfits == 0 ? length + 1 : length;
    }

    [[nodiscard]] std::vector<Motif> motifsAlong(const Cells& stroke, const ClueStyle& style)
    {
        std::vector<Motif> motifs;
        for (const Clue& clue : style.cluesAlong(stroke, m_random)) {
            Clue image = clue;
            image.cells = imageOf(clue.cells, m_symmetry, m_side);
            image.partners = imageOf(clue.partners, m_symmetry, m_side);
            // Clues outside stand on the left and at the top.
            if (style.strokeKind == StrokeKind::Across)
                std::ranges::sort(image.cells);
            motifs.push_back(image.area() == clue.area() ? Motif{clue} : Motif{clue, image});
        }
        return motifs;
    }

    [[nodiscard]] bool tryToAdd(const std::vector<Motif>& motifs)
    {
        Composition fuller = m_composition;
        fuller.motifs.insert(fuller.motifs.end(), motifs.begin(), motifs.end());
        LayoutPlan plan = fuller.plan();
        std::erase_if(plan.clues, [](const Clue& clue) {
            return shapeOf(clue.kind) == ClueShape::Outside && !clue.value;
        });
        const auto layout = Layout::make(std::move(plan));
        if (!layout)
            return false;
        if (!isValidSolution(fuller.solution.on(*layout))) {
            const std::optional<Grid> solution =
                general::search(general::Network(**layout), Grid(*layout),
                                {.mostGuesses = guessesToFill(fuller.board), .random = &m_random})
                    .first;
            if (!solution)
                return false;
            fuller.solution = *solution;
        }
        m_composition = std::move(fuller);
        return true;
    }

    Composition m_composition;
    int m_side;
    Symmetry m_symmetry;
    Random& m_random;
    Sketch m_sketch;
};

} // namespace

LayoutPlan Composition::plan() const
{
    LayoutPlan plan = board;
    for (const Motif& motif : motifs)
        plan.clues.insert(plan.clues.end(), motif.begin(), motif.end());
    return plan;
}

Composition randomComposition(const Grid& filled, PuzzleKind kind, Symmetry symmetry, int percent,
                              Random& random, const std::stop_token& stop)
{
    const std::vector<ClueStyle> styles = clueStylesOf(kind);
    // The knight's rule leaves few grids, and so room for few clues.
    if (kind.has(Rule::AntiKnight))
        percent = percent * 2 / 3;
    std::vector<Strokes> rules;
    rules.reserve(styles.size());
    for (const ClueStyle& style : styles)
        rules.push_back({style, filled.layout().cellCount() * style.percent * percent
                                    / (100 * 100 * static_cast<int>(styles.size()))});

    Composer composer(filled, symmetry, random);
    while (!std::ranges::all_of(rules, &Strokes::isDone) && !stop.stop_requested()) {
        for (Strokes& strokes : rules) {
            if (!strokes.isDone())
                composer.tryStroke(strokes);
        }
    }
    for (const Strokes& strokes : rules) {
        if (strokes.style.strokeKind == StrokeKind::Across)
            composer.addLines(strokes);
    }
    for (const ClueStyle& style : styles) {
        if (style.valueOf)
            composer.readValues(style);
    }
    return composer.composition();
}

bool isWellComposed(const Layout& layout, PuzzleKind kind)
{
    const std::vector<ClueStyle> styles = clueStylesOf(kind);
    const bool isAlone = styles.size() == 1;
    CellSet covered;
    for (const ClueStyle& style : styles) {
        std::multiset<std::size_t> lengths;
        bool areLines = false;
        for (const Clue& clue : layout.clues()) {
            if (ruleOf(clue.kind) != style.rule)
                continue;
            lengths.insert(clue.cells.size());
            covered |= clue.area();
            areLines = style.strokeKind == StrokeKind::Directed
                       || style.strokeKind == StrokeKind::Reversible;
        }
        if (std::ssize(lengths) < layout.side() / 3 + (isAlone ? 1 : -1)
            || (isAlone && areLines && *lengths.begin() == *lengths.rbegin()))
            return false;
    }
    const int boxes = (layout.housesTouching(covered) & allBoxes).size();
    return styles.empty() || boxes >= layout.side() - (kind.has(Rule::AntiKnight) ? 3 : 1);
}

} // namespace ninefold
