#include "text/names.h"

#include "core/any_mix.h"
#include "text/clue_names.h"
#include "text/teaching/words.h"

#include <QStringList>

#include <algorithm>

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
        const Clue& clue = layout.clueOf(house);
        const int index = house.index() - layout.housesMadeBy(clue.kind).first().index();
        if (clue.kind == ClueKind::Windows)
            return tr("window %1").arg(index + 1);
        return clue.kind == ClueKind::DisjointGroups
                   ? tr("disjoint group %1").arg(ClueNames::letter(index))
                   : tr("extra region %1").arg(ClueNames::letterOf(layout, clue));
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
    using Row = std::pair<Rule, const char*>;
    static constexpr std::array<Row, allRules.size()> names{{
        {Rule::Killer, QT_TR_NOOP("Killer")},
        {Rule::Jigsaw, QT_TR_NOOP("Jigsaw")},
        {Rule::Diagonal, QT_TR_NOOP("Diagonal")},
        {Rule::Windoku, QT_TR_NOOP("Windoku")},
        {Rule::Thermo, QT_TR_NOOP("Thermo")},
        {Rule::Arrow, QT_TR_NOOP("Arrow")},
        {Rule::Kropki, QT_TR_NOOP("Kropki")},
        {Rule::Xv, QT_TR_NOOP("XV")},
        {Rule::Whispers, QT_TR_NOOP("Whispers")},
        {Rule::Renban, QT_TR_NOOP("Renban")},
        {Rule::Sandwich, QT_TR_NOOP("Sandwich")},
        {Rule::AntiKnight, QT_TR_NOOP("Anti-Knight")},
        {Rule::AntiKing, QT_TR_NOOP("Anti-King")},
        {Rule::NonConsecutive, QT_TR_NOOP("Non-Consecutive")},
        {Rule::DisjointGroups, QT_TR_NOOP("Disjoint Groups")},
        {Rule::ExtraRegions, QT_TR_NOOP("Extra Regions")},
        {Rule::OddEven, QT_TR_NOOP("Odd-Even")},
        {Rule::PencilMarks, QT_TR_NOOP("Pencil Marks")},
        {Rule::MinMax, QT_TR_NOOP("Min-Max")},
        {Rule::Palindrome, QT_TR_NOOP("Palindrome")},
        {Rule::Clone, QT_TR_NOOP("Clone")},
        {Rule::Between, QT_TR_NOOP("Between Lines")},
        {Rule::Lockout, QT_TR_NOOP("Lockout")},
        {Rule::Quadruple, QT_TR_NOOP("Quadruple")},
        {Rule::LittleKiller, QT_TR_NOOP("Little Killer")},
        {Rule::RegionSum, QT_TR_NOOP("Region Sum")},
        {Rule::Entropic, QT_TR_NOOP("Entropic")},
        {Rule::Modular, QT_TR_NOOP("Modular")},
        {Rule::Zipper, QT_TR_NOOP("Zipper")},
        {Rule::XSum, QT_TR_NOOP("X-Sum")},
        {Rule::Skyscraper, QT_TR_NOOP("Skyscraper")},
        {Rule::SlowThermo, QT_TR_NOOP("Slow Thermo")},
        {Rule::DoubleArrow, QT_TR_NOOP("Double Arrow")},
        {Rule::Indexer, QT_TR_NOOP("Indexer")},
        {Rule::Nabner, QT_TR_NOOP("Nabner")},
    }};
    static_assert(std::ranges::equal(names, allRules, {}, &Row::first));
    return tr(names[static_cast<std::size_t>(rule)].second);
}

QString KindNames::size(int side)
{
    return QString("%1 × %1").arg(side);
}

QString KindNames::of(PuzzleKind kind)
{
    if (kind.isAsDrawn)
        //: The kind of a puzzle whose rules Ninefold does not know.
        return tr("As Drawn");
    // With dots, the non-consecutive rule says only that no white dot is missing.
    const bool isStrictKropki = kind.has(Rule::Kropki) && kind.has(Rule::NonConsecutive);
    QStringList words;
    // Only the names of the best-known rules can stand before one another, as in Jigsaw Killer.
    bool isCompound = !isStrictKropki;
    for (const Rule each : allRules) {
        if (!kind.has(each) || (isStrictKropki && each == Rule::NonConsecutive))
            continue;
        words << (isStrictKropki && each == Rule::Kropki ? tr("Strict Kropki") : rule(each));
        isCompound &= each <= Rule::NonConsecutive;
    }
    if (isAnyMix(kind))
        //: Two or three rules at once, which change from puzzle to puzzle.
        words = {tr("Mix")};
    const bool hasSize = kind.side != PuzzleKind().side;
    if (words.size() > (isCompound ? 2 : 1)) {
        const QString mixture =
            words.size() > 3 ? tr("Mix of %1 Rules").arg(words.size()) : Words::allOf(words);
        return hasSize ? tr("%1, %2").arg(mixture, size(kind.side)) : mixture;
    }
    std::ranges::reverse(words);
    if (hasSize)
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
    QStringList sentences;
    for (const StatedRule& rule : ClueNames::rulesOf(layout))
        sentences << rule.text;
    return layout.publication() ? sentences.join(u'\n') : Words::paragraph(sentences);
}

} // namespace ninefold
