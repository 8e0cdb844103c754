#include "proof_checker.h"

#include "clue_proofs.h"
#include "logic/grading.h"
#include "support/solve_path.h"

#include <algorithm>
#include <stdexcept>

namespace ninefold::test {

namespace {

/// Each `check` verifies a pattern and returns what it proves false.
class Checker {
public:
    Checker(const Step& step, const CandidateBoard& board)
        : m_step(step), m_board(board), m_layout(board.layout())
    {
    }

    void run() const
    {
        const Candidates refuted =
            std::visit([this](const auto& each) { return check(each); }, m_step.pattern);
        REQUIRE(m_step.placements.size() <= 1);
        REQUIRE(!m_step.placements.empty() || !m_step.eliminations.empty());
        for (const Candidate candidate : m_step.eliminations)
            REQUIRE(m_board.has(candidate) && refuted.contains(candidate));
        for (const Candidate candidate : m_step.placements)
            REQUIRE(m_board.has(candidate)
                    && refuted.containsAll(
                        in({candidate.cell}, m_layout.digits() - DigitSet{candidate.digit})));
    }

private:
    Candidates in(CellSet cells, DigitSet digits) const
    {
        Candidates candidates;
        for (const Digit digit : digits) {
            for (const Cell cell : cells& m_board.places(digit))
                candidates.insert({cell, digit});
        }
        return candidates;
    }

    /// What is false if one of the cells holds the digit.
    Candidates conflicts(CellSet cells, Digit digit) const
    {
        cells &= m_board.places(digit);
        REQUIRE(!cells.empty());
        return in(m_layout.seeingAll(cells), {digit})
               | in(cells.isSingle() ? cells : CellSet(), m_layout.digits() - DigitSet{digit});
    }
    /// Only an AIC may go through clues.
    Candidates conflicts(const ChainNode& node) const
    {
        const Candidates byHouses = conflicts(node.cells, node.digit);
        if (m_step.technique < Technique::Aic || !node.cells.isSingle() || m_layout.clues().empty())
            return byHouses;
        return byHouses | conflictsByClues({node.cells.first(), node.digit}, m_board);
    }
    Candidates conflicts(Candidate each) const { return conflicts({each.cell}, each.digit); }

    Candidates check(const SinglePattern& single) const
    {
        const auto [cell, digit] = m_step.placements.at(0);
        REQUIRE(!single.house
                || !m_board.digits().cellsWith(digit).intersects(m_layout.cellsOf(*single.house)));
        REQUIRE(single.house ? m_board.places(digit, *single.house) == CellSet{cell}
                             : m_board.candidates(cell).isSingle());
        return conflicts({cell}, digit);
    }

    Candidates check(const IntersectionPattern& pattern) const
    {
        const auto [digit, base, cover, cells] = pattern;
        const CellSet held = m_board.digits().cellsWith(digit) & m_layout.cellsOf(base);
        REQUIRE(cells == (held.empty() ? m_board.places(digit, base) : held));
        REQUIRE(!cells.empty() && m_layout.cellsOf(cover).containsAll(cells));
        return in(m_layout.cellsOf(cover) - cells, {digit});
    }

    Candidates check(const SubsetPattern& subset) const
    {
        REQUIRE(subset.cells.size() == subset.digits.size());
        REQUIRE(m_layout.cellsOf(subset.house).containsAll(subset.cells));
        if (idOf(m_step.technique).starts_with("naked")) {
            REQUIRE(m_board.candidates(subset.cells) == subset.digits);
            const CellSet houses = m_layout.cellsOf(subset.house)
                                   | m_layout.cellsOf(subset.secondHouse.value_or(subset.house));
            return in(houses & m_layout.seeingAll(subset.cells), subset.digits);
        }
        for (const Digit digit : subset.digits)
            requireLocked(digit, subset.house, subset.cells);
        return in(subset.cells, m_layout.digits() - subset.digits);
    }

    void requireLocked(Digit digit, House house, CellSet cells) const
    {
        REQUIRE(m_board.housesLacking(digit).contains(house));
        REQUIRE(cells.containsAll(m_board.places(digit, house)));
    }

