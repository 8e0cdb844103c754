#include "text/teaching/words.h"

#include "text/clue_names.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

QString Words::of(Cell cell)
{
    return say("r%1c%2", cell.row() + 1, cell.column() + 1);
}

QString Words::on(const Layout& layout, House house)
{
    // Nobody could tell which disjoint group or extra region is the third.
    if (house.kind() != HouseKind::Extra || layout.clueOf(house).kind == ClueKind::Windows)
        return Names::house(layout, house);
    return say(tr("the %1 at %2"), kindOf(layout, house), layout.cellsOf(house).first());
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

QString Words::on(const Layout& layout, ClueId clue)
{
    const Clue& stated = layout.clue(clue);
    const QString noun = nounOf(stated);
    const Cells& cells = stated.cells;
    //: %1 is a kind of clue, here and in the next few.
    if (cells.empty())
        return say(tr("the %1"), noun);
    if (shapeOf(stated.kind) == ClueShape::Edge)
        return say(tr("the %1 between %2"), noun, setOf(cells));
    if (shapeOf(stated.kind) == ClueShape::Outside)
        return say(layout, tr("the %1 of %2"), noun, layout.houseAround(setOf(cells)));
    const bool isPath = shapeOf(stated.kind) == ClueShape::Line
                        || shapeOf(stated.kind) == ClueShape::Arrow
                        || shapeOf(stated.kind) == ClueShape::OutsideDiagonal;
    return isPath && cells.front() != cells.back()
               ? say(tr("the %1 from %2 to %3"), noun, cells.front(), cells.back())
               : say(tr("the %1 at %2"), noun, cells.front());
}

QString Words::nounOf(const Clue& clue)
{
    if (clue.kind == ClueKind::Xv)
        return clue.value == 5 ? "V" : "X";
    return clue.kind == ClueKind::Cage && clue.value ? say(tr("%1 cage"), *clue.value)
                                                     : ClueNames::of(clue.kind);
}

QString Words::countOf(int count)
{
    //: The numbers from 1 to 16, as they stand before a noun. Keep the commas as they are.
    const QString numbers = tr("one,two,three,four,five,six,seven,eight,nine,ten,eleven,twelve,"
                               "thirteen,fourteen,fifteen,sixteen");
    return numbers.split(u',').value(count - 1, of(count));
}

QString Words::capitalized(const QString& sentence)
{
    return sentence.left(1).toUpper() + sentence.mid(1);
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
    return anyKindOf(kindsOfHousesAt(layout, layout.cells()));
}

QString Words::anyAreaOf(const Layout& layout, CellSet cells)
{
    QStringList others;
    if (std::ranges::any_of(cells, [&layout](Cell cell) { return layout.cageOf(cell) != nullptr; }))
        others.append(tr("cage"));
    for (const auto& [clue, area] : layout.distinctSets()) {
        if (area.intersects(cells) && !isMove(layout.clue(clue)))
            others.append(ClueNames::of(layout.clue(clue).kind));
    }
    return anyKindOf(kindsOfHousesAt(layout, cells) + others);
}

bool Words::isMove(const Clue& clue)
{
    return clue.kind == ClueKind::AntiKnight || clue.kind == ClueKind::AntiKing;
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
        return ClueNames::of(layout.clueOf(house).kind);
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
    if (cage && cage->cells.containsAll(others))
        return tr("cage");
    for (const auto& [clue, area] : layout.distinctSets()) {
        if (area.containsAll(others.with(cell)) && !isMove(layout.clue(clue)))
            return ClueNames::of(layout.clue(clue).kind);
    }
    return anyAreaOf(layout, {cell});
}

QStringList Words::kindsOfHousesAt(const Layout& layout, CellSet cells)
{
    QStringList kinds;
    for (const House house : layout.housesTouching(cells))
        kinds.append(kindOf(layout, house));
    return kinds;
}

QString Words::anyKindOf(QStringList kinds)
{
    kinds.removeDuplicates();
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
    QString text = sentences.join(tr("%1 %2").arg(QString(""), QString("")));
    // Chinese sets a cell's name off by spaces, which a phrase in the same placeholder must not
    // have.
    static const QRegularExpression needless(
        R"((?<=[\p{Han}，。：；（）]) +(?=[\p{Han}，。：；（）]))");
    return text.remove(needless);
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

QString Words::totalOf(const Layout& layout, HouseSet houses)
{
    const int each = layout.houseSum();
    return say(layout, tr("The digits of %1 add up to %2."), houses,
               houses.isSingle() ? of(each)
                                 : say("%1 × %2 = %3", houses.size(), each, houses.size() * each));
}

QString Words::link(const Layout& layout, const ChainNode& from, const ChainNode& to,
                    const ChainLink& link)
{
    const bool strong = link.kind == LinkKind::Strong;
    const QString cause = claim(layout, from, !strong);
    const QString effect = claim(layout, to, strong);
    if (link.clue)
        return paragraph({say(tr("If %1, then %2."), cause, effect),
                          ClueNames::ruleOf(layout, layout.clue(*link.clue))});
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
