#include "generator/clue_styles.h"

#include "core/classic.h"

#include <algorithm>

namespace ninefold {
namespace {

template <ClueKind Kind>
std::vector<Clue> oneClue(const Cells& stroke, Random& /*random*/)
{
    return {{Kind, stroke}};
}

std::vector<Clue> arrow(const Cells& stroke, Random& /*random*/)
{
    return {{.kind = ClueKind::Arrow, .cells = stroke, .partners = {stroke.front()}}};
}

std::vector<Clue> dots(const Cells& stroke, Random& random)
{
    std::vector<Clue> clues;
    for (std::size_t index = 1; index < stroke.size(); ++index)
        clues.push_back({random.below(5) < 2 ? ClueKind::BlackDot : ClueKind::WhiteDot,
                         {stroke[index - 1], stroke[index]}});
    return clues;
}

/// They take turns, since the same letter twice would repeat a digit.
std::vector<Clue> letters(const Cells& stroke, Random& random)
{
    std::vector<Clue> clues;
    bool isX = random.below(2) == 0;
    for (std::size_t index = 1; index < stroke.size(); ++index, isX = !isX)
        clues.push_back({ClueKind::Xv, {stroke[index - 1], stroke[index]}, isX ? 10 : 5});
    return clues;
}

int sumOfAll(std::span<const Digit> digits)
{
    int sum = 0;
    for (const Digit digit : digits)
        sum += digit.value();
    return sum;
}

int sumBetweenCrusts(std::span<const Digit> digits)
{
    const auto [lowest, highest] = std::ranges::minmax_element(digits);
    return sumOfAll({std::min(lowest, highest) + 1, std::max(lowest, highest)});
}

using enum StrokeKind;

// clang-format off
constexpr std::array<ClueStyle, 8> allStyles{{
    {Rule::Whispers, Reversible, {3, 6}, {4, 9}, 56, Technique::WhisperSides, oneClue<ClueKind::Whispers>},
    {Rule::Thermo, Directed, {3, 5}, {3, 7}, 52, Technique::Thermometer, oneClue<ClueKind::Thermometer>},
    {Rule::Renban, Reversible, {3, 5}, {3, 6}, 60, Technique::RenbanRun, oneClue<ClueKind::Renban>},
    {Rule::Arrow, Directed, {3, 4}, {3, 5}, 50, Technique::ArrowSum, arrow},
    {Rule::Killer, Square, {2, 3}, {2, 4}, 60, Technique::CageLastCell, oneClue<ClueKind::Cage>, sumOfAll},
    {Rule::Kropki, Square, {2, 4}, {2, 5}, 56, Technique::KropkiPair, dots},
    {Rule::Xv, Square, {2, 3}, {2, 4}, 52, Technique::XvPair, letters},
    {Rule::Sandwich, Across, {6, 6}, {9, 9}, 100, Technique::SandwichCrusts, oneClue<ClueKind::Sandwich>, sumBetweenCrusts},
}};
// clang-format on

} // namespace

Lengths ClueStyle::lengthsAt(int side) const
{
    return side < classic::side ? onSmallBoard : onLargeBoard;
}

std::vector<ClueStyle> clueStylesOf(PuzzleKind kind)
{
    std::vector<ClueStyle> found;
    std::ranges::copy_if(allStyles, std::back_inserter(found),
                         [kind](const ClueStyle& style) { return kind.has(style.rule); });
    return found;
}

} // namespace ninefold
