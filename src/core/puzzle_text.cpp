#include "core/puzzle_text.h"

#include "core/clue_words.h"
#include "core/line.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <sstream>

namespace ninefold {
namespace {

constexpr std::string_view regionsPrefix = "regions=";
constexpr std::string_view bothDiagonals = idOf(Rule::Diagonal);

/// Takes `prefix` and a number from the front of the text.
std::optional<int> takeNumber(std::string_view& text, std::string_view prefix)
{
    if (!text.starts_with(prefix))
        return std::nullopt;
    int number = 0;
    const char* const end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + prefix.size(), end, number);
    if (error != std::errc())
        return std::nullopt;
    text = {stop, end};
    return number;
}

/// Takes the mark and all that follows it from the text, and gives what followed.
std::optional<std::string_view> takeTail(std::string_view& text, char mark)
{
    const std::size_t at = text.find(mark);
    if (at == text.npos)
        return std::nullopt;
    const std::string_view tail = text.substr(at + 1);
    text = text.substr(0, at);
    return tail;
}

/// `r1c1+r1c2`. There are none if the text is anything else.
Cells parseCells(std::string_view text, int side)
{
    Cells cells;
    for (std::string_view start = "r"; !text.empty(); start = "+r") {
        const int row = takeNumber(text, start).value_or(0);
        const int column = takeNumber(text, "c").value_or(0);
        if (row < 1 || row > side || column < 1 || column > side)
            return {};
        cells.push_back(Cell::at(row - 1, column - 1));
    }
    return cells;
}

/// The clue's value, or its digits.
bool parseDetail(Clue& clue, std::string_view text, int side)
{
    if (!takesDigits(clue.kind)) {
        clue.value = takeNumber(text, "");
        return clue.value && text.empty();
    }
    for (const char symbol : text) {
        for (const Digit digit : DigitSet::lowest(side)) {
            if (digit.symbol() == symbol)
                clue.digits.push_back(digit);
        }
    }
    return clue.digits.size() == text.size();
}

/// Fills in what the word leaves out. False for a slip that a layout would silently mend, such as
/// a cell that is listed twice.
bool complete(Clue& clue, int side)
{
    const Cells& cells = clue.cells;
    const ClueShape shape = shapeOf(clue.kind);
    if (cells.empty() || (takesDigits(clue.kind) && clue.digits.empty()))
        return shape == ClueShape::Board;
    if (standsOutside(clue.kind) && cells.size() == 2 && cells[0] != cells[1])
        clue.cells = rayFrom(cells[0], cells[0].offsetTo(cells[1]), side);
    if (shape == ClueShape::Arrow && clue.partners.empty())
        clue.partners = {cells.front()};
    if (shape == ClueShape::Line || shape == ClueShape::Arrow)
        return cells.size() > 1 && std::ranges::adjacent_find(cells) == cells.end();
    return setOf(cells).size() == std::ssize(cells);
}

/// `ID[:DETAIL][=CELLS[/PARTNERS]]`. A cage has only its sum, or `?`, before its cells.
std::optional<Clue> parseClue(std::string_view word, int side)
{
    const auto partners = takeTail(word, '/');
    const auto cells = takeTail(word, '=');
    auto detail = takeTail(word, ':');
    const std::optional<ClueKind> kind = clueKindFromId(word);
    if (!kind && detail)
        return std::nullopt;
    if (!kind && word != "?")
        detail = word;
    Clue clue{kind.value_or(ClueKind::Cage), parseCells(cells.value_or(""), side), std::nullopt,
              parseCells(partners.value_or(""), side)};
    if ((cells && clue.cells.empty()) || (partners && clue.partners.empty())
        || (detail && !parseDetail(clue, *detail, side)) || !complete(clue, side))
        return std::nullopt;
    return clue;
}

bool addRegions(LayoutPlan& plan, std::string_view labels)
{
    if (std::ssize(labels) != std::ptrdiff_t{plan.side} * plan.side)
        return false;
    std::map<char, CellSet> regions;
    for (int number = 0; number < std::ssize(labels); ++number)
        regions[labels[number]].insert(Cell::at(number / plan.side, number % plan.side));
    for (const auto& [label, cells] : regions)
        plan.regions.push_back(cells);
    return true;
}

std::string inEnglish(Cell cell)
{
    return 'r' + std::to_string(cell.row() + 1) + 'c' + std::to_string(cell.column() + 1);
}

std::string inEnglish(const LayoutError& error)
{
    return Ruling{sentenceFor(error),
                  {inEnglish(error.cell), std::to_string(error.number), nameOf(error.clue)}}
        .inEnglish();
}

/// Empty, without its mark, where there are no cells.
std::string textOf(char mark, const Cells& cells)
{
    std::string text;
    for (const Cell cell : cells)
        text += (text.empty() ? mark : '+') + inEnglish(cell);
    return text;
}

std::string textOf(Clue clue, int side)
{
    if (clue.kind == ClueKind::Cage)
        return (clue.value ? std::to_string(*clue.value) : "?") + textOf('=', clue.cells);
    std::string detail;
    if (clue.value != usualValueOf(clue.kind, side))
        detail = std::to_string(clue.value.value());
    for (const Digit digit : clue.digits)
        detail += digit.symbol();
    if (standsOutside(clue.kind) && clue.cells.size() > 2)
        clue.cells.resize(2);
    if (shapeOf(clue.kind) == ClueShape::Arrow && clue.partners.size() == 1)
        clue.partners.clear();
    return std::string(idOf(clue.kind)) + (detail.empty() ? "" : ":") + detail
           + textOf('=', clue.cells) + textOf('/', clue.partners);
}

} // namespace

