#include "formats/stages/rows.h"

#include <algorithm>

namespace ninefold::formats {
namespace {

using Kind = RowText::Kind;

constexpr qsizetype longestRow = 400;

struct CharacterCounts {
    qsizetype cells = 0;
    qsizetype digits = 0;
    qsizetype letters = 0;
    /// The letters from A to P, which large boards have for digits.
    qsizetype letterDigits = 0;
    qsizetype delimiters = 0;
    qsizetype bars = 0;
    qsizetype others = 0;
    qsizetype longestWord = 0;

    explicit CharacterCounts(QStringView text)
    {
        qsizetype word = 0;
        for (const QChar character : text) {
            const char16_t code = character.unicode();
            word = isCellSymbol(character) ? word + 1 : 0;
            longestWord = std::max(longestWord, word);
            if (word > 0)
                ++cells;
            else if (code == u',' || code == u';' || code == u'\t' || code == u'&')
                ++delimiters;
            else if (code == u'|' || code == u'!')
                ++bars;
            else if (character.isLetter())
                ++letters;
            else if (code != u' ')
                ++others;
            digits += digitOf(character) ? 1 : 0;
            letterDigits += character.toUpper() >= u'A' && character.toUpper() <= u'P' ? 1 : 0;
        }
    }

    [[nodiscard]] bool isTableRow() const
    {
        return std::max(delimiters, bars) >= classic::side - 1;
    }
    [[nodiscard]] bool isWholeRow() const
    {
        return cells >= classic::side || isTableRow() || bars >= 4;
    }
};

/// Text around a row is shed only if a whole row is left, so that a bad cell is not taken for it.
void shedSurroundings(RowText& row)
{
    static const QRegularExpression before(
        R"(^\s*(?:(?://+|/\*+|<\w+>) ?|\P{L}*+\p{L}.*?(?::(?=\s|$)|=(?!=)) ?|(?:\|\s*)?(?:row|line|r|第) ?\d ?行?(?:[:.)]? ?[,;\t]|[:.)]| )))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression after(
        R"([\s,;](?:#\s|//|/\*|\*/|<-|←|%|(\(?(?![xX]+(?:\b|\d)|null|None|NaN|NA\b)[\p{L}\x{fffd}]{2})).*$|\s*\\\\.*$|(?<=\|) *[A-Za-w]\d? *$)");
    for (const QRegularExpression* pattern : {&before, &before, &after}) {
        const QRegularExpressionMatch match = pattern->match(row.text);
        const QString rest =
            QString(row.text).remove(match.capturedStart(), match.capturedLength());
        if (!match.hasMatch() || !CharacterCounts(rest).isWholeRow())
            continue;
        // Words that no comment sign marks may be a row of cages.
        row.beside.add(match.capturedLength(1) > 0 ? Surroundings::ofData(match.captured())
                                                   : Surroundings::ofComment(match.captured()));
        row.text = rest;
    }
}

/// Sheds what source code puts around a row and its cells.
QString withoutSyntax(QString text)
{
    static const QRegularExpression edge(
        R"((?:(?<=[\]})])[\s,;]*|(?<=["'])\s*[+\\]\s*|\s*\\)$|^\s*(?:-\s+(?=[\["'])|\\[a-z]+\s*(?=\{)))");
    static const QRegularExpression seam(R"([\]}] ?[\[{])");
    text.remove(edge).replace(seam, QStringLiteral(","));
    text.removeIf([](QChar character) { return QStringView(u"\"'[]{}()").contains(character); });
    if (text.endsWith(u';') && text.count(u';') == 1)
        text.chop(1);
    return text;
}

/// For a line that has neither digits nor letters.
Kind kindWithoutDigits(QStringView text, const CharacterCounts& counts, QChar& blank)
{
    blank = usualBlank(text);
    const bool hasBullet = text.trimmed().startsWith(u"- ") || text.trimmed().startsWith(u"* ");
    if (hasBullet && text.count(u'.') + text.count(u'0') == counts.cells - 1
        && counts.cells == classic::side + 1)
        return Kind::Cells;
    if (counts.cells == 0 && counts.others == 0) {
        blank = u' ';
        const bool isRow = counts.bars >= 2 || counts.isTableRow()
                           || (counts.delimiters >= classic::boxSide && !text.contains(u'\t'));
        if (isRow)
            return Kind::CellsOrBorder;
        return text.trimmed().isEmpty() ? Kind::Gap : Kind::Other;
    }
    const bool isOneStyle = std::ranges::all_of(text, [&](QChar character) {
        return !isBlankSymbol(character) || blankStyleOf(character) == blank;
    });
    if (isOneStyle && (blank == u'.' || blank == u'x' || blank == u'?') && !text.contains(u'='))
        return counts.cells >= 4 ? Kind::Cells : Kind::Other;
    const bool isWhole =
        counts.cells == classic::side || (isUsualSide(counts.cells) && counts.longestWord == 1);
    if (isOneStyle && isWhole && counts.others == 0)
        return Kind::CellsOrBorder;
    return counts.cells + counts.others >= classic::boxSide ? Kind::Border : Kind::Other;
}

