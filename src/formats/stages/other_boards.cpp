#include "core/rules.h"
#include "formats/stages/judge.h"
#include "formats/stages/stages.h"
#include "formats/strict/boards.h"

#include <algorithm>

namespace ninefold::formats {
namespace {

constexpr int unreadable = -1;
constexpr int firstLetter = 10;

bool isLetter(QStringView token)
{
    return token.size() == 1 && token[0].isLetter() && !isBlankSymbol(token[0]);
}

int valueOf(QStringView token)
{
    // Where numbers have two figures, a blank often has two symbols.
    if (isBlankCell(token) || token == u".." || token == u"__" || token == u"--")
        return 0;
    bool isNumber = false;
    const int value =
        token.chopped(token.endsWith(u".0") ? 2 : 0).toInt(&isNumber, isLetter(token) ? 36 : 10);
    return isNumber ? value : unreadable;
}

/// The digits run from 1 on into letters, unless the text shows that they start at `A` or at 0.
std::pair<Numbers, Symbols> valuesOf(std::span<const QStringView> tokens, int side)
{
    Numbers values;
    std::ranges::transform(tokens, std::back_inserter(values), valueOf);
    if (side < firstLetter)
        return {values, Symbols::FromOne};
    const int largest = std::ranges::max(values);
    const auto zeros = std::ranges::count(tokens, u"0");
    const auto blanks = std::ranges::count(values, 0);
    const bool startsAtA =
        largest > side && std::ranges::count_if(tokens, isLetter) + blanks == std::ssize(tokens);
    const bool startsAtZero = largest < side && zeros > 0 && zeros <= side;
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (startsAtA && values[index] > 0)
            values[index] -= firstLetter - 1;
        else if (startsAtZero && (values[index] > 0 || tokens[index] == u"0"))
            ++values[index];
    }
    return {values, startsAtZero ? Symbols::FromZero : Symbols::FromOne};
}

bool isLabel(QStringView token)
{
    return !token.isEmpty() && (token.size() <= 2 || token.endsWith(u".0"))
           && token[0].isLetterOrNumber();
}

} // namespace

std::optional<int> sideOf(qsizetype count)
{
    for (int side = smallestSide; side <= largestSide; ++side) {
        if (count == qsizetype{side} * side)
            return side;
    }
    return std::nullopt;
}

bool isUsualSide(qsizetype side)
{
    return side == 4 || side == 6 || side == 12 || side == 16;
}

bool awaitsRegions(const Layout& layout)
{
    return !usualBoxShape(layout.side()) && layout.plan().regions == boxesOf({layout.side(), 1});
}

std::optional<PositionResult> readOtherSize(std::span<const QStringView> cells, Trust trust)
{
    if (std::optional<ReadError> map = readRegionMap(cells))
        return *std::move(map);
    const int side = sideOf(std::ssize(cells)).value_or(classic::side);
    if (side == classic::side)
        return std::nullopt;
    const auto [values, symbols] = valuesOf(cells, side);
    const auto isBad = [&](int value) { return value < 0 || value > side; };
    if (const auto bad = std::ranges::find_if(values, isBad); bad != values.end()) {
        if (!isUsualSide(side) || trust == Trust::IfProper
            || (trust == Trust::Always && std::ranges::count_if(values, isBad) > 1))
            return std::nullopt;
        const auto number = static_cast<int>(bad - values.begin());
        return ReadError{.code = Code::BadValue,
                         .cell = cellAt(number, side),
                         .side = side,
                         .detail = cells[number].left(24).toString()};
    }
    // A rare size must at least have no digit twice in a line, which also holds for a jigsaw.
    LayoutPlan plan{.side = side, .regions = boxesOf({side, 1}), .symbols = symbols};
    if (!isUsualSide(side) && !obeysRules(positionOf(plan, values)->givens))
        return std::nullopt;
    if (usualBoxShape(side))
        plan.regions.clear();
    PositionResult position = positionOf(plan, values);
    const Grid& givens = position->givens;
    const bool mayBeEmpty = trust == Trust::Always && (cells[0] == u"." || cells[0] == u"0");
    if ((!mayBeEmpty && givens.filledCells().empty())
        || (trust == Trust::IfProper
            && !(side > classic::side ? obeysRules(givens) : !givens.isFull() && isProper(givens))))
        return std::nullopt;
    return position;
}

bool isSquare(std::span<const Tokens> rows)
{
    return std::ssize(rows) >= smallestSide
           && std::ranges::count(rows, rows.size(), &Tokens::size) == std::ssize(rows);
}

PositionResult withRegions(const Position& position, std::vector<CellSet> regions)
{
    LayoutPlan plan = position.layout().plan();
    plan.regions = std::move(regions);
    return movedTo(plan, position);
}

Tokens labelsIn(QStringView text)
{
    Tokens words = wordsOf(text);
    std::erase_if(words, [](QStringView word) { return word[0] == u'-' || word[0] == u'+'; });
    return words.size() >= smallestSide && std::ranges::all_of(words, isLabel) ? words
                                                                               : symbolsOf(words);
}

std::optional<ReadError> readRegionMap(std::span<const QStringView> labels)
{
    // A slip of the finger makes a region larger, and cuts off a patch or two.
    constexpr int slip = 2;
    const std::optional<int> side = sideOf(std::ssize(labels));
    if (!side || !std::ranges::all_of(labels, isLabel)
        || std::ranges::count(labels, QStringView(u"0")) > *side + slip
        || std::ranges::adjacent_find(labels) == labels.end())
        return std::nullopt;
    const std::vector<CellSet> patches = joinedGroups(*side, [&](Cell cell, Cell next) {
        return labels[cell.row() * *side + cell.column()]
               == labels[next.row() * *side + next.column()];
    });
    if (std::ssize(patches) > *side + 2 * slip
        || std::ranges::is_permutation(patches, boxesOf({*side, 1}))
        || std::ranges::max(patches, {}, &CellSet::size).size() > *side + slip)
        return std::nullopt;
    ReadError map{.code = Code::OnlyRegions, .side = *side};
    for (const QStringView label : labels.first(static_cast<std::size_t>(*side)))
        map.detail += label;
    // Of a map with a slip in it, the smallest patch lies nearest to the slip.
    const CellSet smallest = std::ranges::min(patches, {}, &CellSet::size);
    if (const auto layout = layoutOf({.side = *side, .regions = patches}))
        map.draft.emplace(*layout);
    else
        map.layoutError = {LayoutError::Code::RegionSize, smallest.first(), smallest.size()};
    return map;
}

Block peekRegionMap(LineSource& lines, std::size_t ahead, std::optional<int> side)
{
    const Line& first = *lines.peek(ahead);
    Tokens labels = first.text.size() < classic::cellCount ? labelsIn(first.text) : Tokens();
    const std::size_t width = labels.size();
    if (width < smallestSide || width > largestSide || (side && *side != std::ssize(labels)))
        return {};
    // Borders and empty lines may part the rows.
    std::size_t count = 1;
    for (; labels.size() < width * width; ++count) {
        const Line* line =
            isLabel(labels.back()) && count < 3 * width ? lines.peek(ahead + count) : nullptr;
        const Tokens row = line ? labelsIn(line->text) : Tokens();
        if (!line || (!row.empty() && row.size() != width))
            return {};
        labels.insert(labels.end(), row.begin(), row.end());
    }
    const std::optional<ReadError> map = readRegionMap(labels);
    return map ? Block{{Find(*map, first.number, {})}, count} : Block();
}

} // namespace ninefold::formats
