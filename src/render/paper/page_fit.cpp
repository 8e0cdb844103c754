#include "render/paper/page_fit.h"

#include "render/paper/paper_text.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

// In millimeters.
constexpr qreal rulesGap = 3;
constexpr qreal usualRulesHeight = 45;
constexpr qreal tallestRules = 110;

/// Many rules are set smaller before they take more of the boards' room, and none is left out.
QFont usualFontFor(const PageRules& rules, const PageRequest& request)
{
    constexpr int largestPoints = 10;
    constexpr int legiblePoints = 8;
    const qreal width = rulesWidthOf(request) * dotsPerMillimeter;
    const qreal scale = textScaleOf(request.largePrint);
    int points = largestPoints;
    while (points > PageRules::leastPoints
           && rules.heightFor(width, paperFont(points * scale)) / dotsPerMillimeter
                  > (points > legiblePoints ? usualRulesHeight : tallestRules))
        --points;
    return paperFont(points * scale);
}

FittedPage withRules(PageRequest request, const PageRules& rules, const QFont& font)
{
    const qreal width = rulesWidthOf(request) * dotsPerMillimeter;
    if (!rules.isEmpty())
        request.rulesHeight = rulesGap + rules.heightFor(width, font) / dotsPerMillimeter;
    PageLayout layout = layOutPage(request);
    layout.rules.adjust(0, rulesGap, 0, 0);
    return {layout, font};
}

} // namespace

FittedPage fittedPage(PageRequest request, const PageRules& rules, int perPage)
{
    constexpr qreal leastShareForClues = 0.93;
    constexpr qreal leastShareOfBoard = 0.85;
    constexpr int largestLightCode = 65;
    const auto inUsualFont = [&] {
        return withRules(request, rules, usualFontFor(rules, request));
    };
    FittedPage page = inUsualFont();
    const qreal leastSide = std::max(
        leastShareForClues * request.leastBoardSide,
        request.largePrint && !rules.isEmpty() ? leastLargePrintSide(request, perPage) : 0);
    if (request.figureCount > 1 && page.boardSide() < leastSide) {
        request.codeSize = 0;
        page = inUsualFont();
    }
    const qreal fullSide = boardSideOf(request);
    if (request.figureCount > 1 || request.largePrint || page.boardSide() >= fullSide)
        return page;

    request.hasWideRules = true;
    page = inUsualFont();
    for (qreal points = std::round(page.rulesFont.pixelSize() / dotsPerPoint) - 1;
         points >= smallPrint && page.boardSide() < fullSide; --points)
        page = withRules(request, rules, paperFont(points));
    if (page.boardSide() >= leastShareOfBoard * fullSide || request.codeSize <= largestLightCode)
        return page;
    request.codeSize = 0;
    return fittedPage(request, rules, perPage);
}

} // namespace ninefold
