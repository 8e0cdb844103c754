#include "vision/lettering.h"

#include "vision/statistics.h"

#include <algorithm>
#include <cmath>

namespace ninefold::vision {
namespace {

float brightnessOf(const CellSighting& digit)
{
    return std::max({1.F, distance(digit.paper, {}), distance(digit.ink, {})});
}

/// Above 1, a digit in a clear picture is written in another way than the model.
float difference(const CellSighting& digit, const CellSighting& model, Medium medium)
{
    const Contrast seen(digit.ink, digit.paper);
    const auto against = [&](const Contrast& expected) {
        const float degrees = seen.degreesTo(expected);
        const float depth = std::log(seen.strength / expected.strength);
        const float weight = std::log(digit.strokeWidth / model.strokeWidth);
        if (medium == Medium::Photo) {
            const float light = std::log(brightnessOf(digit) / brightnessOf(model));
            return std::max(degrees / 8,
                            std::min(std::abs(depth + weight), std::abs(depth + weight - light))
                                / 0.4F);
        }
        // A thin stroke that falls between pixels is paler and wider, but has as much ink.
        return std::max({degrees / 6, std::abs(depth) / 0.22F, std::abs(depth + weight) / 0.22F});
    };
    // The strong color of a region or cage lies under the ink.
    if (colorfulness(digit.paper) > 110)
        return against({model.ink, digit.paper});
    // A highlight lies under the ink, or over both ink and paper, or somewhere between.
    const float least =
        std::min(against({model.ink, digit.paper}), against({model.ink, model.paper}));
    return distance(digit.paper, model.paper) > 40 ? least / 1.4F : least;
}

} // namespace

LetteringJudge::LetteringJudge(const SeenGrid& grid, CellSet digits)
    : m_grid(grid), m_digits(digits)
{
    // Twice, since a tight tolerance hides part of the spread.
    for (int round = 0; round < 2; ++round) {
        const Lettering commonest = commonestOf(digits);
        std::vector<float> spread;
        for (const Cell cell : commonest.cells)
            spread.push_back(difference(grid.at(cell), commonest.typical, grid.medium));
        m_tolerance = std::clamp(4 * median(spread), 1.F, grid.medium == Medium::Photo ? 3 : 1.3F);
    }
}

float LetteringJudge::apart(Cell cell, const CellSighting& model) const
{
    return difference(m_grid.at(cell), model, m_grid.medium) / m_tolerance;
}

std::vector<Lettering> LetteringJudge::letterings() const
{
    std::vector<Lettering> found;
    for (CellSet rest = m_digits; !rest.empty(); rest -= found.back().cells)
        found.push_back(commonestOf(rest));
    return found;
}

CellSet LetteringJudge::cellsLike(const CellSighting& model, CellSet cells, float within) const
{
    CellSet alike;
    for (const Cell cell : cells)
        alike.assign(cell, apart(cell, model) < within);
    return alike;
}

Lettering LetteringJudge::commonestOf(CellSet cells) const
{
    // A model between regular and bold would gather both, so the search looks for a tight crowd.
    const float close = m_grid.medium == Medium::Screenshot ? 0.5F : 1;
    CellSet most{cells.first()};
    for (const Cell cell : cells) {
        if (const CellSet alike = cellsLike(m_grid.at(cell), cells, close);
            alike.size() > most.size())
            most = alike;
    }
    const CellSet core = cellsLike(typicalOf(m_grid, most), cells);
    const CellSet members = core.empty() ? most : core;
    return {members, typicalOf(m_grid, members)};
}

int compareProminence(const Lettering& first, const Lettering& second)
{
    const float weight = std::log(first.typical.strokeWidth / second.typical.strokeWidth);
    const float plainness = colorfulness(second.typical.ink) - colorfulness(first.typical.ink);
    const auto vote = [](float lead, float least) {
        return (lead > least ? 1 : 0) - (lead < -least ? 1 : 0);
    };
    return vote(weight, 0.13F) + vote(plainness, 30);
}

} // namespace ninefold::vision
