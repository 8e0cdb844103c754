#include "formats/strict/codes.h"

#include "formats/marks.h"
#include "formats/stages/cells.h"
#include "formats/strict/boards.h"

#include <QRegularExpression>
#include <QUrlQuery>

#include <algorithm>
#include <utility>

namespace ninefold::formats {
namespace {

/// A symbol's place in this is a cell in its units, and in its tens the blanks that follow.
constexpr std::string_view runSymbols =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
constexpr std::size_t runStep = 10;

/// Takes the symbols for 81 cells off the front of the code.
PositionResult takeRuns(QString& code)
{
    QString cells;
    for (; cells.size() < classic::cellCount && !code.isEmpty(); code.remove(0, 1)) {
        const std::size_t value = runSymbols.find(code.front().toLatin1());
        if (value == runSymbols.npos)
            break;
        cells += QString::number(value % runStep)
                 + QString(static_cast<qsizetype>(value / runStep), u'0');
    }
    return cells.size() == classic::cellCount ? readSymbols(cells) : damagedCode;
}

/// A field that is no number gives -1.
Numbers numbersOf(const QString& fields, qsizetype width, int base = 10)
{
    Numbers numbers;
    for (qsizetype at = 0; at < fields.size(); at += width) {
        bool isNumber = false;
        const int number = fields.mid(at, width).toInt(&isNumber, base);
        numbers.push_back(isNumber ? number : -1);
    }
    return numbers;
}

/// Without a header, a cell is twice its mask of digits, plus 1 for a given. With one, it is a
/// given up to 9, then an entry plus 9, and then a mask plus 18.
PositionResult readWikiCells(const Numbers& values, bool hasHeader, const LayoutPlan& plan)
{
    PositionResult position = positionOf(plan);
    if (!position)
        return position;
    CandidateTable lists;
    for (const Cell cell : classic::cells) {
        const int value = values[classic::numberOf(cell)];
        const int mask = hasHeader ? std::max(value - 2 * classic::side, 0) : value / 2;
        const DigitSet digits = classic::digits & DigitSet::fromBits(static_cast<unsigned>(mask));
        const bool isGivenMask = !hasHeader && value % 2 == 1;
        if (value < 0 || static_cast<int>(digits.bits()) != mask
            || (isGivenMask && !digits.isSingle()))
            return damagedCode;
        if (isGivenMask) {
            position->givens.set(cell, digits.first());
        } else if (hasHeader) {
            position->givens.set(cell, classic::digitFrom(value));
            position->marks[cell].entry = classic::digitFrom(value - classic::side);
        }
        // A cell that was never touched lists all nine.
        lists[cell] = digits == classic::digits ? DigitSet() : digits;
    }
    if (!hasHeader)
        setEntries(*position, settledDigits(lists));
    setCandidates(*position, lists);
    return position;
}

/// A header is a letter for the kind, the size and the version. Its kind adds to the plan.
PositionResult readWikiBoard(const QString& code, LayoutPlan plan)
{
    static const QRegularExpression form("^(?:([SXWJ])9B|(?![A-Z]))([0-9a-z]*)");
    constexpr int regionStep = 1024;
    const QRegularExpressionMatch match = form.match(code);
    if (!match.hasMatch())
        return ReadError{.code = Code::UnknownCode};
    const QString kind = match.captured(1);
    const qsizetype width = kind == u"J" ? 3 : 2;
    if (match.capturedLength(2) != width * classic::cellCount)
        return damagedCode;
    Numbers values = numbersOf(match.captured(2), width, kind.isEmpty() ? 32 : 36);
    if (kind == u"X") {
        plan = plan.with(Rule::Diagonal);
    } else if (kind == u"W") {
        plan = plan.with(Rule::Windoku);
    } else if (kind == u"J") {
        Numbers regions;
        for (int& value : values)
            regions.push_back(std::exchange(value, value % regionStep) / regionStep);
        plan.regions = groupsByLabel(regions, classic::side);
    }
    return readWikiCells(values, !kind.isEmpty(), plan);
}

} // namespace

Find readRunLengths(const QString& code)
{
    QString rest = code;
    const PositionResult position = takeRuns(rest);
    return {rest.isEmpty() ? position : damagedCode, 0};
}

Find readScf(const QString& code)
{
    static const QRegularExpression form(R"(^((?:[xw*]|[ta](?:[^*]|\*\*)*)*+)(\w*))");
    static const QRegularExpression words(R"(([ta])((?:[^*]|\*\*)*))");
    QString rest = code;
    const PositionResult position = takeRuns(rest);
    const QRegularExpressionMatch match = form.match(rest);
    if (position && match.capturedLength(2) > 0)
        return rest.startsWith(u'*') ? ReadError{.code = Code::UnknownCode} : damagedCode;
    const QString flags = match.captured(1).remove(words);
    const LayoutPlan plan = LayoutPlan()
                                .with(Rule::Diagonal, flags.contains(u'x'))
                                .with(Rule::Windoku, flags.contains(u'w'));
    Find find(movedTo(plan, position), 0);
    for (const QRegularExpressionMatch& field : words.globalMatch(match.captured(1))) {
        const QString text = field.captured(2).replace("**", "*");
        if (field.capturedView(1) == u"t")
            find.puzzle.setTitle(text);
        else
            find.puzzle.setAuthor(text);
    }
    return find;
}

std::optional<std::string> toRunLengths(const Grid& digits)
{
    const LayoutPlan& plan = digits.layout().plan();
    if (plan.with(Rule::Diagonal, false).with(Rule::Windoku, false) != Layout::classic()->plan()
        || plan.has(ClueKind::FallingDiagonal) != plan.has(ClueKind::RisingDiagonal))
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
    return code + '*' + (plan.has(ClueKind::FallingDiagonal) ? "x" : "")
           + (plan.has(ClueKind::Windows) ? "w" : "");
}

Find readWikiCode(const QString& code)
{
    return {readWikiBoard(code, {}), 0};
}

Find readWikiVariant(const QString& address)
{
    static const QRegularExpression regionMap(R"(^\d{81}$)");
    static const QRegularExpression colorsAndSums(R"(^(\d{81}),(\d{162})$)");
    static const QRegularExpression holdsShapes("^[JLM]9B");
    const QString page = address.section(u'.', 0, 0).toLower();
    const QUrlQuery query(address.section(u'?', 1));
    const QString board = query.queryItemValue(QStringLiteral("bd"));
    const QString regions = query.queryItemValue(QStringLiteral("jigmap"));
    const ReadError unread{.code = Code::UnreadRule, .detail = page};
    LayoutPlan plan = LayoutPlan()
                          .with(Rule::Diagonal, page == u"sudokux")
                          .with(Rule::Windoku, page == u"windoku");
    if (board.contains(holdsShapes))
        return readWikiCode(board);
    if (regions.contains(regionMap))
        plan.regions = groupsByLabel(numbersOf(regions, 1), classic::side);
    else if (page.contains(u"jigsaw") || !regions.isEmpty())
        return unread;
    const bool isPacked = board.size() > classic::cellCount || board.contains(u"9B");
    if (!page.contains(u"killer"))
        return {isPacked ? readWikiBoard(board, plan) : movedTo(plan, readSymbols(board)), 0};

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
