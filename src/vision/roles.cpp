#include "vision/roles.h"

#include "core/rules.h"
#include "vision/lettering.h"
#include "vision/quick_verdict.h"
#include "vision/shading.h"

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

/// Hardly any puzzle has more.
constexpr int mostGivens = 55;

bool isColored(const Lettering& lettering)
{
    return colorfulness(lettering.typical.ink) > 75;
}

class RoleFinder {
public:
    explicit RoleFinder(const SeenGrid& grid)
        : m_grid(grid), m_digits(grid.digits.filledCells()), m_judge(grid, m_digits)
    {
    }

    Roles find()
    {
        const std::vector<Lettering> letterings = m_judge.letterings();
        const Lettering& printed = letteringOfGivens(letterings);
        m_roles.givens = printed.cells;
        for (const Lettering& lettering : letterings) {
            doubtBorderCases(lettering, printed);
            if (&lettering != &printed)
                weighHighlight(lettering, printed);
        }
        if (m_grid.medium == Medium::Screenshot) {
            doubtUnlikeTwins(printed.cells);
            // The shade also tells for a digit that was recolored.
            const CellSet open = printed.cells | m_roles.unsure;
            if (const std::optional<Roles> shaded = rolesByShading(m_grid, open)) {
                m_roles.givens = (m_roles.givens - open) | shaded->givens;
                m_roles.unsure |= shaded->unsure;
            }
        }
        checkByTheRules(printed);
        if (hasCages()) {
            doubtPlainEntries(printed);
            weighCages(printed);
        }
        return m_roles;
    }

private:
    [[nodiscard]] std::optional<Verdict> verdictOf(CellSet cells) const
    {
        return quickVerdictOf(m_grid.digits, cells);
    }

    [[nodiscard]] bool hasCages() const { return !m_grid.digits.layout().cages().empty(); }

    const Lettering& letteringOfGivens(const std::vector<Lettering>& letterings)
    {
        const Lettering& first = letterings.front();
        if (letterings.size() == 1)
            return first;
        const Lettering& second = letterings[1];
        // A killer may have any few givens.
        if (second.cells.size() < fewestGivensAlike)
            return hasCages() && isColored(first) && !isColored(second) ? second : first;
        if (first.cells.size() > mostGivens)
            return second;
        const auto isPuzzle = [&](const Lettering& lettering) {
            return verdictOf(lettering.cells) == Verdict::Unique ? 1 : 0;
        };
        const int byRules = isPuzzle(first) - isPuzzle(second);
        const int byLooks = compareProminence(first, second);
        if (byRules * byLooks < 0 || (byRules == 0 && byLooks == 0))
            m_roles.unsure |= first.cells | second.cells;
        // Many right entries make a puzzle too, while a highlight takes a digit out of the givens.
        if (const int lead = byLooks != 0 ? byLooks : byRules; lead != 0)
            return lead > 0 ? first : second;
        // Few puzzles give half their cells.
        if (2 * first.cells.size() > gridCells)
            return second;
        const auto contrast = [](const Lettering& lettering) {
            return distance(lettering.typical.ink, lettering.typical.paper);
        };
        return contrast(first) > contrast(second) ? first : second;
    }

    void doubtBorderCases(const Lettering& lettering, const Lettering& printed)
    {
        // In a photo, a stain or glare is likelier than a slightly different ink.
        const bool isPhoto = m_grid.medium == Medium::Photo;
        const float clearlyApart = !isPhoto ? 1.25F : lettering.cells.size() < 4 ? 3.5F : 1.8F;
        for (const Cell cell : lettering.cells) {
            const float apart = m_judge.apart(cell, printed.typical);
            if (apart > (isPhoto ? 1 : 0.85F) && apart < clearlyApart) {
                m_roles.unsure.insert(cell);
                m_roles.givens.assign(cell, isPhoto || apart < 1 || lettering.cells.size() < 3);
            }
        }
    }

