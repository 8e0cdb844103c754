#include "formats/recognition/reading.h"

#include "core/rules.h"
#include "formats/recognition/conventions.h"

namespace ninefold::formats::recognition {

bool Reading::read(Figure figure, drawn::Rgba color, const Palette& palette, const CluesOf& cluesOf)
{
    std::vector<Meaning> meanings;
    if (basis == Basis::Text) {
        if (const std::optional<Meaning> stated = text.meaningOf(figure, color, palette))
            meanings = {*stated};
    } else if (!text.speaksOf(figure) && (solution || speaksForItself(figure))) {
        meanings = usualMeaningsOf(figure, color, plan.side);
    }
    for (const Meaning& meaning : meanings) {
        const std::optional<Clues> clues = cluesOf(meaning);
        // The solution has no say in what the words mean. It can only refute the whole reading.
        if (clues && (basis == Basis::Text || allows(*clues))) {
            plan.clues.insert(plan.clues.end(), clues->begin(), clues->end());
            return true;
        }
    }
    return false;
}

void Reading::read(Figure figure, const Clues& clues, const std::vector<bool*>& marks)
{
    const bool isUsual = !text.speaksOf(figure) && !usualMeaningsOf(figure, {}, plan.side).empty();
    if (marks.empty()
        || (basis == Basis::Text ? text.meaningsOf(figure).empty() : !isUsual || !allows(clues)))
        return;
    plan.clues.insert(plan.clues.end(), clues.begin(), clues.end());
    for (bool* isRead : marks)
        *isRead = true;
}

bool Reading::allows(const Clues& clues) const
{
    const auto layout = Layout::make({plan.side, plan.regions, clues});
    if (!layout || !solution)
        return static_cast<bool>(layout);
    Grid grid(*layout);
    for (const Cell cell : grid.layout().cells())
        grid.set(cell, solution->digits[cell]);
    return obeysRules(grid);
}

} // namespace ninefold::formats::recognition
