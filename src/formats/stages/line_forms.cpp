#include "formats/stages/line_forms.h"

#include "core/candidate.h"
#include "core/rules.h"
#include "formats/marks.h"
#include "formats/stages/relations.h"
#include "formats/stages/titles.h"
#include "formats/stages/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace ninefold::formats {
namespace {

/// From this many cells on, a word cannot be anything but an attempt at a puzzle.
constexpr qsizetype nearlyAll = 60;

bool hasDigit(QStringView text)
{
    return std::ranges::any_of(text,
                               [](QChar character) { return digitOf(character).has_value(); });
}

/// A word of dashes or stars alone is a border, but one of dots or zeros is an empty grid.
bool isMostlyCells(QStringView word, int percent = 85)
{
    return (countCellSymbols(word) + word.count(u'+')) * 100 >= word.size() * percent
           && (hasDigit(word) || (usualBlank(word) == u'.' && !word.contains(u"--")));
}

bool looksLikeCells(QStringView word)
{
    return word.size() >= nearlyAll
           && isMostlyCells(word, word.size() == classic::cellCount ? 60 : 85);
}

/// Sheds Markdown's emphasis, or the mark that ends a sentence, unless that could be a blank.
QStringView withoutPunctuation(QStringView word, bool isInProse)
{
    const qsizetype extra = word.size() - classic::cellCount;
    if (extra < 1 || extra > 4)
        return word;
    const QChar blank = usualBlank(word);
    const auto isPunctuation = [&](QChar character) {
        return QStringView(u".?*_").contains(character)
               && (character == u'.' ? word.count(u'.') <= extra : character != blank);
    };
    if (!std::ranges::all_of(word.last((extra + 1) / 2), isPunctuation))
        return word;
    if (extra % 2 == 0 && word.first(extra / 2) == word.last(extra / 2) && word.back() != u'.')
        return word.sliced(extra / 2, classic::cellCount);
    return isInProse && std::ranges::all_of(word.last(extra), isPunctuation) ? word.chopped(extra)
                                                                             : word;
}

/// HoDoKu's list of deleted candidates, which follows the grid: digit, row and column.
PositionResult withDeletions(Position position, QStringView before, QStringView after)
{
    static const QRegularExpression head(R"(:\d{4}[-\w]{0,4}:\w{0,9}:$)");
    if (!after.startsWith(u':'))
        return position;
    const bool hasHead =
        before.endsWith(u':') && head.match(before.right(24).toString()).hasMatch();
    const QList<QStringView> triples = after.split(u':')[1].split(u' ', Qt::SkipEmptyParts);
    // Without a sign of this format, one number is rather a count of solutions.
    if (!hasHead && triples.size() < 2 && !position.hasProgress())
        return position;
    CandidateTable removed;
    for (const QStringView triple : triples) {
        if (triple.size() != 3 || !digitSetOf(triple)) {
            if (!hasHead)
                return position;
            return ReadError{.code = Code::BadProgress, .draft = position.givens};
        }
        removed[Cell::at(digitOf(triple[1])->index(), digitOf(triple[2])->index())].insert(
            *digitOf(triple[0]));
    }
    removeCandidates(position, removed);
    return position;
}

/// The grids on a line belong together, and its puzzle usually comes first.
void relateFields(Finds& finds)
{
    if (finds.size() < 2)
        return;
    const auto isFull = [](const Find& find) {
        return !find.fault && find.puzzle.givens().isFull();
    };
    for (std::size_t index = 0; index < finds.size(); ++index)
        finds[index].source = index;
    if (!finds[0].fault && finds[0].puzzle.givens() == Grid())
        finds[0].role = Role::Puzzle;
    relate(finds);
    if (std::ranges::all_of(finds, isFull))
        finds.erase(finds.begin() + 1, finds.end());
}

std::optional<Find> scientificNotation(const Line& line)
{
    static const QRegularExpression number(R"((?<![\w.])\d(?:[.,]\d+)?[eE]\+?(?:[5-7]\d|80)\b)");
    if (!line.text.contains(u'e', Qt::CaseInsensitive))
        return std::nullopt;
    const QRegularExpressionMatch match = number.match(line.text);
    if (!match.hasMatch())
        return std::nullopt;
    return ReadError{
        .code = Code::ScientificNotation, .line = line.number, .detail = match.captured().left(30)};
}

Finds findFields(const Line& line, const Tokens& words)
{
    const QStringView text = line.text;
    Finds finds;
    for (const QStringView word : words) {
        if (!looksLikeCells(word))
            continue;
        PositionResult result = readSymbols(withoutPunctuation(word, words.size() > 1));
        if (result && finds.empty())
            result = withDeletions(*result, {text.begin(), word.begin()}, {word.end(), text.end()});
        finds.emplace_back(result, line.number,
                           finds.empty() && words.size() > 1 ? titleBesidePuzzle(line) : QString());
    }
    const auto isBadLength = [](const Find& find) {
        return find.fault && find.fault->code != Code::BadProgress;
    };
    if (std::ranges::all_of(finds, isBadLength))
        return {};
    relateFields(finds);
    if (!finds[0].fault && finds[0].puzzle.givens().isFull()) {
        if (std::optional<Find> lost = scientificNotation(line))
            return {*std::move(lost)};
    }
    return finds;
}

/// 81 fields of a table's row, where a blank may be an empty field.
std::optional<Tokens> fieldsOf(QStringView text)
{
    for (const char16_t delimiter : {u'\t', u',', u';'}) {
        if (text.count(delimiter) != classic::cellCount - 1)
            continue;
        Tokens fields;
        for (const QStringView field : text.split(delimiter))
            fields.push_back(field.trimmed());
        if (std::ranges::all_of(fields, isPlainCell))
            return fields;
    }
    return std::nullopt;
}

/// A row of candidates has nine words, and digits spaced evenly have no double space.
bool hasSpacesForBlanks(QStringView text, const Tokens& words)
{
    const auto isDigitOrSpace = [](QChar character) {
        return digitOf(character) || character == u' ';
    };
    return std::ssize(words) > classic::side + 1 && text.contains(u"  ")
           && std::ranges::all_of(text, isDigitOrSpace);
}

/// Each word may as well be a row, a column and a digit.
bool listsPlaces(const Run& run, const PositionResult& position)
{
    const Tokens words = wordsOf(run.text);
    std::set<QStringView> places;
    for (const QStringView word : words)
        places.insert(word.left(2));
    return words[0].size() == 3 && places.size() == words.size()
           && digitSetOf(QString(run.symbols).remove(u'0'))
           && !(position && obeysRules(position->givens));
}

Finds findRuns(const Line& line, const Tokens& words)
{
    Finds finds;
    for (Run& run : runsOf(words)) {
        const bool hasSolution = run.symbols.size() == 2 * classic::cellCount
                                 && digitSetOf(QStringView(run.symbols).last(classic::cellCount));
        if (hasSolution)
            run.symbols.truncate(classic::cellCount);
        if (run.symbols.size() != classic::cellCount || !run.isRegular
            || !isMostlyCells(run.symbols))
            continue;
        const PositionResult position = readSymbols(run.symbols);
        finds.emplace_back(
            listsPlaces(run, position) ? ReadError{.code = Code::NoPuzzle} : position, line.number);
    }
    relateFields(finds);
    return finds;
}

/// What may be left of a puzzle: some of its cells, or its length.
bool isScrap(QStringView word, bool isAlone)
{
    if (isAlone && word.size() == classic::cellCount && !isAllCellSymbols(word))
        return true;
    return (isAlone || word.size() > 3 * classic::side) && isMostlyCells(word, 75);
}

/// Cells in several words that make no regular run.
std::optional<Find> diagnoseWords(const Line& line, const Tokens& words)
{
    const QStringView text = QStringView(line.text).trimmed();
    const Run run = longestRun(words);
    if (run.symbols.size() >= nearlyAll && run.symbols.size() != classic::cellCount
        && hasDigit(run.symbols))
        return Find(readSymbols(run.symbols), line.number);
    const qsizetype cells = countCellSymbols(text);
    if (cells < nearlyAll || !hasDigit(text) || usualBlank(text).isNull())
        return std::nullopt;
    if (std::ssize(words) == classic::side && usualBlank(text) == u'.'
        && std::ranges::all_of(words, isAllCellSymbols)) {
        std::vector<Tokens> rows;
        std::ranges::transform(words, std::back_inserter(rows), symbolsOf);
        return Find(readRows(rows), line.number);
    }
    if (words.size() < classic::side && isMostlyCells(text))
        return Find(readSymbols(text), line.number);
    if (run.symbols.size() == classic::cellCount)
        return ReadError{.code = Code::UnevenRows, .line = line.number};
    return std::nullopt;
}

/// The cells with which a line ends, if it may have been broken there.
QString brokenPiece(const Line& line, bool mustBeWhole)
{
    QStringView text = QStringView(line.text).trimmed();
    while (!text.isEmpty() && QStringView(u"=\\\"'+, ").contains(text.back()))
        text.chop(1);
    const Tokens words = wordsOf(text);
    if (words.empty() || words.back().end() != text.end() || !isAllCellSymbols(words.back()))
        return {};
    // Grids that stand side by side have bars or wider gaps.
    const Run run = longestRun(words);
    const bool isSpread = run.text.end() == text.end() && run.symbols.size() > words.back().size()
                          && !run.text.contains(u'|') && !run.text.contains(u"  ")
                          && !run.text.contains(u'\t');
    const QStringView piece = isSpread ? run.text : words.back();
    if (mustBeWhole && piece.begin() != words.front().begin())
        return {};
    return isSpread ? run.symbols : piece.toString();
}

/// The cells with which a line begins. A short number before prose is no such thing.
QString lastPiece(const Line& line)
{
    constexpr qsizetype shortest = 5;
    const Tokens words = wordsOf(line.text);
    if (!words.empty() && words[0].size() >= shortest && isAllCellSymbols(words[0]))
        return words[0].toString();
    return {};
}

} // namespace

