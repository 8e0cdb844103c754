#include "ilp/model.h"

#include "core/geometry.h"

#include <array>
#include <string_view>

namespace ninefold::ilp {
namespace {

std::string suffixOf(Cell cell)
{
    return '_' + std::to_string(cell.row() + 1) + '_' + std::to_string(cell.column() + 1);
}

Constraint oneDigitIn(Cell cell)
{
    Constraint constraint{.name = "cell" + suffixOf(cell)};
    for (const Digit digit : every<Digit>)
        constraint.terms.push_back({cell, digit});
    return constraint;
}

Constraint onceIn(House house, Digit digit)
{
    constexpr std::array<std::string_view, 3> kinds{"row", "column", "box"};
    Constraint constraint{.name = std::string(kinds[static_cast<std::size_t>(house.kind())]) + '_'
                                  + std::to_string(house.ordinal() + 1) + "_has_" + digit.symbol()};
    for (const Cell cell : cellsOf(house))
        constraint.terms.push_back({cell, digit});
    return constraint;
}

} // namespace

Model modelOf(const Grid& puzzle)
{
    Model model;
    for (const Cell cell : every<Cell>)
        model.push_back(oneDigitIn(cell));
    for (const House house : every<House>) {
        for (const Digit digit : every<Digit>)
            model.push_back(onceIn(house, digit));
    }
    for (const Cell cell : puzzle.filledCells())
        model.push_back(
            {.name = "given" + suffixOf(cell), .terms = {{cell, puzzle.digitAt(cell)}}});
    return model;
}

Constraint differentFrom(const Grid& solution)
{
    Constraint constraint{
        .name = "different", .relation = Constraint::Relation::AtMost, .bound = Cell::count - 1};
    for (const Cell cell : every<Cell>)
        constraint.terms.push_back({cell, solution.digitAt(cell)});
    return constraint;
}

} // namespace ninefold::ilp