bool addRule(LayoutPlan& plan, std::string_view word)
{
    if (word.starts_with(regionsPrefix))
        return addRegions(plan, word.substr(regionsPrefix.size()));
    if (word == bothDiagonals) {
        plan = plan.with(Rule::Diagonal);
        return true;
    }
    const std::optional<Clue> clue = parseClue(word, plan.side);
    // No other format could give one cell two lists of digits.
    const auto marksSameCell = [&clue](const Clue& other) {
        return other.kind == clue->kind && other.cells == clue->cells;
    };
    if (!clue
        || (clue->kind == ClueKind::PencilMarks && std::ranges::any_of(plan.clues, marksSameCell)))
        return false;
    plan.clues.push_back(*clue);
    return true;
}

Result<Grid, std::string> parsePuzzleText(std::string_view text)
{
    std::istringstream words{std::string(text)};
    std::string cells;
    words >> cells;

    LayoutPlan plan{.side = smallestSide};
    while (plan.side < largestSide && std::ptrdiff_t{plan.side} * plan.side < std::ssize(cells))
        ++plan.side;
    if (std::ptrdiff_t{plan.side} * plan.side != std::ssize(cells))
        return "No board has " + std::to_string(cells.size()) + " cells.";
    for (std::string word; std::ssize(plan.clues) <= mostCluesOfPuzzle && words >> word;) {
        if (!addRule(plan, word))
            return '\'' + word + "' is not a rule, a clue or the regions of this board.";
    }

    const auto layout = Layout::make(plan);
    if (!layout)
        return inEnglish(layout.error());
    const auto grid = parseLine(cells, *layout);
    if (!grid)
        return inEnglish(grid.error());
    return *grid;
}

std::string toPuzzleText(const Grid& grid)
{
    const Layout& layout = grid.layout();
    LayoutPlan plan = layout.plan();
    std::string text = toLine(grid);
    if (plan.has(ClueKind::FallingDiagonal) && plan.has(ClueKind::RisingDiagonal)) {
        text.append(" ").append(bothDiagonals);
        plan = plan.with(Rule::Diagonal, false);
    }
    const auto addClues = [&](bool holdEverywhere) {
        for (const Clue& clue : plan.clues) {
            if (clue.cells.empty() == holdEverywhere)
                text += ' ' + textOf(clue, plan.side);
        }
    };
    addClues(true);
    if (!layout.boxShape() || layout.boxShape() != usualBoxShape(plan.side)) {
        text += ' ' + std::string(regionsPrefix);
        for (const Cell cell : layout.cells())
            text += static_cast<char>('A' + layout.boxOf(cell).ordinal());
    }
    addClues(false);
    return text;
}

} // namespace ninefold