Finds findInLine(const Line& line)
{
    if (line.text.size() < classic::cellCount - 1)
        return {};
    const Tokens words = wordsOf(line.text);
    if (Finds finds = findFields(line, words); !finds.empty())
        return finds;
    if (const std::optional<Tokens> fields = fieldsOf(line.text))
        return {Find(readTokens(*fields), line.number)};
    if (line.text.size() == classic::cellCount && hasSpacesForBlanks(line.text, words))
        return {Find(readSymbols(QString(line.text).replace(u' ', u'.')), line.number)};

    return findRuns(line, words);
}

std::optional<Find> diagnoseLine(const Line& line)
{
    if (std::optional<Find> lost = scientificNotation(line))
        return lost;
    const Tokens words = wordsOf(line.text);
    if (words.empty())
        return std::nullopt;
    const QStringView text = QStringView(line.text).trimmed();
    if (text.size() == classic::cellCount && words.size() < classic::side
        && isMostlyCells(text, 95))
        return Find(readSymbols(text), line.number);
    const QStringView longest = std::ranges::max(words, {}, &QStringView::size);
    constexpr int giantSide = 25;
    if (longest.size() == qsizetype{giantSide} * giantSide
        && longest.count(usualBlank(longest)) > giantSide * 4)
        return ReadError{.code = Code::OtherSize, .line = line.number, .found = giantSide};
    if (const auto word = std::ranges::find_if(words, looksLikeCells); word != words.end()) {
        const bool isSplit = word->size() < classic::cellCount - 2
                             && countCellSymbols(text) == classic::cellCount
                             && isMostlyCells(text, 95);
        return Find(readSymbols(isSplit ? text : *word), line.number);
    }
    if (line.text.contains(longDash) && longest.size() > 2 * classic::side
        && isMostlyCells(longest))
        return Find(readSymbols(longest), line.number);
    if (std::optional<Find> find = diagnoseWords(line, words))
        return find;

    std::optional<Find> find;
    if (text.size() > nearlyAll && hasSpacesForBlanks(text, words))
        find = ReadError{.code = Code::UnclearColumns, .line = line.number, .row = 1};
    else if (const Run run = longestRun(words);
             run.symbols.size() > 3 * classic::side && hasDigit(run.symbols))
        find.emplace(readSymbols(run.symbols), line.number);
    else if (isScrap(longest, words.size() == 1))
        find.emplace(readSymbols(longest), line.number);
    if (!find)
        return std::nullopt;
    // Without a fault, it is a whole run that `findRuns` passed over for its separators.
    return Find(find->fault.value_or(ReadError{.code = Code::UnevenRows, .line = line.number}),
                true);
}

