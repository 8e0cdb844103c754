#include "ilp/model.h"

#include "core/digit_sums.h"

#include <array>
#include <cstdlib>
#include <map>
#include <string_view>
#include <utility>

namespace ninefold::ilp {
namespace {

using Relation = Constraint::Relation;

std::string suffixOf(Cell cell)
{
    return '_' + std::to_string(cell.row() + 1) + '_' + std::to_string(cell.column() + 1);
}

std::string nameOf(const Layout& layout, House house)
{
    constexpr std::array<std::string_view, 5> kinds{"row", "column", "box", "diagonal", "extra"};
    const bool isWindow = layout.housesMadeBy(ClueKind::Windows).contains(house);
    return std::string(isWindow ? "window" : kinds.at(static_cast<std::size_t>(house.kind()))) + '_'
           + std::to_string(house.ordinal() + 1);
}

Variable addVariable(Model& model, std::string name)
{
    model.variableNames.push_back(std::move(name));
    return static_cast<Variable>(model.variableNames.size() - 1);
}

void addCell(Model& model, Cell cell)
{
    Constraint oneDigit{.name = "cell" + suffixOf(cell)};
    for (const Digit digit : model.layout->digits())
        oneDigit.terms.push_back(
            {addVariable(model, 'x' + suffixOf(cell) + '_' + std::to_string(digit.value()))});
    model.constraints.push_back(oneDigit);
}

Constraint onceIn(const Layout& layout, const std::string& name, CellSet cells, Digit digit)
{
    Constraint constraint{.name = name + "_has_" + std::to_string(digit.value())};
    for (const Cell cell : cells)
        constraint.terms.push_back({variableOf(layout, {cell, digit})});
    return constraint;
}

/// Each set of digits with the cage's sum has a variable, and the cage holds a digit just when its
/// set does. An equation for the sum would be shorter, but makes GLPK far slower.
void addCage(Model& model, const Cage& cage)
{
    const Layout& layout = *model.layout;
    const std::string name = "cage" + suffixOf(cage.cells.first());
    std::map<Digit, Constraint> holds;
    for (const Digit digit : layout.digits()) {
        holds[digit] = onceIn(layout, name, cage.cells, digit);
        holds[digit].relation = cage.sum ? Relation::Equal : Relation::AtMost;
        holds[digit].bound = cage.sum ? 0 : 1;
    }
    if (cage.sum) {
        Constraint oneSet{.name = name};
        for (unsigned bits = 1; bits <= layout.digits().bits(); ++bits) {
            const DigitSet set = DigitSet::fromBits(bits);
            if (set.size() != cage.cells.size() || sumOf(set) != cage.sum)
                continue;
            const Variable chosen =
                addVariable(model, name + "_set_" + std::to_string(oneSet.terms.size() + 1));
            oneSet.terms.push_back({chosen});
            for (const Digit digit : set)
                holds[digit].terms.push_back({chosen, -1});
        }
        model.constraints.push_back(oneSet);
    }
    for (const Digit digit : layout.digits())
        model.constraints.push_back(holds[digit]);
}

void addDistinctSet(Model& model, const std::string& name, CellSet cells)
{
    for (const Digit digit : model.layout->digits()) {
        model.constraints.push_back(onceIn(*model.layout, name, cells, digit));
        model.constraints.back().relation = Relation::AtMost;
    }
}

/// States one primitive of a clue, and says whether it could.
struct ClueWriter {
    Model& model;
    const Cells& cells;
    std::string name;

    bool operator()(const Allowed& allowed) const
    {
        model.constraints.push_back({name, termsOf(cells.front(), allowed.digits, 1)});
        return true;
    }

    bool operator()(const Pairing& pairing) const
    {
        addPartners(cells.front(), cells.back(), pairing.seconds);
        addPartners(cells.back(), cells.front(), pairing.firsts);
        return true;
    }

    bool operator()(const Sum& sum) const
    {
        Constraint equation{.name = name, .bound = sum.total};
        for (const auto& [members, coefficient] : sum.terms) {
            for (const Cell cell : members) {
                for (const Digit digit : model.layout->digits())
                    equation.terms.push_back(
                        {variableOf(*model.layout, {cell, digit}), coefficient * digit.value()});
            }
        }
        model.constraints.push_back(equation);
        return true;
    }

