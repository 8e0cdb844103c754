#include "formats/strict/codes.h"

#include "formats/strict/boards.h"

#include <QRegularExpression>

namespace ninefold::formats {
namespace {

/// Numbers, with a letter for each run of blanks.
std::optional<Numbers> numbersOf(const QString& text, int side)
{
    static const QRegularExpression token(R"((\d{1,4})|[a-z])");
    Numbers numbers;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        if (match.capturedLength(1) > 0)
            numbers.push_back(match.capturedView(1).toInt());
        else
            numbers.resize(numbers.size() + (match.capturedView()[0].unicode() - u'a' + 1));
    }
    return std::ssize(numbers) == qsizetype{side} * side ? std::optional(numbers) : std::nullopt;
}

/// Each symbol is a run of open edges and then a wall, but `z` has no wall.
std::vector<bool> openEdgesOf(const QString& text, std::size_t longestRun)
{
    std::vector<bool> isOpen;
    for (const QChar symbol : text) {
        const std::size_t run = symbol.isLower() ? symbol.unicode() - u'a' + 1 : 0;
        isOpen.resize(isOpen.size() + (symbol == u'z' ? longestRun : run), true);
        if (symbol != u'z')
            isOpen.push_back(false);
    }
    return isOpen;
}

/// The edges within each row come first, then those within each column, and then one more wall.
std::optional<std::vector<CellSet>> groupsOf(const QString& text, int side)
{
    // Solo writes `z` for 25 edges, but reads it as 26.
    for (const std::size_t longestRun : {25U, 26U}) {
        const std::vector<bool> isOpen = openEdgesOf(text, longestRun);
        if (std::ssize(isOpen) != 2 * side * (side - 1) + 1)
            continue;
        return joinedGroups(side, [&](Cell cell, Cell next) -> bool {
            return cell.row() == next.row()
                       ? isOpen[cell.row() * (side - 1) + cell.column()]
                       : isOpen[(side + cell.column()) * (side - 1) + cell.row()];
        });
    }
    return std::nullopt;
}

} // namespace

Find readSoloId(const QString& id)
{
    static const QRegularExpression form(R"(^(\d+)(?:x(\d+))?(\w*)([:#])(.*)$)");
    const QRegularExpressionMatch match = form.match(id);
    if (match.captured(4) == u"#")
        return ReadError{.code = Code::OnlySeed};
    const QString flags = match.captured(3);
    const bool isJigsaw = flags.contains(u'j');
    const bool isKiller = flags.contains(u'k');
    BoxShape box{match.captured(2).toInt(), match.captured(1).toInt()};
    if (box.width == 0)
        box.width = isJigsaw ? 1 : box.height;
    const int side = box.width * box.height;
    if (std::optional<ReadError> refusal = refuseSide(side))
        return *refusal;

    const QStringList parts = match.captured(5).split(u',', Qt::SkipEmptyParts);
    if (parts.size() != 1 + (isJigsaw ? 1 : 0) + (isKiller ? 2 : 0))
        return damagedCode;
    const auto givens = numbersOf(parts[0], side);
    const auto regions = isJigsaw ? groupsOf(parts[1], side) : boxesOf(box);
    if (!givens || !regions)
        return damagedCode;
    LayoutPlan plan = LayoutPlan{side, *regions}.with(Rule::Diagonal, flags.contains(u'x'));
    if (isKiller) {
        const auto cages = groupsOf(parts[parts.size() - 2], side);
        const auto sums = numbersOf(parts.last(), side);
        if (!cages || !sums || !addCages(plan, *cages, *sums))
            return damagedCode;
    }
    return {positionOf(plan, *givens), 0};
}

} // namespace ninefold::formats
