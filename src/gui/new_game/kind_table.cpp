#include "gui/new_game/kind_table.h"

#include "core/any_mix.h"
#include "core/classic.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <string_view>

namespace ninefold {
namespace {

/// The cells marked `a`, those marked `b`, and so on.
std::vector<CellSet> areasOf(std::string_view letters, int width)
{
    std::vector<CellSet> areas(static_cast<std::size_t>(std::ranges::max(letters) - 'a' + 1));
    for (int number = 0; const char letter : letters) {
        areas[static_cast<std::size_t>(letter - 'a')].insert(
            Cell::at(number / width, number % width));
        ++number;
    }
    return areas;
}

Emblem emblemOf(const LayoutPlan& plan, Cell topLeft = {})
{
    return {Grid(*Layout::make(plan)), topLeft};
}

/// The cells of an emblem, counted like the keys of a telephone.
Cells keys(std::initializer_list<int> numbers)
{
    Cells cells;
    for (const int number : numbers)
        cells.push_back(Cell::at((number - 1) / Emblem::side, (number - 1) % Emblem::side));
    return cells;
}

Emblem emblemWith(std::vector<Clue> clues)
{
    return emblemOf({.clues = std::move(clues)});
}

/// A dot stands for a blank.
Emblem emblemWithDigits(std::string_view digits, const Cells& shaded = {})
{
    Emblem emblem{.board = {}, .shaded = setOf(shaded)};
    for (int key = 1; const char symbol : digits) {
        if (const Cell cell = keys({key++}).front(); symbol != '.')
            emblem.board.set(cell, Digit(symbol - '0'));
    }
    return emblem;
}

Emblem emblemOfSandwich()
{
    Emblem emblem = emblemWithDigits("...169...", keys({5}));
    emblem.outsideNumber = 6;
    return emblem;
}

class KindRules {
    Q_DECLARE_TR_FUNCTIONS(ninefold::KindRules)

public:
    static QString of(PuzzleKind kind);
};

QString KindRules::of(PuzzleKind kind)
{
    if (isAnyMix(kind))
        return kind.side < classic::side
                   ? tr("Two rules on one board, and others each time.")
                   : tr("Two or three rules on one board, and others each time.");
    const std::pair<Rule, QString> sentences[] = {
        {Rule::Killer,
         tr("The digits in a dashed cage add up to its sum, and none of them repeats.")},
        {Rule::Jigsaw, tr("Regions of any shape take the place of the boxes, and each holds every "
                          "digit once.")},
        {Rule::Diagonal,
         tr("Like the rows, columns and boxes, both diagonals hold every digit once.")},
        {Rule::Windoku,
         tr("Like the rows, columns and boxes, four shaded windows hold every digit once.")},
        {Rule::Thermo, tr("Along each thermometer, the digits rise from the bulb to the tip.")},
        {Rule::Arrow, tr("The digits along an arrow add up to the digit in its circle.")},
        {Rule::Kropki, tr("At a white dot, two digits differ by 1. At a black dot, one is twice "
                          "the other.")},
        {Rule::Xv, tr("Two digits add up to 10 at an X, and to 5 at a V.")},
        {Rule::Whispers, tr("Along each line, a digit differs from the next by at least %1.")
                             .arg(usualValueOf(ClueKind::Whispers, kind.side).value())},
        {Rule::Renban, tr("Each line holds a run of digits, such as 3, 4 and 5, in any order.")},
        {Rule::Sandwich, tr("A number outside is the sum of the digits between the 1 and the %1 "
                            "of its row or column.")
                             .arg(kind.side)},
        {Rule::AntiKnight, tr("Two cells a chess knight’s move apart never hold the same digit.")}};
    for (const auto& [rule, sentence] : sentences) {
        if (kind.has(rule))
            return sentence;
    }
    const QString plain = tr("Each row, column and box holds every digit once.");
    return kind.side > classic::side ? tr("%1 After 9 come letters.").arg(plain) : plain;
}

} // namespace

std::vector<KindEntry> kindTable()
{
    using enum ClueKind;
    constexpr PuzzleKind plain;
    return {
        {plain, emblemWithDigits("5....8.2.")},
        {plain.with(Rule::Killer), emblemWith({{ClueKind::Cage, keys({1, 2, 3, 5}), 21},
                                               {ClueKind::Cage, keys({4, 7, 8}), 7},
                                               {ClueKind::Cage, keys({6, 9}), 17}})},
        {plain.with(Rule::Jigsaw),
         emblemOf({.side = 4, .regions = areasOf("aaabacbbccdbcddd", 4)})},
        {plain.with(Rule::Diagonal), emblemOf(LayoutPlan().with(Rule::Diagonal), Cell::at(3, 3))},
        {plain.with(Rule::Windoku), emblemOf(LayoutPlan().with(Rule::Windoku))},
        {plain.with(Rule::Thermo), emblemWith({{Thermometer, keys({7, 5, 2, 3})}})},
        {plain.with(Rule::Arrow), emblemWith({{Arrow, keys({1, 5, 6, 9}), {}, keys({1})}})},
        {plain.with(Rule::Kropki), emblemWith({{BlackDot, keys({1, 2})},
                                               {WhiteDot, keys({4, 7})},
                                               {WhiteDot, keys({5, 6})},
                                               {BlackDot, keys({6, 9})}})},
        {plain.with(Rule::Xv),
         emblemWith({{Xv, keys({1, 2}), 10}, {Xv, keys({6, 9}), 5}, {Xv, keys({4, 7}), 10}})},
        {plain.with(Rule::Whispers), emblemWith({{Whispers, keys({7, 4, 2, 6, 9})}})},
        {plain.with(Rule::Renban), emblemWith({{Renban, keys({1, 2, 5, 9})}})},
        {plain.with(Rule::Sandwich), emblemOfSandwich()},
        {plain.with(Rule::AntiKnight), emblemWithDigits("......4..", keys({2, 6}))},
        {anyMix(plain.side), emblemWith({{Thermometer, keys({7, 4, 2})},
                                         {ClueKind::Cage, keys({3, 6}), 9},
                                         {BlackDot, keys({8, 9})}})},
    };
}

QString summaryOf(PuzzleKind kind)
{
    return KindRules::of(kind);
}

} // namespace ninefold
