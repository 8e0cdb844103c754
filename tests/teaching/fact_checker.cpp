#include "fact_checker.h"

#include "logic/finders/houses.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold::test {
namespace {

using finders::cellsOfAll;

/// One statement's placeholders, numbered from 1, and what it is about.
struct Statement {
    QRegularExpressionMatch match;
    const Step& step;
    const CandidateBoard& board;

    [[nodiscard]] DigitSet digits(int group) const
    {
        DigitSet set;
        for (const QChar character : match.captured(group)) {
            if (character.isDigit())
                set.insert(Digit(character.digitValue()));
        }
        return set;
    }
    [[nodiscard]] Digit digit(int group) const { return digits(group).first(); }

    [[nodiscard]] CellSet cells(int group) const
    {
        static const QRegularExpression cell(R"(r(\d)c(\d))");
        CellSet set;
        for (const auto& each : cell.globalMatch(match.captured(group)))
            set.insert(Cell::at(each.captured(1).toInt() - 1, each.captured(2).toInt() - 1));
        return set;
    }

    /// The cells of "rows 1 and 2" or "row 1 and box 3".
    [[nodiscard]] CellSet area(int group) const
    {
        HouseSet houses;
        HouseKind kind{};
        for (const QString& word : match.captured(group).split(' ')) {
            if (word[0].isDigit())
                houses.insert({kind, word[0].digitValue() - 1});
            else if (word != "and")
                kind = static_cast<HouseKind>(QStringView(u"rcb").indexOf(word[0]));
        }
        return cellsOfAll(houses);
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
            return wanted.contains(gone.digit) && peersOf(gone.cell).containsAll(seen);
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
        pattern.replace("<D>", list(R"(\d)"));
        pattern.replace("<C>", list(R"(r\dc\d)"));
        pattern.replace("<H>", list(R"((?:rows? |columns? |box )?\d)"));
        return QRegularExpression(pattern);
    }
};

const std::vector<Form>& forms()
{
    using S = const Statement&;
    static const std::vector<Form> all{
        {R"(Remove (.*)\.$)", listsTheEliminations},
        {R"(Put <D> in row (\d), column (\d)\.$)",
         [](S s) {
             const Cell cell = Cell::at(s.digit(2).index(), s.digit(3).index());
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
                    && s.removesOnly(DigitSet::all(), s.cells(2));
         }},
        {"If <C> were both <D>, .* So one of them is <D>",
         [](S s) { return s.removesOnly(s.digits(3), s.cells(1)); }},
        {"The digits <D> must alternate along the path, so its ends, <C>",
         [](S s) { return s.removesOnly(s.digits(1), s.cells(2)); }},
        {"if <C> (?:is|are) not <D>, then <C> is <D>. So at least one end is \\d",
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
            if (!form.holds({match, step, board}))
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
