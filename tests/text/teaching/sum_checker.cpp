// Holds what a text says of sums against plain lists of all the ways to make them.

#include "core/rules.h"
#include "statement.h"

#include <numeric>
#include <set>

namespace ninefold::test {
namespace {

using Sets = std::set<Terms>;

int totalOf(const Terms& terms)
{
    return std::accumulate(terms.begin(), terms.end(), 0);
}

bool hasAnyOf(const Terms& terms, DigitSet digits)
{
    return std::ranges::any_of(terms, [digits](int term) { return digits.contains(Digit(term)); });
}

Sets setsAmong(const std::vector<Terms>& ways)
{
    Sets sets;
    for (Terms way : ways) {
        std::ranges::sort(way);
        sets.insert(way);
    }
    return sets;
}

/// "1+9 or 2+8"
Sets listedIn(const QString& text)
{
    static const QRegularExpression sum(R"(\d+(?:\+\d+)+)");
    Sets sets;
    for (const auto& match : sum.globalMatch(text)) {
        Terms terms;
        for (const QString& term : match.captured().split('+'))
            terms.push_back(term.toInt());
        sets.insert(terms);
    }
    return sets;
}

struct Sum {
    CellSet cells;
    int total = 0;

    [[nodiscard]] Sets setsOn(const CandidateBoard& board) const
    {
        return setsAmong(waysToMake(board, cells, total));
    }
};

Sum sumOfCage(const Cage& cage, const CandidateBoard& board)
{
    return {cage.cells & board.blankCells(), *cage.sum - sumOf(board.digits(), cage.cells)};
}

Statement elsewhere(const Statement& statement, const QString& sentence)
{
    return statement.about(statement.text, sentence);
}

/// The cells that the text has found the sum of, or else the cage that loses candidates.
Sum subjectOf(const Statement& statement)
{
    const Statement found = elsewhere(statement, R"(= (\d+) (?:for|too much, [a-z ]+) <C>\.)");
    if (found.match.hasMatch())
        return {found.cells(2), found.number(1)};
    if (const Statement rest =
            elsewhere(statement, R"(The cells <C> must add up to (?:[^=.]*= )?(\d+)\.)");
        rest.match.hasMatch())
        return {rest.cells(1), rest.number(2)};
    const CandidateBoard& board = statement.board;
    return sumOfCage(*board.layout().cageOf(statement.step.eliminations[0].cell), board);
}

/// The board, without a digit that the text has just taken from the rest of a cage, and without
/// crusts in a sandwich.
CandidateBoard boardOf(const Statement& statement)
{
    CandidateBoard board = statement.board;
    if (const Statement lock = elsewhere(statement, "the cage has its <D> in <H>");
        lock.match.hasMatch())
        board.eliminate(lock.digit(1), subjectOf(statement).cells - lock.area(2));
    if (const Statement crusts = elsewhere(statement, "between the <D> and the <D>.* must add up");
        crusts.match.hasMatch()) {
        for (const Digit crust : crusts.digits(1) | crusts.digits(2))
            board.eliminate(crust, subjectOf(statement).cells);
    }
    return board;
}

/// The subject's sets, but for those that the text has ruled out.
Sets setsLeftIn(const Statement& statement)
{
    Sets sets = subjectOf(statement).setsOn(boardOf(statement));
    const Sets spoiled = listedIn(elsewhere(statement, "cannot take <S>").match.captured(1));
    const DigitSet needed =
        elsewhere(statement, "the cage (?:has its|must have the) <D>").digits(1);
    std::erase_if(sets, [&](const Terms& set) {
        return spoiled.contains(set) || (!needed.empty() && !hasAnyOf(set, needed));
    });
    return sets;
}

bool noSetIsLeftWith(const Statement& statement)
{
    return std::ranges::none_of(setsLeftIn(statement), [&](const Terms& set) {
        return hasAnyOf(set, statement.digits(1));
    });
}

/// Once the sets are listed, a reason must do without the digits that they leave out.
CandidateBoard boardWithinTheSets(const Statement& statement)
{
    CandidateBoard board = boardOf(statement);
    if (!elsewhere(statement, "(?:[Tt]hey can only be|already down to|are left with) <S>")
             .match.hasMatch())
        return board;
    const Sets sets = setsLeftIn(statement);
    for (const Digit digit : board.layout().digits()) {
        if (std::ranges::none_of(sets,
                                 [digit](const Terms& set) { return hasAnyOf(set, {digit}); }))
            board.eliminate(digit, subjectOf(statement).cells);
    }
    return board;
}

bool listsTheSetsOfItsCage(const Statement& statement)
{
    const Sum sum = sumOfCage(statement.cage(1), statement.board);
    const QString why = statement.match.captured(4);
    // Unless it says so, the list does not rest on candidates.
    CandidateBoard board = statement.board;
    if (!why.startsWith("With their")) {
        board = CandidateBoard(Grid(board.digits().sharedLayout()));
        for (const Digit lacking : elsewhere(statement, "no place for <D>, so").digits(1)) {
            if (CandidateBoard(statement.board.digits()).places(lacking).intersects(sum.cells))
                return false;
            board.eliminate(lacking, sum.cells);
        }
    }
    return sum.cells.size() == statement.number(2) && sum.total == statement.number(3)
           && sum.setsOn(board) == listedIn(statement.match.captured(5));
}

CellSet cellsLimitedBy(const Statement& limit)
{
    return limit.match.captured(2) == "each cell" ? subjectOf(limit).cells : limit.cells(2);
}

bool isALimit(const Statement& limit)
{
    const Sum sum = subjectOf(limit);
    const bool isLeast = limit.match.captured(3) == "least";
    const CandidateBoard board = boardWithinTheSets(limit);
    const Sets terms = listedIn(limit.match.captured());
    for (const int term : terms.empty() ? Terms{limit.number(5)} : *terms.begin()) {
        if (!board.candidates(sum.cells).contains(Digit(term)))
            return false;
    }
    return limit.number(1) == sum.total && limit.number(4) + limit.number(5) == sum.total
           && std::ranges::all_of(cellsLimitedBy(limit), [&](Cell cell) {
                  return std::ranges::all_of(waysToMake(board, sum.cells.without(cell), {}),
                                             [&](const Terms& way) {
                                                 return isLeast ? totalOf(way) <= limit.number(5)
                                                                : totalOf(way) >= limit.number(5);
                                             });
              });
}

bool isBeyondTheLimit(const Statement& limit, Candidate gone)
{
    const int beyond = limit.number(4) - gone.digit.value();
    return cellsLimitedBy(limit).contains(gone.cell)
           && (limit.match.captured(3) == "least" ? beyond > 0 : beyond < 0);
}

bool partnerLacksEach(const Statement& statement)
{
    const Sum sum = subjectOf(statement);
    DigitSet needed;
    for (const Digit digit : statement.digits(2))
        needed.insert(Digit(sum.total - digit.value()));
    return sum.cells == (statement.cells(1) | statement.cells(3)) && needed == statement.digits(4)
           && keepOut(statement, 5, statement.cells(3).first(), needed);
}

bool isSupposed(const Statement& statement, Candidate gone)
{
    return statement.cells(1).contains(gone.cell) && statement.digits(2).contains(gone.digit);
}

/// The board on which the first two placeholders are so.
CandidateBoard supposing(const Statement& statement)
{
    CandidateBoard board = boardOf(statement);
    board.place({statement.cells(1).first(), statement.digit(2)});
    return board;
}

/// Whether a clause is true, and keeps the cells from taking the set.
bool blocks(const Statement& whole, const QString& clause, const Terms& set)
{
    const CandidateBoard board = supposing(whole);
    const CellSet rest = subjectOf(whole).cells & board.blankCells();
    const Statement parts{
        Form{
            "(?:^|only )(?:<C>|none of them|two) (?:can be |cannot be )?([1-9A-G].*?)(?:s would|$)"}
            .expression.match(clause),
        whole.step, board};
    const DigitSet digits = parts.digits(2);
    const auto count =
        std::ranges::count_if(set, [&](int term) { return digits.contains(Digit(term)); });
    if (clause.startsWith("none"))
        return parts.places(digits, rest).empty() && count > 0;
    if (clause.startsWith("only"))
        return parts.places(digits, rest) == parts.cells(1) && count > parts.cells(1).size();
    if (clause.startsWith("two"))
        return count > 1 && !Sum{rest, totalOf(set)}.setsOn(board).contains(set);
    return parts.places(digits, parts.cells(1)).empty() && count == std::ssize(set);
}

bool blocksEachWayOfTheRest(const Statement& statement)
{
    const Sum sum = subjectOf(statement);
    const Sets listed = listedIn(statement.match.captured(3));
    const int taken = statement.digit(2).value();
    for (Terms set : setsLeftIn(statement)) {
        if (const auto at = std::ranges::find(set, taken);
            at != set.end() && statement.step.technique != Technique::InniesOuties
            && !statement.text.contains("may be the same digit")) {
            set.erase(at);
            if (!listed.contains(set))
                return false;
        }
    }
    return std::ranges::all_of(listed, [&](const Terms& set) {
        return totalOf(set) + taken == sum.total
               && std::ranges::any_of(
                   statement.match.captured(4).split(", and "),
                   [&](const QString& clause) { return blocks(statement, clause, set); });
    });
}

bool restCannotBeMade(const Statement& statement)
{
    const Sum sum = subjectOf(statement);
    const CandidateBoard board = supposing(statement);
    const CellSet rest = sum.cells & board.blankCells();
    CandidateBoard any{Grid(board.digits().sharedLayout())};
    any.place({statement.cells(1).first(), statement.digit(2)});
    for (const Digit digit : board.layout().digits() - statement.digits(4))
        any.eliminate(digit, rest);
    return statement.number(3) + statement.digit(2).value() == sum.total
           && board.candidates(rest) == statement.digits(4)
           && waysToMake(any, rest, statement.number(3)).empty();
}

bool spoilsEveryChoice(const Statement& clash)
{
    const CandidateBoard& board = clash.board;
    const CellSet cage = clash.cage(3).cells;
    const Cell first = clash.cells(1).first();
    const bool isCage = clash.text.contains("The empty cells of");
    const Sum neighbor = isCage ? sumOfCage(clash.cage(1), board) : Sum{{first}};
    for (const Digit digit : clash.digits(2)) {
        for (const Cell cell : board.places(digit) & cage) {
            if (!board.layout().peersOf(cell).containsAll(board.places(digit) & neighbor.cells))
                return false;
        }
    }
    const auto choices =
        waysToMake(board, neighbor.cells, isCage ? std::optional(neighbor.total) : std::nullopt);
    return std::ranges::all_of(listedIn(clash.match.captured(4)), [&](const Terms& set) {
        DigitSet taken;
        for (const Digit digit : clash.digits(2))
            taken.assign(digit, hasAnyOf(set, {digit}));
        return std::ranges::all_of(
            choices, [taken](const Terms& choice) { return hasAnyOf(choice, taken); });
    });
}

/// In a forcing chain, after "If r1c1 is 5 and r1c2 is not 3 or 4".
bool listsTheWaysInOrder(const Statement& whole)
{
    static const QRegularExpression fact = Form{"<C> is (not )?<D>"}.expression;
    CandidateBoard board = whole.board;
    for (const auto& match : fact.globalMatch(whole.match.captured(1))) {
        const Statement each{match, whole.step, whole.board};
        for (const Digit digit : each.digits(3)) {
            if (match.captured(2).isEmpty())
                board.place({each.cells(1).first(), digit});
            else
                board.eliminate(digit, each.cells(1));
        }
    }
    const Sum sum = sumOfCage(whole.cage(2), board);
    const auto ways = waysToMake(board, sum.cells, sum.total);
    return sum.cells == whole.cells(2)
           && Sets(ways.begin(), ways.end()) == listedIn(whole.match.captured(3));
}

void addWays(std::vector<Terms>& ways, Terms& sofar, const CandidateBoard& board,
             const std::vector<Cell>& cells, std::optional<int> total)
{
    if (sofar.size() == cells.size()) {
        if (!total || totalOf(sofar) == total)
            ways.push_back(sofar);
        return;
    }
    const Cell cell = cells[sofar.size()];
    DigitSet open = board.candidates(cell);
    for (std::size_t index = 0; index < sofar.size(); ++index) {
        if (board.layout().peersOf(cell).contains(cells[index]))
            open.erase(Digit(sofar[index]));
    }
    for (const Digit digit : open) {
        sofar.push_back(digit.value());
        addWays(ways, sofar, board, cells, total);
        sofar.pop_back();
    }
}

} // namespace

bool keepOut(const Statement& statement, int clauses, Cell cell, DigitSet digits)
{
    const DigitSet legal = legalDigits(statement.board.digits(), cell);
    DigitSet told;
    for (const QString& clause : statement.match.captured(clauses).split(", and ")) {
        const Statement part =
            statement.about(clause, "(?|its (.+) already has|it (sees)|no candidate()) <D>");
        const QString kind = part.match.captured(1);
        const Layout& layout = statement.board.layout();
        const std::map<QString, CellSet> areas{{"row", layout.cellsOf(House::rowOf(cell))},
                                               {"column", layout.cellsOf(House::columnOf(cell))},
                                               {"box", layout.cellsOf(layout.boxOf(cell))}};
        const CellSet area = areas.contains(kind) ? areas.at(kind) : layout.peersOf(cell);
        for (const Digit digit : part.digits(2))
            told.assign(digit, kind.isEmpty()
                                   ? legal.contains(digit)
                                   : statement.board.digits().cellsWith(digit).intersects(area));
    }
    return told == digits && !boardOf(statement).candidates(cell).intersects(digits);
}

std::vector<Terms> waysToMake(const CandidateBoard& board, CellSet cells, std::optional<int> total)
{
    std::vector<Terms> ways;
    Terms sofar;
    addWays(ways, sofar, board, {cells.begin(), cells.end()}, total);
    return ways;
}

std::vector<Form> formsOfSums()
{

    const auto namesItsDigit = [](S s, Candidate gone) { return s.digits(1).contains(gone.digit); };
    return {
        {R"(cage at <C>, the (\d+) empty cells [^.]*? add up to (?:[^=.]*= )?(\d+)\. ([^.]*)can only be <S>\.)",
         listsTheSetsOfItsCage},
        {R"(The cells [^.]* must add up to [^.]*\. (?:They have no place for <D>, so )?[^.]*(?:can only be|down to) <S>\.)",
         [](S s) {
             return setsLeftIn(s) == listedIn(s.match.captured(2))
                    && s.places(s.digits(1), subjectOf(s).cells).empty();
         }},
        {R"(cage at <C>, the [^.]*\. Their candidates are already down to <S>\.)",
         [](S s) {
             const Sum sum = sumOfCage(s.cage(1), s.board);
             return sum.setsOn(s.board) == listedIn(s.match.captured(2))
                    && s.board.candidates(sum.cells).size() == sum.cells.size();
         }},
        {R"(The cell <C> (?=(?:cannot be|has no candidate) <D>)([^.]*), so it is the <D> and <C> the \2\.)",
         [](S s) {
             const auto [low, high] = std::minmax({s.digit(2).value(), s.digit(4).value()});
             return subjectOf(s).cells == (s.cells(1) | s.cells(5))
                    && setsLeftIn(s) == Sets{Terms{low, high}}
                    && keepOut(s, 3, s.cells(1).first(), s.digits(2));
         },
         [](S s, Candidate gone) {
             return s.cells(5).contains(gone.cell) && gone.digit != s.digit(2);
         }},
        {R"(To make (\d+), <C> must be <D>, as the others make [^=.]*= (\d+)\.)",
         [](S s) {
             const auto [cells, total] = subjectOf(s);
             return total == s.number(1) && s.digit(3).value() + s.number(4) == total
                    && std::ranges::all_of(
                        waysToMake(boardWithinTheSets(s), cells - s.cells(2), {}),
                        [&s](const Terms& way) { return totalOf(way) == s.number(4); });
         },
         [](S s, Candidate gone) {
             return s.cells(2).contains(gone.cell) && gone.digit != s.digit(3);
         }},
        {R"(The empty cells of the \d+ cage at <C> can only be <S>\.)",
         [](S s) {
             return sumOfCage(s.cage(1), s.board).setsOn(s.board) == listedIn(s.match.captured(2));
         }},
        {R"(cage at <C>, .* So the cage needs the <D>, and it can put it only in <H>\.)",
         [](S s) {
             const Sum sum = sumOfCage(s.cage(1), s.board);
             return s.area(3).containsAll(s.places(s.digits(2), sum.cells))
                    && std::ranges::all_of(sum.setsOn(s.board), [&s](const Terms& set) {
                           return hasAnyOf(set, s.digits(2));
                       });
         }},
        {"the cage has its <D> in <H>, and cannot have another",
         [](S s) { return !s.places(s.digits(1), subjectOf(s).cells - s.area(2)).empty(); },
         namesItsDigit},
        {R"(<C> (?:must|can only) be [^.]*\. Any <D> in the \d+ cage at <C> would .* So the \d+ cage at \w+ cannot take <S>, which)",
         spoilsEveryChoice},
        {R"(Its empty cells are left with <S>\.)",
         [](S s) { return setsLeftIn(s) == listedIn(s.match.captured(1)); }},
        {R"((?:That leaves no room for|None of the ways that are left has) <D>\.)", noSetIsLeftWith,
         namesItsDigit},
        {R"(To make (\d+), ([^.]*?) must be at (least|most) (\d+), as the [a-z ]+ (?:[^=.]*= )?(\d+)\.)",
         isALimit, isBeyondTheLimit},
        {R"(Since <C> can only be <D>, that leaves <D> for <C>\.)",
         [](S s) {
             const auto [cells, total] = subjectOf(s);
             return cells == (s.cells(1) | s.cells(4))
                    && boardOf(s).candidates(s.cells(1)) == s.digits(2)
                    && s.digit(2).value() + s.digit(3).value() == total;
         },
         [](S s, Candidate gone) {
             return s.cells(4).contains(gone.cell) && gone.digit != s.digit(3);
         }},
        {"They cannot both be <D>, as they see each other",
         [](S s) {
             const auto [cells, total] = subjectOf(s);
             return cells.isPair() && 2 * s.digit(1).value() == total
                    && s.board.layout().peersOf(cells.first()).intersects(cells);
         },
         namesItsDigit},
        {R"(If <C> were <D>, then <C> would have to be <D>, but ([^.]*)\.)", partnerLacksEach,
         isSupposed},
        {R"(If <C> were <D>, the rest would have to be <S>, but ([^.]*)\.)", blocksEachWayOfTheRest,
         isSupposed},
        {R"(If <C> were <D>, the rest would have to make (\d+)[a-z, ]* out of <D>)",
         restCannotBeMade, isSupposed},
        {R"(If ([^.:]*), then [^.:]*: the cage must add up to \d+\. In this order, <C> can then only be <S>\.)",
         listsTheWaysInOrder},
    };
}

} // namespace ninefold::test
