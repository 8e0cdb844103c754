#include "fact_checker.h"

#include "clue_statement.h"
#include "core/rules.h"
#include "solver/solver.h"
#include "text/teaching/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <iterator>

namespace ninefold::test {
namespace {

bool listsTheEliminations(const Statement& whole)
{
    static const QRegularExpression part("([^;]+) from ([^;]+)");
    std::vector<Candidate> listed;
    for (const auto& match : part.globalMatch(whole.match.captured(1))) {
        const Statement each{match, whole.step, whole.board};
        for (const Cell cell : each.cells(2)) {
            for (const Digit digit : each.digits(1))
                listed.push_back({cell, digit});
        }
    }
    std::ranges::sort(listed);
    return listed == whole.step.eliminations;
}

/// "45 − 37 + 4" or "2 × 45", from left to right.
int valueOf(const QString& terms)
{
    const QStringList words = terms.split(' ');
    int value = words.front().toInt();
    for (qsizetype index = 1; index < words.size(); index += 2) {
        const int term = words[index + 1].toInt();
        value = words[index] == "×" ? value * term : value + (words[index] == "+" ? term : -term);
    }
    return value;
}

/// The cells of a lettered set, as the text lists them.
CellSet setNamed(const QString& letter, const Statement& whole)
{
    const QRegularExpression contents("Set " + letter + R"( \(([^)]*)\))");
    return Statement{contents.match(whole.text), whole.step, whole.board}.cells(1);
}

/// Follows "B loses 3 and needs 7; C loses 7 and needs 5" from set to set, with none left out.
bool handsOverFromSetToSet(const Statement& whole)
{
    static const QRegularExpression handover(R"((\w) loses (\w) and needs (\w))");
    const CandidateBoard& board = whole.board;
    const CellSet first = setNamed(whole.match.captured(1), whole);
    CellSet cells = first;
    Digit held = whole.digit(3);
    for (const auto& match : handover.globalMatch(whole.match.captured(4))) {
        const Statement each{match, whole.step, board};
        const CellSet next = setNamed(match.captured(1), whole);
        const bool isTied = board.layout()
                                .seeingAll(board.places(held) & cells)
                                .containsAll(board.places(held) & next);
        if (each.digit(2) != held || !isTied || board.candidates(next).size() != next.size() + 1
            || !board.candidates(next).containsAll({held, each.digit(3)}))
            return false;
        cells = next;
        held = each.digit(3);
    }
    return held == whole.digit(2)
           && std::ranges::all_of(whole.step.eliminations, [&](Candidate gone) {
                  return board.layout().peersOf(gone.cell).containsAll(board.places(gone.digit)
                                                                       & (first | cells));
              });
}

bool takesEachDigitFromItsPetal(const Statement& whole)
{
    static const QRegularExpression loss(R"(the (\w) from (\w))");
    const Cell stem = whole.cells(1).first();
    DigitSet taken;
    for (const auto& match : loss.globalMatch(whole.match.captured(2))) {
        const Digit digit = Statement{match, whole.step, whole.board}.digit(1);
        const CellSet places = whole.board.places(digit) & setNamed(match.captured(2), whole);
        taken.assign(digit,
                     !places.empty() && whole.board.layout().peersOf(stem).containsAll(places));
    }
    return taken == whole.board.candidates(stem);
}

/// In a Sue de Coq: the cells have a digit each, if those that the text lets come twice do so.
bool hasJustEnoughDigits(const Statement& whole)
{
    static const QRegularExpression contents(R"(Set \w \(([^)]*)\))");
    CellSet cells;
    for (const auto& match : contents.globalMatch(whole.text))
        cells |= Statement{match, whole.step, whole.board}.cells(1);
    return cells.size() == whole.number(2)
           && whole.board.candidates(cells).size() + whole.digits(1).size() == cells.size();
}

bool hasNoSetWith(Digit digit, const Cage& cage, const CandidateBoard& board)
{
    const CandidateBoard bare(board.digits());
    const auto ways = waysToMake(bare, cage.cells & bare.blankCells(),
                                 *cage.sum - sumOf(bare.digits(), cage.cells));
    return std::ranges::none_of(
        ways, [digit](const Terms& way) { return std::ranges::count(way, digit.value()) > 0; });
}

/// By the digits on the board alone.
bool isForbidden(Candidate candidate, const QString& noun, const CandidateBoard& board)
{
    const Layout& layout = board.layout();
    return std::ranges::any_of(layout.constraintsAt(candidate.cell), [&](ConstraintId id) {
        const ClueId clue = layout.constraint(id).clue;
        CandidateTable options = CandidateBoard(board.digits()).options();
        options[candidate.cell] = {candidate.digit};
        return Words::nounOf(layout.clue(clue)) == noun
               && !narrowFully(layout.constraintsOf(clue), options);
    });
}

/// Whether the cell sees the digit by one of the moves that are named, or else by an area.
bool sees(Candidate candidate, const Grid& digits, const QString& moves)
{
    const Layout& layout = digits.layout();
    const Cage* cage = layout.cageOf(candidate.cell);
    CellSet reach = layout.housePeersOf(candidate.cell) | (cage ? cage->cells : CellSet());
    for (const auto& [clue, area] : layout.distinctSets())
        reach |=
            area.contains(candidate.cell) && !layout.clue(clue).cells.empty() ? area : CellSet();
    return std::ranges::any_of(digits.cellsWith(candidate.digit), [&](Cell other) {
        return moves.isEmpty() ? reach.contains(other)
                               : std::ranges::any_of(moves.split(" or "), [&](const QString& move) {
                                     return areRivals(candidate, {other, candidate.digit},
                                                      "by a " + move, layout);
                                 });
    });
}

/// Each other empty cell of the house has one of the reasons that are given, and rightly.
bool rulesOutEveryOtherPlace(const Statement& whole)
{
    const CandidateBoard& board = whole.board;
    const Digit digit = whole.digit(1);
    const CellSet earlier = whole.within(3, "Not at <C>, where earlier").cells(1);
    const QString moves = whole.within(3, "Not a ([^.]*) away from").match.captured(1);
    const CellSet ofCages = whole.within(3, R"(Not in (the \d.*), whose sum)").cells(1);
    const bool namesPeers = whole.match.captured(3).contains("shares a");
    const CellSet others =
        (whole.area(2) & board.blankCells()).without(whole.step.placements[0].cell);
    CellSet forbidden;
    for (const Statement& each : whole.each(3, "Not at <C>, where the ([^.]*) forbids")) {
        for (const Cell cell : each.cells(1))
            forbidden.assign(cell, isForbidden({cell, digit}, each.match.captured(2), board));
    }
    return others.containsAll(earlier) && std::ranges::all_of(others, [&](Cell cell) {
               const Cage* cage = board.layout().cageOf(cell);
               if (!legalDigits(board.digits(), cell).contains(digit))
                   return !earlier.contains(cell)
                          && ((namesPeers && sees({cell, digit}, board.digits(), {}))
                              || (!moves.isEmpty() && sees({cell, digit}, board.digits(), moves)));
               if (cage && cage->cells.intersects(ofCages))
                   return hasNoSetWith(digit, *cage, board);
               return (earlier | forbidden).contains(cell) && !board.has({cell, digit});
           });
}

bool rulesOutEveryOtherDigit(const Statement& whole)
{
    const CandidateBoard& board = whole.board;
    const Cell cell = Cell::at(whole.number(1) - 1, whole.number(2) - 1);
    DigitSet seen;
    for (const Statement& each :
         whole.each(3, R"((?:Its [a-z, ]+ already has|It sees) <D>(?: by a ([^.]*))?)")) {
        for (const Digit digit : each.digits(1))
            seen.assign(digit, sees({cell, digit}, board.digits(), each.match.captured(2)));
    }
    DigitSet forbidden;
    for (const Statement& each : whole.each(3, "The ([^.]*) forbids <D>")) {
        for (const Digit digit : each.digits(2))
            forbidden.assign(digit, isForbidden({cell, digit}, each.match.captured(1), board));
    }
    const DigitSet bySum = whole.within(3, R"(add up to \d+ with <D>)").digits(1);
    const DigitSet earlier = whole.within(3, "have ruled out <D>").digits(1);
    return board.layout().digits() - seen == legalDigits(board.digits(), cell)
           && board.layout().digits() - seen - bySum - forbidden - earlier == whole.digits(4)
           && std::ranges::all_of(bySum, [&](Digit digit) {
                  return hasNoSetWith(digit, *board.layout().cageOf(cell), board);
              });
}

std::vector<Form> formsOfPatterns()
{

    return {
        {R"(Remove (.*)\.$)", listsTheEliminations},
        {R"(Put <D> in row (\d+), column (\d+)\.$)",
         [](S s) {
             const Cell cell = Cell::at(s.number(2) - 1, s.number(3) - 1);
             return s.step.placements == std::vector<Candidate>{{cell, s.digit(1)}};
         }},
        {"<H> lacks only the <D>",
         [](S s) { return !s.board.digits().cellsWith(s.digit(2)).intersects(s.area(1)); }},
        {R"(Put <D> at <C>\.$)",
         [](S s) {
             return s.step.placements == std::vector<Candidate>{{s.cells(2).first(), s.digit(1)}};
         }},
        {R"((?:Its|As for \w+, its) [a-z, ]+ already has <D>[.,].* Put )",
         [](S s) {
             return std::ranges::all_of(s.digits(1), [&s](Digit digit) {
                 return sees({s.step.placements.at(0).cell, digit}, s.board.digits(), {});
             });
         }},
        {R"(Where can the <D> of <H> go\?(.*)just one place)", rulesOutEveryOtherPlace},
        {R"(What can go at row (\d+), column (\d+)\? (.*)That leaves only the <D>)",
         rulesOutEveryOtherDigit},
        {R"(In <H>, every place that is left for the <D> lies in <H>\.)",
         [](S s) { return s.area(3).containsAll(s.places(s.digits(2), s.area(1))); }},
        {R"(In <H>, every place that is left for the <D> lies in the \d+ cage at <C>\.)",
         [](S s) { return s.cage(3).cells.containsAll(s.places(s.digits(2), s.area(1))); }},
        {R"(There are three of each digit in <H>, and the two windows there)",
         [](S s) {
             const Layout& layout = s.board.layout();
             const HouseSet windows = layout.housesMadeBy(ClueKind::Windows);
             return s.area(1).size() == 27 && (layout.cellsOfAll(windows) & s.area(1)).size() == 18;
         }},
        {R"(set A \(<C>\).*No cell of set A can be <D>)",
         [](S s) {
             return std::ranges::none_of(s.digits(2), [&s](Digit digit) {
                 return (s.board.places(digit) | s.board.digits().cellsWith(digit))
                     .intersects(s.cells(1));
             });
         }},
        {R"(set A \(<C>\).*set B \(<C>\).*no room for another <D>, and set B has as many)",
         [](S s) {
             return std::ranges::all_of(s.digits(3), [&s](Digit digit) {
                 const CellSet holders = s.board.digits().cellsWith(digit);
                 return s.places({digit}, s.cells(1)).empty()
                        && (holders & s.cells(1)).size() == (holders & s.cells(2)).size();
             });
         }},
        {R"(In <H>, the <D> fits only at <C>\.)",
         [](S s) { return s.places(s.digits(2), s.area(1)) == s.cells(3); }},
        {R"(In <H>, the <D> fits only in <H>\.)",
         [](S s) { return s.area(3).containsAll(s.places(s.digits(2), s.area(1))); }},
        {"In <H>, the <D> fits only in <H>, apart from [a-z :]+<C>",
         [](S s) { return s.places(s.digits(2), s.area(1)) - s.area(3) == s.cells(4); }},
        {"the digits <D> fit nowhere but at <C>",
         [](S s) { return s.digits(1).size() == s.cells(2).size(); }},
        {"the cells <C> have no candidates but <D>",
         [](S s) { return s.board.candidates(s.cells(1)) == s.digits(2); }},
        {R"(Set \w \(<C>\) has only <D>)",
         [](S s) { return s.board.candidates(s.cells(1)) == s.digits(2); }},
        {R"(If (\w) has no <D>, it needs its <D>\. Then ([^.]*)\.)", handsOverFromSetToSet},
        {R"(The stem, <C>.* The stem takes ([^.]*)\.)", takesEachDigitFromItsPetal},
        {R"((?:none can repeat|Only <D> can come twice[^.]*)\. That is just enough digits for (\d+))",
         hasJustEnoughDigits},
        {R"(Each of <C> is <D>, and each sees the next\..* an even number of cells)",
         [](S s) { return s.cells(1).size() % 2 == 0; }},
        {R"(<C> (?:held only|is a given).* Apart from <D>, the corners have only <D>\.)",
         [](S s) {
             return s.board.candidates(s.cells(1) & s.board.blankCells()) - s.digits(2)
                    == s.digits(3);
         }},
        {R"(If <C> held only.* must go at <C>\. The other two corners have only <D>)",
         [](S s) { return s.digits(3).containsAll(s.board.candidates(s.cells(1) - s.cells(2))); }},
        {"Each of <C> is <D>", [](S s) { return s.board.candidates(s.cells(1)) == s.digits(2); }},
        {R"(If <C> is <D>, then <C> is <D>\. If it is <D>, then <C> is <D>\.)",
         [](S s) {
             return s.board.candidates(s.cells(3)) == (s.digits(2) | s.digits(4))
                    && s.board.candidates(s.cells(6)) == (s.digits(5) | s.digits(7))
                    && s.removesOnly(s.digits(4), s.cells(3) | s.cells(6));
         }},
        {"Since <C> share <H>", [](S s) { return s.area(2).containsAll(s.cells(1)); }},
        {"So <C> is <D>, and a cell that sees both",
         [](S s) { return s.removesOnly(s.digits(2), s.cells(1)); }},
        {R"(the <D> fits only at <C>\. In <H>, all its places lie in <H>\.)",
         [](S s) { return s.area(4).containsAll(s.places(s.digits(1), s.area(3))); }},
        {"a cell of <H> that sees <C> cannot",
         [](S s) {
             return s.area(1).contains(s.step.eliminations[0].cell)
                    && s.removesOnly(s.board.layout().digits(), s.cells(2));
         }},
        {"If <C> were both <D>, .* So one of them is <D>",
         [](S s) { return s.removesOnly(s.digits(3), s.cells(1)); }},
        {"The digits <D> must alternate along the path.*, so its ends, <C>",
         [](S s) { return s.removesOnly(s.digits(1), s.cells(2)); }},
        {R"(one of the ends, <C>, must be <D>\. A cell that sees both ends)",
         [](S s) { return s.removesOnly(s.digits(2), s.cells(1)); }},
        {R"(So either <C> is <D>, or <C> is <D>\. Either way)",
         [](S s) {
             return std::ranges::all_of(s.step.eliminations, [&s](Candidate gone) {
                 return std::ranges::all_of(std::array{1, 3}, [&](int end) {
                     return gone.digit == s.digit(end + 1)
                                ? s.board.layout().peersOf(gone.cell).containsAll(s.cells(end))
                                : s.cells(end) == CellSet{gone.cell};
                 });
             });
         }},
        {"If <C> is not <D>, then <C> is <D>: the cell has no other",
         [](S s) {
             return s.cells(1) == s.cells(3)
                    && s.board.candidates(s.cells(1)) == (s.digits(2) | s.digits(4));
         }},
        {"If <C> (?:is|are) not <D>, then <C> is <D>: the <D> of <H> has no other",
         [](S s) { return s.places(s.digits(5), s.area(6)) == (s.cells(1) | s.cells(3)); }},
        {"If <C> is <D>, then <C> (?:is|are) not <D>: there is only one <D> in <H>",
         [](S s) { return s.area(6).containsAll(s.cells(1) | s.cells(3)); }},
        {"With <D> ruled out, the cell has one candidate left: <C> is <D>",
         [](S s) { return s.board.candidates(s.cells(2)) - s.digits(1) == s.digits(3); }},
        {"With <C> ruled out, the <D> of <H> has one place left: <C>",
         [](S s) { return s.places(s.digits(2), s.area(3)) - s.cells(1) == s.cells(4); }},
        {"The <D> of <H> must go at <C>",
         [](S s) { return s.cells(3).containsAll(s.places(s.digits(1), s.area(2))); }},
        {R"((\d+(?: [−+×] \d+)+) = (\d+))",
         [](S s) { return valueOf(s.match.captured(1)) == s.number(2); }},
        {R"(the (\d+) cage at <C>)",
         [](S s) {
             return std::ranges::any_of(s.board.layout().clues(), [&s](const Clue& clue) {
                 return clue.kind == ClueKind::Cage && clue.value == s.number(1)
                        && clue.cells.front() == s.cell(2);
             });
         }},
        {R"(The digits 1 to \d+ fill (?:each of )?<H>, so \w+ adds? up to (?:[^=.]*= )?(\d+)\.)",
         [](S s) { return s.area(1).size() * (s.board.layout().side() + 1) == 2 * s.number(2); }},
        {R"(fill (?:each of )?<H>, .* (Whole cages inside|The cages that cover this area) make (?:[^=.]*= )?(\d+)\.)",
         [](S s) {
             int sum = 0;
             for (const Cage& cage : s.board.layout().cages()) {
                 const bool counts = s.match.captured(2).startsWith("Whole")
                                         ? s.area(1).containsAll(cage.cells)
                                         : s.area(1).intersects(cage.cells);
                 sum += counts ? *cage.sum : 0;
             }
             return sum == s.number(3);
         }},
        {R"(fill (?:each of )?<H>, .* the (innie|outie)\. [^=]*= (\d+)\.)",
         [](S s) {
             const auto [cell, digit] = s.step.placements.at(0);
             return s.area(1).contains(cell) == (s.match.captured(2) == "innie")
                    && digit.value() == s.number(3);
         }},
        {R"(= (\d+) (?:for|too much, which must be what sticks out at) <C>\.)",
         [](S s) { return sumOf(solve(s.board.digits()).solution, s.cells(2)) == s.number(1); }},
        {R"(set \w \(<C>\) must hold the same digits as set \w \(<C>\))",
         [](S s) {
             const Grid solution = solve(s.board.digits()).solution;
             return std::ranges::all_of(s.board.layout().digits(), [&](Digit digit) {
                 const CellSet holders = solution.cellsWith(digit);
                 return (holders & s.cells(1)).size() == (holders & s.cells(2)).size();
             });
         }},
        {"<C> must be <D>. So a cell", [](S s) { return s.removesOnly(s.digits(2), s.cells(1)); }},
    };
}

const std::vector<Form>& forms()
{
    static const std::vector<Form> all = [] {
        std::vector<Form> joined;
        for (const auto some :
             {formsOfPatterns, formsOfSums, formsOfClues, formsOfClueSums, formsOfWays})
            std::ranges::move(some(), std::back_inserter(joined));
        return joined;
    }();
    return all;
}

/// Those whose text must give a reason for each candidate that goes.
bool needsReasons(const Step& step)
{
    if (std::holds_alternative<ClueLockPattern>(step.pattern))
        return step.placements.empty();
    if (std::visit([](const auto& pattern) { return requires { pattern.targets; }; }, step.pattern))
        return true;
    const auto* lock = std::get_if<CageLockPattern>(&step.pattern);
    return step.technique == Technique::CageCombinations
           || step.technique == Technique::InniesOuties || step.technique == Technique::CageClash
           || step.technique == Technique::WidePointing || (lock && !lock->cageNeedsIt);
}

} // namespace

QStringList FactChecker::falsehoods(const QString& text, const Step& step,
                                    const CandidateBoard& board)
{
    QStringList untrue;
    std::vector<Candidate> unexplained =
        needsReasons(step) ? step.eliminations : std::vector<Candidate>();
    for (const Form& form : forms()) {
        for (const QRegularExpressionMatch& match : form.expression.globalMatch(text)) {
            m_usedForms.insert(form.sentence);
            const Statement statement{match, step, board, text};
            if (!form.holds(statement))
                untrue.append(match.captured());
            std::erase_if(unexplained, [&](Candidate gone) {
                return form.accountsFor && form.accountsFor(statement, gone);
            });
        }
    }
    if (!unexplained.empty())
        untrue.append("a candidate goes without a reason");
    const bool hasResult = text.contains(step.placements.empty() ? " Remove " : " Put ");
    return hasResult ? untrue : untrue << "no result";
}

QStringList FactChecker::unusedForms() const
{
    QStringList unused;
    for (const Form& form : forms()) {
        if (!m_usedForms.contains(form.sentence))
            unused.append(form.sentence);
    }
    return unused;
}

} // namespace ninefold::test
