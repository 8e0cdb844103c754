#pragma once

#include "logic/candidate_board.h"
#include "logic/step.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace ninefold::test {

/// The digits of some cells, in the order of the cells.
using Terms = std::vector<int>;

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

    [[nodiscard]] Cell cell(int group) const { return cells(group).first(); }
    /// A filled cell has its digit.
    [[nodiscard]] DigitSet options(Cell of) const { return board.options()[of]; }

    /// A number that is spelled out.
    [[nodiscard]] int count(int group) const
    {
        static const QStringList words =
            QString("one two three four five six seven eight nine ten eleven twelve").split(' ');
        return int(words.indexOf(match.captured(group).toLower())) + 1;
    }

    /// "(1,2) or (2,1)"
    [[nodiscard]] std::set<Terms> ways(int group, QChar joint = ',') const
    {
        static const QRegularExpression separator(", | or | and ");
        std::set<Terms> all;
        for (const QString& way : match.captured(group).remove('(').remove(')').split(separator)) {
            Terms terms;
            for (const QString& term : way.split(joint))
                terms.push_back(term.toInt(nullptr, joint == ',' ? 17 : 10));
            all.insert(terms);
        }
        return all;
    }

    /// The first match of a form in some words, or within a placeholder.
    [[nodiscard]] Statement about(const QString& words, const QString& sentence) const;
    [[nodiscard]] Statement within(int group, const QString& sentence) const
    {
        return about(match.captured(group), sentence);
    }
    [[nodiscard]] std::vector<Statement> each(int group, const QString& sentence) const;
    /// The match that is closest before this statement.
    [[nodiscard]] Statement lastBefore(const QString& sentence) const;

    /// The one that is named by its first cell.
    [[nodiscard]] const Cage& cage(int group) const
    {
        return *board.layout().cageOf(cells(group).first());
    }

    /// The cells of "rows 1 and 2" or "row 1 and box 3".
    [[nodiscard]] CellSet area(int group) const
    {
        static const std::map<QString, HouseKind> kinds{{"row", HouseKind::Row},
                                                        {"col", HouseKind::Column},
                                                        {"box", HouseKind::Box},
                                                        {"reg", HouseKind::Box},
                                                        {"win", HouseKind::Extra}};
        HouseSet houses;
        HouseKind kind{};
        static const QString extra = R"(the (disjoint group|extra region) at (r\d+c\d+))";
        for (const Statement& named : each(group, extra)) {
            const ClueKind maker = named.match.captured(1) == "extra region"
                                       ? ClueKind::ExtraRegion
                                       : ClueKind::DisjointGroups;
            houses |= board.layout().housesMadeBy(maker) & board.layout().housesOf(named.cell(2));
        }
        const QString others = match.captured(group).remove(QRegularExpression(extra)).remove(',');
        for (const QString& word : others.split(' ', Qt::SkipEmptyParts)) {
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

/// The forms are many and short.
using S = const Statement&;

struct Form {
    /// D stands for digits, C for cells, S for sums such as 1+9, W for ways such as (1,9) and H for
    /// houses, each one or a list. F is a formula such as 2 × r1c1 + r1c2.
    QString sentence;
    bool (*holds)(const Statement&);
    /// Whether the statement is a reason to remove the candidate.
    bool (*accountsFor)(const Statement&, Candidate) = nullptr;
    QRegularExpression expression = compiled();

    [[nodiscard]] QRegularExpression compiled() const
    {
        const auto list = [](const QString& item) {
            return "(" + item + "(?:(?:, | and | or )" + item + R"(\b)*))";
        };
        QString pattern = sentence;
        pattern.replace("<D>", list(R"([1-9A-G]\b)"));
        pattern.replace("<S>", list(R"(\d+(?:\+\d+)+)"));
        pattern.replace("<W>", R"(((?:(?:\(\w(?:,\w)+\)|\w\b)(?:, | and | or )?)+?))");
        pattern.replace("<F>", R"(((?:\d+ × )?r\d+c\d+(?: \+ (?:\d+ × )?r\d+c\d+)*))");
        pattern.replace("<C>", list(R"(r\d+c\d+)"));
        pattern.replace(
            "<H>",
            list(
                R"((?:(?:rows? |columns? |box |boxes |regions? |window )?\d+|the diagonal from the \w+ left|the (?:disjoint group|extra region) at r\d+c\d+))"));
        return QRegularExpression(pattern);
    }
};

inline const QRegularExpression& expressionOf(const QString& sentence)
{
    static std::map<QString, QRegularExpression> known;
    const auto found = known.find(sentence);
    return found != known.end() ? found->second : known[sentence] = Form{sentence}.expression;
}

inline Statement Statement::about(const QString& words, const QString& sentence) const
{
    return {expressionOf(sentence).match(words), step, board, text};
}

inline std::vector<Statement> Statement::each(int group, const QString& sentence) const
{
    std::vector<Statement> all;
    for (const auto& found : expressionOf(sentence).globalMatch(match.captured(group)))
        all.push_back({found, step, board, text});
    return all;
}

inline Statement Statement::lastBefore(const QString& sentence) const
{
    QRegularExpressionMatch last;
    for (const auto& found : expressionOf(sentence).globalMatch(text.left(match.capturedStart())))
        last = found;
    return {last, step, board, text};
}

/// Whether the clauses keep just these digits from the cell, by a digit on the board if there is
/// one.
[[nodiscard]] bool keepOut(const Statement& statement, int clauses, Cell cell, DigitSet digits);

/// Every way to give the cells candidates that do not clash and, if it is set, have the total.
[[nodiscard]] std::vector<Terms> waysToMake(const CandidateBoard& board, CellSet cells,
                                            std::optional<int> total);

/// The sentences about sums.
[[nodiscard]] std::vector<Form> formsOfSums();

} // namespace ninefold::test
