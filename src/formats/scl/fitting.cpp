#include "formats/scl/fitting.h"

#include "core/rules.h"
#include "formats/puzzle.h"
#include "formats/scl/drawings.h"
#include "formats/stages/cells.h"

#include <algorithm>
#include <ranges>

namespace ninefold::formats::scl {
namespace {

/// 0 to 16, which may be written as a number or, after 9, as a letter.
std::optional<int> numberOf(const QString& symbol)
{
    static const QRegularExpression form("^(?:[0-9a-g]|1[0-6])$", anyCase);
    if (!symbol.contains(form))
        return std::nullopt;
    return symbol.toInt(nullptr, symbol.size() == 1 ? Digit::capacity + 1 : 10);
}

struct Alphabet {
    int count = 0;
    Symbols symbols = Symbols::FromOne;

    [[nodiscard]] std::optional<Digit> digitOf(const QString& symbol) const
    {
        const int value = valueOfNumber(numberOf(symbol).value_or(-1), symbols);
        return value >= 1 && value <= count ? std::optional(Digit(value)) : std::nullopt;
    }
};

Places placesInRegions(const Contents& contents)
{
    Places places;
    for (const Places& region : contents.regions)
        places.insert(region.begin(), region.end());
    return places;
}

/// Whether the regions leave no gap between them, and are more than a detail of the board.
bool regionsAreTheGrid(const Contents& contents)
{
    const Places places = placesInRegions(contents);
    return places == Cutout::around(places).places()
           && 3 * std::ssize(places) >= qsizetype{contents.whole.rows} * contents.whole.columns;
}

/// The cells without their margin.
Cutout gridOf(const Contents& contents)
{
    Places places = placesInRegions(contents);
    if (regionsAreTheGrid(contents))
        return Cutout::around(places);
    bool isFramed = false;
    for (const auto& [place, symbol] : contents.solution) {
        const bool isToFill = numberOf(symbol) > 0 && !contents.givens.contains(place);
        isFramed |= isToFill;
        if (isToFill)
            places.insert(place);
    }
    return isFramed ? Cutout::around(places) : contents.whole;
}

/// The regions of a Sudoku on that grid, or none.
std::vector<CellSet> sudokuRegionsOf(const Contents& contents, const Cutout& grid)
{
    std::vector<CellSet> regions;
    regions.reserve(contents.regions.size());
    for (const Places& region : contents.regions)
        regions.push_back(grid.cellsOf(region));
    const bool fits =
        grid.rows == grid.columns && !regions.empty() && !faultOf(LayoutPlan{grid.rows, regions});
    return fits ? regions : std::vector<CellSet>();
}

/// The pad must have every digit that may be needed, and must not tell which of them are.
Alphabet alphabetOf(const Contents& contents, const Cutout& grid)
{
    static const QRegularExpression range(R"(\b\d\s*(?:[-–~]|to|through)\s*(\d)\b|\b(nine)\b)",
                                          anyCase);
    static const QRegularExpression zero(
        R"(\bzero(?:e?s)?\b|\b0\s*(?:[-–~,]|to|through)\s*[1-9]\b|\bdigits?\s+0)", anyCase);
    const QString rules = contents.text(u"rules");
    int highest = 0;
    bool mayHaveZero = contents.solution.empty();
    for (const auto& [place, symbol] : contents.solution) {
        const int number = contents.givens.contains(place) ? -1 : numberOf(symbol).value_or(-1);
        highest = std::max(highest, number);
        mayHaveZero |= number == 0;
    }
    const int side = std::max(grid.rows, grid.columns);
    // The regions of f-puzzles are rows until the setter draws others.
    const std::vector<CellSet> regions = sudokuRegionsOf(contents, grid);
    const bool isSudoku = !regions.empty() && regions != boxesOf({side, 1});
    int count = std::max(highest, isSudoku || highest == side ? side : classic::side);
    for (const QRegularExpressionMatch& match : range.globalMatch(rules)) {
        if (match.hasCaptured(2) || match.captured(1).toInt() > count)
            count = std::max(count, classic::side);
    }
    if (count > side)
        count = std::max(count, classic::side);
    if (mayHaveZero && rules.contains(zero))
        return {std::min(count + 1, Digit::capacity), Symbols::FromZero};
    return {count};
}

/// Nothing if it could not be typed, or if it is stale. Some editors write 0 for an empty cell.
std::optional<StoredSolution> solutionOn(const Contents& contents, const Cutout& cutout,
                                         const Alphabet& alphabet)
{
    StoredSolution stored;
    int digits = 0;
    int others = 0;
    for (const auto& [place, symbol] : contents.solution) {
        const std::optional<Digit> digit = alphabet.digitOf(symbol);
        if (const auto given = contents.givens.find(place); given != contents.givens.end()) {
            if (digit && digit != alphabet.digitOf(given->second).value_or(*digit))
                return std::nullopt;
        } else if (!cutout.contains(place)) {
            if (digit)
                return std::nullopt;
        } else if (digit) {
            stored.digits[cutout.cellsOf({place}).first()] = digit;
            ++digits;
        } else if (symbol == u"." || symbol.isEmpty()) {
            stored.emptyCells |= cutout.cellsOf({place});
        } else {
            others += symbol == u"0" ? 0 : 1;
        }
    }
    return digits > others ? std::optional(stored) : std::nullopt;
}

Fitted fittedTo(const Contents& contents, const Cutout& cutout, const Alphabet& alphabet)
{
    Fitted fitted{
        .plan = {.side = std::max(cutout.rows, cutout.columns), .symbols = alphabet.symbols},
        .publication = publicationOf(contents, cutout),
        .cutout = cutout};
    fitted.publication.solution = solutionOn(contents, cutout, alphabet);
    for (const auto& [place, symbol] : contents.givens) {
        if (const auto digit = alphabet.digitOf(symbol); digit && cutout.contains(place))
            fitted.givens[cutout.cellsOf({place}).first()] = digit;
        else
            fitted.publication.drawings.push_back(drawingOfGiven(symbol, cutout.offsetOf(place)));
    }
    return fitted;
}

/// Whether the plan is a board on which neither the givens nor the solution break a rule.
bool bearsOut(Fitted fitted, const LayoutPlan& plan)
{
    fitted.plan = plan;
    std::optional<Grid> digits = fitted.grid();
    if (!digits)
        return false;
    for (const Cell cell : fitted.publication.solution ? digits->blankCells() : CellSet())
        digits->set(cell, fitted.publication.solution->digits[cell]);
    return obeysRules(*digits);
}

/// Each sort of rule is taken whole or not at all, since an exception would give something away.
void addKnownRules(Fitted& fitted, const Contents& contents, const Cutout& grid,
                   const std::vector<Clue>& stated)
{
    static const QRegularExpression usualRules("^$|sudoku|row|latin|数独", anyCase);
    static const QRegularExpression denial(
        R"(rules\s+do(?:\s+not|n.t)\s+apply|\b(?:may|can)\s+(?:\w+\s+)?repeat\w*\s+(?:with)?in\s+(?:\w+\s+)?(?:row|column|box|region))",
        anyCase);
    const QString rules = contents.text(u"rules");
    const bool hasSolution = fitted.publication.solution.has_value();
    if (!hasSolution && (!rules.contains(usualRules) || rules.contains(denial)))
        return;
    const auto adopt = [&](const LayoutPlan& plan) {
        if (bearsOut(fitted, plan))
            fitted.plan = plan;
    };
    const int digitCount = fitted.plan.asDrawn.value().digitCount;
    LayoutPlan plan = fitted.plan;
    for (const Places& region : contents.regions) {
        if (std::ssize(region) <= digitCount)
            plan.regions.push_back(fitted.cutout.cellsOf(region));
    }
    adopt(plan);

    // Where regions leave gaps, a row may pass through several grids.
    plan = fitted.plan;
    plan.asDrawn.value().hasLineHouses =
        !contents.says(u"norowcol") && std::max(grid.rows, grid.columns) <= digitCount
        && (hasSolution || contents.regions.empty() || regionsAreTheGrid(contents));
    adopt(plan);

    for (const ClueKind kind : kindsKnownAsDrawn) {
        if (LayoutPlan{.clues = stated}.has(kind) && grid.places() == fitted.cutout.places()
            && fitted.plan.asDrawn.value().hasLineHouses)
            adopt(fitted.plan.with(kind));
    }
}

} // namespace

std::optional<Grid> Fitted::grid() const
{
    LayoutPlan published = plan;
    published.publication = SharedPublication(publication);
    const auto layout = Layout::make(std::move(published));
    if (!layout)
        return std::nullopt;
    Grid digits(*layout);
    for (const Cell cell : digits.layout().cells())
        digits.set(cell, givens[cell]);
    return digits;
}

Publication publicationOf(const Contents& contents, const Cutout& cutout)
{
    return {.rules = safeText(contents.text(u"rules")).toStdString(),
            .message = safeText(contents.text(u"msgcorrect")).toStdString(),
            .drawings = drawingsOf(contents, cutout),
            .lacksPicture = !contents.text(u"bgimage").isEmpty(),
            .fog = contents.fogIn(cutout)};
}

Result<Fitted, ReadError> fittedAsDrawn(const Contents& contents, const std::vector<Clue>& stated)
{
    const auto longerSideOf = [](const Cutout& cutout) {
        return std::max(cutout.rows, cutout.columns);
    };
    const Cutout grid = gridOf(contents);
    const Cutout& cutout = longerSideOf(contents.whole) > largestSide ? grid : contents.whole;
    if (longerSideOf(cutout) > largestSide)
        return ReadError{.code = ReadError::Code::BoardTooLarge, .found = longerSideOf(cutout)};

    const Alphabet alphabet = alphabetOf(contents, grid);
    Fitted fitted = fittedTo(contents, cutout, alphabet);
    Places toFill = grid.places();
    for (const auto& [place, symbol] : contents.givens) {
        if (!alphabet.digitOf(symbol))
            toFill.erase(place);
    }
    fitted.plan.asDrawn = {cutout.rows, cutout.columns, alphabet.count, cutout.cellsOf(toFill),
                           false};
    addKnownRules(fitted, contents, grid, stated);
    return fitted;
}

std::optional<Fitted> fittedAsSudoku(const Contents& contents)
{
    const Cutout grid = gridOf(contents);
    const Alphabet alphabet{grid.rows};
    const auto isOtherSymbol = [&](const std::pair<const Place, QString>& given) {
        return grid.contains(given.first) && !alphabet.digitOf(given.second);
    };
    if (grid.rows != grid.columns || grid.rows < smallestSide || grid.rows > largestSide
        || contents.says(u"norowcol") || std::ranges::any_of(contents.givens, isOtherSymbol))
        return std::nullopt;
    Fitted fitted = fittedTo(contents, grid, alphabet);
    const auto isFilled = [&](const QString& symbol) { return numberOf(symbol) > 0; };
    const std::optional<StoredSolution>& solution = fitted.publication.solution;
    if (solution ? !solution->emptyCells.empty()
                 : std::ranges::any_of(contents.solution | std::views::values, isFilled))
        return std::nullopt;
    const auto isBeyond = [&](const std::pair<const Place, QString>& entry) {
        return numberOf(entry.second) > grid.rows && !contents.givens.contains(entry.first);
    };
    if (std::ranges::any_of(contents.solution, isBeyond))
        return std::nullopt;
    fitted.plan.regions = sudokuRegionsOf(contents, grid);
    return fitted;
}

} // namespace ninefold::formats::scl
