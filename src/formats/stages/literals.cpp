#include "formats/stages/literals.h"

#include "formats/stages/literal_node.h"
#include "formats/stages/named_rules.h"
#include "formats/stages/words.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace ninefold::formats {
namespace {

/// Past so many lines the text is surely a document, and is not kept for the other stages.
constexpr std::size_t mostLinesKept = 100'000;
/// No puzzle is made of so many values, so any more are not kept.
constexpr qsizetype mostNodesKept = 20'000;

bool isOpening(QChar character)
{
    return character == u'[' || character == u'{' || character == u'(';
}

bool isClosing(QChar character)
{
    return character == u']' || character == u'}' || character == u')';
}

bool endsWord(QChar character)
{
    character = plainCharacter(character);
    return !isNumeral(character)
           && (character.isSpace() || QStringView(u"[]{}(),;:=\"`").contains(character));
}

bool isListEntry(const Line& line)
{
    const auto isSyntax = [](QChar character) {
        return isOpening(character) || character == u'"' || character == u'\'';
    };
    return line.text.size() >= classic::cellCount && std::ranges::none_of(line.text, isSyntax)
           && std::ranges::any_of(wordsOf(line.text), [](QStringView word) {
                  return word.size() == classic::cellCount && isAllCellSymbols(word)
                         && !word.contains(u"---");
              });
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
            plain += QStringView(u"nrt").contains(escaped) ? QChar(u'\n') : escaped;
        }
    }
    // An escape can leave half a surrogate pair.
    return plain.isValidUtf16() ? plain : QString::fromUtf8(plain.toUtf8());
}

/// Knows only what JSON and the common languages share: brackets, commas, strings and comments.
class Parser {
public:
    explicit Parser(LineSource& lines, bool isInString = false)
        : m_lines(lines), m_isInString(isInString)
    {
        m_open.emplace_back();
    }

    Finds parse();

private:
    struct Open {
        Node node{.kind = Node::Kind::Brackets};
        QString key{};
        qsizetype kept = 0;
        bool expectsValue = true;
    };

    void parseLine(QStringView text);
    qsizetype parseToken(QStringView text, qsizetype at);
    qsizetype parseString(QStringView text, qsizetype at);
    void parsePunctuation(QChar character);
    void open(QChar bracket);
    void close();
    void add(Node node, qsizetype weight = 1);
    Finds giveUp(bool isWholeDocument, qint64 firstLine);

    LineSource& m_lines;
    bool m_isInString;
    std::vector<Open> m_open;
    std::size_t m_used = 0;
    bool m_hasSkipped = false;
    qint64 m_line = 0;
    qint64 m_rowBreaks = 0;
    bool m_isInComment = false;
    bool m_hasFinds = false;
    std::optional<Code> m_refusal;
};

Finds Parser::parse()
{
    const bool isWholeDocument = startsWithBracket(*m_lines.peek());
    const qint64 firstLine = m_lines.peek()->number;
    m_open[0].node.line = firstLine;
    m_open[0].node.isCall = true;
    QString mentionedRule;
    qsizetype size = 0;
    do {
        const Line* line = m_lines.peek(m_used, LineSource::Context::Document);
        // A bracket left open in a title must not swallow the list below it.
        if (!line || (m_used > 0 && isListEntry(*line)))
            return giveUp(isWholeDocument, firstLine);
        m_line = line->number;
        if (size > limits::searchBytes && !m_hasFinds)
            m_refusal = Code::TooMuchText;
        size += line->raw.size() + 1;
        if (size > limits::documentBytes)
            m_refusal = Code::TooLarge;
        if (mentionedRule.isEmpty())
            mentionedRule = rulesNamedIn(line->raw).value(0);
        parseLine(line->raw);
        if (m_refusal)
            return {ReadError{.code = *m_refusal, .line = m_line}};
        if (++m_used == mostLinesKept) {
            m_lines.skip(std::exchange(m_used, 0));
            m_hasSkipped = true;
        }
    } while (m_open.size() > 1);

    Node& top = m_open[0].node;
    std::erase_if(top.children, [](const Node& child) { return child.kind == Node::Kind::Word; });
    collectFinds(top);
    std::erase_if(top.finds, [](const Find& find) { return find.role == Role::Mask; });
    for (Find& find : top.finds)
        find.mentionedRule = find.mentionedRule.isEmpty() ? mentionedRule : find.mentionedRule;
    if (m_hasSkipped && top.finds.empty())
        top.finds.emplace_back(ReadError{.code = Code::NoPuzzle, .line = firstLine});
    if (m_hasSkipped || !std::ranges::all_of(top.finds, &Find::isDoubtful)) {
        m_lines.skip(m_used);
        for (Find& find : top.finds)
            find.isDoubtful = find.isDoubtful && !m_hasSkipped;
    } else {
        for (std::size_t index = 0; index < m_used; ++index)
            m_lines.peek(index)->isSearched = true;
    }
    return std::move(top.finds);
}