    /// A program draws the same digit the same way, so even a slight difference is meant.
    void doubtUnlikeTwins(CellSet printed)
    {
        for (const Cell cell : printed) {
            for (const Cell twin :
                 onPaperOf(m_grid, cell,
                           printed & m_grid.digits.cellsWith(m_grid.digits.digitAt(cell)))) {
                if (m_judge.apart(cell, m_grid.at(twin)) > 0.6F)
                    m_roles.unsure.insert(cell);
            }
        }
    }

    /// Programs also recolor givens: those that clash, the selected one, or all of one digit.
    void weighHighlight(const Lettering& lettering, const Lettering& printed)
    {
        const Cell first = lettering.cells.first();
        const CellSet sameDigit = m_grid.digits.cellsWith(m_grid.digits.digitAt(first));
        const bool isOneDigit =
            sameDigit.containsAll(lettering.cells) && !sameDigit.intersects(printed.cells);
        const bool isClash = clashingCells(m_grid.digits).containsAll(lettering.cells);
        const bool isSelection =
            lettering.cells.isSingle() && onPaperOf(m_grid, first, printed.cells).empty();
        if (!isOneDigit && !isClash && !isSelection)
            return;
        m_roles.unsure |= lettering.cells;
        for (const Cell cell : lettering.cells) {
            const bool isWanted = isOneDigit || m_grid.medium == Medium::Photo
                                  || verdictOf(m_roles.givens) == Verdict::Several;
            if (isWanted && verdictOf(m_roles.givens.with(cell)) != Verdict::None)
                m_roles.givens.insert(cell);
        }
    }

    void checkByTheRules(const Lettering& printed)
    {
        // So many givens must include entries that look just like them.
        if (m_roles.givens.size() > mostGivens)
            m_roles.unsure |= m_roles.givens;
        if (verdictOf(m_roles.givens) != Verdict::Several)
            return;
        // Givens are missing, most likely those on a highlight that changed their look a little.
        for (const Cell cell : m_digits - m_roles.givens) {
            m_roles.unsure.insert(cell);
            const bool isHighlighted = distance(m_grid.at(cell).paper, printed.typical.paper) > 40;
            m_roles.givens.assign(cell,
                                  isHighlighted && m_judge.apart(cell, printed.typical) < 2.5F);
        }
    }

    /// A killer keeps its one solution without a few givens, so the rules would not miss them.
    void doubtPlainEntries(const Lettering& printed)
    {
        const CellSet entries = m_digits - m_roles.givens;
        for (const Cell cell : entries.size() < fewestGivensAlike ? entries : CellSet()) {
            if (std::abs(colorfulness(m_grid.at(cell).ink) - colorfulness(printed.typical.ink))
                < 25)
                m_roles.unsure.insert(cell);
        }
    }

    /// Where the cages need no givens, digits that all look alike may all be entries.
    void weighCages(const Lettering& printed)
    {
        const std::optional<Verdict> ofCages = verdictOf({});
        if (!(m_digits - m_roles.givens - m_roles.unsure).empty() || ofCages == Verdict::Several)
            return;
        const bool hasMistake =
            ofCages == Verdict::Unique && verdictOf(m_roles.givens) == Verdict::None;
        if (isColored(printed))
            m_roles = {{}, m_digits - printed.cells};
        else if (hasMistake || m_digits.size() > mostGivens)
            m_roles = {{}, m_digits};
        // The cages of a hard killer may outlast the search, and hardly ever need a digit.
        else if (ofCages != Verdict::None)
            m_roles.unsure = m_digits;
    }

    const SeenGrid& m_grid;
    CellSet m_digits;
    LetteringJudge m_judge;
    Roles m_roles;
};

} // namespace

Roles rolesIn(const SeenGrid& grid)
{
    return grid.digits.filledCells().empty() ? Roles() : RoleFinder(grid).find();
}

} // namespace ninefold::vision
