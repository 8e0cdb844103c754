// Ways to fill a clue that would leave nothing for a cell, a house or another clue.

#include "text/teaching/cell_sum.h"
#include "text/teaching/clues/ways.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <functional>
#include <map>

namespace ninefold {
namespace {

/// The cell, house or other clue that a way to fill the clue may leave with nothing.
struct Neighbor {
    /// A sentence on what it needs, and the words for its being left with nothing.
    QString need;
    QString lack;
    std::function<bool(const CandidateTable&)> survives;
    /// Those of a clue with too many ways to list, so that `need` does not show the harm.
    CellSet unlistedCells{};
};

Neighbor neighborOf(const Requirement& need, ClueDraft& draft)
{
    Drawing& drawing = draft.argument.drawing;
    if (!need.house) {
        drawing.outlines = {{{need.cell}}};
        drawing.mark(draft.board, {need.cell}, draft.layout.digits(), Role::Contrast);
        return {say(Words::tr("The cell %1 must be %2."), need.cell,
                    draft.anyOf(draft.options[need.cell])),
                say(Words::tr("no digit for %1"), need.cell),
                [need](const CandidateTable& left) { return !left[need.cell].empty(); }};
    }
    const CellSet places = draft.board.places(need.digit, *need.house);
    drawing.outlines = {{draft.layout.cellsOf(*need.house)}};
    drawing.mark(places, need.digit, Role::Contrast);
    return {Words::onlyPlaces(draft.layout, *need.house, need.digit, places),
            draft.say(Words::tr("no place for the %1 of %2"), need.digit, *need.house),
            [need, places](const CandidateTable& left) {
                return std::ranges::any_of(
                    places, [&](Cell cell) { return left[cell].contains(need.digit); });
            }};
}

Neighbor neighborOf(ClueId other, ClueDraft& draft)
{
    const CellSet cells = draft.layout.reachOf(other);
    draft.argument.drawing.clues.push_back(other);
    draft.argument.drawing.outlines = {{cells}};
    draft.argument.pattern = rulesOf(draft.argument.drawing.clues, draft.layout);
    draft.display(cells);
    const QString name = draft.nameOf(other);
    const Fillings fillings = Fillings::of({&other, 1}, draft.layout, draft.options).value();
    const QString ways = listOfWays(fillings, draft.board);
    return {ways.isEmpty() ? say(Words::tr("Enough must be left to fill %1."), name)
                           : say(Words::tr("For %1, the cells %2 can only be %3."), name,
                                 cells & draft.board.blankCells(), ways),
            say(Words::tr("no way to fill %1"), name),
            [fillings](const CandidateTable& left) { return fillings.fitInto(left); },
            ways.isEmpty() ? cells : CellSet()};
}

/// The digits of one way, each with its cell, in sorted order.
using Digits = std::vector<Candidate>;

CandidateTable leftBy(Digits digits, Candidate supposed, const ClueDraft& draft)
{
    CandidateTable left = draft.options;
    digits.push_back(supposed);
    for (const auto [cell, digit] : digits) {
        left[cell] = {digit};
        for (const Cell peer : draft.layout.peersOf(cell))
            left[peer].erase(digit);
    }
    return left;
}

bool doesHarm(const Digits& digits, Candidate supposed, const Neighbor& neighbor,
              const ClueDraft& draft)
{
    return !neighbor.survives(leftBy(digits, supposed, draft));
}

/// What one way takes from a clue that cannot do without it. Empty unless that is soon told.
QString sentenceOnHarm(Candidate supposed, const Digits& way, const Neighbor& neighbor,
                       const ClueDraft& draft)
{
    CandidateTable left = leftBy(way, supposed, draft);
    QStringList needs;
    for (const Digit digit : draft.layout.digits()) {
        CellSet cells;
        for (const Cell cell : neighbor.unlistedCells & draft.board.places(digit)) {
            if (left[cell].contains(digit))
                continue;
            left[cell].insert(digit);
            if (neighbor.survives(left)) {
                left[cell].erase(digit);
                cells.insert(cell);
            }
        }
        if (!cells.empty())
            needs << draft.say(Words::tr("%1 at %2"), digit, cells);
    }
    const QString list = needs.join(Words::tr("; "));
    if (needs.empty() || Words::widthOf(list) > 2 * longestList)
        return {};
    return draft.say(Words::tr("For example, one way with %1 at %2 rules out %3, and the other "
                               "clue cannot lose all of those at once."),
                     supposed.digit, supposed.cell, list);
}

/// The other digits of each way that has the candidate.
std::vector<Digits> waysWith(Candidate supposed, const Fillings& fillings,
                             const CandidateBoard& board)
{
    std::vector<Digits> ways;
    for (std::size_t index = 0; index < fillings.size(); ++index) {
        Digits way;
        for (std::size_t place = 0; const Cell cell : fillings.cells())
            way.push_back({cell, fillings[index][place++]});
        std::erase_if(way, [&board](Candidate each) { return !board.has(each); });
        std::ranges::sort(way);
        if (std::erase(way, supposed) > 0)
            ways.push_back(way);
    }
    return ways;
}

/// "9 at r2c1 and 7 at r2c3; or 8 at r2c3": of each way, just the digits that do the harm. Empty if
/// the candidate does it alone.
QString harmfulDigitsOf(Candidate supposed, std::vector<Digits> ways, const Neighbor& neighbor,
                        const ClueDraft& draft)
{
    Digits common = ways.front();
    for (const Digits& way : ways)
        std::erase_if(common,
                      [&way](Candidate each) { return !std::ranges::binary_search(way, each); });
    if (doesHarm(common, supposed, neighbor, draft))
        ways = {common};
    QStringList choices;
    bool areSingle = true;
    while (!ways.empty()) {
        Digits harmful = ways.front();
        QStringList words;
        for (const Candidate each : ways.front()) {
            Digits fewer = harmful;
            std::erase(fewer, each);
            if (doesHarm(fewer, supposed, neighbor, draft))
                harmful = fewer;
            else
                words << draft.say(Words::tr("%1 at %2"), each.digit, each.cell);
        }
        std::erase_if(ways, [&](const Digits& way) { return std::ranges::includes(way, harmful); });
        choices << Words::allOf(words);
        areSingle &= words.size() == 1;
    }
    return areSingle ? Words::anyOf(choices) : choices.join(Words::tr("; or "));
}

} // namespace

Argument argumentOf(const ClueClashPattern& clash, const FoundStep& found)
{
    ClueDraft draft(found, {clash.clue}, found.layout().reachOf(clash.clue));
    const Neighbor neighbor =
        std::visit([&](const auto& each) { return neighborOf(each, draft); }, clash.neighbor);
    const QString name = draft.nameOf(clash.clue);
    Argument& argument = draft.argument;
    argument.where = say(
        Words::tr("Look at %1, and at what its digits would leave for the cells around it."), name);
    argument.pattern = Words::paragraph({argument.pattern, neighbor.need});
    argument.recap = neighbor.need;
    draft.display(draft.cells);

    const Fillings fillings = Fillings::of({&clash.clue, 1}, draft.layout, draft.options).value();
    for (const Cell cell : draft.untoldCells()) {
        std::map<QString, DigitSet> alike;
        DigitSet tooLong;
        for (const Digit digit : draft.reasons.untoldAt(cell)) {
            const QString harmful = harmfulDigitsOf(
                {cell, digit}, waysWith({cell, digit}, fillings, draft.board), neighbor, draft);
            (Words::widthOf(harmful) > 2 * longestList ? tooLong : alike[harmful]).insert(digit);
        }
        for (const auto& [harmful, digits] : alike) {
            const Candidate first{cell, digits.first()};
            const QString outcome =
                harmful.isEmpty()
                    ? say(Words::tr("If %1 were %2, that would %3."), cell, draft.anyOf(digits),
                          say(Words::tr("leave %1"), neighbor.lack))
                    : say(Words::tr("If %1 were %2, %3 would need %4, and that would leave %5."),
                          cell, draft.anyOf(digits), name, harmful, neighbor.lack);
            const Digits way = waysWith(first, fillings, draft.board).front();
            draft.reasons.tell(
                Words::paragraph({outcome, sentenceOnHarm(first, way, neighbor, draft)}), {cell},
                digits);
        }
        draft.reasons.tell(say(Words::tr("Every way to fill %1 with %2 at %3 would leave %4."),
                               name, draft.anyOf(tooLong), cell, neighbor.lack),
                           {cell}, tooLong);
    }
    return draft.finished();
}

} // namespace ninefold