/// Prose and snippets of code may leave a bracket open. A document of puzzles may not.
Finds Parser::giveUp(bool isWholeDocument, qint64 firstLine)
{
    const ReadError error{.code = Code::BadJson, .line = firstLine};
    if (m_lines.failure())
        return {*m_lines.failure()};
    if (m_hasSkipped || (isWholeDocument && m_hasFinds))
        return {error};
    m_lines.peek()->isSearched = true;
    return isWholeDocument ? Finds{Find(error, true)} : Finds();
}

void Parser::parseLine(QStringView text)
{
    ++m_rowBreaks;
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
}

/// Returns where the next one may start.
qsizetype Parser::parseToken(QStringView text, qsizetype at)
{
    const QChar character = plainCharacter(text[at]);
    const QStringView rest = text.sliced(at);
    const QChar before = at > 0 ? text[at - 1] : QChar();
    const bool isInside = m_open.size() > 1;
    if (isInside
        && (character == u'#' || character == u'%' || (rest.startsWith(u"//") && before != u':')))
        return text.size();
    if (isInside && rest.startsWith(u"/*")) {
        m_isInComment = true;
        return at + 2;
    }
    if (character == u'"' || character == u'\'')
        return parseString(text, at);
    if (endsWord(character)) {
        // In prose, a parenthesis before a word opens a remark, and ":(" is a face.
        const bool isProse =
            before == u':' || (rest.size() > 1 && rest[1].isLetter() && !before.isLetter());
        if (isInside || character != u'(' || !isProse)
            parsePunctuation(character);
        return at + 1;
    }
    const QStringView word(rest.begin(), std::ranges::find_if(rest, endsWord));
    add({.kind = Node::Kind::Word, .text = word.toString()});
    return at + word.size();
}

/// A string that its line does not close is passed over.
qsizetype Parser::parseString(QStringView text, qsizetype at)
{
    const QChar quote = text[at];
    const bool isCurly = quote != plainCharacter(quote);
    for (qsizetype end = at + 1; end < text.size(); ++end) {
        if (text[end] == u'\\') {
            ++end;
        } else if (isCurly ? plainCharacter(text[end]) == plainCharacter(quote)
                           : text[end] == quote) {
            add({.kind = Node::Kind::String, .text = unescaped(text.sliced(at + 1, end - at - 1))});
            return end + 1;
        }
    }
    return text.size();
}

void Parser::parsePunctuation(QChar character)
{
    Open& current = m_open.back();
    std::vector<Node>& children = current.node.children;
    if (isOpening(character)) {
        open(character);
    } else if (isClosing(character)) {
        close();
    } else if (character == u',') {
        if (current.expectsValue)
            add({});
        current.expectsValue = true;
    } else if (character == u';') {
        ++m_rowBreaks;
    } else if ((character == u':' || character == u'=') && !children.empty()
               && children.back().kind != Node::Kind::Brackets && children.back().finds.empty()) {
        current.key = std::move(children.back().text);
        children.pop_back();
    }
}

void Parser::open(QChar bracket)
{
    if (std::ssize(m_open) > limits::nesting)
        m_refusal = Code::TooDeep;
    m_open.push_back(
        {.node = {.kind = Node::Kind::Brackets, .line = m_line, .isCall = bracket == u'('}});
}

void Parser::close()
{
    if (m_open.size() == 1)
        return;
    Open closed = std::move(m_open.back());
    m_open.pop_back();
    add(std::move(closed.node), closed.kept + 1);
}

void Parser::add(Node node, qsizetype weight)
{
    Open& parent = m_open.back();
    node.key = std::exchange(parent.key, {});
    node.rowBreaks = m_rowBreaks;
    if (node.kind != Node::Kind::Brackets)
        node.line = m_line;
    if (node.kind != Node::Kind::Brackets && node.text.size() <= 3 * classic::side)
        node.text = node.kind == Node::Kind::String && !node.key.isEmpty()
                        ? node.text
                        : normalized(std::move(node.text));
    parent.expectsValue = false;
    // Browsers and databases keep JSON inside strings.
    if (!m_isInString && node.text.size() >= classic::cellCount
        && node.text.size() <= limits::lineBytes && isOpening(node.text[0])) {
        LineSource inner{ByteSource(node.text.toUtf8())};
        for (const Find& find : inner.peek() ? Parser(inner, true).parse() : Finds())
            node.finds.push_back(find.onLine(m_line));
    }
    if (node.finds.empty())
        collectFinds(node);
    m_hasFinds = m_hasFinds || !node.finds.empty();
    if (node.finds.empty()) {
        if (parent.kept + weight > mostNodesKept)
            return;
        parent.kept += weight;
    }
    parent.node.children.push_back(std::move(node));
}

} // namespace

Finds takeLiterals(LineSource& lines)
{
    const Line& line = *lines.peek();
    if (line.isSearched || std::ranges::none_of(line.raw, isOpening, plainCharacter))
        return {};
    return Parser(lines).parse();
}

bool opensLiteral(const Line& line)
{
    static const QRegularExpression code(R"(^[^\d."].*?[=:(,]\s*[\[{])");
    return line.raw.contains(code);
}

bool startsWithBracket(const Line& line)
{
    const QStringView text = QStringView(line.raw).trimmed();
    return text.startsWith(u'[') || text.startsWith(u'{');
}

} // namespace ninefold::formats
