#pragma once

#include "core/candidate.h"
#include "core/clue.h"
#include "core/sets.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

// The reasoning of a step, one struct for each family of techniques. All of it refers to the
// board as it was before the step.

namespace ninefold {

/// Full house, hidden single and naked single. The cell and digit are the step's placement.
struct SinglePattern {
    /// The house in which the digit has no other place. A naked single has none.
    std::optional<House> house;

    bool operator==(const SinglePattern&) const = default;
};

/// Pointing (the base is a box or window) and claiming (a line or diagonal). In `base` the digit
/// fits only `cells`, which all lie in `cover` too, so it leaves the rest of `cover`. A hidden
/// window that holds the digit already is both base and cover.
struct IntersectionPattern {
    Digit digit;
    House base;
    House cover;
    CellSet cells;

    bool operator==(const IntersectionPattern&) const = default;
};

/// Naked subsets: `cells` hold only `digits`, which leave the rest of the house.
/// Hidden subsets: in the house `digits` fit only `cells`, which lose their other candidates.
struct SubsetPattern {
    House house;
    CellSet cells;
    DigitSet digits;
    /// Set where a naked subset lies in a line and a box at once, and eliminates in each.
    std::optional<House> secondHouse;

    bool operator==(const SubsetPattern&) const = default;
};

/// X-wing, swordfish and jellyfish; plain, finned or sashimi. In the `base` lines the digit fits
/// only `body`, which lies in as many `cover` lines, and `fins`, which lie in one box. It leaves
/// the other cells of the cover lines that see every fin.
struct FishPattern {
    Digit digit;
    HouseSet base;
    HouseSet cover;
    CellSet body;
    CellSet fins;

    bool operator==(const FishPattern&) const = default;
};

/// XY-wing and XYZ-wing. Whatever the pivot holds, a pincer (or the pivot of an XYZ-wing) holds
/// `digit`.
struct WingPattern {
    Cell pivot;
    std::array<Cell, 2> pincers;
    /// Pincer i holds only `digit` and `pivotDigits[i]`, which it shares with the pivot.
    std::array<Digit, 2> pivotDigits;
    Digit digit;

    bool operator==(const WingPattern&) const = default;
};

/// The statement "one of these cells holds the digit". Several cells make a group, which lies
/// where two houses cross.
struct ChainNode {
    CellSet cells;
    Digit digit;

    bool operator==(const ChainNode&) const = default;
};

enum class LinkKind : std::uint8_t {
    /// If one node is false, the other is true: the cell or house has no third choice.
    Strong,
    /// If one node is true, the other is false.
    Weak,
};

struct ChainLink {
    LinkKind kind = LinkKind::Strong;
    /// The house that links two nodes of one digit. Without it or a clue, they are two digits of
    /// one cell.
    std::optional<House> house;
    /// In an AIC, the clue that makes a weak link, as `clueAgainst` finds it.
    std::optional<ClueId> clue{};

    bool operator==(const ChainLink&) const = default;
};

/// Link i joins node i to the next. Links alternate, starting with a strong one, so if node 0 is
/// false, the odd nodes are true and the even ones false.
///
/// An open chain ends with a strong link. Its first or its last node is true, and each candidate
/// that conflicts with both goes. If they are the same node, that node is true.
///
/// A loop has one more link, a weak one from the last node to node 0. One end of each weak link is
/// true, and each candidate that conflicts with both ends of one goes.
///
/// | Technique | Nodes |
/// |---|---|
/// | skyscraper, two-string kite, turbot fish | four cells of one digit |
/// | empty rectangle | two cells of a line, then the two arms within the box |
/// | W-wing | two digits of a cell, the two cells of the bridge, two digits of the other cell |
/// | remote pair | two digits of each cell; the other digit goes too, by the same argument |
/// | X-chain, XY-chain, AIC, grouped AIC | any even number; only the last two make loops |
struct ChainPattern {
    std::vector<ChainNode> nodes;
    std::vector<ChainLink> links;

    [[nodiscard]] bool isLoop() const { return links.size() == nodes.size(); }
    bool operator==(const ChainPattern&) const = default;
};

/// Two cells of one house.
struct CellPair {
    Cell first;
    Cell second;
    House house;

    bool operator==(const CellPair&) const = default;
};

/// Cells joined by houses where the digit has two places. All of one color hold the digit, and
/// none of the other.
struct ColorCluster {
    std::array<CellSet, 2> colors;
    /// In the order of coloring: `first` has its color by then, and `second` gets the other.
    std::vector<CellPair> links;