    bool operator()(const Group& /*group*/) const { return false; }

    /// Where the cell holds a digit, the other holds one of that digit's partners.
    void addPartners(Cell cell, Cell other, const Table<Digit, DigitSet>& partners) const
    {
        for (const Digit digit : model.layout->digits()) {
            Constraint needsPartner{name + suffixOf(cell) + "_is_" + std::to_string(digit.value()),
                                    termsOf(other, partners[digit], -1), Relation::AtMost, 0};
            needsPartner.terms.push_back({variableOf(*model.layout, {cell, digit})});
            model.constraints.push_back(needsPartner);
        }
    }

    [[nodiscard]] std::vector<Term> termsOf(Cell cell, DigitSet digits, int coefficient) const
    {
        std::vector<Term> terms;
        for (const Digit digit : digits)
            terms.push_back({variableOf(*model.layout, {cell, digit}), coefficient});
        return terms;
    }
};

std::string lineOf(const Model& model, const Constraint& constraint)
{
    std::string line = ' ' + constraint.name + ':';
    for (int count = 0; const auto [variable, coefficient] : constraint.terms) {
        // Some programs limit the length of a line.
        if (count > 0 && count % largestSide == 0)
            line += '\n';
        if (count++ > 0 || coefficient < 0)
            line += coefficient < 0 ? " -" : " +";
        if (std::abs(coefficient) != 1)
            line += ' ' + std::to_string(std::abs(coefficient));
        line += ' ' + model.variableNames[static_cast<std::size_t>(variable)];
    }
    line += constraint.relation == Constraint::Relation::Equal ? " = " : " <= ";
    return line + std::to_string(constraint.bound) + '\n';
}

} // namespace

Variable variableOf(const Layout& layout, Candidate candidate)
{
    return Variable{layout.numberOf(candidate.cell) * layout.side() + candidate.digit.index()};
}

Result<Model, ClueKind> modelOf(const Grid& puzzle)
{
    const Layout& layout = puzzle.layout();
    Model model{.layout = puzzle.sharedLayout()};
    for (const Cell cell : layout.cells())
        addCell(model, cell);
    for (const House house : layout.houses()) {
        for (const Digit digit : layout.digits())
            model.constraints.push_back(
                onceIn(layout, nameOf(layout, house), layout.cellsOf(house), digit));
    }
    for (const Cage& cage : layout.cages())
        addCage(model, cage);
    for (int number = 1; const ClueArea& distinct : layout.distinctSets())
        addDistinctSet(model, "distinct_" + std::to_string(number++), distinct.cells);
    for (int number = 1; const auto& [clue, cells, form] : layout.constraints()) {
        if (!std::visit(ClueWriter{model, cells, "clue_" + std::to_string(number++)}, form))
            return layout.clue(clue).kind;
    }
    for (const Cell cell : puzzle.filledCells()) {
        model.constraints.push_back(
            {.name = "given" + suffixOf(cell),
             .terms = {{variableOf(layout, {cell, puzzle.digitAt(cell)})}}});
    }
    return model;
}

Constraint differentFrom(const Grid& solution)
{
    const Layout& layout = solution.layout();
    Constraint constraint{
        .name = "different", .relation = Relation::AtMost, .bound = layout.cellCount() - 1};
    for (const Cell cell : layout.cells())
        constraint.terms.push_back({variableOf(layout, {cell, solution.digitAt(cell)})});
    return constraint;
}

std::string toLpFile(const Model& model)
{
    // The format demands an objective with at least one term.
    std::string text = "\\ Sudoku: x_R_C_D is 1 where row R, column C holds the digit D.\n"
                       "Minimize\n nothing: 0 x_1_1_1\n"
                       "Subject To\n";
    for (const Constraint& constraint : model.constraints)
        text += lineOf(model, constraint);

    text += "Binary";
    for (int count = 0; const std::string& name : model.variableNames)
        text += (count++ % model.layout->side() == 0 ? "\n " : " ") + name;
    return text + "\nEnd\n";
}

} // namespace ninefold::ilp
