#include "formats/stages/cells.h"

#include "core/candidate.h"
#include "formats/marks.h"
#include "formats/strict/other_sizes.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ninefold::formats {
namespace {

struct CellText {
    enum class Kind : std::uint8_t { Bad, Blank, Digits, MarkedDigits, Given, Entry };

    Kind kind = Kind::Bad;
    DigitSet digits{};

    bool operator==(const CellText&) const = default;
};
using CellKind = CellText::Kind;
using CellTexts = std::array<CellText, classic::cellCount>;

bool isBlankWord(QStringView token)
{
    constexpr std::array<QStringView, 10> words = {u"",    u"-1", u"null", u"none", u"nil",
                                                   u"nan", u"na", u"0.",   u"0.0",  u"undefined"};
    return std::ranges::any_of(
        words, [&](QStringView word) { return token.compare(word, Qt::CaseInsensitive) == 0; });
}

/// A group of candidates, among the signs and letters that a solver marks a step with.
CellText candidateGroup(QStringView token)
{
    CellText cell{.kind = CellKind::Digits};
    for (const QChar character : token) {
        const std::optional<Digit> digit = digitOf(character);
        if (digit && !cell.digits.contains(*digit))
            cell.digits.insert(*digit);
        else if (character.isLetter() || QStringView(u"*#@-+^~%$").contains(character))
            cell.kind = CellKind::MarkedDigits;
        else
            return {};
    }
    return cell.digits.empty() ? CellText{} : cell;
}

CellText classify(QStringView token)
{
    if (token.size() == 1) {
        if (const std::optional<Digit> digit = digitOf(token[0]))
            return {CellKind::Digits, {*digit}};
        return {isBlankSymbol(token[0]) ? CellKind::Blank : CellKind::Bad};
    }
    if (isBlankWord(token))
        return {CellKind::Blank};

    struct Tag {
        QStringView before;
        QStringView after;
        CellKind kind;
    };
    constexpr std::array<Tag, 6> tags = {{{u"<", u">", CellKind::Given},
                                          {u"*", u"*", CellKind::Entry},
                                          {u"u", u"", CellKind::Entry},
                                          {u"+", u"", CellKind::Entry},
                                          {u"**", u"**", CellKind::Digits},
                                          {u"", u".0", CellKind::Digits}}};
    for (const Tag& tag : tags) {
        if (token.size() == tag.before.size() + 1 + tag.after.size() && token.startsWith(tag.before)
            && token.endsWith(tag.after)) {
            if (const std::optional<Digit> digit = digitOf(token[tag.before.size()]))
                return {tag.kind, {*digit}};
        }
    }
    return candidateGroup(token);
}

void addToDraft(Grid& draft, std::span<const QStringView> tokens, int start, int count)
{
    for (int index = 0; index < std::min<qsizetype>(count, std::ssize(tokens)); ++index) {
        const CellText cell = classify(tokens[index]);
        if (cell.digits.isSingle())
            draft.set(classic::cellAt(start + index), cell.digits.first());
    }
}

Grid draftOf(std::span<const QStringView> tokens)
{
    Grid draft;
    addToDraft(draft, tokens, 0, classic::cellCount);
    return draft;
}

ReadError badCell(std::span<const QStringView> tokens, qsizetype index)
{
    constexpr qsizetype longestQuote = 24;
    const QStringView token = tokens[index];
    const bool isOneCharacter = token.size() == (token.front().isHighSurrogate() ? 2 : 1);
    ReadError error{.code = isOneCharacter ? Code::BadCharacter : Code::BadValue,
                    .detail = token.left(longestQuote).toString(),
                    .draft = draftOf(tokens)};
    if (index < classic::cellCount)
        error.cell = classic::cellAt(static_cast<int>(index));
    return error;
}

/// A blank of another style than the rest may as well be a misread digit, so it is a fault too.
std::optional<ReadError> firstBadCell(std::span<const QStringView> tokens)
{
    QString symbols;
    for (const QStringView token : tokens) {
        if (token.size() == 1)
            symbols += token[0];
    }
    const QChar blank = usualBlank(symbols);
    for (qsizetype index = 0; index < std::ssize(tokens); ++index) {
        const QStringView token = tokens[index];
        const CellKind kind = classify(token).kind;
        if (kind == CellKind::Bad
            || (kind == CellKind::Blank && token.size() == 1 && blankStyleOf(token[0]) != blank))
            return badCell(tokens, index);
    }
    return std::nullopt;
}

bool hasLongDash(std::span<const QStringView> tokens)
{
    return std::ranges::any_of(tokens, [](QStringView token) { return token.contains(longDash); });
}

PositionResult readSukaku(QStringView symbols)
{
    CandidateTable lists;
    for (int place = 0; place < sukakuLength; ++place) {
        const Candidate candidate{classic::cellAt(place / classic::side),
                                  Digit::fromIndex(place % classic::side)};
        const QChar symbol = symbols[place];
        if (digitOf(symbol) == candidate.digit)
            lists[candidate.cell].insert(candidate.digit);
        else if (!isBlankSymbol(symbol))
            return ReadError{.code = Code::WrongLength, .found = symbols.size()};
    }
    Position position;
    bool hasEliminations = false;
    for (const Cell cell : classic::cells) {
        if (lists[cell].isSingle())
            position.givens.set(cell, lists[cell].first());
        else
            hasEliminations = hasEliminations || lists[cell] != classic::digits;
    }
    if (hasEliminations && position.givens == Grid())
        return ReadError{.code = Code::OnlyCandidates};
    if (hasEliminations)
        setCandidates(position, lists);
    return position;
}

Position positionOf(const CellTexts& cells, bool hasCandidates, bool hasTaggedGivens)
{
    CandidateTable lists;
    for (const Cell cell : classic::cells)
        lists[cell] = cells[classic::numberOf(cell)].digits;
    const Grid settled = hasCandidates ? settledDigits(lists) : Grid();
    Position position;
    for (const Cell cell : classic::cells) {
        const auto [kind, digits] = cells[classic::numberOf(cell)];
        const bool isSettled = hasCandidates ? !settled.isBlank(cell) : !digits.empty();
        if (kind == CellKind::Entry)
            position.marks[cell].entry = digits.first();
        else if (hasTaggedGivens ? kind == CellKind::Given : isSettled)
            position.givens.set(cell, digits.first());
    }
    if (hasCandidates || hasTaggedGivens)
        setCandidates(position, lists);
    return position;
}

ReadError shapeFault(std::span<const Tokens> rows)
{
    const auto hasSize = [](qsizetype size) {
        return [=](const Tokens& row) { return std::ssize(row) == size; };
    };
    const qsizetype width = std::ssize(rows[rows.size() / 2]);
    const bool isOtherSize = isUsualSide(width) && std::abs(width - std::ssize(rows)) <= 2;
    ReadError error{.code = Code::WrongRowCount,
                    .side = isOtherSize ? static_cast<int>(width) : classic::side,
                    .found = std::ssize(rows)};
    if (!isOtherSize)
        error.draft.emplace();
    for (int row = 0; error.draft && row < std::min<qsizetype>(classic::side, std::ssize(rows));
         ++row)
        addToDraft(*error.draft, rows[row], row * classic::side, classic::side);
    if (const auto odd = std::ranges::find_if_not(rows, hasSize(error.side)); odd != rows.end()) {
        error.code = hasLongDash(*odd) ? Code::MergedDashes : Code::WrongRowLength;
        error.row = static_cast<int>(odd - rows.begin()) + 1;
        error.found = std::ssize(*odd);
    }
    return error;
}

} // namespace

