#pragma once

#include "core/candidate.h"
#include "core/primitives.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace ninefold {

/// "The cell holds the digit", or "it does not".
struct Claim {
    Candidate candidate;
    bool holds = true;

    bool operator==(const Claim&) const = default;
};

/// Something that must be filled: a cell with some digit, or a house with a certain digit.
struct Requirement {
    /// With a house, `digit` applies. Without one, `cell` does.
    std::optional<House> house;
    Digit digit;
    Cell cell;

    bool operator==(const Requirement&) const = default;
};

struct Branch;

struct Inference {
    enum class Reason : std::uint8_t {
        /// The first of its branch, and only that. It always holds.
        Assumed,
        /// Does not hold: the premise puts another digit in the cell.
        CellTaken,
        /// Does not hold: the premise puts the digit elsewhere in `house`.
        HouseTaken,
        /// Holds: the premises rule out the cell's other candidates.
        LastInCell,
        /// Holds: the premises rule out the digit's other places in `house`.
        LastInHouse,
        /// Does not hold: the premise puts the digit elsewhere in the cell's cage.
        CageTaken,
        /// With the premises, which are about the cell's cage, it cannot reach its sum otherwise.
        CageSum,
        /// Does not hold: the premise puts the digit in a cell that `Layout::clueParting` keeps
        /// different.
        ClueTaken,
        /// With the premises, which are about its cells, `constraint` cannot be met otherwise.
        ClueDemand,
        /// Does not hold: `refutation` assumes that it does, and meets a contradiction.
        Refuted,
    };

    Claim claim;
    Reason reason = Reason::Assumed;
    std::optional<House> house;
    /// Each was claimed earlier in this branch, or in one around it. What the board already rules
    /// out is not listed. For `Refuted`: all that the refutation takes from outside itself.
    std::vector<Claim> premises;
    /// One branch for `Refuted`, else none.
    std::vector<Branch> refutation;
    /// For `ClueDemand`.
    std::optional<ConstraintId> constraint{};

    bool operator==(const Inference&) const;
};

/// The premises rule out every way to meet the requirement.
struct Contradiction {
    Requirement unmet;
    std::vector<Claim> premises;

    bool operator==(const Contradiction&) const = default;
};

/// An assumption and what follows from it, in order, pruned to what its end needs.
struct Branch {
    std::vector<Inference> inferences;
    /// Without one, the last inference is the step's result.
    std::optional<Contradiction> contradiction;

    bool operator==(const Branch&) const = default;
};

inline bool Inference::operator==(const Inference&) const = default;

/// Cell and house forcing chains have one branch for each way to meet `cases`, and all end in the
/// step's result. Each of their inferences has one premise: the one before it.
///
/// Nishio (which follows one digit), dynamic and nested forcing chains have one branch, which
/// assumes the eliminated candidate and ends in a contradiction. Only nested ones use `Refuted`.
struct ForcingPattern {
    std::optional<Requirement> cases;
    std::vector<Branch> branches;

    bool operator==(const ForcingPattern&) const = default;
};

} // namespace ninefold
