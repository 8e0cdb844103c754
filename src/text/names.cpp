#include "text/names.h"

#include "text/teaching/words.h"

#include <QStringList>

namespace ninefold {

QString Names::level(Level level)
{
    switch (level) {
    case Level::Easy:
        return tr("Easy");
    case Level::Medium:
        return tr("Medium");
    case Level::Hard:
        return tr("Hard");
    case Level::Expert:
        return tr("Expert");
    case Level::Master:
        return tr("Master");
    case Level::Extreme:
        return tr("Extreme");
    }
    Q_UNREACHABLE();
}

QString Names::digit(const Layout& layout, Digit digit)
{
    return QChar::fromLatin1(digit.symbol(layout.symbols()));
}

QString Names::spelled(const Layout& layout, DigitSet digits)
{
    QStringList symbols;
    for (const Digit digit : digits)
        symbols << Names::digit(layout, digit);
    return symbols.join(' ');
}

QString Names::cell(Cell cell)
{
    return tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Names::house(const Layout& layout, House house)
{
    switch (house.kind()) {
    case HouseKind::Row:
        return tr("row %1").arg(house.ordinal() + 1);
    case HouseKind::Column:
        return tr("column %1").arg(house.ordinal() + 1);
    case HouseKind::Box:
        return (layout.boxShape() ? tr("box %1") : tr("region %1")).arg(house.ordinal() + 1);
    case HouseKind::Diagonal:
        return house.ordinal() == 0 ? tr("the diagonal from the top left")
                                    : tr("the diagonal from the bottom left");
    case HouseKind::Extra: {
        if (layout.hiddenHouses().contains(house))
            return tr("the hidden window");
        const ClueKind kind = layout.clueOf(house).kind;
        const int number = house.index() - layout.housesMadeBy(kind).first().index() + 1;
        if (kind == ClueKind::Windows)
            return tr("window %1").arg(number);
        return (kind == ClueKind::DisjointGroups ? tr("disjoint group %1") : tr("extra region %1"))
            .arg(number);
    }
    }
    Q_UNREACHABLE();
}

QString Names::clash(const Layout& layout, const Clash& clash)
{
    return tr("The digit %1 appears twice in %2: at %3 and at %4.")
        .arg(digit(layout, clash.digit), clash.house ? house(layout, *clash.house) : tr("one cage"),
             cell(clash.first), cell(clash.second));
}

QString KindNames::rule(Rule rule)
{
    switch (rule) {
    case Rule::Killer:
        return tr("Killer");
    case Rule::Jigsaw:
        return tr("Jigsaw");
    case Rule::Diagonal:
        return tr("Diagonal");
    case Rule::Windoku:
        return tr("Windoku");
    case Rule::Thermo:
        return tr("Thermo");
    case Rule::Arrow:
        return tr("Arrow");
    case Rule::Kropki:
        return tr("Kropki");
    case Rule::Xv:
        return tr("XV");
    case Rule::Whispers:
        return tr("Whispers");
    case Rule::Renban:
        return tr("Renban");
    case Rule::Sandwich:
        return tr("Sandwich");
    case Rule::AntiKnight:
        return tr("Anti-Knight");
    case Rule::AntiKing:
        return tr("Anti-King");
    case Rule::NonConsecutive:
        return tr("Non-Consecutive");
    case Rule::DisjointGroups:
        return tr("Disjoint Groups");
    case Rule::ExtraRegions:
        return tr("Extra Regions");
    case Rule::OddEven:
        return tr("Odd-Even");
    case Rule::PencilMarks:
        return tr("Pencil Marks");
    case Rule::MinMax:
        return tr("Min-Max");
    case Rule::Palindrome:
        return tr("Palindrome");
    case Rule::Clone:
        return tr("Clone");
    case Rule::Between:
        return tr("Between Lines");
    case Rule::Lockout:
        return tr("Lockout");
    case Rule::Quadruple:
        return tr("Quadruple");
    case Rule::LittleKiller:
        return tr("Little Killer");
    case Rule::RegionSum:
        return tr("Region Sum");
    case Rule::Entropic:
        return tr("Entropic");
    case Rule::Modular:
        return tr("Modular");
    case Rule::Zipper:
        return tr("Zipper");
    case Rule::XSum:
        return tr("X-Sum");
    case Rule::Skyscraper:
        return tr("Skyscraper");
    case Rule::SlowThermo:
        return tr("Slow Thermo");
    case Rule::DoubleArrow:
        return tr("Double Arrow");
    case Rule::Indexer:
        return tr("Indexer");
    case Rule::Nabner:
        return tr("Nabner");
    }
    Q_UNREACHABLE();
}

QString KindNames::size(int side)
{
    return QString("%1 × %1").arg(side);
}

QString KindNames::of(PuzzleKind kind)
{
    QStringList words;
    for (const Rule each : allRules) {
        if (kind.has(each))
            words.prepend(rule(each));
    }
    if (kind.side != PuzzleKind().side)
        words << size(kind.side);
    return words.isEmpty() ? tr("Classic") : words.join(' ');
}

QString KindNames::withLevel(PuzzleKind kind, Level level)
{
    //: A level and a kind, such as Hard Killer
    return kind == PuzzleKind() ? Names::level(level)
                                : tr("%1 %2").arg(Names::level(level), of(kind));
}

QString KindNames::rulesOf(const Layout& layout)
{
    const LayoutPlan& plan = layout.plan();
    const QString last = Names::digit(layout, Digit(plan.side));
    const QString digits = (last.front().isDigit() ? tr("%1 to %2") : tr("%1 to 9 and A to %2"))
                               .arg(Names::digit(layout, Digit(1)), last);
    QStringList sentences{
        layout.kind().has(Rule::Jigsaw)
            ? tr("Each row, column and outlined region holds %1 once.").arg(digits)
            : tr("Each row, column and box holds %1 once.").arg(digits)};
    if (plan.has(ClueKind::FallingDiagonal) && plan.has(ClueKind::RisingDiagonal))
        sentences << tr("So do the two shaded diagonals.");
    else if (plan.has(ClueKind::FallingDiagonal) || plan.has(ClueKind::RisingDiagonal))
        sentences << tr("So does the shaded diagonal.");
    if (plan.has(ClueKind::Windows))
        sentences << tr("So does each shaded window.");
    if (plan.has(ClueKind::Cage))
        sentences << tr("The digits in a dashed cage add up to the number in its corner, and none "
                        "of them repeats.");
    return Words::paragraph(sentences);
}

} // namespace ninefold
