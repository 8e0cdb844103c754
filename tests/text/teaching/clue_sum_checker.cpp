// Holds what a text says of arrows, sandwiches and other sums against the board.

#include "clue_statement.h"
#include "core/digit_sums.h"
#include "core/rules.h"
#include "solver/solver.h"

#include <numeric>

namespace ninefold::test {
namespace {

/// "2 × r1c1 + r1c2 + 5"
struct Formula {
    std::map<Cell, int> weights;
    int constant = 0;

    Formula(const QString& text, S s)
    {
        for (const QString& term : text.split(" + ")) {
            const Statement parts = s.about(term, R"((?:(\d+) × )?<C>)");
            if (parts.match.hasMatch())
                weights[parts.cell(2)] = std::max(1, parts.number(1));
            else
                constant += term.toInt();
        }
    }

    /// All that it can be, with no digit twice among peers.
    [[nodiscard]] std::set<int> valuesOn(const CandidateBoard& board) const
    {
        CellSet blanks;
        int known = constant;
        for (const auto& [cell, weight] : weights) {
            blanks.assign(cell, board.digits().isBlank(cell));
            known += blanks.contains(cell) ? 0 : weight * board.digits().digitAt(cell).value();
        }
        std::set<int> values;
        for (const Terms& way : waysToMake(board, blanks, {})) {
            int value = known;
            for (std::size_t index = 0; const Cell cell : blanks)
                value += weights.at(cell) * way[index++];
            values.insert(value);
        }
        return values;
    }