    Candidates check(const FishPattern& fish) const
    {
        REQUIRE(fish.base.size() == fish.cover.size());
        CellSet covered;
        for (const House line : fish.cover)
            covered |= m_layout.cellsOf(line);
        REQUIRE(covered.containsAll(fish.body) && !covered.intersects(fish.fins));
        for (const House line : fish.base)
            requireLocked(fish.digit, line, fish.body | fish.fins);
        return in((covered - fish.body) & m_layout.seeingAll(fish.fins), {fish.digit});
    }

    Candidates check(const WingPattern& wing) const
    {
        for (const std::size_t side : {0U, 1U}) {
            REQUIRE(m_layout.housePeersOf(wing.pivot).contains(wing.pincers[side]));
            REQUIRE((m_board.candidates(wing.pincers[side])
                     == DigitSet{wing.digit, wing.pivotDigits[side]}));
        }
        REQUIRE(m_board.has({wing.pivot, wing.digit}) == (m_step.technique == Technique::XyzWing));
        REQUIRE((m_board.candidates(wing.pivot).without(wing.digit)
                 == DigitSet{wing.pivotDigits[0], wing.pivotDigits[1]}));
        return conflicts({wing.pivot, wing.pincers[0], wing.pincers[1]}, wing.digit);
    }

    void checkLink(const ChainNode& from, const ChainLink& link, const ChainNode& to) const
    {
        if (link.clue) {
            REQUIRE(link.kind == LinkKind::Weak && from.cells.isSingle() && to.cells.isSingle());
            REQUIRE(conflicts(from).contains({to.cells.first(), to.digit}));
            return;
        }
        const Candidates ends = in(from.cells, {from.digit}) | in(to.cells, {to.digit});
        const Candidates choices = link.house ? in(m_layout.cellsOf(*link.house), {from.digit})
                                              : in({from.cells.first()}, m_layout.digits());
        REQUIRE(ends.size() == from.cells.size() + to.cells.size());
        REQUIRE(link.kind == LinkKind::Strong ? choices == ends : choices.containsAll(ends));
    }

    Candidates check(const ChainPattern& chain) const
    {
        const auto& nodes = chain.nodes;
        REQUIRE(nodes.size() % 2 == 0
                && (chain.isLoop() || chain.links.size() == nodes.size() - 1));
        Candidates refuted = conflicts(nodes.front()) & conflicts(nodes.back());
        for (std::size_t index = 0; index < chain.links.size(); ++index) {
            const ChainNode& next = nodes[(index + 1) % nodes.size()];
            REQUIRE((chain.links[index].kind == LinkKind::Strong) == (index % 2 == 0));
            checkLink(nodes[index], chain.links[index], next);
            if (chain.isLoop() && index % 2 == 1)
                refuted |= conflicts(nodes[index]) & conflicts(next);
        }
        if (m_step.technique == Technique::RemotePair) {
            const DigitSet pair = m_board.candidates(nodes.front().cells);
            for (const ChainNode& node : nodes)
                REQUIRE(m_board.candidates(node.cells) == pair);
            REQUIRE(nodes.front().digit == nodes.back().digit);
            refuted = in(m_layout.seeingAll(nodes.front().cells | nodes.back().cells), pair);
        }
        return refuted;
    }

    void checkCluster(Digit digit, const ColorCluster& cluster) const
    {
        CellSet colored{cluster.links.at(0).first};
        for (const auto [first, second, house] : cluster.links) {
            REQUIRE((m_board.places(digit, house) == CellSet{first, second}));
            REQUIRE(colored.contains(first)
                    && cluster.colors[0].contains(first) != cluster.colors[0].contains(second));
            colored.insert(second);
        }
        REQUIRE(colored == (cluster.colors[0] ^ cluster.colors[1]));
    }