QChar blankStyleOf(QChar blank)
{
    if (blank == u'0')
        return u'.';
    if (blank == u'X')
        return u'x';
    return blank == longDash ? QChar(u'-') : blank;
}

QChar usualBlank(QStringView text)
{
    std::array<qsizetype, 128> counts{};
    char16_t usual = 0;
    for (const QChar character : text) {
        if (!isBlankSymbol(character))
            continue;
        const char16_t style = blankStyleOf(character).unicode();
        if (++counts[style] > counts[usual])
            usual = style;
    }
    return usual;
}

qsizetype countCellSymbols(QStringView text)
{
    return std::ranges::count_if(text, isCellSymbol);
}

bool isAllCellSymbols(QStringView text)
{
    return !text.isEmpty() && std::ranges::all_of(text, isCellSymbol);
}

bool isBlankCell(QStringView token)
{
    return classify(token).kind == CellKind::Blank;
}

bool isPlainCell(QStringView token)
{
    const CellText cell = classify(token);
    return cell.kind == CellKind::Blank
           || (cell.kind == CellKind::Digits && cell.digits.isSingle());
}

std::optional<DigitSet> digitSetOf(QStringView text)
{
    DigitSet digits;
    for (const QChar character : text) {
        const std::optional<Digit> digit = digitOf(character);
        if (!digit)
            return std::nullopt;
        digits.insert(*digit);
    }
    return digits;
}

