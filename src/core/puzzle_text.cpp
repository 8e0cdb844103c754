#include "core/puzzle_text.h"

#include "core/line.h"

#include <charconv>
#include <map>
#include <sstream>

namespace ninefold {
namespace {

constexpr std::string_view regionsPrefix = "regions=";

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

/// `17=r1c1+r1c2`, or `?=r1c1+r1c2`.
std::optional<Cage> parseCage(std::string_view word, int side)
{
    Cage cage{.sum = takeNumber(word, "")};
    for (std::string_view start = cage.sum ? "=r" : "?=r"; !word.empty(); start = "+r") {
        const int row = takeNumber(word, start).value_or(0);
        const int column = takeNumber(word, "c").value_or(0);
        if (row < 1 || row > side || column < 1 || column > side
            || cage.cells.contains(Cell::at(row - 1, column - 1)))
            return std::nullopt;
        cage.cells.insert(Cell::at(row - 1, column - 1));
    }
    return cage.cells.empty() ? std::nullopt : std::optional(cage);
}

std::string inEnglish(Cell cell)
{
    return 'r' + std::to_string(cell.row() + 1) + 'c' + std::to_string(cell.column() + 1);
}

std::string inEnglish(const LayoutError& error)
{
    const std::array fields{inEnglish(error.cell), std::to_string(error.number),
                            std::string(idOf(error.clue))};
    std::string text = sentenceFor(error);
    for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at))
        text.replace(at, 2, fields.at(text[at + 1] - '1'));
    return text;
}

std::string textOf(const Cage& cage)
{
    std::string text = cage.sum ? std::to_string(*cage.sum) : "?";
    for (const Cell cell : cage.cells)
        text += (cell == cage.cells.first() ? '=' : '+') + inEnglish(cell);
    return text;
}

} // namespace

bool addRule(LayoutPlan& plan, std::string_view word)
{
    if (word == "diagonal" || word == "diagonal-" || word == "diagonal+") {
        if (word.back() != '+')
            plan = plan.with(ClueKind::FallingDiagonal);
        if (word.back() != '-')
            plan = plan.with(ClueKind::RisingDiagonal);
    } else if (word == "windoku") {
        plan = plan.with(ClueKind::Windows);
    } else if (word.starts_with(regionsPrefix)) {
        word.remove_prefix(regionsPrefix.size());
        if (std::ssize(word) != std::ptrdiff_t{plan.side} * plan.side)
            return false;
        std::map<char, CellSet> regions;
        for (int number = 0; number < std::ssize(word); ++number)
            regions[word[number]].insert(Cell::at(number / plan.side, number % plan.side));
        for (const auto& [label, cells] : regions)
            plan.regions.push_back(cells);
    } else if (const std::optional<Cage> cage = parseCage(word, plan.side)) {
        plan.addCage(*cage);
    } else {
        return false;
    }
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
    for (std::string word; words >> word;) {
        if (!addRule(plan, word))
            return '\'' + word + "' is not a rule, a cage or the regions of this board.";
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
    const LayoutPlan& plan = layout.plan();
    std::string text = toLine(grid);
    if (plan.has(ClueKind::FallingDiagonal) && plan.has(ClueKind::RisingDiagonal))
        text += " diagonal";
    else if (plan.has(ClueKind::FallingDiagonal) || plan.has(ClueKind::RisingDiagonal))
        text += plan.has(ClueKind::FallingDiagonal) ? " diagonal-" : " diagonal+";
    if (plan.has(ClueKind::Windows))
        text += " windoku";
    if (!layout.boxShape() || layout.boxShape() != usualBoxShape(plan.side)) {
        text += ' ' + std::string(regionsPrefix);
        for (const Cell cell : layout.cells())
            text += static_cast<char>('A' + layout.boxOf(cell).ordinal());
    }
    for (const Cage& cage : plan.cages())
        text += ' ' + textOf(cage);
    return text;
}

} // namespace ninefold
