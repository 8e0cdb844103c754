#include "formats/stages/record.h"
#include "formats/stages/stages.h"
#include "formats/strict/codes.h"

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

/// OpenSudoku's `game`, or the `sudoku` of a format that is made like it.
std::optional<Find> readGame(const QXmlStreamReader& xml, qint64 line)
{
    const QXmlStreamAttributes attributes = xml.attributes();
    if ((xml.name() != u"game" && xml.name() != u"sudoku") || !attributes.hasAttribute("data"))
        return std::nullopt;
    return Find(readOpenSudokuData(attributes.value("data").toString()), line,
                attributes.value("note").toString());
}

ReadError xmlError(const QXmlStreamReader& xml, qint64 firstLine)
{
    return {.code = Code::BadXml,
            .line = firstLine + xml.lineNumber() - 1,
            .detail = xml.errorString()};
}

Finds readDocument(QXmlStreamReader& xml, qint64 firstLine, const LineSource& source)
{
    const auto line = [&] { return firstLine + xml.lineNumber() - 1; };
    xml.readNextStartElement();
    if (xml.name() == u"svg")
        return {ReadError{.code = Code::Picture, .detail = QStringLiteral("SVG")}};
    if (xml.name() == u"ksudoku") {
        const qint64 start = line();
        if (const Find game(readKSudoku(xml), start); !xml.hasError())
            return {game.announcedOn(start)};
    }
    const bool isOpenSudoku = xml.name() == u"opensudoku";
    std::vector<Record> open;
    for (; !xml.hasError() && !source.isStopped(); xml.readNext()) {
        if (xml.isStartElement()) {
            if (std::ssize(open) == limits::nesting)
                return {ReadError{.code = Code::TooDeep, .line = line()}};
            Record& element = open.emplace_back(xml.name().toString(), line());
            if (std::optional<Find> game = readGame(xml, line())) {
                game->isAnnounced = isOpenSudoku;
                element.addFinds({}, {*std::move(game)});
            }
            for (const QXmlStreamAttribute& field :
                 isOpenSudoku ? QXmlStreamAttributes() : xml.attributes())
                element.addString(field.name().toString(), field.value().toString(), line());
        } else if (xml.isEndElement() && open.size() == 1) {
            return open[0].close();
        } else if (xml.isEndElement()) {
            open.end()[-2].addRecord(std::move(open.back()));
            open.pop_back();
        } else if (xml.isCharacters() && !xml.isWhitespace() && !isOpenSudoku) {
            open.back().addString({}, xml.text().trimmed().toString(), line());
        }
    }
    return {xmlError(xml, firstLine)};
}

/// Tells on which line the root element ends.
class RootElement {
public:
    explicit RootElement(const QString& name)
        : m_tag(R"(<(/?))" + QRegularExpression::escape(name) + R"((?![\w:.-])([^<]*?/>)?)")
    {
    }

    /// Must be asked about each line in turn.
    bool endsOn(const QString& line)
    {
        for (const QRegularExpressionMatch& tag : m_tag.globalMatch(line)) {
            if (tag.capturedLength(1) > 0)
                --m_depth;
            else if (tag.capturedLength(2) == 0)
                ++m_depth;
        }
        return m_depth <= 0;
    }

private:
    QRegularExpression m_tag;
    qsizetype m_depth = 0;
};

/// Prose may follow the root, but what may be another puzzle must not be dropped with it.
Finds readWholeDocument(const QString& document, qint64 firstLine, const LineSource& source)
{
    QXmlStreamReader xml(document);
    Finds finds = readDocument(xml, firstLine, source);
    if (!xml.isEndElement()
        || countCellSymbols(QStringView(document).mid(xml.characterOffset())) < manyNumbers)
        return finds;
    while (!xml.atEnd() && !source.isStopped())
        xml.readNext();
    return xml.hasError() ? Finds{xmlError(xml, firstLine)} : finds;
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
    std::optional<RootElement> root;
    while (const Line* line = lines.peek(0, LineSource::Context::Document)) {
        const QString text = document.isEmpty() ? line->raw.sliced(start) : line->raw;
        if (text.contains(u"<!ENTITY"))
            return Finds{ReadError{.code = Code::XmlEntities, .line = line->number}};
        const QString name = root ? QString() : element.match(text).captured(1);
        // A page is left to the stage for HTML, but the lines of its prolog are taken already.
        if (name == u"html")
            return document.isEmpty() ? std::nullopt : std::optional(Finds());
        if (!name.isEmpty())
            root.emplace(name);
        if (document.size() + text.size() > limits::documentBytes)
            return Finds{ReadError{.code = Code::TooLarge, .line = line->number}};
        document.append(text).append(u'\n');
        lines.skip();
        if (root && root->endsOn(text))
            break;
    }
    if (lines.failure())
        return Finds{*lines.failure()};
    return readWholeDocument(document, firstLine, lines);
}

} // namespace ninefold::formats