    Candidates check(const ColoringPattern& coloring) const
    {
        for (const ColorCluster& cluster : coloring.clusters)
            checkCluster(coloring.digit, cluster);
        const auto& first = coloring.clusters.front().colors;
        const auto& last = coloring.clusters.back().colors;
        const auto touches = [&](std::size_t contact, CellSet color) {
            const auto [from, to, house] = coloring.contacts.at(contact);
            return from != to && first[0].contains(from) && color.contains(to)
                   && m_layout.cellsOf(house).containsAll({from, to});
        };
        const auto seenBy = [&](CellSet color) {
            Candidates seen;
            for (const Cell cell : color)
                seen |= in(m_layout.housePeersOf(cell), {coloring.digit});
            return seen;
        };
        using enum ColoringPattern::Rule;
        if (coloring.rule == Trap)
            return seenBy(first[0]) & seenBy(first[1]);
        REQUIRE(touches(0, last[0]));
        if (coloring.rule == Bridge)
            return seenBy(first[1]) & seenBy(last[1]);
        REQUIRE(coloring.rule == Wrap ? coloring.clusters.size() == 1 : touches(1, last[1]));
        return in(first[0], {coloring.digit});
    }

    Candidates check(const RectanglePattern& pattern) const
    {
        const auto [a, b, c, d] = pattern.corners;
        const CellSet corners{a, b, c, d};
        REQUIRE(a.row() == b.row() && c.row() == d.row() && a.column() == c.column()
                && b.column() == d.column());
        REQUIRE(m_layout.treatsDigitsAlike() && m_layout.distinctSets().empty()
                && !corners.intersects(m_board.givenCells()));
        for (const House house : m_layout.houses()) {
            const CellSet inHouse = m_layout.cellsOf(house);
            REQUIRE((inHouse & CellSet{a, d}).size() == (inHouse & CellSet{b, c}).size());
        }
        REQUIRE(pattern.digits.size() == 2);
        for (const Cell corner : corners - m_board.blankCells())
            REQUIRE(pattern.digits.contains(m_board.digits().digitAt(corner)));
        REQUIRE(pattern.digits.containsAll(m_board.candidates(corners - pattern.roof)));
        REQUIRE((pattern.digits | pattern.extraDigits).containsAll(m_board.candidates(corners)));
        if (pattern.lockedDigit)
            return checkLockedRectangle(pattern, corners);
        if (pattern.roof.isSingle())
            return in(pattern.roof, pattern.digits);
        if (!pattern.subset) {
            REQUIRE(pattern.extraDigits.isSingle());
            return in(m_layout.seeingAll(pattern.roof), pattern.extraDigits);
        }
        const SubsetPattern& subset = *pattern.subset;
        REQUIRE(subset.digits == (m_board.candidates(subset.cells) | pattern.extraDigits));
        REQUIRE(subset.digits.size() == subset.cells.size() + 1
                && !subset.cells.intersects(corners));
        REQUIRE(m_layout.cellsOf(subset.house).containsAll(subset.cells | pattern.roof));
        return in(m_layout.cellsOf(subset.house) - subset.cells - pattern.roof, subset.digits);
    }

    Candidates checkLockedRectangle(const RectanglePattern& pattern, CellSet corners) const
    {
        const Digit locked = *pattern.lockedDigit;
        CellSet inAll = corners;
        for (const House house : pattern.lockedIn) {
            requireLocked(locked, house, corners);
            inAll &= m_layout.cellsOf(house);
        }
        if (m_step.technique == Technique::UniqueRectangle6) {
            REQUIRE(pattern.lockedIn.size() == 2 && pattern.roof.size() == 2);
            REQUIRE(!m_layout.housePeersOf(pattern.roof.first()).intersects(pattern.roof));
            return in(pattern.roof, {locked});
        }
        const bool isHidden = m_step.technique == Technique::HiddenRectangle;
        REQUIRE(isHidden
                    ? inAll.isSingle()
                          && inAll.containsAll(pattern.roof - m_layout.housePeersOf(inAll.first()))
                    : inAll == pattern.roof && !pattern.lockedIn.empty());
        return in(inAll, pattern.digits.without(locked));
    }

    Candidates check(const BugPattern& bug) const
    {
        REQUIRE(m_layout.treatsDigitsAlike() && m_layout.distinctSets().empty());
        CandidateBoard grave = m_board;
        grave.eliminate({bug.cell, bug.digit});
        REQUIRE(grave.bivalueCells() == grave.blankCells());
        for (const Digit digit : m_layout.digits()) {
            for (const House house : grave.housesLacking(digit))
                REQUIRE(grave.places(digit, house).size() == 2);
        }
        return conflicts({bug.cell}, bug.digit);
    }

