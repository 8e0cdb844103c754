#include "formats/stages/html.h"

#include "formats/stages/cells.h"
#include "formats/stages/named_rules.h"
#include "formats/stages/normalize.h"

#include <QRegularExpression>

#include <utility>
#include <vector>

namespace ninefold::formats {
namespace {

const QRegularExpression& locked()
{
    static const QRegularExpression input(R"(<input\s[^<>]*\b(?:readonly|disabled)\b)", anyCase);
    return input;
}

/// Looks through the table that begins on the next line.
bool locksGivens(LineSource& lines)
{
    constexpr std::size_t mostLines = 1000;
    for (std::size_t ahead = 0; ahead < mostLines; ++ahead) {
        const Line* line = lines.peek(ahead, LineSource::Context::Document);
        if (!line || (ahead == 0 && !line->raw.contains(u"<table", Qt::CaseInsensitive)))
            break;
        if (line->raw.contains(locked()))
            return true;
        if (line->raw.contains(u"</table", Qt::CaseInsensitive))
            break;
    }
    return false;
}

class Page {
public:
    explicit Page(bool locksGivens) : m_locksGivens(locksGivens) {}

    void add(const Line& line, const LineSource& source);
    [[nodiscard]] int depth() const { return m_depth; }
    [[nodiscard]] int deepest() const { return m_deepest; }
    [[nodiscard]] std::vector<Line> finish();

private:
    void addTag(const QRegularExpressionMatch& tag);
    void addTableTag(const QString& name, bool isEnd, const QString& tag);
    void endLine();

    bool m_locksGivens;
    std::vector<Line> m_lines;
    /// The cells of a table's row, or else one piece of text.
    QStringList m_cells;
    bool m_isRow = false;
    int m_depth = 0;
    int m_deepest = 0;
    qint64 m_number = 0;
};

void Page::add(const Line& line, const LineSource& source)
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
        if (source.isStopped())
            return;
        addText(QStringView(line.raw).sliced(done, match.capturedStart() - done));
        addTag(match);
        done = match.capturedEnd();
    }
    addText(QStringView(line.raw).sliced(done));
}

void Page::addTag(const QRegularExpressionMatch& tag)
{
    static const QRegularExpression breaksLine("^(?:br|p|div|li|pre|h[1-6]|title)$");
    static const QRegularExpression address(R"re(href="([^"]*)")re", anyCase);
    const QString name = tag.captured(2).toLower();
    const bool isEnd = tag.capturedLength(1) > 0;
    static const QRegularExpression grid(R"(=["']?[\d.]{81})");
    if (m_depth == 0 && name != u"a"
        && (tag.captured().contains(grid) || !ruleDeclaredIn(tag.captured()).isEmpty())) {
        endLine();
        m_lines.emplace_back(m_number, tag.captured().sliced(1).chopped(1));
    }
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

void Page::addTableTag(const QString& name, bool isEnd, const QString& tag)
{
    static const QRegularExpression value(R"(\svalue=["']?([^"'\s/>]*))", anyCase);
    static const QRegularExpression hidden(R"(\stype=["']?hidden)", anyCase);
    if (name == u"tr" || name == u"caption") {
        endLine();
    } else if ((name == u"td" || name == u"th") && !isEnd) {
        if (!m_isRow)
            endLine();
        m_isRow = true;
        m_cells.append(QString());
    } else if (m_isRow && name == u"input") {
        // Where the page locks the givens, any other value is the player's.
        const QString digit = tag.contains(hidden) ? QString() : value.match(tag).captured(1);
        const bool isEntry =
            m_locksGivens && !tag.contains(locked()) && digit.size() == 1 && digit != u"0";
        m_cells.last() += isEntry ? u'+' + digit : digit;
    } else if (m_isRow && name == u"br") {
        m_cells.last() += u' ';
    }
}

void Page::endLine()
{
    if (std::exchange(m_isRow, false)) {
        for (QString& cell : m_cells)
            cell = normalized(cell.left(limits::lineBytes)).simplified();
    }
    if (!m_cells.isEmpty())
        m_lines.emplace_back(m_number, std::exchange(m_cells, {}).join(u'\t'));
}

std::vector<Line> Page::finish()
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
    Page page(locksGivens(lines));
    qsizetype size = 0;
    while (const Line* line = lines.peek(0, LineSource::Context::Document)) {
        size += line->raw.size() + 1;
        if (size > limits::documentBytes)
            return ReadError{.code = ReadError::Code::TooLarge, .line = line->number};
        page.add(*line, lines);
        if (page.deepest() > limits::nesting)
            return ReadError{.code = ReadError::Code::TooDeep, .line = line->number};
        lines.skip();
        if (page.depth() == 0)
            break;
    }
    std::vector<Line> shown = page.finish();
    for (; !shown.empty(); shown.pop_back()) {
        shown.back().isLaidOut = true;
        lines.putBack(std::move(shown.back()));
    }
    return std::nullopt;
}

} // namespace ninefold::formats
