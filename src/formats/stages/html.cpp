#include "formats/stages/html.h"

#include "formats/stages/normalize.h"

#include <QRegularExpression>

#include <utility>
#include <vector>

namespace ninefold::formats {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

class Layout {
public:
    void add(const Line& line);
    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] int deepest() const { return m_deepest; }
    [[nodiscard]] std::vector<Line> finish();

private:
    void addTag(const QRegularExpressionMatch& tag);
    void addTableTag(const QString& name, bool isEnd, const QString& tag);
    void endLine();

    std::vector<Line> m_lines;
    /// The cells of a table's row, or else one piece of text.
    QStringList m_cells;
    bool m_isRow = false;
    int m_depth = 0;
    int m_deepest = 0;
    qint64 m_number = 0;
};

void Layout::add(const Line& line)
{
    static const QRegularExpression tag(R"(<(/?)([a-z][a-z0-9]*)(?:\s[^<>]*)?/?>)", anyCase);
    const auto addText = [&](QStringView text) {
        if (m_cells.isEmpty() && !text.trimmed().isEmpty())
            m_cells.append(QString());
        if (!m_cells.isEmpty())
            m_cells.last() += text;
    };
    m_number = line.number;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : tag.globalMatch(line.raw)) {
        addText(QStringView(line.raw).sliced(done, match.capturedStart() - done));
        addTag(match);
        done = match.capturedEnd();
    }
    addText(QStringView(line.raw).sliced(done));
}

void Layout::addTag(const QRegularExpressionMatch& tag)
{
    static const QRegularExpression breaksLine("^(?:br|p|div|li|pre|h[1-6]|title)$");
    static const QRegularExpression address(R"re(href="([^"]*)")re", anyCase);
    const QString name = tag.captured(2).toLower();
    const bool isEnd = tag.capturedLength(1) > 0;
    if (name == u"table") {
        endLine();
        m_lines.emplace_back(m_number, QString());
        m_depth = std::max(m_depth + (isEnd ? -1 : 1), 0);
        m_deepest = std::max(m_deepest, m_depth);
    } else if (m_depth > 0) {
        addTableTag(name, isEnd, tag.captured());
    } else if (breaksLine.match(name).hasMatch()) {
        endLine();
    } else if (const auto link = address.match(tag.captured()); link.hasMatch() && name == u"a") {
        endLine();
        m_lines.emplace_back(m_number, link.captured(1));
    }
}

void Layout::addTableTag(const QString& name, bool isEnd, const QString& tag)
{
    static const QRegularExpression value(R"(\svalue=["']?([^"'\s/>]*))", anyCase);
    if (name == u"tr" || name == u"caption") {
        endLine();
    } else if ((name == u"td" || name == u"th") && !isEnd) {
        if (!m_isRow)
            endLine();
        m_isRow = true;
        m_cells.append(QString());
    } else if (m_isRow && name == u"input") {
        m_cells.last() += value.match(tag).captured(1);
    } else if (m_isRow && name == u"br") {
        m_cells.last() += u' ';
    }
}

void Layout::endLine()
{
    if (std::exchange(m_isRow, false)) {
        for (QString& cell : m_cells)
            cell = normalized(cell.left(limits::lineBytes)).simplified();
    }
    if (!m_cells.isEmpty())
        m_lines.emplace_back(m_number, std::exchange(m_cells, {}).join(u'\t'));
}

std::vector<Line> Layout::finish()
{
    endLine();
    return std::move(m_lines);
}

} // namespace

bool hasHtmlLayout(const Line& line)
{
    static const QRegularExpression tag(
        R"(<(?:table|br|/?p|/?div|/?li|/?pre|/?h[1-6])(?:\s[^<>]*)?/?>)", anyCase);
    return !line.isLaidOut && line.raw.contains(u'<') && tag.match(line.raw).hasMatch();
}

std::optional<ReadError> layOutHtml(LineSource& lines)
{
    Layout layout;
    qsizetype size = 0;
    while (const Line* line = lines.peek(0, LineSource::Context::Document)) {
        size += line->raw.size() + 1;
        if (size > limits::documentBytes)
            return ReadError{.code = ReadError::Code::TooLarge, .line = line->number};
        layout.add(*line);
        if (layout.deepest() > limits::nesting)
            return ReadError{.code = ReadError::Code::TooDeep, .line = line->number};
        lines.skip();
        if (layout.depth() == 0)
            break;
    }
    std::vector<Line> shown = layout.finish();
    for (; !shown.empty(); shown.pop_back()) {
        shown.back().isLaidOut = true;
        lines.putBack(std::move(shown.back()));
    }
    return std::nullopt;
}

} // namespace ninefold::formats
