// Holds what a text says of thermometers, dots and the other clues against the board.

#include "clue_statement.h"
#include "core/clues/three_classes.h"

#include <set>

namespace ninefold::test {
namespace {

bool isLeast(S s)
{
    return s.match.captured().contains("at least");
}

int valueOf(S s, int group)
{
    return s.digit(group).value();
}

/// Whether nothing that the step's clues leave to the cell lies beyond the digit.
bool isBound(S s, int cell, int digit)
{
    CandidateTable left = s.board.options();
    return narrowFully(constraintsOf(s), left)
           && std::ranges::none_of(left[s.cell(cell)], [&](Digit each) {
                  return isLeast(s) ? each < s.digit(digit) : each > s.digit(digit);
              });
}

template <int CellGroup, int DigitGroup>
bool isBeyond(S s, Candidate gone)
{
    return gone.cell == s.cell(CellGroup)
           && (isLeast(s) ? gone.digit < s.digit(DigitGroup) : gone.digit > s.digit(DigitGroup));
}

int placeOf(Cell cell, S s)
{
    const Cells& line = clueOf(s).cells;
    return int(std::ranges::find(line, cell) - line.begin());
}

bool countsFromItsEnd(S s)
{
    const int length = int(clueOf(s).cells.size());
    const int count = isLeast(s) ? placeOf(s.cell(2), s) : length - 1 - placeOf(s.cell(2), s);
    return count == s.count(1) && isBound(s, 2, 3)
           && valueOf(s, 3) == (isLeast(s) ? count + 1 : s.board.layout().side() - count);
}

/// Each cell is as far from the start as its limit says, or no further on a slow thermometer.
bool countsFromItsAnchor(S s)
{
    const bool isFilled = !s.cells(2).empty();
    const Statement open = s.lastBefore(R"(est that <C> can be is <D>\.)");
    const Cell anchor = isFilled ? s.cell(2) : open.cell(1);
    const Digit start = isFilled ? s.digit(1) : open.digit(2);
    const DigitSet options = s.options(anchor);
    const auto limits = s.each(3, R"((r\d+c\d+) is at \w+ (\w))");
    return start == (isLeast(s) ? options.first() : options.last()) && !limits.empty()
           && std::ranges::all_of(limits, [&](S each) {
                  return isBound(each, 1, 2)
                         && (clueOf(s).kind == ClueKind::SlowThermometer
                             || valueOf(each, 2) - start.value()
                                    == placeOf(each.cell(1), s) - placeOf(anchor, s));
              });
}

bool isBeyondItsCount(S s, Candidate gone)
{
    return std::ranges::any_of(s.each(3, R"((r\d+c\d+) is at \w+ (\w))"),
                               [gone](S each) { return isBeyond<1, 2>(each, gone); });
}

/// The digits that go with any of those in the cell, by the step's pairings that join it to
/// `other`.
DigitSet partnersBy(S s, Cell cell, DigitSet digits, Cell other)
{
    DigitSet partners = s.board.layout().digits();
    for (const Constraint& each : constraintsOf(s)) {
        CandidateTable left;
        left[cell] = digits;
        left[other] = partners;
        if (setOf(each.cells) == CellSet{cell, other})
            partners = each.narrow(left) ? left[other] : DigitSet();
    }
    return partners;
}

Cell otherOf(Cell cell, S s)
{
    return setOf(constraintsOf(s).front().cells).without(cell).first();
}

DigitSet partnersOf(S s, Cell cell, DigitSet digits)
{
    return partnersBy(s, cell, digits, otherOf(cell, s));
}

bool needsWhatItsPartnerLacks(S s)
{
    return std::ranges::all_of(s.cells(1), [&](Cell cell) {
        return partnersOf(s, cell, s.digits(2)) == s.digits(3)
               && keepOut(s, 4, otherOf(cell, s), s.digits(3));
    });
}

bool listsThePairs(S s)
{
    const Cell cell = constraintsOf(s).front().cells.front();
    std::set<Terms> pairs;
    for (const Digit digit : s.board.layout().digits()) {
        for (const Digit partner : partnersOf(s, cell, {digit}))
            pairs.insert({std::min(digit, partner).value(), std::max(digit, partner).value()});
    }
    return pairs == s.ways(1) && partnersOf(s, cell, s.digits(2)).empty();
}

DigitSet sideOf(S s, bool isLow)
{
    const int gap = *clueOf(s).value;
    const int side = s.board.layout().side();
    return isLow ? digitsFrom(1, side - gap) : digitsFrom(gap + 1, side);
}

bool takesTurns(S s)
{
    const Statement anchor =
        s.lastBefore(R"(<C>(?: has no \w+ candidate, so it)? is (low|high)\.)");
    const bool startsLow = anchor.match.captured(2) == "low";
    const bool isLow = s.match.captured(2) == "low";
    return !s.options(anchor.cell(1)).intersects(sideOf(s, !startsLow))
           && std::ranges::all_of(s.cells(1), [&](Cell cell) {
                  const int steps = placeOf(cell, s) - placeOf(anchor.cell(1), s);
                  return (steps % 2 == 0) == (isLow == startsLow);
              });
}

/// None unless each digit leaves the two partners just one.
DigitSet digitsLeftToBoth(S s, Cell middle, DigitSet digits)
{
    const Statement three = s.lastBefore("has two partners, <C>");
    DigitSet shared;
    for (const Digit digit : digits) {
        DigitSet left;
        for (const Cell outer : three.cells(1))
            left |= partnersBy(s, middle, {digit}, outer) & s.options(outer);
        if (!left.isSingle())
            return {};
        shared |= left;
    }
    return shared;
}

/// "1 to 3 or 2 to 4"
std::set<DigitSet> runsIn(S s, int group)
{
    std::set<DigitSet> runs;
    for (const Statement& each : s.each(group, R"((\w) to (\w))"))
        runs.insert(digitsFrom(valueOf(each, 1), valueOf(each, 2)));
    return runs;
}

/// The facts are true, and they alone leave just the runs that are listed.
bool leavesTheRuns(S s)
{
    const CellSet line = clueOf(s).area();
    std::vector<DigitSet> needs;
    DigitSet homeless;
    bool isTrue = s.count(2) == line.size();
    for (const Digit held : s.within(1, "this line has <D>").digits(1)) {
        isTrue &= s.board.digits().cellsWith(held).intersects(line);
        needs.push_back({held});
    }
    homeless = s.within(1, "none of its cells can be <D>").digits(1);
    for (const Cell cell : line)
        isTrue &= !s.options(cell).intersects(homeless);
    for (const Statement& each : s.each(1, R"((r\d+c\d+) can only be <D>)")) {
        isTrue &= s.options(each.cell(1)) == each.digits(2);
        needs.push_back(each.digits(2));
    }
    std::set<DigitSet> runs;
    for (int high = line.size(); high <= s.board.layout().side(); ++high) {
        const DigitSet run = digitsFrom(high - line.size() + 1, high);
        if (!run.intersects(homeless)
            && std::ranges::all_of(needs, [run](DigitSet need) { return need.intersects(run); }))
            runs.insert(run);
    }
    return isTrue && runs == runsIn(s, 3);
}

bool isInNoRun(S s, Candidate gone)
{
    return clueOf(s).area().contains(gone.cell)
           && std::ranges::none_of(runsIn(s, 3),
                                   [=](DigitSet run) { return run.contains(gone.digit); });
}

/// Each clause holds for the cells, once the first two placeholders are so.
bool obstaclesHold(S s, int clauses, CellSet cells)
{
    CandidateBoard board = s.board;
    board.place({s.cell(1), s.digit(2)});
    const Statement supposed{s.match, s.step, board};
    const QStringList all = s.match.captured(clauses).split(", and ");
    return std::ranges::all_of(all, [&](const QString& clause) {
        const Statement part = supposed.about(clause, "(?:<C>|none of them) can(?:not)? be <D>");
        const CellSet places = part.places(part.digits(2), cells);
        if (clause.startsWith("only"))
            return places == part.cells(1);
        return clause.startsWith("two")
               || (part.match.hasMatch()
                   && (clause.startsWith("none") ? places.empty()
                                                 : !places.intersects(part.cells(1))));
    });
}

bool needsJustEnoughCells(S s)
{
    const auto listed = s.each(1, "([1-9A-G])").size();
    return s.places(s.digits(1), clueOf(s).area()) == s.cells(2) && int(listed) == s.cells(2).size()
           && std::ranges::all_of(s.digits(1), [&](Digit digit) {
                  return std::ranges::count(clueOf(s).digits, digit)
                         > (s.board.digits().cellsWith(digit) & clueOf(s).area()).size();
              });
}

bool boundsTheCount(S s)
{
    const Cells& line = clueOf(s).cells;
    CandidateTable options = s.board.options();
    if (!s.match.captured().contains("whichever"))
        options.fill(s.board.layout().digits());
    options[s.cell(1)] = s.digits(2);
    // The highest digit so far is that of the set, so sets and counts are all that matters.
    std::set<std::pair<DigitSet, int>> reached;
    reached.insert({DigitSet(), 0});
    for (const Cell cell : line) {
        for (const auto& [used, seen] : std::exchange(reached, {})) {
            for (const Digit digit : options[cell] - used)
                reached.insert(
                    {used.with(digit), seen + (used.empty() || digit > used.last() ? 1 : 0)});
        }
    }
    const int told = s.number(3);
    return (isLeast(s) ? told > *clueOf(s).value : told < *clueOf(s).value)
           && std::ranges::all_of(reached, [&](const auto& end) {
                  return isLeast(s) ? end.second >= told : end.second <= told;
              });
}

bool orientsTheBetweenLine(S s)
{
    const bool isHigher = s.match.captured().contains("higher");
    const DigitSet circle = s.options(s.cell(1));
    const DigitSet inner = s.options(s.cell(3));
    const Cells& line = clueOf(s).cells;
    return (s.cells(1) | s.cells(5)) == CellSet{line.front(), line.back()}
           && (isHigher ? circle.last() == s.digit(2) && inner.first() == s.digit(4)
                              && s.digit(2) <= s.digit(4)
                        : circle.first() == s.digit(2) && inner.last() == s.digit(4)
                              && s.digit(2) >= s.digit(4));
}

/// "r1c1 by its row, and r2c3 by a knight’s move": each is a rival of the candidate in just that
/// way.
bool rulesOutThePlaces(S s, int group, Candidate candidate, Digit digit, CellSet places)
{
    const Layout& layout = s.board.layout();
    CellSet told = s.within(group, "<C> itself").cells(1);
    bool isTrue = told.empty() || (told == CellSet{candidate.cell} && digit != candidate.digit);
    for (const Statement& each : s.each(group, "<C> (by [^,]+)")) {
        for (const Cell cell : each.cells(1))
            isTrue &= areRivals(candidate, {cell, digit}, each.match.captured(2), layout);
        told |= each.cells(1);
    }
    return isTrue && told == places;
}

bool needsTheDigitThere(S s)
{
    if (const auto* wide = std::get_if<WidePointingPattern>(&s.step.pattern))
        return s.board.places(s.digit(2), wide->house) == s.cells(1);
    CandidateTable options = s.board.options();
    for (const Cell cell : s.cells(1))
        options[cell].erase(s.digit(2));
    return !canFill(s, options);
}

} // namespace

std::vector<Form> formsOfClues()
{
    const auto namesItsDigit = [](S s, Candidate gone) { return s.digits(1).contains(gone.digit); };
    return {
        {R"((\w+) (?:smaller|larger) digits? comes? \w+ <C>, so it is at \w+ <D>\.)",
         countsFromItsEnd, isBeyond<2, 3>},
        {R"([Tt]he <D> at <C>(?: is low| is high| leaves| does not go))",
         [](S s) { return s.board.digits()[s.cell(2)] == s.digit(1); }},
        {R"(Counting \w+ from (?:the <D> at <C>|there), ([^.]*)\.)", countsFromItsAnchor,
         isBeyondItsCount},
        {R"(digits that fit \w+ <C> are ([^.]*), so it is at \w+ <D>\.)",
         [](S s) {
             return isBound(s, 1, 3) && std::ranges::all_of(s.each(2, "<D> at <C>"), [](S rung) {
                        return rung.options(rung.cell(2)).contains(rung.digit(1));
                    });
         },
         isBeyond<1, 3>},

        {R"(So <C> can only be <D>\.)",
         [](S s) { return std::get<Allowed>(constraintsOf(s).front().form).digits == s.digits(2); },
         [](S s, Candidate gone) { return !s.digits(2).contains(gone.digit); }},
        {R"(The (?:cell|diamond) <C> (?:can only be|is|must be) <D>[,.])",
         [](S s) { return s.options(s.cell(1)) == s.digits(2); }},
        {R"(<C>(?: can only be [^.]*, which)? leaves only <D> for <C>\.)",
         [](S s) { return partnersOf(s, s.cell(1), s.options(s.cell(1))) == s.digits(2); },
         [](S s, Candidate gone) {
             return gone.cell == s.cell(3) && !s.digits(2).contains(gone.digit);
         }},
        {R"(<C> (?:can only be [^.]*, (?:which|and) )?(?:does not go|none of those goes) with <D> at <C>\.)",
         [](S s) {
             return !partnersOf(s, s.cell(1), s.options(s.cell(1))).intersects(s.digits(2));
         },
         names<3, 2>},
        {R"(For <C> to be <D>, (?:its partner \w+|the other) would have to be <D>, but ([^.]*)\.)",
         needsWhatItsPartnerLacks, names<1, 2>},
        {R"(The cell <C> cannot be <D>, as ([^.]*)\. So neither can <C>\.)",
         [](S s) {
             return keepOut(s, 3, s.cell(1), s.digits(2))
                    && partnersOf(s, s.cell(4), s.digits(2)) == s.digits(2);
         },
         names<4, 2>},
        {R"(So <C> must be (higher|lower) than (?=(?:the \w at )?<C>)[^.]*?\b([1-9A-G])\b[^.]*\.)",
         [](S s) {
             const DigitSet given = s.options(s.cell(3));
             const DigitSet left = partnersOf(s, s.cell(3), given);
             return s.match.captured(2) == "higher"
                        ? given.first() == s.digit(4) && left.first() > s.digit(4)
                        : given.last() == s.digit(4) && left.last() < s.digit(4);
         },
         [](S s, Candidate gone) {
             return gone.cell == s.cell(1)
                    && (s.match.captured(2) == "higher" ? gone.digit <= s.digit(4)
                                                        : gone.digit >= s.digit(4));
         }},
        {R"(The pairs that fit are <W>, so neither cell is <D>\.)", listsThePairs,
         [](S s, Candidate gone) { return s.digits(2).contains(gone.digit); }},
        {R"((?:There is no partner for|No digit is far enough from) <D>)",
         [](S s) {
             return partnersOf(s, constraintsOf(s).front().cells.front(), s.digits(1)).empty();
         },
         namesItsDigit},
        {R"(The only partner of <D> is <D>\.)",
         [](S s) {
             return std::ranges::any_of(constraintsOf(s), [&](const Constraint& each) {
                 return partnersBy(s, each.cells.front(), s.digits(1), each.cells.back())
                        == s.digits(2);
             });
         }},
        {R"(So <C>(, which are three steps apart,)? are of (?:the same|different) group)",
         [](S s) {
             const DigitSet some = clues::classesOf(clueOf(s).kind, s.board.layout().side())[1];
             return partnersOf(s, s.cell(1), some).intersects(some)
                    != s.match.captured(2).isEmpty();
         }},
        {R"(low digits \(([^)]*)\) and high digits \(([^)]*)\) take turns)",
         [](S s) {
             const auto ends = [](DigitSet side) { return DigitSet{side.first(), side.last()}; };
             const auto told = [&s](int group) {
                 return s.about(s.match.captured(group).replace(" to ", ", "), "<D>").digits(1);
             };
             return told(1) == ends(sideOf(s, true)) && told(2) == ends(sideOf(s, false));
         }},
        {"<C> must be (low|high)[,.]", takesTurns,
         [](S s, Candidate gone) {
             return s.cells(1).contains(gone.cell)
                    && !sideOf(s, s.match.captured(2) == "low").contains(gone.digit);
         }},
        {"has two partners, <C>, which see each other",
         [](S s) { return s.board.layout().peersOf(s.cell(1)).intersects(s.cells(1)); }},
        {R"(If <C> were <D>, both partners would have to be <D>\.)",
         [](S s) { return digitsLeftToBoth(s, s.cell(1), s.digits(2)) == s.digits(3); },
         names<1, 2>},
        {"Likewise, <D> at <C> would leave both just one and the same digit",
         [](S s) { return !digitsLeftToBoth(s, s.cell(2), s.digits(1)).empty(); }, names<2, 1>},
        {R"(If <C> were <D>, then <C> would be <D>, and <C> could only be \2 as well\.)",
         [](S s) {
             return (partnersBy(s, s.cell(1), s.digits(2), s.cell(3)) & s.options(s.cell(3)))
                        == s.digits(4)
                    && (partnersBy(s, s.cell(3), s.digits(4), s.cell(5)) & s.options(s.cell(5)))
                           == s.digits(2);
         },
         names<1, 2>},

        {R"((?:Since ([^.]*), its|A) run of (\w+) digits can only be ([^.]*)\.)", leavesTheRuns,
         isInNoRun},
        {R"(can only be ([^.]*)\. That always includes the <D>\.)",
         [](S s) {
             return std::ranges::all_of(runsIn(s, 1),
                                        [&s](DigitSet run) { return run.contains(s.digit(2)); });
         }},
        {R"(If <C> were <D>, the other cells would have to complete [^.]*?, but ([^.]*)\.)",
         [](S s) { return obstaclesHold(s, 3, clueOf(s).area()) && !canFillWith(s, 1, 2); },
         names<1, 2>},
        {R"(If <C> were <D>, then <C> would need <S>, but ([^.]*)\.)",
         [](S s) { return obstaclesHold(s, 5, s.cells(3)) && !canFillWith(s, 1, 2); }, names<1, 2>},
        {"It still needs <D>, and only <C> can take", needsJustEnoughCells,
         [](S s, Candidate gone) {
             return s.cells(2).contains(gone.cell) && !s.digits(1).contains(gone.digit);
         }},
        {R"(If <C> were <D>, [a-z ]*the count would be at \w+ (\d+)[^.]*\.)", boundsTheCount,
         names<1, 2>},
        {"The circles are no lower than <D> and no higher than <D>, so",
         [](S s) {
             const DigitSet any =
                 s.options(clueOf(s).cells.front()) | s.options(clueOf(s).cells.back());
             return any.first() == s.digit(1) && any.last() == s.digit(2);
         },
         [](S s, Candidate gone) {
             return gone.cell != clueOf(s).cells.front() && gone.cell != clueOf(s).cells.back()
                    && (gone.digit <= s.digit(1) || gone.digit >= s.digit(2));
         }},
        {R"(The circle <C> is at \w+ <D>, and <C> on the line is at \w+ <D>\. So <C> is the \w+ circle)",
         orientsTheBetweenLine,
         [](S s, Candidate gone) {
             return gone.cell == s.cell(5)
                    && (s.match.captured().contains("higher") ? gone.digit <= s.digit(4)
                                                              : gone.digit >= s.digit(4));
         }},
        {R"(The diamond \w+ is <D>, so <D> at <C> would be too close)",
         [](S s) {
             return std::ranges::all_of(s.digits(2), [&](Digit digit) {
                 return std::ranges::all_of(s.digits(1), [&](Digit given) {
                     return std::abs(digit.value() - given.value()) < *clueOf(s).value;
                 });
             });
         },
         names<3, 2>},

        {R"(So <C> is <D>, and a cell that sees each of them cannot be \2\.)", needsTheDigitThere,
         [](S s, Candidate gone) {
             return gone.digit == s.digit(2)
                    && s.board.layout().seeingAll(s.cells(1)).contains(gone.cell);
         }},
        {R"(So <C> must be the <D>\.)", needsTheDigitThere},
        {R"(The cell <C> sees ([^.]*)\.)",
         [](S s) {
             const Statement places = s.lastBefore("So <C> is <D>, and a cell that sees each");
             return rulesOutThePlaces(s, 2, {s.cell(1), places.digit(2)}, places.digit(2),
                                      places.cells(1));
         },
         [](S s, Candidate gone) {
             return gone
                    == Candidate{s.cell(1), s.lastBefore("is <D>, and a cell that sees").digit(1)};
         }},
        {R"(If <C> were <D>, no place would be left for that <D>: it would close ([^.]*)\.)",
         [](S s) {
             return std::ranges::all_of(s.digits(2), [&s](Digit digit) {
                 return rulesOutThePlaces(s, 4, {s.cell(1), digit}, s.digit(3),
                                          s.lastBefore("fits only at <C>").cells(1));
             });
         },
         names<1, 2>},
        {R"(Each rules out the <D> at <C>: ([^.]*)\.)",
         [](S s) {
             const auto ends = s.each(3, "the <D> (?:in the same cell|at <C> (by [^,]+))");
             return ends.size() == 2 && std::ranges::all_of(ends, [&s](S end) {
                        return end.cells(2).empty()
                                   ? end.digit(1) != s.digit(1)
                                   : areRivals({end.cell(2), end.digit(1)}, {s.cell(2), s.digit(1)},
                                               end.match.captured(3), s.board.layout());
                    });
         }},
    };
}

} // namespace ninefold::test
