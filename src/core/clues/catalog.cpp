#include "core/clues/kinds.h"

#include <algorithm>

namespace ninefold {

namespace clues {

namespace {

using Shape = ClueShape;

enum class Takes : std::uint8_t { Nothing, Value, Digits };

struct Row {
    ClueKind kind;
    std::string_view id;
    Rule rule;
    Shape shape;
    Reducer* reduce;
    Takes takes = Takes::Nothing;
    int (*usualValue)(int side) = nullptr;
};

constexpr std::array<Row, allClueKinds.size()> catalog{{
    {ClueKind::Cage, "cage", Rule::Killer, Shape::Area, reduceCage, Takes::Value},
    {ClueKind::FallingDiagonal, "diagonal-", Rule::Diagonal, Shape::Board, reduceDiagonal},
    {ClueKind::RisingDiagonal, "diagonal+", Rule::Diagonal, Shape::Board, reduceDiagonal},
    {ClueKind::Windows, "windoku", Rule::Windoku, Shape::Board, reduceWindows},
    {ClueKind::DisjointGroups, "disjoint-groups", Rule::DisjointGroups, Shape::Board,
     reduceDisjointGroups},
    {ClueKind::ExtraRegion, "extra-region", Rule::ExtraRegions, Shape::Area, reduceExtraRegion},
    {ClueKind::AntiKnight, "anti-knight", Rule::AntiKnight, Shape::Board, reduceAntiKnight},
    {ClueKind::AntiKing, "anti-king", Rule::AntiKing, Shape::Board, reduceAntiKing},
    {ClueKind::Thermometer, "thermo", Rule::Thermo, Shape::Line, reduceThermometer},
    {ClueKind::SlowThermometer, "slow-thermo", Rule::SlowThermo, Shape::Line,
     reduceSlowThermometer},
    {ClueKind::Arrow, "arrow", Rule::Arrow, Shape::Arrow, reduceArrow},
    {ClueKind::DoubleArrow, "double-arrow", Rule::DoubleArrow, Shape::Line, reduceDoubleArrow},
    {ClueKind::WhiteDot, "white-dot", Rule::Kropki, Shape::Edge, reduceWhiteDot, Takes::Value,
     [](int) { return 1; }},
    {ClueKind::BlackDot, "black-dot", Rule::Kropki, Shape::Edge, reduceBlackDot, Takes::Value,
     [](int) { return 2; }},
    {ClueKind::NonConsecutive, "non-consecutive", Rule::NonConsecutive, Shape::Board,
     reduceNonConsecutive},
    {ClueKind::NegativeRatio, "negative-ratio", Rule::Kropki, Shape::Board, reduceNegativeRatio},
    {ClueKind::Xv, "xv", Rule::Xv, Shape::Edge, reduceXv, Takes::Value},
    {ClueKind::NegativeXv, "negative-xv", Rule::Xv, Shape::Board, reduceNegativeXv},
    {ClueKind::Whispers, "whispers", Rule::Whispers, Shape::Line, reduceWhispers, Takes::Value,
     [](int side) { return (side + 1) / 2; }},
    {ClueKind::Renban, "renban", Rule::Renban, Shape::Line, reduceRenban},
    {ClueKind::Sandwich, "sandwich", Rule::Sandwich, Shape::Outside, reduceSandwich, Takes::Value},
    {ClueKind::Odd, "odd", Rule::OddEven, Shape::Cell, reduceParity},
    {ClueKind::Even, "even", Rule::OddEven, Shape::Cell, reduceParity},
    {ClueKind::PencilMarks, "pencil-marks", Rule::PencilMarks, Shape::Cell, reducePencilMarks,
     Takes::Digits},
    {ClueKind::Minimum, "minimum", Rule::MinMax, Shape::Cell, reduceExtremum},
    {ClueKind::Maximum, "maximum", Rule::MinMax, Shape::Cell, reduceExtremum},
    {ClueKind::Palindrome, "palindrome", Rule::Palindrome, Shape::Line, reducePalindrome},
    {ClueKind::Clone, "clone", Rule::Clone, Shape::TwinAreas, reduceClone},
    {ClueKind::BetweenLine, "between", Rule::Between, Shape::Line, reduceBetweenLine},
    {ClueKind::Lockout, "lockout", Rule::Lockout, Shape::Line, reduceLockout, Takes::Value,
     [](int side) { return side / 2; }},
    {ClueKind::Quadruple, "quadruple", Rule::Quadruple, Shape::Corner, reduceQuadruple,
     Takes::Digits},
    {ClueKind::LittleKiller, "little-killer", Rule::LittleKiller, Shape::OutsideDiagonal,
     reduceLittleKiller, Takes::Value},
    {ClueKind::RegionSumLine, "region-sum", Rule::RegionSum, Shape::Line, reduceEqualSums},
    {ClueKind::EntropicLine, "entropic", Rule::Entropic, Shape::Line, reduceThreeClasses},
    {ClueKind::ModularLine, "modular", Rule::Modular, Shape::Line, reduceThreeClasses},
    {ClueKind::ZipperLine, "zipper", Rule::Zipper, Shape::Line, reduceEqualSums},
    {ClueKind::XSum, "x-sum", Rule::XSum, Shape::Outside, reduceXSum, Takes::Value},
    {ClueKind::Skyscraper, "skyscraper", Rule::Skyscraper, Shape::Outside, reduceSkyscraper,
     Takes::Value},
    {ClueKind::RowIndexer, "row-indexer", Rule::Indexer, Shape::Cell, reduceIndexer},
    {ClueKind::ColumnIndexer, "column-indexer", Rule::Indexer, Shape::Cell, reduceIndexer},
    {ClueKind::Nabner, "nabner", Rule::Nabner, Shape::Line, reduceNabner},
}};

static_assert(std::ranges::equal(catalog, allClueKinds, {}, &Row::kind));

const Row& rowOf(ClueKind kind)
{
    return catalog[static_cast<std::size_t>(kind)];
}

} // namespace

Reducer& reducerOf(ClueKind kind)
{
    return *rowOf(kind).reduce;
}

} // namespace clues

std::string_view idOf(ClueKind kind)
{
    return clues::rowOf(kind).id;
}

std::optional<ClueKind> clueKindFromId(std::string_view id)
{
    const auto row = std::ranges::find(clues::catalog, id, &clues::Row::id);
    return row == clues::catalog.end() ? std::nullopt : std::optional(row->kind);
}

Rule ruleOf(ClueKind kind)
{
    return clues::rowOf(kind).rule;
}

ClueShape shapeOf(ClueKind kind)
{
    return clues::rowOf(kind).shape;
}

bool standsOutside(ClueKind kind)
{
    return shapeOf(kind) == ClueShape::Outside || shapeOf(kind) == ClueShape::OutsideDiagonal;
}

bool takesValue(ClueKind kind)
{
    return clues::rowOf(kind).takes == clues::Takes::Value;
}

bool takesDigits(ClueKind kind)
{
    return clues::rowOf(kind).takes == clues::Takes::Digits;
}

std::optional<int> usualValueOf(ClueKind kind, int side)
{
    const auto usualValue = clues::rowOf(kind).usualValue;
    return usualValue ? std::optional(usualValue(side)) : std::nullopt;
}

bool needsClues(Rule rule)
{
    return rule == Rule::Jigsaw
           || std::ranges::any_of(clues::catalog, [rule](const clues::Row& row) {
                  return row.rule == rule && row.shape != ClueShape::Board;
              });
}

} // namespace ninefold
