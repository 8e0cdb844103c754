#include "formats/fpuzzles/words.h"

#include "core/classic.h"

#include <algorithm>

namespace ninefold::formats::fpuzzles {

/// Links that are out in the world hold these sentences, so the reader must always know them.
QStringList sentencesFor(const LayoutPlan& plan)
{
    const std::optional<BoxShape> box = usualBoxShape(plan.side);
    QStringList sentences{"Normal sudoku rules apply."};
    if (plan.side != classic::side)
        sentences << QString("The digits run from 1 to %1.").arg(plan.side);
    if (!box || !std::ranges::is_permutation(plan.regions, boxesOf(*box)))
        sentences << "The outlined regions take the place of the usual boxes.";
    if (plan.has(ClueKind::FallingDiagonal) || plan.has(ClueKind::RisingDiagonal))
        sentences << "No digit repeats along a marked diagonal.";
    if (plan.has(ClueKind::Windows))
        sentences << "No digit repeats in a shaded window.";
    if (plan.has(ClueKind::Cage))
        sentences << "No digit repeats in a cage, and the number in its corner is its sum.";
    return sentences;
}

QString titleFor(PuzzleKind kind)
{
    QStringList rules;
    for (const Rule rule : allRules) {
        if (kind.has(rule))
            rules << QString::fromUtf8(idOf(rule));
    }
    const QString title = QString("%1x%1 Sudoku").arg(kind.side);
    return rules.isEmpty() ? title : title + " (" + rules.join(u", ") + u')';
}

} // namespace ninefold::formats::fpuzzles