    /// Too many ways to go through are left to the check of the conclusion.
    [[nodiscard]] bool isLong() const { return weights.size() > 5; }
};

std::set<int> numbersIn(S s, int group)
{
    std::set<int> numbers;
    for (const Statement& each : s.each(group, R"((\d+))"))
        numbers.insert(each.number(1));
    return numbers;
}

/// Each "r1c1 + r1c2 is at least 1+2 = 3" is true on the board.
bool limitsHold(S s, int group, const CandidateBoard& board)
{
    const auto clauses = s.each(group, R"(<F> is (at least |at most )?(?:([\d+]+) = )?(\d+))");
    return !clauses.empty() && std::ranges::all_of(clauses, [&](S clause) {
        const Formula formula(clause.match.captured(1), s);
        const QString limit = clause.match.captured(2);
        const int told = clause.number(4);
        int terms = 0;
        for (const QString& term : clause.match.captured(3).split('+'))
            terms += term.toInt();
        return (terms == 0 || terms == told)
               && (formula.isLong() || std::ranges::all_of(formula.valuesOn(board), [&](int value) {
                       return limit == "at least "
                                  ? value >= told
                                  : value <= told && (!limit.isEmpty() || value == told);
                   }));
    });
}

/// For "Since ..., r1c1 is at most 9 − 3 = 6", whose last number is in group 4.
bool isOutOfReach(S s, Candidate gone)
{
    const QString limit = s.match.captured(3);
    const int beyond = gone.digit.value() - s.number(4);
    return s.cells(2).contains(gone.cell)
           && (limit == "at least " ? beyond < 0 : beyond > 0 || (limit.isEmpty() && beyond < 0));
}

bool isImpossibleBeyond(S s)
{
    return std::ranges::all_of(s.cells(2), [&s](Cell cell) {
        CandidateTable options = s.board.options();
        for (const Digit digit : s.options(cell))
            options[cell].assign(digit, isOutOfReach(s, {cell, digit}));
        return !canFill(s, options);
    });
}

CandidateBoard withItsDigit(S s)
{
    CandidateBoard board = s.board;
    board.place({s.cell(1), s.digit(2)});
    return board;
}

DigitSet crustsOf(S s)
{
    return {Digit(1), Digit(s.board.layout().side())};
}

/// How many cells can lie between the crusts.
std::set<int> widthsOf(S s)
{
    const int side = s.board.layout().side();
    std::set<int> widths;
    for (unsigned bits = 0; bits < 1U << (side - 2); ++bits) {
        if (const auto set = DigitSet::fromBits(bits << 1); sumOf(set) == clueOf(s).value)
            widths.insert(set.size());
    }
    return widths;
}

CellSet cellsOpposite(Cell cell, S s)
{
    CellSet cells;
    for (const Cell other : clueOf(s).cells) {
        const auto [rows, columns] = cell.offsetTo(other);
        cells.assign(other, widthsOf(s).contains(std::abs(rows + columns) - 1));
    }
    return cells;
}

bool canBeCrusts(CellSet cells, S s)
{
    CandidateTable options = s.board.options();
    for (const Cell cell : cells)
        options[cell] &= crustsOf(s);
    return canFill(s, options);
}

/// The cells that "r1c1 cannot be 9, and the digits on the way to r1c5 cannot make 7" rules out.
/// None if it is untrue.
CellSet cellsFailing(S s, int clauses, Cell crust)
{
    const Statement unfit = s.within(clauses, "<C> cannot be <D>");
    CellSet missing;
    for (const Statement& each : s.each(clauses, R"(on the way to (r\w+(?:(?:, | or )r\d\w+)*))"))
        missing |= each.cells(1);
    const bool isTrue =
        std::ranges::none_of(unfit.cells(1),
                             [&](Cell cell) { return s.options(cell).intersects(unfit.digits(2)); })
        && std::ranges::none_of(missing, [&](Cell cell) { return canBeCrusts({crust, cell}, s); });
    return isTrue ? unfit.cells(1) | missing : CellSet();
}

bool isLostByCounting(S s, Candidate gone)
{
    const Cell crust = s.cell(1);
    const CellSet left = s.cells(2) - cellsFailing(s, 3, crust);
    if (!crustsOf(s).contains(gone.digit))
        return left == CellSet{gone.cell};
    return gone.cell != crust
           && (!left.contains(gone.cell) || s.options(crust) == DigitSet{gone.digit});
}

std::vector<CellSet> placesIn(S s)
{
    std::vector<CellSet> places;
    for (const Statement& pair : s.each(1, R"((r\w+ and r\w+))"))
        places.push_back(pair.cells(1));
    return places;
}

bool missesNoPlace(S s)
{
    const std::vector<CellSet> places = placesIn(s);
    return std::ranges::all_of(clueOf(s).cells, [&](Cell cell) {
        return std::ranges::all_of(cellsOpposite(cell, s), [&](Cell other) {
            return std::ranges::count(places, CellSet{cell, other}) > 0
                   || !canBeCrusts({cell, other}, s);
        });
    });
}

bool isLostByThePlaces(S s, Candidate gone)
{
    return std::ranges::none_of(placesIn(s), [&](CellSet pair) {
        if (!crustsOf(s).contains(gone.digit))
            return !pair.contains(gone.cell);
        return pair.contains(gone.cell)
               && s.options(pair.without(gone.cell).first())
                      .intersects(crustsOf(s).without(gone.digit));
    });
}

/// The sum of the solution is among those listed, and each makes the clue's number.
bool listsTheReadings(S s)
{
    const Grid solution = solve(s.board.digits()).solution;
    bool hasTheSolution = false;
    for (const QString& reading : s.match.captured(1).split("; or ")) {
        const Statement parts = s.about(reading, R"((.*) (?:at|from) (.*))");
        const auto [first, last] = std::ranges::minmax(parts.cells(2));
        Terms actual;
        for (const Cell cell : clueOf(s).cells) {
            if (cell >= first && cell <= last)
                actual.push_back(solution.digitAt(cell).value());
        }
        std::ranges::sort(actual);
        for (const Terms& set : parts.ways(1, '+')) {
            if (set.size() != actual.size()
                || std::accumulate(set.begin(), set.end(), 0) != clueOf(s).value)
                return false;
            hasTheSolution |= set == actual;
        }
    }
    return hasTheSolution;
}

/// For a list from which the reader sees what goes.
bool isInNoWay(S s, Candidate gone)
{
    CandidateTable options = s.board.options();
    options[gone.cell] = {gone.digit};
    return !canFill(s, options);
}

} // namespace

std::vector<Form> formsOfClueSums()
{
    return {
        {R"((?<!is |at least |at most |must be )(?<= )((?:\d+ × )?r[rc\d +×]+) = ([rc\d +×]*\d)(?=[.,]| and ))",
         [](S s) {
             const CandidateBoard solved(solve(s.board.digits()).solution);
             return Formula(s.match.captured(1), s).valuesOn(solved)
                    == Formula(s.match.captured(2), s).valuesOn(solved);
         }},
        {R"(The digits of <H> add up to (?:[^=.]*= )?(\d+)\.)",
         [](S s) { return s.area(1).size() * (s.board.layout().side() + 1) == 2 * s.number(2); }},
        {R"(Since (?=[rc\d +×]+ is [a\d])([^.]*?), (?:each of |\d+ × r\w+ is [^.]*, and so )?<C> is (at least |at most )?(?:[\d +−]+= )?(\d+)\.)",
         [](S s) { return limitsHold(s, 1, s.board) && isImpossibleBeyond(s); }, isOutOfReach},
        {R"(So ()<C> is (at least |at most )?(\d+)\.)", isImpossibleBeyond, isOutOfReach},
        {R"(Without the <D> at <C>, ([^.]*)\.)",
         [](S s) {
             CandidateBoard board = s.board;
             board.eliminate(s.digit(1), s.cells(2));
             return limitsHold(s, 3, board);
         }},
        {R"(With the candidates that are left, <F> can only be ([^.]*)\.)",
         [](S s) { return Formula(s.match.captured(1), s).valuesOn(s.board) == numbersIn(s, 2); },
         [](S s, Candidate gone) {
             return !Formula(s.match.captured(1), s).weights.contains(gone.cell)
                    && !numbersIn(s, 2).contains(gone.digit.value());
         }},
        {R"(If <C> were <D>, then <F> (?:could only|would) be ([\dor, ]+?)(?:, but <F> would be ([\dor, ]+))?\.)",
         [](S s) {
             const auto isTrue = [&s](int formula) {
                 return s.match.captured(formula).isEmpty()
                        || Formula(s.match.captured(formula), s).valuesOn(withItsDigit(s))
                               == numbersIn(s, formula + 1);
             };
             return isTrue(3) && isTrue(5) && !canFillWith(s, 1, 2);
         },
         names<1, 2>},
        {R"(The cells <C> must add up to (?:[^=.]*= )?(\d+)\.)",
         [](S s) { return sumOf(solve(s.board.digits()).solution, s.cells(1)) == s.number(2); }},

        {R"(That takes ([a-z, ]+) cells?\.)",
         [](S s) {
             std::set<int> told;
             for (const Statement& word : s.each(1, R"(\b(?!or\b)(\w+))"))
                 told.insert(word.count(1));
             return told == widthsOf(s);
         }},
        {R"((?:Counting from the \w at|The cell) <C>(?:, the \w| is 1 or \w, so the other) is at <C>\.(?: But ([^.]*)\.)?)",
         [](S s) {
             return crustsOf(s).containsAll(s.options(s.cell(1)))
                    && cellsOpposite(s.cell(1), s) == s.cells(2)
                    && s.match.captured(3).isEmpty() == cellsFailing(s, 3, s.cell(1)).empty();
         },
         isLostByCounting},
        {R"(If <C> were <D>, the \w+ would be at <C>\. But ([^.]*)\.)",
         [](S s) {
             return cellsOpposite(s.cell(1), s) == s.cells(3)
                    && cellsFailing(s, 4, s.cell(1)) == s.cells(3);
         },
         names<1, 2>},
        {"If <C> were <D>, the other would be at least (\\w+) cells away",
         [](S s) {
             return s.count(3) == *widthsOf(s).begin() + 1
                    && std::ranges::all_of(
                        s.cells(1), [&s](Cell cell) { return cellsOpposite(cell, s).empty(); });
         },
         names<1, 2>},
        {R"(The digits between (r[^.]*) could not make \d+\.)",
         [](S s) {
             return std::ranges::none_of(placesIn(s),
                                         [&s](CellSet pair) { return canBeCrusts(pair, s); });
         }},
        {R"(The 1 and the \w (?:are|can only be) at ([^.]*)\.)", missesNoPlace, isLostByThePlaces},
        {R"(That leaves (?:[^=.]*= )?(\d+), which must go at <C>\.)",
         [](S s) { return solve(s.board.digits()).solution[s.cell(2)] == Digit(s.number(1)); },
         [](S s, Candidate gone) {
             return (gone.cell == s.cell(2)) != (gone.digit.value() == s.number(1));
         }},
        {R"(The sum must include <D>, so the rest of the \w+ cannot\.)",
         [](S s) {
             const CellSet inside = s.lastBefore("The cells <C> must add up").cells(1);
             return std::ranges::all_of(s.digits(1), [&](Digit digit) {
                 CandidateTable options = s.board.options();
                 for (const Cell cell : inside)
                     options[cell].erase(digit);
                 return !inside.empty() && !canFill(s, options);
             });
         },
         [](S s, Candidate gone) {
             return s.digits(1).contains(gone.digit)
                    && !s.lastBefore("The cells <C> must add up").cells(1).contains(gone.cell);
         }},
        {R"(The cells <C> take the other digits of the \w+\. With their candidates, that can only be ([^.]*)\.)",
         [](S s) {
             std::set<Terms> sets;
             for (Terms way : waysAt(s, s.cells(1), s.board.options())) {
                 std::ranges::sort(way);
                 sets.insert(way);
             }
             return sets == s.ways(2, '+');
         },
         isInNoWay},
        {R"(With the candidates that are left, the sum can only be ([^.]*)\.)", listsTheReadings,
         isInNoWay},
        {R"(If <C> were <D>, that many (?:digits could never|cells could not) )",
         [](S s) { return s.cell(1) == clueOf(s).cells.front() && !canFillWith(s, 1, 2); },
         names<1, 2>},
    };
}

} // namespace ninefold::test
