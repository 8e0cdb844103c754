#include "fact_checker.h"

#include "core/rules.h"
#include "solver/solver.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace ninefold::test {
namespace {

/// One statement's placeholders, numbered from 1, and what it is about.
struct Statement {
    QRegularExpressionMatch match;
    const Step& step;
    const CandidateBoard& board;
    /// All that is said of the step.
    QString text{};

    [[nodiscard]] DigitSet digits(int group) const
    {
        DigitSet set;
        for (const QString& word : match.captured(group).remove(',').split(' ')) {
            if (word.size() == 1)
                set.insert(Digit(word.toInt(nullptr, 17)));
        }
        return set;
    }
    [[nodiscard]] Digit digit(int group) const { return digits(group).first(); }

    [[nodiscard]] int number(int group) const { return match.captured(group).toInt(); }

    [[nodiscard]] CellSet cells(int group) const
    {
        static const QRegularExpression cell(R"(r(\d+)c(\d+))");
        CellSet set;
        for (const auto& each : cell.globalMatch(match.captured(group)))
            set.insert(Cell::at(each.captured(1).toInt() - 1, each.captured(2).toInt() - 1));
        return set;
    }

    /// The cells of "rows 1 and 2" or "row 1 and box 3".
    [[nodiscard]] CellSet area(int group) const
    {
        static const std::map<QString, HouseKind> kinds{{"row", HouseKind::Row},
                                                        {"col", HouseKind::Column},
                                                        {"box", HouseKind::Box},
                                                        {"reg", HouseKind::Box},
                                                        {"win", HouseKind::Window}};
        HouseSet houses;
        HouseKind kind{};
        for (const QString& word : match.captured(group).remove(',').split(' ')) {
            if (word[0].isDigit())
                houses.insert({kind, word.toInt() - 1});
            else if (word == "top" || word == "bottom")
                houses.insert({HouseKind::Diagonal, word == "top" ? 0 : 1});
            else if (kinds.contains(word.left(3)))
                kind = kinds.at(word.left(3));
        }
        return board.layout().cellsOfAll(houses);
    }

    [[nodiscard]] CellSet places(DigitSet wanted, CellSet within) const
    {
        CellSet set;
        for (const Digit each : wanted)
            set |= board.places(each) & within;
        return set;
    }

    /// Whether the step takes only `wanted`, and only from cells that see all of `seen`.
    [[nodiscard]] bool removesOnly(DigitSet wanted, CellSet seen) const
    {
        return std::ranges::all_of(step.eliminations, [&](Candidate gone) {
            return wanted.contains(gone.digit)
                   && board.layout().peersOf(gone.cell).containsAll(seen);
        });
    }
};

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

bool setsFitTheCage(const Statement& statement)
{
    static const QRegularExpression set(R"(\d+(?:\+\d+)+)");
    const Cage& cage = *statement.board.layout().cageOf(statement.cells(1).first());
    const int sum = statement.number(3);
    for (const auto& each : set.globalMatch(statement.match.captured(4))) {
        if (valueOf(each.captured().replace("+", " + ")) != sum)
            return false;
    }
    return (cage.cells & statement.board.blankCells()).size() == statement.number(2)
           && sumOf(statement.board.digits(), cage.cells) + sum == cage.sum;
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

struct Form {
    /// D stands for digits, C for cells and H for houses, each one or a list.
    QString sentence;
    bool (*holds)(const Statement&);
    QRegularExpression expression = compiled();

    [[nodiscard]] QRegularExpression compiled() const
    {
        const auto list = [](const QString& item) {
            return "(" + item + "(?:(?:, | and | or )" + item + R"(\b)*))";
        };
        QString pattern = sentence;
        pattern.replace("<D>", list(R"([1-9A-G]\b)"));
        pattern.replace("<C>", list(R"(r\d+c\d+)"));
        pattern.replace(
            "<H>",
            list(
                R"((?:(?:rows? |columns? |box |boxes |regions? |window )?\d+|the diagonal from the \w+ left))"));
        return QRegularExpression(pattern);
    }
};

const std::vector<Form>& forms()
{
    using S = const Statement&;
    static const std::vector<Form> all{
        {R"(Remove (.*)\.$)", listsTheEliminations},
        {R"(Put <D> in row (\d+), column (\d+)\.$)",
         [](S s) {
             const Cell cell = Cell::at(s.number(2) - 1, s.number(3) - 1);
             return s.step.placements == std::vector<Candidate>{{cell, s.digit(1)}};
         }},
        {"<H> lacks only the <D>",
         [](S s) { return !s.board.digits().cellsWith(s.digit(2)).intersects(s.area(1)); }},
        {"The <D> must go somewhere in <H>, and only one",
         [](S s) { return s.places(s.digits(1), s.area(2)).isSingle(); }},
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
        {"if <C> (?:is|are) not <D>, then <C> is <D>. So at least one end is ",
         [](S s) { return s.removesOnly(s.digits(2), s.cells(1) | s.cells(3)); }},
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
         [](S s) { return s.board.layout().cageOf(s.cells(2).first())->sum == s.number(1); }},
        {R"(cage at <C>, the (\d+) empty cells .*? add up to (?:[^=.]*= )?(\d+)\. (?:They|With the c.*?) must be ([^.]*)\.)",
         setsFitTheCage},
        {R"(The digits of <H> add up to (?:[^=.]*= )?(\d+)\.)",
         [](S s) { return s.area(1).size() * (s.board.layout().side() + 1) == 2 * s.number(2); }},
        {R"((\d+) (?:for|too much, which must be what sticks out at) <C>\.)",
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
    return all;
}

} // namespace

QStringList FactChecker::falsehoods(const QString& text, const Step& step,
                                    const CandidateBoard& board)
{
    QStringList untrue;
    for (const Form& form : forms()) {
        for (const QRegularExpressionMatch& match : form.expression.globalMatch(text)) {
            m_usedForms.insert(form.sentence);
            if (!form.holds({match, step, board, text}))
                untrue.append(match.captured());
        }
    }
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