std::optional<Find> takeColumn(LineSource& lines)
{
    const auto isCell = [](const Line* line) {
        const QStringView text = line ? QStringView(line->text).trimmed() : QStringView();
        return text.size() == 1 && isCellSymbol(text[0]);
    };
    for (std::size_t ahead = 0; ahead < nearlyAll; ++ahead) {
        if (!isCell(lines.peek(ahead)))
            return std::nullopt;
    }
    const qint64 number = lines.peek()->number;
    QString symbols;
    for (; symbols.size() < limits::lineBytes && isCell(lines.peek()); lines.skip())
        symbols += lines.peek()->text.trimmed();
    return Find(readTokens(symbolsOf(symbols)), number);
}

Finds takeWrappedLine(LineSource& lines)
{
    constexpr qsizetype narrowestWrap = 20;
    const Line& first = *lines.peek();
    if (first.text.size() < narrowestWrap)
        return {};
    QString symbols = brokenPiece(first, false);
    const qsizetype firstSize = symbols.size();
    if (firstSize <= classic::side || firstSize >= classic::cellCount)
        return {};

    std::size_t count = 1;
    qsizetype width = 0;
    qsizetype lastSize = 0;
    for (bool isLast = false;
         !isLast && symbols.size() != classic::cellCount && symbols.size() < sukakuLength;
         ++count) {
        const Line* line = lines.peek(count);
        QString piece = line ? brokenPiece(*line, true) : QString();
        isLast = piece.isEmpty() || piece.size() < width || piece.size() < narrowestWrap;
        if (line && piece.isEmpty())
            piece = lastPiece(*line);
        if (piece.isEmpty() || piece.size() >= classic::cellCount
            || (width > 0 && piece.size() > width))
            return {};
        if (firstSize < narrowestWrap && line->text.size() > first.text.size())
            return {};
        lastSize = piece.size();
        width = std::max(width, lastSize);
        symbols += piece;
    }
    const PositionResult result = readSymbols(symbols);
    if (!result || !hasDigit(symbols))
        return {};
    // A text is wrapped throughout or not at all, and more lines of one width make a wider table.
    if (const Line* next = lines.peek(count)) {
        if (!findInLine(*next).empty()
            || (lastSize == firstSize && brokenPiece(*next, true).size() == lastSize))
            return {};
    }
    Finds finds = {Find(result, first.number)};
    lines.skip(count);
    return finds;
}

} // namespace ninefold::formats
