#include "formats/stages/xml.h"

#include "formats/stages/cells.h"
#include "formats/stages/line_forms.h"
#include "formats/stages/titles.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace ninefold::formats {
namespace {

/// OpenSudoku's note: a list like `1,4,7,` in version 1, and a bit mask after that.
std::optional<DigitSet> notesOf(QStringView note, int version)
{
    if (version == 1)
        return digitSetOf(note.toString().remove(u',').remove(u'-'));
    bool isNumber = false;
    const unsigned mask = note.toUInt(&isNumber);
    const DigitSet notes = DigitSet::fromBits(mask);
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
    if (fields.size() != 3 * Cell::count)
        return ReadError{.code = Code::BadProgress};
    Position position;
    for (const Cell cell : every<Cell>) {
        const QStringView value = fields[3 * cell.index()];
        const auto notes = notesOf(fields[3 * cell.index() + 1], match.capturedView(1).toInt());
        const QStringView isEditable = fields[3 * cell.index() + 2];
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

Cell ksudokuCell(int index)
{
    return Cell::at(index % boardSide, index / boardSide);
}

/// Column by column, with `b` for 1.
PositionResult readKSudokuValues(QStringView values)
{
    if (values.size() != Cell::count)
        return ReadError{.code = Code::WrongLength, .found = values.size()};
    Position position;
    for (int index = 0; index < Cell::count; ++index) {
        const std::optional<Digit> digit = Digit::tryFrom(values[index].unicode() - u'a');
        if (!digit && values[index] != u'_')
            return ReadError{
                .code = Code::BadCharacter, .cell = ksudokuCell(index), .detail = values[index]};
        position.givens.set(ksudokuCell(index), digit);
    }
    return position;
}

class Walker {
public:
    Walker(const QString& document, qint64 firstLine) : m_xml(document), m_firstLine(firstLine) {}

    Finds walk();

private:
    [[nodiscard]] qint64 line() const { return m_firstLine + m_xml.lineNumber() - 1; }
    void readElement();
    void readKSudokuElement();
    void readText(QStringView text, const QString& label);

    QXmlStreamReader m_xml;
    qint64 m_firstLine;
    QStringList m_path;
    Finds m_finds;
    std::optional<ReadError> m_refusal;
};

Finds Walker::walk()
{
    while (!m_xml.atEnd() && !m_refusal) {
        m_xml.readNext();
        if (m_xml.isStartElement()) {
            m_path.append(m_xml.name().toString());
            readElement();
        } else if (m_xml.isEndElement()) {
            m_path.removeLast();
            if (m_path.isEmpty())
                return std::move(m_finds);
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
    } else if (m_path.first() == u"ksudoku") {
        readKSudokuElement();
    } else if (attributes.hasAttribute(QStringLiteral("data"))) {
        m_finds.emplace_back(
            readOpenSudokuData(attributes.value(QStringLiteral("data")).toString()), line(),
            attributes.value(QStringLiteral("note")).toString());
    } else {
        for (const QXmlStreamAttribute& attribute : attributes)
            readText(attribute.value(), attribute.name().toString());
    }
}

void Walker::readKSudokuElement()
{
    const auto attribute = [&](const char* name) {
        return m_xml.attributes().value(QLatin1String(name)).toString();
    };
    if (m_path.last() == u"graph") {
        const QString kind =
            attribute("type") == u"sudoku" ? attribute("specific-type") : attribute("type");
        if (!kind.isEmpty() && kind != u"Plain")
            m_refusal = {.code = Code::Variant, .line = line(), .detail = kind.left(40)};
        else if (attribute("order").toInt() != boardSide)
            m_refusal = {
                .code = Code::OtherSize, .line = line(), .found = attribute("order").toInt()};
    } else if (m_path.last() == u"simple-event" && !m_finds.empty() && !m_finds.back().fault) {
        const int index = attribute("index").toInt();
        if (index < 0 || index >= Cell::count) {
            m_refusal = {.code = Code::BadProgress, .line = line()};
            return;
        }
        Puzzle& puzzle = m_finds.back().puzzle;
        Position position = puzzle.position();
        if (!position.isGiven(ksudokuCell(index)))
            position.marks[ksudokuCell(index)].entry = Digit::tryFrom(attribute("value").toInt());
        puzzle = Puzzle(position, {}, puzzle.line());
    }
}

void Walker::readText(QStringView text, const QString& label)
{
    if (text.isEmpty() || m_path.first() == u"opensudoku")
        return;
    if (m_path.first() == u"ksudoku") {
        if (label == u"values")
            m_finds.emplace_back(readKSudokuValues(text), line());
    } else if (text.size() >= Cell::count / 2 && !namesSolution(label)) {
        const Line content(line(), text.toString().simplified());
        Finds finds = findInLine(content);
        if (std::optional<Find> fault = finds.empty() ? diagnoseLine(content) : std::nullopt)
            finds.push_back(*std::move(fault));
        std::ranges::move(finds, std::back_inserter(m_finds));
    }
}

} // namespace

std::optional<Finds> takeXml(LineSource& lines)
{
    static const QRegularExpression opening(
        R"(<\?xml\b|<!DOCTYPE\s+(?!html|HTML)|<(?:opensudoku|ksudoku|svg|sudokus?|puzzles)[\s>])");
    static const QRegularExpression element(R"(<([A-Za-z_][\w:.-]*))");
    const Line& first = *lines.peek();
    if (!first.raw.contains(u'<') || isAllCellSymbols(first.text.left(Cell::count)))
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
    return Walker(document, firstLine).walk();
}

} // namespace ninefold::formats