Tokens symbolsOf(QStringView text)
{
    Tokens tokens;
    tokens.reserve(static_cast<std::size_t>(text.size()));
    for (qsizetype index = 0; index < text.size(); index += tokens.back().size()) {
        const bool isPair =
            text[index].isHighSurrogate()
            || (text[index] == u'+' && index + 1 < text.size() && digitOf(text[index + 1]));
        tokens.push_back(text.mid(index, isPair ? 2 : 1));
    }
    return tokens;
}

PositionResult readSymbols(QStringView symbols)
{
    const auto isUsual = [](QChar symbol) { return isNumeral(symbol) || symbol == u'.'; };
    if (symbols.size() == classic::cellCount && std::ranges::all_of(symbols, isUsual)) {
        Position position;
        for (const Cell cell : classic::cells)
            position.givens.set(cell, digitOf(symbols[classic::numberOf(cell)]));
        return position;
    }
    return symbols.size() == sukakuLength ? readSukaku(symbols) : readTokens(symbolsOf(symbols));
}

PositionResult readTokens(std::span<const QStringView> tokens)
{
    if (std::optional<ReadError> error = firstBadCell(tokens))
        return *std::move(error);
    if (std::ssize(tokens) != classic::cellCount) {
        return ReadError{.code = hasLongDash(tokens) ? Code::MergedDashes : Code::WrongLength,
                         .found = std::ssize(tokens),
                         .draft = draftOf(tokens)};
    }

    CellTexts cells;
    std::ranges::transform(tokens, cells.begin(), classify);
    const auto isGroup = [](const CellText& cell) {
        return cell.digits.size() > 1 || cell.kind == CellKind::MarkedDigits;
    };
    const auto count = [&](CellKind kind) {
        return std::ranges::count(cells, kind, &CellText::kind);
    };
    const qsizetype groups = std::ranges::count_if(cells, isGroup);
    const bool isTagged = count(CellKind::Given) + count(CellKind::Entry) > 0;
    // Among blanks or alone, a group of digits is a slip of the finger and not a list.
    if (groups > 0 && !isTagged && groups <= std::max<qsizetype>(count(CellKind::Blank), 1))
        return badCell(tokens, std::ranges::find_if(cells, isGroup) - cells.begin());
    for (std::size_t index = 0; groups > 0 && index < cells.size(); ++index) {
        if (tokens[index] == u"-1")
            cells[index] = candidateGroup(tokens[index]);
    }
    return positionOf(cells, groups > 0, count(CellKind::Given) > 0);
}

PositionResult readRows(std::span<const Tokens> rows)
{
    if (std::optional<PositionResult> other = readSquare(rows))
        return *std::move(other);
    Tokens tokens;
    tokens.reserve(classic::cellCount);
    for (const Tokens& row : rows) {
        if (std::ssize(rows) != classic::side || std::ssize(row) != classic::side)
            return shapeFault(rows);
        tokens.insert(tokens.end(), row.begin(), row.end());
    }
    return readTokens(tokens);
}

bool resemblesPuzzle(std::span<const Tokens> rows)
{
    const auto countRows = [&](qsizetype shortest, qsizetype longest) {
        return std::ranges::count_if(rows, [&](const Tokens& row) {
            return std::ssize(row) >= shortest && std::ssize(row) <= longest;
        });
    };
    return countRows(classic::side, classic::side) >= classic::boxSide
           || countRows(classic::side - 2, classic::cellCount) >= classic::side - 1;
}

} // namespace ninefold::formats
