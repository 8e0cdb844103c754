#include "clue_statement.h"

#include "logic/clues/fillings.h"
#include "text/teaching/words.h"

#include <functional>

namespace ninefold::test {
namespace {

std::vector<ClueId> cluesOf(const Statement& statement)
{
    const Layout& layout = statement.board.layout();
    return std::visit(
        [&](const auto& pattern) -> std::vector<ClueId> {
            if constexpr (requires { pattern.constraints; })
                return {layout.constraint(pattern.constraints.front()).clue};
            else if constexpr (requires { pattern.clues; })
                return pattern.clues;
            else if constexpr (requires { pattern.clue; })
                return {pattern.clue};
            else
                return {};
        },
        statement.step.pattern);
}

/// Gives the cells their digits one by one, and stops once `visit` returns true.
bool anyWay(CellSet cells, CandidateTable options, const std::vector<Constraint>& constraints,
            const Layout& layout, const std::function<bool(const CandidateTable&)>& visit)
{
    if (!narrowFully(constraints, options))
        return false;
    if (cells.empty())
        return visit(options);
    const Cell cell = cells.first();
    return std::ranges::any_of(options[cell], [&](Digit digit) {
        CandidateTable next = options;
        for (const Cell peer : layout.peersOf(cell) & cells)
            next[peer].erase(digit);
        next[cell] = {digit};
        return anyWay(cells.withoutFirst(), next, constraints, layout, visit);
    });
}

CellSet cellsOf(const std::vector<Constraint>& constraints)
{
    CellSet cells;
    for (const Constraint& each : constraints)
        cells |= setOf(each.cells);
    return cells;
}

} // namespace

std::vector<Constraint> constraintsOf(const Statement& statement)
{
    const Layout& layout = statement.board.layout();
    if (const auto* innies = std::get_if<ClueInniesPattern>(&statement.step.pattern))
        return {layout.sumOf(innies->coefficients, innies->total)};
    std::vector<Constraint> constraints;
    if (const auto* pattern = std::get_if<CluePattern>(&statement.step.pattern)) {
        for (const ConstraintId id : pattern->constraints)
            constraints.push_back(layout.constraint(id));
        return constraints;
    }
    for (const ClueId clue : cluesOf(statement))
        std::ranges::move(demandsOf(clue, layout), std::back_inserter(constraints));
    return constraints;
}

const Clue& clueOf(const Statement& statement)
{
    return statement.board.layout().clue(cluesOf(statement).at(0));
}

bool canFill(const Statement& statement, const CandidateTable& options)
{
    const std::vector<Constraint> constraints = constraintsOf(statement);
    return anyWay(cellsOf(constraints), options, constraints, statement.board.layout(),
                  [](const CandidateTable&) { return true; });
}

bool canFillWith(const Statement& statement, int cell, int digits)
{
    CandidateTable options = statement.board.options();
    options[statement.cell(cell)] = statement.digits(digits);
    return canFill(statement, options);
}

std::set<Terms> waysAt(const Statement& statement, CellSet cells, const CandidateTable& options)
{
    const std::vector<Constraint> constraints = constraintsOf(statement);
    std::set<Terms> ways;
    anyWay(cellsOf(constraints), options, constraints, statement.board.layout(),
           [&](const CandidateTable& filled) {
               Terms way;
               for (const Cell cell : cells)
                   way.push_back(filled[cell].first().value());
               ways.insert(way);
               return false;
           });
    return ways;
}

bool areRivals(Candidate one, Candidate other, const QString& how, const Layout& layout)
{
    const auto [rows, columns] = one.cell.offsetTo(other.cell);
    const std::map<QString, bool> plain{
        {"by its row", rows == 0},
        {"by its column", columns == 0},
        {"by its box", layout.boxOf(one.cell) == layout.boxOf(other.cell)},
        {"by a knight’s move", std::abs(rows * columns) == 2},
        {"by a king’s move", std::abs(rows * columns) == 1}};
    if (!how.startsWith("by the "))
        return one.digit == other.digit && layout.peersOf(one.cell).contains(other.cell)
               && (!plain.contains(how) || plain.at(how));
    return std::ranges::any_of(layout.constraints(), [&](const Constraint& each) {
        CandidateTable both;
        both[one.cell] = {one.digit};
        both[other.cell] = {other.digit};
        return setOf(each.cells) == CellSet{one.cell, other.cell} && !each.narrow(both)
               && how == "by the " + Words::nounOf(layout.clue(each.clue));
    });
}

} // namespace ninefold::test
