#include "formats/stages/record.h"
#include "formats/stages/stages.h"
#include "formats/strict/json.h"

#include <algorithm>
#include <utility>

namespace ninefold::formats {
namespace {

bool isOpening(QChar character)
{
    return character == u'[' || character == u'{' || character == u'(';
}

bool endsWord(QChar character)
{
    character = plainCharacter(character);
    return !isNumeral(character)
           && (character.isSpace() || QStringView(u"[]{}(),;:=\"`").contains(character));
}

bool isListEntry(const Line& line)
{
    static const QRegularExpression entry(R"(^[^\[{("']*?(?<![\w.])[\d.]{81}(?![\w.])[^\[{("']*$)");
    return line.text.size() >= classic::cellCount && line.text.contains(entry);
}

QString unescaped(QStringView text)
{
    QString plain;
    plain.reserve(text.size());
    for (qsizetype index = 0; index < text.size(); ++index) {
        if (text[index] != u'\\' || index + 1 == text.size()) {
            plain += text[index];
        } else if (const QChar escaped = text[++index];
                   escaped == u'u' && index + 4 < text.size()) {
            plain += QChar(text.sliced(index + 1, 4).toUShort(nullptr, 16));
            index += 4;
        } else {
            const qsizetype control = QStringView(u"nrt").indexOf(escaped);
            plain += control < 0 ? escaped : QStringView(u"\n\r\t")[control];
        }
    }
    // An escape can leave half a surrogate pair.
    return plain.isValidUtf16() ? plain : QString::fromUtf8(plain.toUtf8());
}

/// The text that was read last, as far back as the JSON of one puzzle may reach.
class RecentText {
public:
    /// Returns the place of the line's first character, counted from the start of all the text.
    qsizetype addLine(const QString& line)
    {
        if (const qsizetype excess = m_text.size() - limits::puzzleBytes;
            excess > limits::puzzleBytes) {
            m_text = m_text.sliced(excess);
            m_start += excess;
        }
        if (!m_text.isEmpty())
            m_text += u'\n';
        m_text += line;
        return m_start + m_text.size() - line.size();
    }

    /// Empty if it is too long for a puzzle. `end` must be on the last line.
    [[nodiscard]] QString between(qsizetype begin, qsizetype end) const
    {
        return end - begin > limits::puzzleBytes ? QString()
                                                 : m_text.sliced(begin - m_start, end - begin);
    }

private:
    QString m_text;
    qsizetype m_start = 0;
};

/// Knows only what JSON and the common languages share: brackets, commas, strings and comments.
class Parser {
public:
    explicit Parser(LineSource& lines, bool isInString = false)
        : m_lines(lines), m_isInString(isInString)
    {
    }

    Finds parse();

private:
    struct Bracket {
        Record record;
        /// Its place in `m_recent`.
        qsizetype begin = 0;
        bool mayBeKnownJson = false;
    };

    [[nodiscard]] Record& innermost() { return m_open.back().record; }
    void parseLine(QStringView text);
    qsizetype parseToken(QStringView text, qsizetype at);
    void parsePunctuation(QChar character, qsizetype place);
    void closeBracket(qsizetype place);
    void endValue();