    bool operator==(const ColorCluster&) const = default;
};

/// Simple coloring has one cluster, and multi-coloring two.
struct ColoringPattern {
    enum class Rule : std::uint8_t {
        /// The eliminated cells see both colors.
        Trap,
        /// Two cells of color 0 share a house (one contact), so color 0 is false.
        Wrap,
        /// The colors 0 of the two clusters share a house (one contact), so one of the colors 1
        /// is true. The eliminated cells see both of these.
        Bridge,
        /// Color 0 of the first cluster sees color 0 and color 1 of the second (two contacts, in
        /// that order), so it is false.
        SeesBoth,
    };

    Digit digit;
    Rule rule = Rule::Trap;
    std::vector<ColorCluster> clusters;
    /// `first` is always in the first cluster.
    std::vector<CellPair> contacts;

    bool operator==(const ColoringPattern&) const = default;
};

/// Unique, hidden and avoidable rectangles. The corners span two rows, two columns and two boxes,
/// and none is given. If they held only the two `digits`, these could swap for a second solution.
/// A corner may already have lost one of the two.
///
/// | Technique | Why the eliminations follow |
/// |---|---|
/// | type 1, avoidable 1 | the one roof cell must not complete the pattern |
/// | types 2 and 5, avoidable 2 | one of the roof cells holds the one extra digit |
/// | type 3 | a roof cell holds an extra digit, and so completes `subset` |
/// | type 4 | one roof cell holds `lockedDigit`, so neither holds the other digit |
/// | type 6 | `lockedDigit` fills one diagonal, and it cannot be the roof's |
/// | hidden | the other digit, in the corner where `lockedIn` cross, would force the pattern |
struct RectanglePattern {
    /// Top left, top right, bottom left, bottom right.
    std::array<Cell, 4> corners;
    DigitSet digits;
    /// The blank corners that have other candidates, and those candidates. In an avoidable
    /// rectangle the roof is every blank corner.
    CellSet roof;
    DigitSet extraDigits;
    /// Type 3: other cells of a house of the roof, and their digits with the extra ones. There
    /// is one digit more than there are cells.
    std::optional<SubsetPattern> subset;
    /// Types 4 and 6, and hidden: in each of `lockedIn` this digit fits only corners.
    std::optional<Digit> lockedDigit;
    HouseSet lockedIn;

    bool operator==(const RectanglePattern&) const = default;
};

/// Bivalue universal grave plus one. Without the step's placement, every blank cell would have
/// two candidates, and every candidate two places in each house: no solution, or several.
struct BugPattern {
    /// The only cell with three candidates.
    Cell cell;
    /// The one with three places in each house of the cell.
    Digit digit;

    bool operator==(const BugPattern&) const = default;
};

/// Cells, and all their candidates.
struct CellGroup {
    CellSet cells;
    DigitSet digits;

    bool operator==(const CellGroup&) const = default;
};

/// `crossing` lies in both houses, `inLine` and `inBox` in one each, and these two share no
/// digit of the crossing. The line's digits leave the rest of the line, the box's the rest of the
/// box, and those that only the crossing has leave both: there are just enough digits to fill the
/// cells, if one that both the line and the box have is counted twice.
struct SueDeCoqPattern {
    House line;
    House box;
    CellGroup crossing;
    CellGroup inLine;
    CellGroup inBox;

    bool operator==(const SueDeCoqPattern&) const = default;
};

/// Cells of one house with one digit more than they can hold. If they lose one digit, they hold
/// all the others.
struct AlmostLockedSet {
    House house;
    CellSet cells;
    DigitSet digits;

    bool operator==(const AlmostLockedSet&) const = default;
};

/// ALS-XZ (two sets), ALS-XY-wing (three) and ALS chain (more). Each eliminated digit is in the
/// first set or in the last, and leaves the cells that see all its places in both.
struct AlsChainPattern {
    std::vector<AlmostLockedSet> sets;
    /// Digit i cannot be in both set i and the next, since all its places in them see each other.
    std::vector<Digit> restricted;
    /// A second such digit, in a doubly linked ALS-XZ. Then each restricted digit is in one of
    /// the two sets, and each set holds all its other digits.
    std::optional<Digit> secondRestricted;

    bool operator==(const AlsChainPattern&) const = default;
};

/// Whichever digit the stem holds, that digit's petal loses it, and so holds the eliminated ones.
struct DeathBlossomPattern {
    struct Petal {
        Digit stemDigit;
        AlmostLockedSet set;

        bool operator==(const Petal&) const = default;
    };

    Cell stem;
    std::vector<Petal> petals;

    bool operator==(const DeathBlossomPattern&) const = default;
};

} // namespace ninefold