/// Its digits go on into letters, or are all letters.
bool isRowWithLetters(const QString& text, const CharacterCounts& counts)
{
    static const QRegularExpression heading(
        R"(^\W*(?:A[ |,;\t]*B[ |,;\t]*C\W*D\W*E\W*F\W*G\W*H|C1\W+C2\W+C3))", anyCase);
    static const QRegularExpression word("[A-P]{2}", anyCase);
    const qsizetype count = counts.cells + counts.letters;
    if (counts.letters == 0 || counts.letters != counts.letterDigits || counts.others > 0
        || text.contains(heading))
        return false;
    if (counts.delimiters >= classic::side || counts.bars >= 2)
        return !text.contains(word) || count == 12 || count == largestSide;
    const bool isCapitals = text.toUpper() == text;
    return count == 12 || count == largestSide
           || (isCapitals && counts.cells > 0
               && (count > 12 || (count == classic::side && counts.digits == 0)));
}

bool isRowOfCells(const QString& text, const CharacterCounts& counts)
{
    static const QRegularExpression loneDigits(R"((?:^|[,;\t])\d(?=[,;\t]).*[,;\t]\d(?:[,;\t]|$))");
    const qsizetype foreign = counts.letters + counts.others;
    const bool hasBlankWords = text.contains(u"null") || text.contains(u"None")
                               || text.contains(u"NA") || text.contains(u"NaN");
    if (counts.cells >= 4 && counts.letters * 3 <= counts.cells && foreign <= 3 * counts.cells)
        return counts.others <= 2 || counts.cells >= classic::side;
    if (counts.isTableRow()
        && (hasBlankWords || loneDigits.match(text).hasMatch()
            || (counts.cells >= classic::boxSide && counts.letters < classic::side)))
        return true;
    if (counts.bars >= 2 || counts.delimiters >= classic::boxSide)
        return foreign <= 1;
    // Some grids have spaces for blanks.
    return foreign == 0 && counts.cells == counts.digits && text.size() >= classic::side;
}

} // namespace

RowText classifyRow(const Line& line)
{
    static const QRegularExpression numberedBorder(
        R"(^\s*\d{1,4}[\s:|]+(?=.*[-=]{4})[-+=| ]{12,}$)");
    static const QRegularExpression sizeOrMove(R"(^\s*(?:\d\d? ?[x, ] ?\d\d?|[IE]\d{3,5})\s*$)");
    RowText row{.text = line.text, .line = line.number};
    if (line.isTooLong || line.isJson || row.text.size() > longestRow || line.isComment()
        || (row.text.size() < classic::side && row.text.contains(sizeOrMove)))
        return row;
    // Past the bar that closes nine cells, a dot only ends the row.
    if (row.text.endsWith(u"|.") && row.text.count(u'|') > classic::side)
        row.text.chop(1);
    CharacterCounts counts(row.text);
    const bool hasLetters = isRowWithLetters(row.text, counts);
    if (!hasLetters && counts.letters > 0 && counts.cells == 0
        && counts.delimiters + counts.bars < 2)
        return row;
    if (!hasLetters && counts.letters + counts.others > 0) {
        shedSurroundings(row);
        row.text = withoutSyntax(row.text);
        counts = CharacterCounts(row.text);
    }
    if (counts.digits == 0 && counts.letters == 0)
        row.kind = kindWithoutDigits(row.text, counts, row.blank);
    else if (counts.longestWord >= 4 && counts.digits <= 4
             && numberedBorder.match(row.text).hasMatch())
        row.kind = Kind::Border;
    else if (isRowOfCells(row.text, counts) || isRowWithLetters(row.text, counts))
        row.kind = Kind::Cells;
    if (row.kind == Kind::Cells
        && (counts.longestWord > 3 * classic::side
            || (line.text.size() >= classic::cellCount - 1 && !findInLine(line).empty())))
        row.kind = Kind::Other;
    if (!row.text.contains(u'#'))
        row.text.replace(u'!', u'|');
    return row;
}

} // namespace ninefold::formats