    LineSource& m_lines;
    bool m_isInString;
    /// The first stands for the text outside all brackets.
    std::vector<Bracket> m_open;
    RecentText m_recent;
    qsizetype m_lineStart = 0;
    /// The last word or string, which is a key if `:` or `=` follows.
    std::optional<QString> m_value;
    bool m_isQuoted = false;
    QString m_key;
    bool m_expectsValue = true;
    qint64 m_line = 0;
    bool m_isInComment = false;
    std::optional<Code> m_refusal;
};

Finds Parser::parse()
{
    // Past so many lines the text is surely a document, and is not kept for the other stages.
    constexpr std::size_t mostLinesKept = 100'000;
    const bool isWholeDocument = m_lines.peek()->startsWithBracket();
    const qint64 firstLine = m_lines.peek()->number;
    const auto hasFinds = [&] {
        return std::ranges::any_of(m_open, &Record::hasFinds, &Bracket::record);
    };
    m_open.push_back({Record({}, firstLine)});
    innermost().markAsCall();
    innermost().addRemark(
        m_lines.peek()->raw.left(classic::cellCount).section(u'[', 0, 0).section(u'{', 0, 0));
    std::size_t used = 0;
    bool hasSkipped = false;
    for (qsizetype size = 0; size == 0 || m_open.size() > 1;) {
        const Line* line = m_lines.peek(used, LineSource::Context::Document);
        // A bracket left open in a title must not swallow the list below it.
        if (!line || (size > 0 && isListEntry(*line)))
            break;
        m_line = line->number;
        if (size > limits::searchBytes && !hasFinds())
            m_refusal = Code::TooMuchText;
        size += line->raw.size() + 1;
        if (size > limits::documentBytes)
            m_refusal = Code::TooLarge;
        m_lineStart = m_recent.addLine(line->raw);
        parseLine(line->raw);
        if (m_refusal)
            return {ReadError{.code = *m_refusal, .line = m_line}};
        if (++used == mostLinesKept) {
            m_lines.skip(std::exchange(used, 0));
            hasSkipped = true;
        }
    }
    if (m_open.size() > 1) {
        // Prose and snippets of code may leave a bracket open. A document of puzzles may not.
        const ReadError open{.code = Code::BadJson, .line = firstLine};
        if (hasSkipped || m_lines.failure() || (isWholeDocument && hasFinds()))
            return {m_lines.failure().value_or(open)};
        m_lines.peek()->isSearched = true;
        return isWholeDocument ? Finds{Find(open, true)} : Finds();
    }
    if (hasFinds())
        m_lines.skip(std::exchange(used, 0));
    for (std::size_t index = 0; index < used; ++index)
        m_lines.peek(index)->isSearched = true;
    return hasSkipped && !hasFinds() ? Finds{ReadError{.code = Code::TooMuchText}}
                                     : innermost().close();
}

void Parser::parseLine(QStringView text)
{
    for (qsizetype at = 0; at < text.size() && !m_refusal;) {
        if (m_lines.isStopped()) {
            m_refusal = Code::Cancelled;
        } else if (m_isInComment) {
            const qsizetype end = text.indexOf(u"*/", at);
            m_isInComment = end < 0;
            at = m_isInComment ? text.size() : end + 2;
        } else {
            at = parseToken(text, at);
        }
    }
    endValue();
    innermost().endRow();
}

/// Returns where the next one may start.
qsizetype Parser::parseToken(QStringView text, qsizetype at)
{
    const QChar character = plainCharacter(text[at]);
    const QStringView rest = text.sliced(at);
    const QChar before = at > 0 ? text[at - 1] : QChar();
    const bool isInside = m_open.size() > 1;
    if (isInside
        && (character == u'#' || character == u'%' || (rest.startsWith(u"//") && before != u':'))) {
        innermost().addRemark(rest.toString());
        return text.size();
    }
    if (isInside && rest.startsWith(u"/*")) {
        m_isInComment = true;
        return at + 2;
    }
    const bool isQuote = character == u'"' || character == u'\'';
    if (!isQuote && endsWord(character)) {
        // In prose, a parenthesis before a word opens a remark, and ":(" is a face.
        const bool isProse =
            before == u':' || (rest.size() > 1 && rest[1].isLetter() && !before.isLetter());
        if (!character.isSpace() && (isInside || character != u'(' || !isProse))
            parsePunctuation(character, m_lineStart + at);
        return at + 1;
    }
    endValue();
    m_isQuoted = isQuote;
    if (!isQuote) {
        m_value = QStringView(rest.begin(), std::ranges::find_if(rest, endsWord)).toString();
        return at + m_value->size();
    }
    const bool isCurly = character != rest[0];
    for (qsizetype end = 1; end < rest.size(); end += rest[end] == u'\\' ? 2 : 1) {
        if ((isCurly ? plainCharacter(rest[end]) : rest[end]) == character) {
            m_value = unescaped(rest.sliced(1, end - 1));
            return at + end + 1;
        }
    }
    // A string that its line does not close is passed over.
    return text.size();
}

void Parser::parsePunctuation(QChar character, qsizetype place)
{
    if ((character == u':' || character == u'=') && m_value
        && m_value->size() < classic::cellCount) {
        m_key = *std::exchange(m_value, std::nullopt);
        m_open.back().mayBeKnownJson |= isKeyOfKnownJson(m_key);
        return;
    }
    // A word before a bracket is a type or a function, which leaves the key to the brackets.
    if (isOpening(character) && !m_isQuoted)
        m_value.reset();
    endValue();
    if (isOpening(character)) {
        if (std::ssize(m_open) > limits::nesting)
            m_refusal = Code::TooDeep;
        m_open.push_back({Record(std::exchange(m_key, {}), m_line), place});
        if (character == u'(')
            innermost().markAsCall();
        m_expectsValue = true;
    } else if (QStringView(u"]})").contains(character) && m_open.size() > 1) {
        closeBracket(place);
    } else if (character == u',' && std::exchange(m_expectsValue, true) && m_open.size() > 1) {
        innermost().addWord({}, {}, m_line);
    } else if (character == u';') {
        innermost().endRow();
    }
}

/// A strict reader gets the objects of its format wherever they stand, or their rules and progress
/// would be lost.
void Parser::closeBracket(qsizetype place)
{
    Bracket closed = std::move(m_open.back());
    m_open.pop_back();
    if (closed.mayBeKnownJson) {
        if (const auto find = readKnownJson(m_recent.between(closed.begin, place + 1)))
            closed.record.replaceBy(*find);
    }
    innermost().addRecord(std::move(closed.record));
    m_expectsValue = false;
}

void Parser::endValue()
{
    if (!m_value)
        return;
    const QString text = *std::exchange(m_value, std::nullopt);
    const QString key = std::exchange(m_key, {});
    m_expectsValue = false;
    // Browsers and databases keep JSON inside strings.
    if (!m_isInString && text.size() >= classic::cellCount && text.size() <= limits::lineBytes
        && isOpening(text[0])) {
        LineSource inner(text.toUtf8());
        if (inner.peek() && innermost().addFinds(key, Parser(inner, true).parse()))
            return;
    }
    if (m_isQuoted)
        innermost().addString(key, text, m_line);
    else if (m_open.size() > 1)
        innermost().addWord(key, text, m_line);
}

} // namespace

Finds takeLiterals(LineSource& lines)
{
    const Line& line = *lines.peek();
    if (line.isSearched || std::ranges::none_of(line.raw, isOpening, plainCharacter))
        return {};
    return Parser(lines).parse();
}

} // namespace ninefold::formats
