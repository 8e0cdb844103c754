#pragma once

#include "solver/general/search.h"
#include "solver/solver.h"

#include <optional>
#include <span>

namespace ninefold {

/// The solver, made ready once for many searches on one layout, which must outlive it.
class Searcher {
public:
    explicit Searcher(const Layout& layout) : Searcher(layout, layout.constraints()) {}
    /// It heeds only these of the layout's constraints, which must outlive it too.
    Searcher(const Layout& layout, std::span<const Constraint> kept)
    {
        if (!layout.isClassic())
            m_network.emplace(layout, kept);
    }

    /// On the classic board, guesses are neither counted nor made at random.
    [[nodiscard]] general::Findings search(const Grid& puzzle, const general::Query& query,
                                           Kernel kernel = defaultKernel()) const;

    /// Shortens the searches to come. None of their puzzles may have a solution with it.
    void ruleOut(Candidate candidate)
    {
        if (m_network)
            m_network->allowed[candidate.cell].erase(candidate.digit);
    }

private:
    /// The classic board has the kernels instead.
    std::optional<general::Network> m_network;
};

} // namespace ninefold
