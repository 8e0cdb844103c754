#include "formats/stages/xml.h"

#include "formats/stages/cells.h"
#include "formats/stages/literal_node.h"
#include "formats/stages/named_rules.h"
#include "formats/stages/relations.h"
#include "formats/stages/titles.h"
#include "formats/strict/ksudoku.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

namespace ninefold::formats {
namespace {

/// OpenSudoku's note: a list like `1,4,7,` in version 1, and a bit mask after that.
std::optional<DigitSet> notesOf(QStringView note, int version)
{
    if (version == 1)
        return digitSetOf(note.toString().remove(u',').remove(u'-'));
    bool isNumber = false;
    const unsigned mask = note.toUInt(&isNumber);
    const DigitSet notes = classic::digits & DigitSet::fromBits(mask);
    return isNumber && notes.bits() == mask ? std::optional(notes) : std::nullopt;
}

/// 81 digits, or `version: N` and 81 times `value|note|editable|`.
PositionResult readOpenSudokuData(const QString& data)
{
    static const QRegularExpression head(R"(^\s*version: ?(\d+)\s)");
    const QRegularExpressionMatch match = head.match(data);
    if (!match.hasMatch())
        return readSymbols(normalized(data.left(limits::lineBytes)).trimmed());

    const QList<QStringView> fields = QStringView(data)
                                          .sliced(match.capturedEnd())
                                          .left(limits::lineBytes)
                                          .trimmed()
                                          .split(u'|', Qt::SkipEmptyParts);
    if (fields.size() != 3 * classic::cellCount)
        return ReadError{.code = Code::BadProgress};
    Position position;
    for (const Cell cell : classic::cells) {
        const QStringView value = fields[3 * classic::numberOf(cell)];
        const auto notes =
            notesOf(fields[3 * classic::numberOf(cell) + 1], match.capturedView(1).toInt());
        const QStringView isEditable = fields[3 * classic::numberOf(cell) + 2];
        if (value.size() != 1 || !isNumeral(value[0]) || !notes
            || (isEditable != u"0" && isEditable != u"1"))
            return ReadError{.code = Code::BadProgress};
        if (isEditable == u"0")
            position.givens.set(cell, digitOf(value[0]));
        else
            position.marks[cell] = {.entry = digitOf(value[0]), .notes = *notes};
    }
    return position;
}

class Walker {
public:
    Walker(const QString& document, qint64 firstLine) : m_xml(document), m_firstLine(firstLine) {}

    Finds walk(const LineSource& source);

private:
    [[nodiscard]] qint64 line() const { return m_firstLine + m_xml.lineNumber() - 1; }
    void readElement();
    Finds finish();
    void readText(QStringView text, const QString& label);

    QXmlStreamReader m_xml;
    qint64 m_firstLine;
    QStringList m_path;
    Finds m_finds;
    QString m_rule;
    Unread m_unread = Unread::Nothing;
    std::optional<ReadError> m_refusal;
};

Finds Walker::walk(const LineSource& source)
{
    while (!m_xml.atEnd() && !m_refusal && !source.isStopped()) {
        m_xml.readNext();
        if (m_xml.isStartElement() && m_xml.name() == u"ksudoku") {
            const qint64 start = line();
            const PositionResult position = readKSudoku(m_xml);
            if (!m_xml.hasError())
                return {Find(position, start)};
        } else if (m_xml.isStartElement()) {
            if (m_rule.isEmpty() && !m_path.isEmpty())
                m_rule = ruleDeclaredBy(m_path.last(), QStringLiteral("["));
            m_path.append(m_xml.name().toString());
            readElement();
        } else if (m_xml.isEndElement()) {
            m_path.removeLast();
            if (m_path.isEmpty())
                return finish();
        } else if (m_xml.isCharacters() && !m_path.isEmpty()) {
            readText(m_xml.text().trimmed(), m_path.last());
        }
    }
    return {m_refusal.value_or(
        ReadError{.code = Code::BadXml, .line = line(), .detail = m_xml.errorString()})};
}

void Walker::readElement()
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    if (m_path.size() > limits::nesting) {
        m_refusal = {.code = Code::TooDeep, .line = line()};
    } else if (m_path.first() == u"svg") {
        m_refusal = {.code = Code::Picture, .detail = QStringLiteral("SVG")};
    } else if (attributes.hasAttribute(QStringLiteral("data"))) {
        m_finds.emplace_back(
            readOpenSudokuData(attributes.value(QStringLiteral("data")).toString()), line(),
            attributes.value(QStringLiteral("note")).toString());
    } else {
        for (const QXmlStreamAttribute& attribute : attributes)
            readText(attribute.value(), attribute.name().toString());
    }
}

/// What elements or attributes of one name hold is a list.
void Walker::readText(QStringView text, const QString& label)
{
    if (text.isEmpty() || m_path.first() == u"opensudoku")
        return;
    if (m_rule.isEmpty())
        m_rule = ruleDeclaredBy(label, text.left(classic::cellCount).toString());
    const Finds finds = findInString(text.toString().simplified(), label, line());
    if (finds.empty() && text.size() >= 2 * fewestGivens)
        m_unread = Unread::Text;
    for (Find find : finds) {
        find.source = qHash(m_path.last() + u' ' + label);
        find.role = roleOf(label) == Role::Unknown ? roleOf(m_path.last()) : roleOf(label);
        m_finds.push_back(std::move(find));
    }
}

Finds Walker::finish()
{
    relate(m_finds, m_unread);
    for (Find& find : m_finds)
        find.declaredRule = m_rule.isEmpty() ? find.declaredRule : m_rule;
    return std::move(m_finds);
}

} // namespace

std::optional<Finds> takeXml(LineSource& lines)
{
    static const QRegularExpression opening(
        R"(<\?xml\b|<!DOCTYPE\s+(?!html|HTML)|<(?:opensudoku|ksudoku|svg|sudokus?|puzzles)[\s>])");
    static const QRegularExpression element(R"(<([A-Za-z_][\w:.-]*))");
    const Line& first = *lines.peek();
    if (!first.raw.contains(u'<') || isAllCellSymbols(first.text.left(classic::cellCount)))
        return std::nullopt;
    const qsizetype start = opening.match(first.raw).capturedStart();
    if (start < 0)
        return std::nullopt;

    const qint64 firstLine = first.number;
    QString document;
    QString closing;
    while (const Line* line = lines.peek(0, LineSource::Context::Document)) {
        const QString text = document.isEmpty() ? line->raw.sliced(start) : line->raw;
        if (text.contains(u"<!ENTITY"))
            return Finds{ReadError{.code = Code::XmlEntities, .line = line->number}};
        if (const auto root = closing.isEmpty() ? element.match(text) : QRegularExpressionMatch();
            root.hasMatch())
            closing = QStringLiteral("</") + root.captured(1);
        if (closing == u"</html")
            return std::nullopt;
        if (document.size() + text.size() > limits::documentBytes)
            return Finds{ReadError{.code = Code::TooLarge, .line = line->number}};
        document.append(text).append(u'\n');
        lines.skip();
        if (!closing.isEmpty() && text.contains(closing + u'>'))
            break;
    }
    if (lines.failure())
        return Finds{*lines.failure()};
    return Walker(document, firstLine).walk(lines);
}

} // namespace ninefold::formats
