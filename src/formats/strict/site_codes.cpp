#include "formats/strict/site_codes.h"

#include "formats/marks.h"
#include "formats/stages/cells.h"
#include "formats/strict/boards.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>

namespace ninefold::formats {
namespace {

/// A symbol's place in this is a cell in its units, and in its tens the blanks that follow.
constexpr std::string_view runSymbols =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
constexpr std::size_t runStep = 10;

PositionResult readPairs(const QString& code)
{
    const bool isBase36 = code.startsWith(u"S9B");
    const QStringView pairs = QStringView(code).sliced(isBase36 ? 3 : 0);
    if (pairs.size() != 2 * classic::cellCount)
        return damagedCode;
    Position position;
    CandidateTable lists;
    for (const Cell cell : classic::cells) {
        bool isNumber = false;
        const int value =
            pairs.sliced(2 * classic::numberOf(cell), 2).toInt(&isNumber, isBase36 ? 36 : 32);
        const int mask = isBase36 ? std::max(value - 2 * classic::side, 0) : value / 2;
        const DigitSet digits = classic::digits & DigitSet::fromBits(static_cast<unsigned>(mask));
        const bool isGivenMask = !isBase36 && value % 2 == 1;
        if (!isNumber || static_cast<int>(digits.bits()) != mask
            || (isGivenMask && !digits.isSingle()))
            return damagedCode;
        if (isGivenMask) {
            position.givens.set(cell, digits.first());
        } else if (isBase36) {
            position.givens.set(cell, classic::digitFrom(value));
            position.marks[cell].entry = classic::digitFrom(value - classic::side);
        }
        // A cell that was never touched lists all nine.
        lists[cell] = digits == classic::digits ? DigitSet() : digits;
    }
    if (!isBase36)
        setEntries(position, settledDigits(lists));
    setCandidates(position, lists);
    return position;
}

Numbers numbersOf(const QString& digits, qsizetype width)
{
    Numbers numbers;
    for (qsizetype at = 0; at < digits.size(); at += width)
        numbers.push_back(digits.mid(at, width).toInt());
    return numbers;
}

} // namespace

Find readRunLengths(const QString& code)
{
    static const QRegularExpression form(R"(^(\w*)(?:\*((?:[xw*]|[ta](?:[^*]|\*\*)*)*+)(\w*))?)");
    static const QRegularExpression words(R"(([ta])((?:[^*]|\*\*)*))");
    const QRegularExpressionMatch match = form.match(code);
    QString symbols;
    for (const QChar character : match.capturedView(1)) {
        const std::size_t value = runSymbols.find(character.toLatin1());
        if (value == runSymbols.npos)
            return damagedCode;
        symbols += QString::number(value % runStep)
                   + QString(static_cast<qsizetype>(value / runStep), u'0');
    }
    if (symbols.size() != classic::cellCount)
        return damagedCode;
    if (match.capturedLength(3) > 0)
        return ReadError{.code = Code::UnknownCode};
    const QRegularExpressionMatch title = words.match(match.captured(2));
    const QString flags = match.captured(2).remove(words);
    const LayoutPlan plan{.hasFallingDiagonal = flags.contains(u'x'),
                          .hasRisingDiagonal = flags.contains(u'x'),
                          .hasWindows = flags.contains(u'w')};
    return {movedTo(plan, readSymbols(symbols)), 0,
            title.capturedView(1) == u"t" ? title.captured(2) : QString()};
}

std::optional<std::string> toRunLengths(const Grid& digits)
{
    const LayoutPlan& plan = digits.layout().plan();
    if (plan.regions != Layout::classic()->plan().regions || !plan.cages.empty()
        || plan.hasFallingDiagonal != plan.hasRisingDiagonal)
        return std::nullopt;
    std::vector<std::size_t> runs;
    for (const std::uint8_t value : digits.bytes()) {
        if (value == 0 && !runs.empty() && runs.back() + runStep < runSymbols.size())
            runs.back() += runStep;
        else
            runs.push_back(value);
    }
    std::string code;
    for (const std::size_t run : runs)
        code += runSymbols[run];
    return code + '*' + (plan.hasFallingDiagonal ? "x" : "") + (plan.hasWindows ? "w" : "");
}

Find readWikiPairs(const QString& code)
{
    return {readPairs(code), 0};
}

Find readWikiVariant(const QString& address)
{
    static const QRegularExpression regionMap(R"(^\d{81}$)");
    static const QRegularExpression colorsAndSums(R"(^(\d{81}),(\d{162})$)");
    const QString page = address.section(u'.', 0, 0).toLower();
    const QUrlQuery query(address.section(u'?', 1));
    const QString board = query.queryItemValue(QStringLiteral("bd"));
    const QString regions = query.queryItemValue(QStringLiteral("jigmap"));
    const ReadError unread{.code = Code::UnreadRule, .detail = page};
    LayoutPlan plan{.hasFallingDiagonal = page == u"sudokux",
                    .hasRisingDiagonal = page == u"sudokux",
                    .hasWindows = page == u"windoku"};
    if (regions.contains(regionMap))
        plan.regions = groupsByLabel(numbersOf(regions, 1), classic::side);
    else if (page.contains(u"jigsaw") || !regions.isEmpty())
        return unread;
    if (!page.contains(u"killer"))
        return {movedTo(plan,
                        board.size() <= classic::cellCount ? readSymbols(board) : readPairs(board)),
                0};

    const QRegularExpressionMatch halves = colorsAndSums.match(board);
    if (!halves.hasMatch())
        return unread;
    const std::vector<CellSet> cages =
        joinedGroups(numbersOf(halves.captured(1), 1), classic::side);
    return {addCages(plan, cages, numbersOf(halves.captured(2), 2)) ? positionOf(plan)
                                                                    : damagedCode,
            0};
}

std::optional<Grid> readGnomeCode(QStringView code)
{
    constexpr qsizetype headSize = 6;
    constexpr qsizetype shortestBody = 12;
    const auto valueAt = [&](qsizetype index) { return code[index].unicode() - u'!'; };
    const auto isInRange = [](QChar character) {
        return character >= u'!' && character < QChar(u'!' + classic::cellCount);
    };
    if (code.size() < headSize + shortestBody || code[0] != u'#'
        || !std::ranges::all_of(code, isInRange))
        return std::nullopt;
    Grid grid;
    qsizetype next = headSize;
    for (const Digit digit : classic::digits) {
        const int counts = valueAt(1 + digit.index() / 2);
        for (int left = digit.index() % 2 == 0 ? counts % 9 : counts / 9; left > 0;
             --left, ++next) {
            if (next == code.size())
                return std::nullopt;
            const Cell cell =
                Cell::at(valueAt(next) % classic::side, valueAt(next) / classic::side);
            if (!grid.isBlank(cell))
                return std::nullopt;
            grid.set(cell, digit);
        }
    }
    return next == code.size() ? std::optional(grid) : std::nullopt;
}

} // namespace ninefold::formats
