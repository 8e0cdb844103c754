#include "text/teaching/words.h"

#include "text/names.h"

#include <algorithm>

namespace ninefold {

QString Words::of(Cell cell)
{
    return say("r%1c%2", cell.row() + 1, cell.column() + 1);
}

QString Words::of(House house)
{
    return Names::house(house);
}

QString Words::of(HouseSet houses)
{
    const HouseKind kind = houses.first().kind();
    const bool alike =
        std::ranges::all_of(houses, [kind](House house) { return house.kind() == kind; });
    if (houses.isSingle() || !alike || kind == HouseKind::Box)
        return listed(wordsFor(houses), tr("%1 and %2", "house names"));

    QStringList numbers;
    for (const House house : houses)
        numbers.append(of(house.ordinal() + 1));
    //: %1 is a list of numbers.
    const QString lines = kind == HouseKind::Row ? tr("rows %1") : tr("columns %1");
    //: The last two numbers in a list of rows or columns.
    return lines.arg(listed(numbers, tr("%1 and %2", "line numbers")));
}

QString Words::of(const Claim& claim)
{
    return Words::claim({{claim.candidate.cell}, claim.candidate.digit}, claim.holds);
}

QString Words::claim(const ChainNode& node, bool holds)
{
    if (holds)
        return say(tr("%1 is %2"), anyOf(node.cells), node.digit);
    if (node.cells.isSingle())
        return say(tr("%1 is not %2"), node.cells, node.digit);
    return say(tr("%1 are not %2"), node.cells, node.digit);
}

QString Words::allOf(const QStringList& items)
{
    return listed(items, tr("%1 and %2"));
}

QString Words::listed(QStringList items, const QString& lastTwo)
{
    const QString last = items.takeLast();
    //: Between the items of a list.
    return items.isEmpty() ? last : lastTwo.arg(items.join(tr(", ")), last);
}

QString Words::paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    //: Two sentences in a row.
    return sentences.join(tr("%1 %2").arg(QString(""), QString("")));
}

QString Words::lookAtPlaces(Digit digit, HouseSet houses)
{
    return say(tr("Look at where the %1 can go in %2."), digit, houses);
}

QString Words::onlyPlaces(House house, Digit digit, CellSet places)
{
    return say(tr("In %1, the %2 fits only at %3."), house, digit, places);
}

QString Words::link(const ChainNode& from, const ChainNode& to, const ChainLink& link)
{
    const bool strong = link.kind == LinkKind::Strong;
    const QString cause = claim(from, !strong);
    const QString effect = claim(to, strong);
    if (!link.house) {
        return say(strong ? tr("If %1, then %2: the cell has no other candidate.")
                          : tr("If %1, then %2: a cell holds only one digit."),
                   cause, effect);
    }
    return say(strong ? tr("If %1, then %2: the %3 of %4 has no other place.")
                      : tr("If %1, then %2: there is only one %3 in %4."),
               cause, effect, to.digit, *link.house);
}

} // namespace ninefold
