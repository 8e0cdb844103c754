#include "formats/stages/links.h"

#include "formats/marks.h"
#include "formats/stages/cells.h"
#include "formats/stages/literals.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QUrl>

#include <zlib.h>

#include <algorithm>
#include <array>

namespace ninefold::formats {
namespace {

const ReadError damaged{.code = Code::DamagedCode};

/// Each character is a cell in its units, and in its tens the blanks that follow.
PositionResult readRunLengths(const QString& code)
{
    constexpr QStringView alphabet =
        u"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
    QString symbols;
    for (const QChar character : code) {
        const qsizetype value = alphabet.indexOf(character);
        if (value < 0)
            return damaged;
        symbols += alphabet[value % 10] + QString(value / 10, u'0');
    }
    return symbols.size() == Cell::count ? readSymbols(symbols) : damaged;
}

/// SudokuWiki gives each cell two characters, in one of two codes.
PositionResult readPairs(const QString& code)
{
    const bool isBase36 = code.startsWith(u"S9B");
    const QStringView pairs = QStringView(code).sliced(isBase36 ? 3 : 0);
    if (pairs.size() != 2 * Cell::count)
        return damaged;
    Position position;
    CandidateTable lists;
    for (const Cell cell : every<Cell>) {
        bool isNumber = false;
        const int value = pairs.sliced(2 * cell.index(), 2).toInt(&isNumber, isBase36 ? 36 : 32);
        const int mask = isBase36 ? std::max(value - 2 * Digit::count, 0) : value / 2;
        const DigitSet digits = DigitSet::fromBits(static_cast<unsigned>(mask));
        const bool isGivenMask = !isBase36 && value % 2 == 1;
        if (!isNumber || static_cast<int>(digits.bits()) != mask
            || (isGivenMask && !digits.isSingle()))
            return damaged;
        if (isGivenMask) {
            position.givens.set(cell, digits.first());
        } else if (isBase36) {
            position.givens.set(cell, Digit::tryFrom(value));
            position.marks[cell].entry = Digit::tryFrom(value - Digit::count);
        }
        lists[cell] = digits;
    }
    if (!isBase36)
        setEntries(position, settledDigits(lists));
    setCandidates(position, lists);
    return position;
}

QByteArray fromBase32(QStringView code)
{
    QByteArray bytes;
    unsigned bits = 0;
    int count = 0;
    for (qsizetype index = 0; index < code.size(); ++index) {
        bits = bits << 5U | code.sliced(index, 1).toUInt(nullptr, 32);
        count += 5;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

/// `qUncompress` cannot be told where to stop.
Result<QByteArray, ReadError> inflated(QByteArray packed)
{
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        return damaged;
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray bytes;
    std::array<char, 16384> chunk{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return damaged;
        bytes.append(chunk.data(), std::ssize(chunk) - stream.avail_out);
        if (bytes.size() > limits::documentBytes)
            return ReadError{.code = Code::TooLarge};
    }
    return bytes;
}

PositionResult readCoachState(const QString& code)
{
    const auto json = inflated(fromBase32(code));
    if (!json)
        return json.error();
    LineSource lines{ByteSource(*json)};
    const Finds finds = lines.peek() ? takeLiterals(lines) : Finds();
    if (finds.size() != 1)
        return damaged;
    if (!finds[0].fault)
        return finds[0].puzzle.position();
    ReadError error = *finds[0].fault;
    error.line = 0;
    return error;
}

/// `#`, five characters that count each digit's givens, and a character for each given's place.
std::optional<Grid> readGnomeCode(QStringView code)
{
    constexpr qsizetype headSize = 6;
    constexpr qsizetype fewestGivens = 12;
    const auto valueAt = [&](qsizetype index) { return code[index].unicode() - u'!'; };
    const auto isInRange = [](QChar character) {
        return character >= u'!' && character < QChar(u'!' + Cell::count);
    };
    if (code.size() < headSize + fewestGivens || code[0] != u'#'
        || !std::ranges::all_of(code, isInRange))
        return std::nullopt;
    Grid grid;
    qsizetype next = headSize;
    for (const Digit digit : every<Digit>) {
        const int counts = valueAt(1 + digit.index() / 2);
        for (int left = digit.index() % 2 == 0 ? counts % 9 : counts / 9; left > 0;
             --left, ++next) {
            if (next == code.size())
                return std::nullopt;
            const Cell cell = Cell::at(valueAt(next) % boardSide, valueAt(next) / boardSide);
            if (!grid.isBlank(cell))
                return std::nullopt;
            grid.set(cell, digit);
        }
    }
    return next == code.size() ? std::optional(grid) : std::nullopt;
}

std::optional<Find> takeGnomeCode(LineSource& lines)
{
    const Line& line = *lines.peek();
    if (!line.raw.contains(u'#'))
        return std::nullopt;
    for (const QStringView word : QStringView(line.raw).split(u' ')) {
        if (const std::optional<Grid> grid = readGnomeCode(word)) {
            const qint64 number = line.number;
            lines.skip();
            return Puzzle(*grid, {}, number);
        }
    }
    return std::nullopt;
}

/// Adds the lines that continue a code, up to the first that is shorter than the one before.
std::size_t addContinuation(LineSource& lines, QString& code, qsizetype longest)
{
    static const QRegularExpression piece("^[0-9A-Za-z]+$");
    std::size_t count = 1;
    qsizetype width = 0;
    while (const Line* line = lines.peek(count)) {
        const QString text = line->text.trimmed();
        if (code.size() >= longest || !piece.match(text).hasMatch())
            break;
        code += text;
        ++count;
        if (text.size() < std::exchange(width, text.size()))
            break;
    }
    return count;
}

struct Scheme {
    QRegularExpression pattern;
    PositionResult (*read)(const QString&);
    qsizetype longest;
};

} // namespace

std::optional<Find> takeCode(LineSource& lines)
{
    static const QRegularExpression variant(
        R"(://\S{0,80}?(killer|jigsaw|sudoku-?x|windoku|samurai|diagonal|kenken|str8ts|f-puzzles)\S{0,40}?[?#]\S{60})",
        QRegularExpression::CaseInsensitiveOption);
    static const std::array<Scheme, 3> schemes = {{
        {QRegularExpression("SCv7_32_([0-9a-v]*)"), readCoachState, limits::documentBytes},
        {QRegularExpression(
             R"((?|\b(S9B[0-9a-z]{20,})|[?&]bd=([0-9a-v]{100,}|\d*[a-v][0-9a-v]*)(?![.\w])))"),
         readPairs, 2 * Cell::count + 3},
        {QRegularExpression(R"(sudokuexchange\.com/\S{0,80}?[?&]s=(\d*[A-Za-z][0-9A-Za-z]*))"),
         readRunLengths, Cell::count},
    }};
    if (std::optional<Find> find = takeGnomeCode(lines))
        return find;
    Line& line = *lines.peek();
    const bool isLink = hasLink(line);
    if (line.isComment() || !(isLink || line.text.contains(u"SCv7") || line.text.contains(u"S9B")))
        return std::nullopt;
    if (isLink && line.text.contains(u'%'))
        line.text = QUrl::fromPercentEncoding(line.text.toUtf8());

    const qint64 number = line.number;
    if (const QRegularExpressionMatch match = variant.match(line.text); match.hasMatch()) {
        lines.skip();
        return ReadError{.code = Code::Variant, .line = number, .detail = match.captured(1)};
    }
    for (const Scheme& scheme : schemes) {
        const QRegularExpressionMatch match = scheme.pattern.match(line.text);
        if (!match.hasMatch())
            continue;
        QString code = match.captured(1);
        PositionResult result = scheme.read(code);
        std::size_t count = 1;
        if (!result && result.error().code == Code::DamagedCode
            && line.text.trimmed().endsWith(code)) {
            count = addContinuation(lines, code, scheme.longest);
            result = scheme.read(code);
        }
        lines.skip(result || result.error().code != Code::DamagedCode ? count : 1);
        return Find(result, number);
    }
    // Elsewhere a question mark can be a blank.
    if (isLink)
        line.text.replace(u'?', u'&');
    return std::nullopt;
}

bool hasLink(const Line& line)
{
    static const QRegularExpression address(R"(https?://\S|\bsudoku[a-z.]{0,20}\.[a-z]{2,5}/)");
    return line.text.contains(u'/') && address.match(line.text).hasMatch();
}

} // namespace ninefold::formats
