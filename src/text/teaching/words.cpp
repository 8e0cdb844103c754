#include "text/teaching/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

QString Words::of(Cell cell)
{
    return say("r%1c%2", cell.row() + 1, cell.column() + 1);
}

QString Words::on(const Layout& layout, HouseSet houses)
{
    const HouseKind kind = houses.first().kind();
    if (houses.isSingle() || kind > HouseKind::Box || !housesOfKind(kind).containsAll(houses)) {
        QStringList names;
        for (const House house : houses)
            names.append(on(layout, house));
        return listed(names, tr("%1 and %2", "house names"));
    }

    QStringList numbers;
    for (const House house : houses)
        numbers.append(of(house.ordinal() + 1));
    //: %1 is a list of numbers.
    const QString lines = kind == HouseKind::Row ? tr("rows %1") : tr("columns %1");
    //: %1 is a list of numbers.
    const QString boxes = layout.boxShape() ? tr("boxes %1") : tr("regions %1");
    //: The last two numbers in a list of rows or columns.
    return (kind == HouseKind::Box ? boxes : lines)
        .arg(listed(numbers, tr("%1 and %2", "line numbers")));
}

QString Words::of(const Cage& cage)
{
    const Cell first = cage.cells.first();
    //: %1 is the sum of the cage, and %2 its first cell.
    return cage.sum ? say(tr("the %1 cage at %2"), *cage.sum, first)
                    : say(tr("the cage at %1"), first);
}

QString Words::on(const Layout& layout, const Claim& claim)
{
    return Words::claim(layout, {{claim.candidate.cell}, claim.candidate.digit}, claim.holds);
}

QString Words::claim(const Layout& layout, const ChainNode& node, bool holds)
{
    if (holds)
        return say(layout, tr("%1 is %2"), anyOf(node.cells), node.digit);
    if (node.cells.isSingle())
        return say(layout, tr("%1 is not %2"), node.cells, node.digit);
    return say(layout, tr("%1 are not %2"), node.cells, node.digit);
}

QStringList Words::wordsFor(CellSet cells)
{
    QStringList words;
    for (const Cell cell : cells)
        words.append(of(cell));
    return words;
}

QString Words::allOf(const QStringList& items)
{
    return listed(items, tr("%1 and %2"));
}

QString Words::anyOf(const QStringList& items)
{
    return listed(items, tr("%1 or %2"));
}

QString Words::anyHouse(const Layout& layout)
{
    return anyKindOf(layout, layout.cells(), false);
}

QString Words::anyHouseOrCage(const Layout& layout, CellSet cells)
{
    return anyKindOf(layout, cells, std::ranges::any_of(cells, [&layout](Cell cell) {
                         return layout.cageOf(cell) != nullptr;
                     }));
}

QString Words::kindOf(const Layout& layout, House house)
{
    switch (house.kind()) {
    case HouseKind::Row:
        return tr("row");
    case HouseKind::Column:
        return tr("column");
    case HouseKind::Box:
        return layout.boxShape() ? tr("box") : tr("region");
    case HouseKind::Diagonal:
        return tr("marked diagonal");
    case HouseKind::Extra:
        if (layout.clueOf(house).kind == ClueKind::Windows)
            return tr("window");
        return layout.clueOf(house).kind == ClueKind::DisjointGroups ? tr("disjoint group")
                                                                     : tr("extra region");
    }
    Q_UNREACHABLE();
}

QString Words::kindShared(const Layout& layout, Cell cell, CellSet others)
{
    for (const House house : layout.housesOf(cell)) {
        if (layout.cellsOf(house).containsAll(others))
            return kindOf(layout, house);
    }
    const Cage* cage = layout.cageOf(cell);
    return cage && cage->cells.containsAll(others) ? tr("cage") : anyHouseOrCage(layout, {cell});
}

QString Words::anyKindOf(const Layout& layout, CellSet cells, bool withCages)
{
    QStringList kinds;
    for (const House house : layout.housesTouching(cells))
        kinds.append(kindOf(layout, house));
    kinds.removeDuplicates();
    if (withCages)
        kinds.append(tr("cage"));
    //: Before the last word of a list such as "row, column or box".
    return listed(kinds, "%1" + tr(" or ") + "%2");
}

QString Words::listed(QStringList items, const QString& lastTwo)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    //: Between the items of a list.
    return lastTwo.arg(items.join(tr(", ")), last);
}

QString Words::paragraph(QStringList sentences)
{
    sentences.removeAll(QString());
    //: Two sentences in a row.
    return sentences.join(tr("%1 %2").arg(QString(""), QString("")));
}

qsizetype Words::widthOf(const QString& text)
{
    return text.size() + std::ranges::count(text, QChar::Script_Han, [](QChar character) {
               return character.script();
           });
}

CellSet Words::cellsIn(const QString& text)
{
    static const QRegularExpression shortName(R"(r(\d+)c(\d+))");
    CellSet cells;
    for (const QRegularExpressionMatch& name : shortName.globalMatch(text))
        cells.insert(Cell::at(name.captured(1).toInt() - 1, name.captured(2).toInt() - 1));
    return cells;
}

QString Words::equation(const QString& terms, int result)
{
    return terms == of(result) ? terms : say("%1 = %2", terms, result);
}

QString Words::lookAtPlaces(const Layout& layout, Digit digit, HouseSet houses)
{
    return say(layout, tr("Look at where the %1 can go in %2."), digit, houses);
}

QString Words::onlyPlaces(const Layout& layout, House house, Digit digit, CellSet places)
{
    return say(layout, tr("In %1, the %2 fits only at %3."), house, digit, places);
}

QString Words::link(const Layout& layout, const ChainNode& from, const ChainNode& to,
                    const ChainLink& link)
{
    const bool strong = link.kind == LinkKind::Strong;
    const QString cause = claim(layout, from, !strong);
    const QString effect = claim(layout, to, strong);
    if (!link.house) {
        return say(strong ? tr("If %1, then %2: the cell has no other candidate.")
                          : tr("If %1, then %2: a cell holds only one digit."),
                   cause, effect);
    }
    return say(layout,
               strong ? tr("If %1, then %2: the %3 of %4 has no other place.")
                      : tr("If %1, then %2: there is only one %3 in %4."),
               cause, effect, to.digit, *link.house);
}

} // namespace ninefold