    Candidates check(const SueDeCoqPattern& pattern) const
    {
        const auto& [line, box, crossing, inLine, inBox] = pattern;
        for (const CellGroup& group : {crossing, inLine, inBox})
            REQUIRE(m_board.candidates(group.cells) == group.digits);
        REQUIRE(m_layout.cellsOf(line).containsAll(crossing.cells | inLine.cells));
        REQUIRE(m_layout.cellsOf(box).containsAll(crossing.cells | inBox.cells));
        REQUIRE(!crossing.digits.intersects(inLine.digits & inBox.digits));
        const CellSet cells = crossing.cells | inLine.cells | inBox.cells;
        const DigitSet loose = crossing.digits - inLine.digits - inBox.digits;
        REQUIRE(cells.size() == loose.size() + inLine.digits.size() + inBox.digits.size());
        return in(m_layout.cellsOf(line) - cells, inLine.digits | loose)
               | in(m_layout.cellsOf(box) - cells, inBox.digits | loose);
    }

    /// What is false if the set loses the digits, and so holds its others.
    Candidates conflictsWithout(const AlmostLockedSet& set, DigitSet lost) const
    {
        REQUIRE(m_layout.cellsOf(set.house).containsAll(set.cells)
                && m_board.blankCells().containsAll(set.cells));
        REQUIRE(m_board.candidates(set.cells) == set.digits
                && set.digits.size() == set.cells.size() + 1);
        REQUIRE(set.digits.containsAll(lost));
        Candidates refuted;
        for (const Digit digit : set.digits - lost)
            refuted |= conflicts(set.cells, digit);
        return refuted;
    }

    void requireRestricted(CellSet first, CellSet second, Digit digit) const
    {
        REQUIRE(conflicts(first, digit).containsAll(in(second, {digit})));
    }

    Candidates check(const AlsChainPattern& chain) const
    {
        const auto& [sets, restricted, second] = chain;
        REQUIRE(restricted.size() + 1 == sets.size());
        REQUIRE(std::ranges::adjacent_find(restricted) == restricted.end());
        for (std::size_t index = 0; index < restricted.size(); ++index) {
            requireRestricted(sets[index].cells, sets[index + 1].cells, restricted[index]);
            conflictsWithout(sets[index + 1], {restricted[index]});
        }
        if (!second)
            return conflictsWithout(sets.front(), {restricted.front()})
                   & conflictsWithout(sets.back(), {restricted.back()});
        REQUIRE(sets.size() == 2 && *second != restricted[0]);
        requireRestricted(sets[0].cells, sets[1].cells, *second);
        const CellSet both = sets[0].cells | sets[1].cells;
        return conflictsWithout(sets[0], {restricted[0], *second})
               | conflictsWithout(sets[1], {restricted[0], *second})
               | conflicts(both, restricted[0]) | conflicts(both, *second);
    }

    Candidates check(const DeathBlossomPattern& blossom) const
    {
        Candidates refuted = in(m_layout.cells(), m_layout.digits());
        DigitSet stemDigits;
        for (const auto& [stemDigit, set] : blossom.petals) {
            requireRestricted({blossom.stem}, set.cells, stemDigit);
            refuted &= conflictsWithout(set, {stemDigit});
            stemDigits.insert(stemDigit);
        }
        REQUIRE(stemDigits == m_board.candidates(blossom.stem));
        return refuted;
    }

    Candidates optionsOf(const Requirement& requirement) const
    {
        const Candidates options =
            requirement.house ? in(m_layout.cellsOf(*requirement.house), {requirement.digit})
                              : in({requirement.cell}, m_layout.digits());
        REQUIRE(!options.empty());
        return options;
    }

    static Candidates claimed(const std::vector<Claim>& claims, bool holds)
    {
        Candidates candidates;
        for (const Claim claim : claims) {
            if (claim.holds == holds)
                candidates.insert(claim.candidate);
        }
        return candidates;
    }

    static void requireKnown(const std::vector<Claim>& premises, const std::vector<Claim>& known)
    {
        for (const Claim premise : premises)
            REQUIRE(std::ranges::find(known, premise) != known.end());
    }

