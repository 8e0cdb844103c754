// Holds lists of ways, trials and links by clues against plain searches.

#include "clue_statement.h"

namespace ninefold::test {
namespace {

bool isUnlisted(S s, Candidate gone)
{
    const CellSet cells = s.cells(1);
    const auto index = std::ranges::distance(cells.begin(), std::ranges::find(cells, gone.cell));
    return cells.contains(gone.cell) && std::ranges::none_of(s.ways(2), [&](const Terms& way) {
               return way[index] == gone.digit.value();
           });
}

/// Each digit that is said to be forced is a candidate, and in a cell of its own.
bool forcesCandidates(S s, int course)
{
    CellSet cells;
    return std::ranges::all_of(s.each(course, R"(\b([1-9A-G]) at (r\d+c\d+))"), [&](S each) {
        const bool isNew = !cells.contains(each.cell(2));
        cells.insert(each.cell(2));
        return isNew && s.board.has({each.cell(2), each.digit(1)});
    });
}

/// Whether the digits leave a clash's neighbor nothing, as the words in `lack` say.
bool harms(S s, int lack, const std::vector<Candidate>& digits)
{
    const Layout& layout = s.board.layout();
    CandidateTable left = s.board.options();
    for (const auto [cell, digit] : digits) {
        for (const Cell peer : layout.peersOf(cell))
            left[peer].erase(digit);
        left[cell] = {digit};
    }
    if (const Statement cell = s.within(lack, "^no digit for <C>"); cell.match.hasMatch())
        return left[cell.cell(1)].empty();
    if (const Statement house = s.within(lack, "^no place for the <D> of <H>");
        house.match.hasMatch())
        return std::ranges::none_of(house.area(2),
                                    [&](Cell cell) { return left[cell].contains(house.digit(1)); });
    const ClueId other = std::get<ClueId>(std::get<ClueClashPattern>(s.step.pattern).neighbor);
    const Step onOther{.pattern = FillingsPattern{{other}}};
    return !canFill({s.match, onOther, s.board}, left);
}

/// Each choice does the harm, and there is no way without any of them.
bool clashesInEachWay(S s)
{
    std::vector<std::vector<Candidate>> choices;
    const QString all = s.match.captured(3);
    for (const QString& choice :
         all.split(expressionOf(all.contains(" and ") ? "; or " : ", | or "))) {
        choices.emplace_back();
        for (const Statement& each : s.about(choice, "(.*)").each(1, R"((\w) at (r\d+c\d+))"))
            choices.back().push_back({each.cell(2), each.digit(1)});
    }
    const CellSet cells = s.board.layout().reachOf(std::get<ClueClashPattern>(s.step.pattern).clue);
    return std::ranges::all_of(s.digits(2), [&](Digit digit) {
        CandidateTable options = s.board.options();
        options[s.cell(1)] = {digit};
        const auto hasAChoice = [&](const Terms& way) {
            return std::ranges::any_of(choices, [&](std::vector<Candidate> choice) {
                choice.push_back({s.cell(1), digit});
                return harms(s, 4, choice) && std::ranges::all_of(choice, [&](Candidate each) {
                           return way[std::ranges::distance(cells.begin(),
                                                            std::ranges::find(cells, each.cell))]
                                  == each.digit.value();
                       });
            });
        };
        return std::ranges::all_of(waysAt(s, cells, options), hasAChoice);
    });
}

bool cannotDoWithout(S s)
{
    CandidateTable left = s.board.options();
    for (const Statement& each : s.each(1, R"((\w) at <C>)")) {
        for (const Cell cell : each.cells(2))
            left[cell].erase(each.digit(1));
    }
    const ClueId other = std::get<ClueId>(std::get<ClueClashPattern>(s.step.pattern).neighbor);
    const Step onOther{.pattern = FillingsPattern{{other}}};
    return !canFill({s.match, onOther, s.board}, left);
}

bool endsBadly(S s)
{
    if (s.step.technique != Technique::ClueClash)
        return forcesCandidates(s, 3) && !canFillWith(s, 1, 2);
    return std::ranges::all_of(s.digits(2),
                               [&s](Digit digit) { return harms(s, 4, {{s.cell(1), digit}}); });
}

/// "If r1c1 is 5 and r1c2 is not 3, then r1c3 is not 4.", by a clue that is on the last cell.
bool followsByAClue(S s)
{
    const Layout& layout = s.board.layout();
    CandidateTable known = s.board.options();
    const Candidate claimed{s.cell(2), s.digit(4)};
    const bool holds = s.match.captured(3).isEmpty();
    for (const Statement& fact : s.each(1, R"((r\d+c\d+) is (not )?<D>)")) {
        const bool isSo = fact.match.captured(2).isEmpty();
        if (isSo && !holds && fact.digit(3) == claimed.digit
            && layout.clueParting(fact.cell(1), claimed.cell))
            return true;
        known[fact.cell(1)] = isSo ? fact.digits(3) : known[fact.cell(1)] - fact.digits(3);
    }
    known[claimed.cell] =
        holds ? known[claimed.cell].without(claimed.digit) : DigitSet{claimed.digit};
    return std::ranges::any_of(layout.constraintsAt(claimed.cell), [&](ConstraintId id) {
        const Step onIt{.pattern = CluePattern{{id}}};
        return !canFill({s.match, onIt, s.board}, known);
    });
}

} // namespace

std::vector<Form> formsOfWays()
{
    return {
        {R"(In this order, <C> can only be <W>\.)",
         [](S s) { return waysAt(s, s.cells(1), s.board.options()) == s.ways(2); }, isUnlisted},
        {R"(to have a digit, the ends <C> can only be <W>\.)",
         [](S s) {
             return std::ranges::includes(s.ways(2), waysAt(s, s.cells(1), s.board.options()));
         },
         [](S s, Candidate gone) {
             return !s.cells(1).contains(gone.cell) || isUnlisted(s, gone);
         }},
        {R"(If <C> were <D>, that would (?:force ([^.]*), and )?leave ([^.]*)\.)", endsBadly,
         names<1, 2>},
        {R"(If <C> were <D>, the [^.]* would need (\w at [^.]*), and that would leave ([^.]*)\.)",
         clashesInEachWay, names<1, 2>},
        {R"(rules out ([^.]*), and the other clue cannot lose all)", cannotDoWithout},
        {R"(If <C> were <D>, no candidate of \w+ would go with it)",
         [](S s) { return !canFillWith(s, 1, 2); }, names<1, 2>},
        {R"((?:However the other cells are filled,|the ends can still be allow) <D> at <C>)",
         [](S s) { return !canFillWith(s, 2, 1); }, names<2, 1>},
        {R"(Every way to fill [^.]* with <D> at <C> would leave)",
         [](S s) { return canFillWith(s, 2, 1); }, names<2, 1>},
        {R"(If (r\d[^.:]*), then (r\d+c\d+) is (not )?<D>\.(?! If it is))", followsByAClue},
    };
}

} // namespace ninefold::test
