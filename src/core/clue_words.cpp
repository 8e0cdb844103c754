#include "core/clue_words.h"

#include "core/clues/three_classes.h"
#include "core/translatable.h"

#include <algorithm>

namespace ninefold {
namespace {

bool hasNoValue(const Clue& clue, const LayoutPlan& /*plan*/)
{
    return !clue.value;
}

bool hasUnusualValue(const Clue& clue, const LayoutPlan& plan)
{
    return clue.value != usualValueOf(clue.kind, plan.side);
}

bool hasLongBulb(const Clue& clue, const LayoutPlan& /*plan*/)
{
    return clue.partners.size() > 1;
}

bool hasBothDiagonals(const Clue& /*clue*/, const LayoutPlan& plan)
{
    return plan.has(ClueKind::FallingDiagonal) && plan.has(ClueKind::RisingDiagonal);
}

bool hasDots(const Clue& /*clue*/, const LayoutPlan& plan)
{
    return plan.has(ClueKind::WhiteDot) || plan.has(ClueKind::BlackDot);
}

bool hasUnusualRatios(const Clue& /*clue*/, const LayoutPlan& plan)
{
    return std::ranges::any_of(plan.clues, [&plan](const Clue& dot) {
        return dot.kind == ClueKind::BlackDot && hasUnusualValue(dot, plan);
    });
}

bool hasOtherNumbersOutside(const Clue& /*clue*/, const LayoutPlan& plan)
{
    return plan.has(ClueKind::XSum) || plan.has(ClueKind::Skyscraper)
           || plan.has(ClueKind::LittleKiller);
}

bool listsADigitTwice(const Clue& clue, const LayoutPlan& plan)
{
    return std::ranges::any_of(plan.clues, [&clue](const Clue& other) {
        return other.kind == clue.kind && std::ranges::any_of(other.digits, [&other](Digit digit) {
                   return std::ranges::count(other.digits, digit) > 1;
               });
    });
}

bool isOneOfSeveralNumbers(const Clue& clue, const LayoutPlan& plan)
{
    return hasUnusualValue(clue, plan) && std::ranges::any_of(plan.clues, [&](const Clue& other) {
               return other.kind == clue.kind && other.value != clue.value
                      && hasUnusualValue(other, plan);
           });
}

bool hasRegions(const Clue& /*clue*/, const LayoutPlan& plan)
{
    const std::optional<BoxShape> box = usualBoxShape(plan.side);
    return !box
           || (plan.regions != boxesOf(*box) && plan.regions != boxesOf({box->height, box->width}));
}

/// In each sentence %1 is the clue's value, %2 the highest digit, and %3 to %5 the classes of
/// digits that take turns on a line.
struct WordsOfKind {
    ClueKind kind;
    const char* name;
    const char* rule;
    /// Where this holds, the variant is the rule.
    bool (*isVariant)(const Clue&, const LayoutPlan&) = nullptr;
    const char* variant = nullptr;
    /// For one clue, where each has a number of its own.
    const char* exact = nullptr;
    /// For the list of rules, where clues of the kind are marked with different numbers.
    const char* anyNumber = nullptr;
};

constexpr std::array<WordsOfKind, allClueKinds.size()> wordsOfKinds{{
    {.kind = ClueKind::Cage,
     .name = translatable("Board", "cage"),
     .rule = translatable("Board", "The digits in a dashed cage add up to the number in its "
                                   "corner, and none of them repeats."),
     .isVariant = hasNoValue,
     .variant = translatable("Board", "No digit repeats in a dashed cage without a number."),
     .exact =
         translatable("Board", "The digits in this cage add up to %1, and none of them repeats.")},
    {.kind = ClueKind::FallingDiagonal,
     .name = translatable("Board", "diagonal"),
     .rule = translatable("Board", "The marked diagonal holds each digit once."),
     .isVariant = hasBothDiagonals,
     .variant = translatable("Board", "Each of the two marked diagonals holds each digit once.")},
    {.kind = ClueKind::RisingDiagonal,
     .name = translatable("Board", "diagonal"),
     .rule = translatable("Board", "The marked diagonal holds each digit once."),
     .isVariant = hasBothDiagonals,
     .variant = translatable("Board", "Each of the two marked diagonals holds each digit once.")},
    {.kind = ClueKind::Windows,
     .name = translatable("Board", "window"),
     .rule = translatable("Board", "Each shaded window holds each digit once.")},
    {.kind = ClueKind::DisjointGroups,
     .name = translatable("Board", "disjoint group"),
     .rule = translatable("Board",
                          "Cells at the same place in their boxes never hold the same digit.")},
    {.kind = ClueKind::ExtraRegion,
     .name = translatable("Board", "extra region"),
     .rule = translatable("Board", "No digit repeats in a shaded extra region.")},
    {.kind = ClueKind::AntiKnight,
     .name = translatable("Board", "knight’s move"),
     .rule = translatable("Board", "Cells a knight’s move apart (two cells one way and one across) "
                                   "never hold the same digit.")},
    {.kind = ClueKind::AntiKing,
     .name = translatable("Board", "king’s move"),
     .rule =
         translatable("Board", "Cells that touch, even at a corner, never hold the same digit.")},
    {.kind = ClueKind::Thermometer,
     .name = translatable("Board", "thermometer"),
     .rule = translatable(
         "Board", "Digits rise along a thermometer from its bulb, and may skip, like 1, 2, 4.")},
    {.kind = ClueKind::SlowThermometer,
     .name = translatable("Board", "slow thermometer"),
     .rule = translatable(
         "Board",
         "Digits rise or stay the same along a slow thermometer, from its bulb to its tip.")},
    {.kind = ClueKind::Arrow,
     .name = translatable("Board", "arrow"),
     .rule = translatable("Board", "The digits along an arrow add up to the digit in its circle, "
                                   "and may repeat where other rules allow."),
     .isVariant = hasLongBulb,
     .variant =
         translatable("Board", "The digits along an arrow add up to the number in its oval, read "
                               "rightward or downward, and may repeat where other rules allow.")},
    {.kind = ClueKind::DoubleArrow,
     .name = translatable("Board", "double arrow"),
     .rule = translatable(
         "Board",
         "The digits along a double arrow add up to the same as the digits in its two circles.")},
    {.kind = ClueKind::WhiteDot,
     .name = translatable("Board", "white dot"),
     .rule = translatable("Board", "Digits joined by a white dot are consecutive, like 3 and 4."),
     .isVariant = hasUnusualValue,
     .variant = translatable("Board", "Digits joined by a white dot marked %1 differ by %1."),
     .anyNumber = translatable(
         "Board", "Digits joined by a white dot with a number differ by that number.")},
    {.kind = ClueKind::BlackDot,
     .name = translatable("Board", "black dot"),
     .rule = translatable("Board", "Of two digits joined by a black dot, one is double the other."),
     .isVariant = hasUnusualValue,
     .variant = translatable(
         "Board", "Of two digits joined by a black dot marked %1, one is %1 times the other."),
     .anyNumber = translatable(
         "Board",
         "Of two digits joined by a black dot with a number, one is that many times the other.")},
    {.kind = ClueKind::NonConsecutive,
     .name = translatable("Board", "non-consecutive rule"),
     .rule = translatable("Board", "Cells that share a side never hold consecutive digits."),
     .isVariant = hasDots,
     .variant = translatable(
         "Board", "Cells that share a side hold consecutive digits only where a dot joins them.")},
    {.kind = ClueKind::NegativeRatio,
     .name = translatable("Board", "rule of missing dots"),
     .rule = translatable(
         "Board",
         "Where no dot joins two cells that share a side, neither digit is double the other."),
     .isVariant = hasUnusualRatios,
     .variant = translatable("Board", "Where no dot joins two cells that share a side, their "
                                      "digits are in no ratio that a black dot has.")},
    {.kind = ClueKind::Xv,
     .name = translatable("Board", "X or V"),
     .rule = translatable(
         "Board", "Digits joined by an X add up to 10, and digits joined by a V add up to 5.")},
    {.kind = ClueKind::NegativeXv,
     .name = translatable("Board", "rule of missing X and V"),
     .rule = translatable("Board", "Where no X or V joins two cells that share a side, their "
                                   "digits add up to neither 10 nor 5.")},
    {.kind = ClueKind::Whispers,
     .name = translatable("Board", "whispers line"),
     .rule = translatable("Board", "Neighbors on a whispers line differ by at least %1."),
     .isVariant = hasUnusualValue,
     .variant =
         translatable("Board", "Neighbors on a whispers line marked %1 differ by at least %1."),
     .anyNumber = translatable(
         "Board", "Neighbors on a whispers line with a number differ by at least that number.")},
    {.kind = ClueKind::Renban,
     .name = translatable("Board", "renban line"),
     .rule = translatable("Board", "A renban line holds consecutive digits in any order, like 3, "
                                   "1, 2, and none of them repeats.")},
    {.kind = ClueKind::Sandwich,
     .name = translatable("Board", "sandwich"),
     .rule = translatable("Board", "A number outside the grid is the sum of the digits between the "
                                   "1 and the %2 of its row or column."),
     .isVariant = hasOtherNumbersOutside,
     .variant = translatable("Board", "A plain number outside the grid is the sum of the digits "
                                      "between the 1 and the %2 of its row or column."),
     .exact = translatable("Board", "The digits between the 1 and the %2 add up to %1.")},
    {.kind = ClueKind::Odd,
     .name = translatable("Board", "odd cell"),
     .rule = translatable("Board", "A cell with a gray disc holds an odd digit.")},
    {.kind = ClueKind::Even,
     .name = translatable("Board", "even cell"),
     .rule = translatable("Board", "A cell with a gray square holds an even digit.")},
    {.kind = ClueKind::PencilMarks,
     .name = translatable("Board", "list of digits"),
     .rule = translatable("Board", "A cell with a list of small digits holds one of them.")},
    {.kind = ClueKind::Minimum,
     .name = translatable("Board", "minimum cell"),
     .rule = translatable("Board", "A cell whose marks point inward is lower than each cell beside "
                                   "it that has no such marks.")},
    {.kind = ClueKind::Maximum,
     .name = translatable("Board", "maximum cell"),
     .rule = translatable("Board", "A cell whose marks point outward is higher than each cell "
                                   "beside it that has no such marks.")},
    {.kind = ClueKind::Palindrome,
     .name = translatable("Board", "palindrome line"),
     .rule = translatable("Board", "A palindrome line reads the same from both ends.")},
    {.kind = ClueKind::Clone,
     .name = translatable("Board", "clone"),
     .rule = translatable("Board",
                          "The two parts of a clone hold the same digits in the same places.")},
    {.kind = ClueKind::BetweenLine,
     .name = translatable("Board", "between line"),
     .rule = translatable("Board", "The digits on a between line are higher than the digit in one "
                                   "of its circles, and lower than the other.")},
    {.kind = ClueKind::Lockout,
     .name = translatable("Board", "lockout line"),
     .rule = translatable("Board", "The diamonds of a lockout line differ by at least %1, and each "
                                   "digit on the line is higher than both or lower than both."),
     .isVariant = hasUnusualValue,
     .variant = translatable("Board",
                             "The diamonds of a lockout line marked %1 differ by at least %1, and "
                             "each digit on the line is higher than both or lower than both."),
     .anyNumber = translatable(
         "Board", "The diamonds of a lockout line with a number differ by at least that number, "
                  "and each digit on the line is higher than both or lower than both.")},
    {.kind = ClueKind::Quadruple,
     .name = translatable("Board", "quadruple"),
     .rule = translatable(
         "Board", "The digits in a circle on a corner all appear in the four cells around it."),
     .isVariant = listsADigitTwice,
     .variant =
         translatable("Board", "The digits in a circle on a corner all appear in the four cells "
                               "around it, and one that is listed twice appears twice.")},
    {.kind = ClueKind::LittleKiller,
     .name = translatable("Board", "little killer"),
     .rule = translatable("Board", "A number with an arrow outside the grid is the sum of the "
                                   "diagonal that it points along, where digits may repeat."),
     .exact =
         translatable("Board", "The digits along this diagonal add up to %1, and may repeat.")},
    {.kind = ClueKind::RegionSumLine,
     .name = translatable("Board", "region sum line"),
     .rule = translatable(
         "Board", "Box borders cut a region sum line into parts that all have the same sum."),
     .isVariant = hasRegions,
     .variant = translatable(
         "Board", "Region borders cut a region sum line into parts that all have the same sum.")},
    {.kind = ClueKind::EntropicLine,
     .name = translatable("Board", "entropic line"),
     .rule = translatable("Board", "Along an entropic line, every three successive cells hold a "
                                   "low digit (%3), a middle one (%4) and a high one (%5).")},
    {.kind = ClueKind::ModularLine,
     .name = translatable("Board", "modular line"),
     .rule = translatable("Board", "Along a modular line, every three successive cells hold one "
                                   "digit from each of (%3), (%4) and (%5).")},
    {.kind = ClueKind::ZipperLine,
     .name = translatable("Board", "zipper line"),
     .rule = translatable("Board", "Digits equally far from the middle of a zipper line all add up "
                                   "to one sum, which is the middle digit if there is one.")},
    {.kind = ClueKind::XSum,
     .name = translatable("Board", "X-sum"),
     .rule = translatable("Board", "The digit next to a circled number outside the grid says how "
                                   "many digits, starting with itself, add up to that number."),
     .exact = translatable("Board", "The digit next to the circled %1 says how many digits, "
                                    "starting with itself, add up to %1.")},
    {.kind = ClueKind::Skyscraper,
     .name = translatable("Board", "skyscraper clue"),
     .rule = translatable("Board", "A boxed number outside the grid counts the digits seen from "
                                   "there, where a higher digit hides the lower ones behind it."),
     .exact = translatable("Board", "The boxed number sees %1 of these digits, where a higher "
                                    "digit hides the lower ones behind it.")},
    {.kind = ClueKind::RowIndexer,
     .name = translatable("Board", "row indexer"),
     .rule = translatable("Board", "A row indexer points to a row: a 4 in row 1 puts that column’s "
                                   "1 in row 4, and a 4 in row 2 puts its 2 there."),
     .exact = translatable("Board",
                           "This row indexer’s digit tells in which row the %1 of its column is.")},
    {.kind = ClueKind::ColumnIndexer,
     .name = translatable("Board", "column indexer"),
     .rule = translatable("Board", "A column indexer points to a column: a 4 in column 1 puts that "
                                   "row’s 1 in column 4, and a 4 in column 2 puts its 2 there."),
     .exact = translatable(
         "Board", "This column indexer’s digit tells in which column the %1 of its row is.")},
    {.kind = ClueKind::Nabner,
     .name = translatable("Board", "nabner line"),
     .rule = translatable("Board",
                          "No two digits anywhere on a nabner line are equal or consecutive.")},
}};

static_assert(std::ranges::equal(wordsOfKinds, allClueKinds, {}, &WordsOfKind::kind));

const WordsOfKind& wordsOf(ClueKind kind)
{
    return wordsOfKinds[static_cast<std::size_t>(kind)];
}

Ruling generalRulingOn(const Clue& clue, const LayoutPlan& plan)
{
    const WordsOfKind& words = wordsOf(clue.kind);
    Ruling ruling{words.isVariant && words.isVariant(clue, plan) ? words.variant : words.rule,
                  {std::to_string(clue.value.value_or(0)), {Digit(plan.side).symbol(plan.symbols)}},
                  clue};
    for (const DigitSet digits : clues::classesOf(clue.kind, plan.side)) {
        std::string& listed = ruling.fields.emplace_back();
        for (const Digit digit : digits)
            listed.append(listed.empty() ? "" : ", ").push_back(digit.symbol(plan.symbols));
    }
    return ruling;
}

Ruling rulingOnHouses(const LayoutPlan& plan)
{
    const char last = Digit(plan.side).symbol(plan.symbols);
    Ruling ruling{.fields = {{Digit(1).symbol(plan.symbols)}, {last}}};
    if (hasRegions({}, plan))
        ruling.sentence =
            last <= '9'
                ? translatable("Board", "Each row, column and outlined region holds %1 to %2 once.")
                : translatable(
                      "Board",
                      "Each row, column and outlined region holds %1 to 9 and A to %2 once.");
    else
        ruling.sentence =
            last <= '9'
                ? translatable("Board", "Each row, column and box holds %1 to %2 once.")
                : translatable("Board", "Each row, column and box holds %1 to 9 and A to %2 once.");
    return ruling;
}

} // namespace

std::string Ruling::filledInto(std::string pattern) const
{
    for (std::size_t at = pattern.find('%'); at != std::string::npos; at = pattern.find('%', at))
        pattern.replace(at, 2, fields.at(pattern[at + 1] - '1'));
    return pattern;
}

const char* nameOf(ClueKind kind)
{
    return wordsOf(kind).name;
}

Ruling rulingOn(const Clue& clue, const LayoutPlan& plan)
{
    Ruling ruling = generalRulingOn(clue, plan);
    const bool isIndexer = ruleOf(clue.kind) == Rule::Indexer;
    if (isIndexer) {
        // Its own number is the digit that it looks for.
        const Cell cell = clue.cells.front();
        const Digit sought((clue.kind == ClueKind::RowIndexer ? cell.row() : cell.column()) + 1);
        ruling.fields.front() = sought.symbol(plan.symbols);
    }
    if (const char* exact = wordsOf(clue.kind).exact; exact && (clue.value || isIndexer))
        ruling.sentence = exact;
    return ruling;
}

std::vector<Ruling> rulingsOf(const LayoutPlan& plan)
{
    std::vector<Ruling> rulings{rulingOnHouses(plan)};
    std::vector<std::string> said;
    for (const Clue& clue : plan.clues) {
        Ruling ruling = generalRulingOn(clue, plan);
        if (const char* any = wordsOf(clue.kind).anyNumber;
            any && isOneOfSeveralNumbers(clue, plan))
            ruling.sentence = any;
        if (std::string text = ruling.inEnglish(); std::ranges::count(said, text) == 0) {
            said.push_back(std::move(text));
            rulings.push_back(std::move(ruling));
        }
    }
    // Many players know these marks only with their negative rule.
    if (hasDots({}, plan) && !plan.has(ClueKind::NonConsecutive)
        && !plan.has(ClueKind::NegativeRatio))
        rulings.push_back({translatable("Board", "Not every possible dot is shown.")});
    if (plan.has(ClueKind::Xv) && !plan.has(ClueKind::NegativeXv))
        rulings.push_back({translatable("Board", "Not every possible X or V is shown.")});
    return rulings;
}

} // namespace ninefold