    void checkInference(const Inference& inference) const
    {
        using enum Inference::Reason;
        const auto& [claim, reason, house, premises, refutation, constraint] = inference;
        const Candidate candidate = claim.candidate;
        if (reason == CageTaken || reason == CageSum) {
            checkCageInference(inference, m_board);
            return;
        }
        if (reason == ClueTaken || reason == ClueDemand) {
            checkClueInference(inference, m_board);
            return;
        }
        const Candidates rivals =
            optionsOf({house, candidate.digit, candidate.cell}) ^ Candidates { candidate };
        REQUIRE(m_board.has(candidate) && !rivals.contains(candidate));
        REQUIRE(house.has_value() == (reason == HouseTaken || reason == LastInHouse));
        REQUIRE(claim.holds == (reason == LastInCell || reason == LastInHouse));
        if (reason == Refuted) {
            REQUIRE(m_step.technique == Technique::NestedForcingChain);
            REQUIRE(refutation.at(0).contradiction
                    && checkBranch(refutation[0], premises) == candidate);
        } else if (claim.holds) {
            REQUIRE(claimed(premises, false) == rivals);
        } else {
            REQUIRE(premises.size() == 1 && claimed(premises, true).intersects(rivals));
        }
    }

    /// Returns its assumption.
    Candidate checkBranch(const Branch& branch, std::vector<Claim> known) const
    {
        const Inference& first = branch.inferences.at(0);
        REQUIRE(first.reason == Inference::Reason::Assumed && first.claim.holds);
        for (const Inference& inference : branch.inferences) {
            requireKnown(inference.premises, known);
            if (&inference != &first)
                checkInference(inference);
            known.push_back(inference.claim);
        }
        if (const auto& end = branch.contradiction) {
            requireKnown(end->premises, known);
            REQUIRE(claimed(end->premises, false) == optionsOf(end->unmet));
        }
        return first.claim.candidate;
    }

    Candidates check(const ForcingPattern& forcing) const
    {
        if (!forcing.cases) {
            REQUIRE(forcing.branches.size() == 1 && forcing.branches[0].contradiction);
            return {checkBranch(forcing.branches[0], {})};
        }
        const Claim result = forcing.branches.at(0).inferences.back().claim;
        Candidates assumed;
        for (const Branch& branch : forcing.branches) {
            assumed.insert(checkBranch(branch, {}));
            REQUIRE(branch.inferences.back().claim == result);
        }
        REQUIRE(assumed == optionsOf(*forcing.cases));
        return result.holds ? conflicts(result.candidate) : Candidates{result.candidate};
    }

    template <typename VariantPattern>
    Candidates check(const VariantPattern& pattern) const
    {
        if constexpr (requires { refutedBy(pattern, m_board); })
            return refutedBy(pattern, m_board);
        else
            return refutedBy(pattern, m_step, m_board);
    }

    const Step& m_step;
    const CandidateBoard& m_board;
    const Layout& m_layout;
};

} // namespace

std::string flawIn(const Step& step, const CandidateBoard& board)
{
    try {
        Checker(step, board).run();
        return {};
    } catch (const std::logic_error& flaw) {
        return std::string(idOf(step.technique)) + ": " + flaw.what();
    }
}

std::string flawIn(const Step& step, const CandidateBoard& board, const Grid& solution)
{
    const auto isTrue = [&](Candidate each) { return solution[each.cell] == each.digit; };
    if (std::ranges::any_of(step.eliminations, isTrue)
        || !std::ranges::all_of(step.placements, isTrue))
        return std::string(idOf(step.technique)) + ": contradicts the solution";
    return flawIn(step, board);
}

std::string flawInPath(const Grid& puzzle, const Grid& solution)
{
    CandidateBoard board(puzzle);
    const SolvePath path = solvePath(board, {.uniquenessProven = true});
    for (const Step& step : path.steps) {
        if (std::string flaw = flawIn(step, board, solution); !flaw.empty())
            return flaw;
        board.apply(step);
    }
    if (path.end != SolvePath::End::Solved || board.digits() != solution)
        return "not solved";
    return levelOf(puzzle) == levelOf(path.hardestTechnique().value()) ? "" : "wrong level";
}

} // namespace ninefold::test
