#include "formats/strict/codes.h"

#include "formats/strict/boards.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace ninefold::formats {
namespace {

constexpr int noCage = -1;

/// Follows the arrows to the number of the cell that has the sum.
std::optional<int> headOf(const QString& code, int number)
{
    // As they lie around a cell, whose own place is the space.
    constexpr QStringView arrows = u"`^'< >,v.";
    for (int steps = 0; steps < classic::cellCount; ++steps) {
        const auto arrow = static_cast<int>(arrows.indexOf(code[number]));
        if (arrow < 0)
            return number;
        const int row = number / classic::side + arrow / 3 - 1;
        const int column = number % classic::side + arrow % 3 - 1;
        if (row < 0 || row >= classic::side || column < 0 || column >= classic::side)
            break;
        number = row * classic::side + column;
    }
    return std::nullopt;
}

} // namespace

Find readJSudoku(const QString& code)
{
    static const QRegularExpression form(R"(^3x3:(d?):k:((?:\d{1,5}:){80}\d{1,5}):?$)");
    constexpr int cageNumbers = 256;
    const QRegularExpressionMatch match = form.match(QString(code).remove(u' '));
    if (!match.hasMatch())
        return damagedCode;
    Numbers fields;
    Numbers labels;
    for (const QString& field : match.captured(2).split(u':')) {
        fields.push_back(field.toInt());
        labels.push_back(fields.back() < cageNumbers ? noCage : fields.back() % cageNumbers);
    }
    const bool hasDiagonals = match.capturedLength(1) > 0;
    LayoutPlan plan = LayoutPlan().with(Rule::Diagonal, hasDiagonals);
    for (const CellSet cells : groupsByLabel(labels, classic::side)) {
        const int field = fields[classic::numberOf(cells.first())];
        if (std::ranges::count(fields, field) != cells.size())
            return damagedCode;
        plan.addCage({cells, field / cageNumbers});
    }
    return {positionOf(plan), 0};
}

Find readSumoCue(const QString& code)
{
    static const QRegularExpression form(R"(^D?(?:[=+]\d\d?){81}$|^D?(?:[=+]\d\d?J\d){81}$)");
    static const QRegularExpression entry(R"(([=+])(\d+)(?:J(\d))?)");
    if (!code.contains(form))
        return damagedCode;
    Numbers heads;
    Numbers values;
    Numbers regions;
    for (const QRegularExpressionMatch& match : entry.globalMatch(code)) {
        const bool isHead = match.capturedView(1) == u"=";
        const int number = match.capturedView(2).toInt();
        if (!isHead && (number >= std::ssize(heads) || heads[number] != number))
            return damagedCode;
        heads.push_back(isHead ? static_cast<int>(heads.size()) : number);
        values.push_back(isHead ? number : 0);
        regions.push_back(match.capturedLength(3) > 0 ? match.capturedView(3).toInt() : -1);
    }
    LayoutPlan plan = LayoutPlan{.regions = groupsByLabel(regions, classic::side)}.with(
        Rule::Diagonal, code.startsWith(u'D'));
    // A cell alone in its cage is a given or a blank.
    for (const CellSet cells : groupsByLabel(heads, classic::side)) {
        if (cells.isSingle())
            continue;
        const int sum = std::exchange(values[classic::numberOf(cells.first())], 0);
        plan.addCage({cells, sum == 0 ? std::nullopt : std::optional(sum)});
    }
    return {positionOf(plan, values), 0};
}

Find readArrowLine(const QString& code)
{
    constexpr QStringView sumSymbols = u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
    if (code.size() != classic::cellCount)
        return ReadError{.code = Code::WrongLength, .found = code.size()};
    Numbers heads;
    Numbers sums;
    for (int number = 0; number < classic::cellCount; ++number) {
        const std::optional<int> head = headOf(code, number);
        if (!head)
            return damagedCode;
        heads.push_back(*head);
        sums.push_back(head == number ? static_cast<int>(sumSymbols.indexOf(code[number])) : 0);
    }
    LayoutPlan plan;
    return {addCages(plan, groupsByLabel(heads, classic::side), sums) ? positionOf(plan)
                                                                      : damagedCode,
            0};
}

} // namespace ninefold::formats
