#pragma once

#include "logic/candidate_board.h"
#include "logic/step.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace ninefold::test {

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

struct Form {
    /// D stands for digits, C for cells, S for sums such as 1+9 and H for houses, each one or a
    /// list.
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
        pattern.replace("<C>", list(R"(r\d+c\d+)"));
        pattern.replace(
            "<H>",
            list(
                R"((?:(?:rows? |columns? |box |boxes |regions? |window )?\d+|the diagonal from the \w+ left))"));
        return QRegularExpression(pattern);
    }
};

/// The digits of some cells, in the order of the cells.
using Terms = std::vector<int>;

/// Every way to give the cells candidates that do not clash and, if it is set, have the total.
[[nodiscard]] std::vector<Terms> waysToMake(const CandidateBoard& board, CellSet cells,
                                            std::optional<int> total);

/// The sentences about sums.
[[nodiscard]] std::vector<Form> formsOfSums();

} // namespace ninefold::test
