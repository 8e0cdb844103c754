#include "gui/learn/clue_scene.h"

#include "gui/learn/worked_example.h"
#include "solver/solver.h"

#include <algorithm>

namespace ninefold {
namespace {

/// From one crust to the other.
Cells sandwichedCells(const Clue& sandwich, const Grid& solution)
{
    const auto isCrust = [&](Cell cell) {
        return solution[cell] == Digit(1) || solution[cell] == Digit(solution.layout().side());
    };
    const auto first = std::ranges::find_if(sandwich.cells, isCrust);
    return {first, std::next(std::find_if(std::next(first), sandwich.cells.end(), isCrust))};
}

/// A whole row would be too long, so a short sandwich is moved up to its number.
Scene sandwichScene(const Grid& solution, CellSet decided, Clue sandwich)
{
    constexpr int bestLength = 4;
    const Layout& layout = solution.layout();
    const Cells own = sandwichedCells(sandwich, solution);
    const bool isAboutFilling =
        (setOf(own) - CellSet{own.front(), own.back()}).containsAll(decided);
    sandwich = std::ranges::min(layout.clues(), {}, [&](const Clue& each) {
        return std::abs(std::ssize(sandwichedCells(each, solution)) - bestLength);
    });
    const Cells cells = sandwichedCells(sandwich, solution);
    sandwich.cells = rayFrom(Cell::at(layout.side() / 2, 0), {0, 1}, layout.side());
    Scene scene{.position = {Grid(*Layout::make({.clues = {sandwich}}))}};
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool isFilling = index > 0 && index + 1 < cells.size();
        scene.position.givens.set(sandwich.cells[index], solution[cells[index]]);
        scene.shaded.assign(sandwich.cells[index], isFilling == isAboutFilling);
    }
    return scene;
}

} // namespace

std::optional<Scene> clueSceneOf(const WorkedExample& example)
{
    const Position& position = example.position;
    LayoutPlan plan;
    CellSet cells;
    for (const ClueId id : example.frames.back().drawing.clues) {
        plan.clues.push_back(position.layout().clue(id));
        cells |= plan.clues.back().area();
    }
    if (cells.empty() || plan.has(ClueKind::Cage))
        return std::nullopt;
    const Grid solution = solve(position.givens).solution;
    if (plan.has(ClueKind::Sandwich))
        return sandwichScene(solution, example.decided, plan.clues.front());

    Scene scene{.position = {Grid(*Layout::make(plan))}, .shaded = example.decided};
    for (const Cell cell : cells) {
        if (position.digitAt(cell))
            scene.position.givens.set(cell, solution[cell]);
        else
            scene.position.marks[cell].entry = solution[cell];
    }
    return scene;
}

} // namespace ninefold
