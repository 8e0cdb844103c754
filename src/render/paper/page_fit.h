#pragma once

#include "render/paper/page_layout.h"
#include "render/paper/page_rules.h"

namespace ninefold {

/// A page whose boards, codes and rules have shared its room.
struct FittedPage {
    PageLayout layout;
    QFont rulesFont;

    [[nodiscard]] qreal boardSide() const { return layout.figures.front().board.width(); }
};

/// The request has no room for the rules yet, and `perPage` is the number that was asked for.
///
/// A single board comes first: the rules are set wider and smaller for it, and a dense code that
/// would still cost it much of its size is left out. So are codes that leave clues no room,
/// or that would make the boards of large print small.
[[nodiscard]] FittedPage fittedPage(PageRequest request, const PageRules& rules, int perPage);

} // namespace ninefold
