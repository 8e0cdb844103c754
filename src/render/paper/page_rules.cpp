#include "render/paper/page_rules.h"

#include "render/art/legend.h"
#include "render/digit_face.h"
#include "render/paper/figure_words.h"
#include "render/paper/paper_text.h"

#include <QHash>
#include <QPaintEngine>
#include <QRegularExpression>

#include <algorithm>

namespace ninefold {
namespace {

/// A line holds about so many Latin letters. The letters of wider scripts count twice.
constexpr int lettersOfLine = 100;

int linesOf(const StatedRule& rule)
{
    const auto wide =
        std::ranges::count_if(rule.text, [](QChar unit) { return unit.row() >= 0x11; });
    return static_cast<int>((rule.text.size() + wide) / lettersOfLine)
           + static_cast<int>(rule.text.count(u'\n')) + (rule.clue ? 2 : 1);
}

bool hasSetterRules(const Figure& figure)
{
    return !ClueNames::setterRulesOf(figure.position.layout()).isEmpty();
}

/// In parts that each fit on a page, with a place to break in every long word, such as an address.
std::vector<StatedRule> partsOf(StatedRule paragraph)
{
    static const QRegularExpression longWord("([!-~]{50})(?=[!-~])");
    static const QRegularExpression part(
        R"(.{1,1200}$|.{1,1200}(?:[.!?]\s|。)|.{1,1200}\s|.{1,1200})");
    std::vector<StatedRule> parts;
    for (const QRegularExpressionMatch& match :
         part.globalMatch(paragraph.text.replace(longWord, "\\1\u200b")))
        parts.push_back({match.captured()});
    return parts;
}

} // namespace

PageRules::PageRules(const PaperPage& page, bool largePrint)
    : m_rules(page.rules), m_isLarge(largePrint)
{
    if (page.areRulesOverleaf)
        m_rules = {{tr("The rules begin on the next page.")}};
    else if (page.kind == PaperPage::Kind::Puzzles)
        m_rules = rulesOf(page.figures);
}

std::vector<std::vector<StatedRule>> PageRules::overleafFor(const std::vector<Figure>& figures,
                                                            const PaperOptions& options)
{
    const int scale = options.largePrint ? 2 : 1;
    const int linesBelowBoards = (options.perPage == 1 ? 36 : 18) / scale;
    const int linesOfPage = 54 / scale;
    if (std::ranges::none_of(figures, hasSetterRules))
        return {};
    std::vector<std::vector<StatedRule>> pages(1);
    int lines = 0;
    for (const StatedRule& rule : rulesOf(figures)) {
        lines += linesOf(rule);
        if (lines > linesOfPage) {
            pages.emplace_back();
            lines = linesOf(rule);
        }
        pages.back().push_back(rule);
    }
    if (pages.size() == 1 && lines <= linesBelowBoards)
        pages.clear();
    return pages;
}

std::vector<StatedRule> PageRules::rulesOf(const std::vector<Figure>& figures)
{
    if (std::ranges::all_of(figures, [](const Figure& figure) {
            return figure.position.layout().kind() == PuzzleKind() && !hasSetterRules(figure);
        }))
        return {};
    // A setter's paragraphs stay together and in order. Our own rules are shared by the puzzles.
    std::vector<StatedRule> published;
    std::vector<StatedRule> rules;
    QHash<QString, QStringList> numbers;
    for (const Figure& figure : figures) {
        const std::size_t first = published.size();
        const bool isBySetter = hasSetterRules(figure);
        for (const StatedRule& rule : ClueNames::rulesOf(figure.position.layout())) {
            if (isBySetter && !rule.clue) {
                std::ranges::copy(partsOf(rule), std::back_inserter(published));
                continue;
            }
            if (!numbers.contains(rule.text))
                rules.push_back(rule);
            numbers[rule.text] << QString::number(figure.number);
        }
        if (figures.size() > 1 && published.size() > first) {
            QStringList heading{FigureWords::numberOf(figure.number),
                                FigureWords::creditOf(figure)};
            heading.removeAll(QString());
            published[first].text.prepend((first > 0 ? "\n" : "") + heading.join(" · ") + u'\n');
        }
    }
    for (StatedRule& rule : rules) {
        // A picture tells which puzzles are meant, unless the clue has two rules on the page.
        const auto isOfSameKind = [&rule](const StatedRule& other) {
            return other.clue && other.clue->kind == rule.clue->kind;
        };
        const bool isToldByPicture =
            Legend::hasPicture(rule) && std::ranges::count_if(rules, isOfSameKind) == 1;
        if (const QStringList& having = numbers[rule.text];
            !isToldByPicture && having.size() < std::ssize(figures))
            rule.text = tr("No. %1").arg(having.join(", ")) + " · " + rule.text;
    }
    rules.insert(figures.size() == 1 ? rules.begin() : rules.end(), published.begin(),
                 published.end());
    return rules;
}

qreal PageRules::heightFor(qreal width, const QFont& font) const
{
    return std::ranges::max(columnsFor(width, font), {}, &Column::height).height;
}

QFont PageRules::fontToFit(QSizeF room, qreal mostPoints) const
{
    int points = qRound(mostPoints);
    while (points > leastPoints && heightFor(room.width(), paperFont(points)) > room.height())
        --points;
    return paperFont(points);
}

void PageRules::paint(QPainter& painter, const QRectF& place, const QFont& font,
                      const Theme& theme) const
{
    paintColumns(painter, place, font, theme);
    const QPaintEngine::Type engine = painter.paintEngine()->type();
    if (engine == QPaintEngine::Raster || engine == QPaintEngine::SVG
        || std::ranges::none_of(m_rules, needsPictureInPdf, &StatedRule::text))
        return;
    // It lies over the text, which can then still be searched and copied.
    constexpr qreal scale = 0.25;
    QImage picture((place.size() * scale).toSize() + QSize(1, 1), QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter copier(&picture);
    copier.scale(scale, scale);
    paintColumns(copier, place.translated(-place.topLeft()), font, theme);
    copier.end();
    painter.save();
    painter.setRenderHint(QPainter::LosslessImageRendering);
    painter.drawImage(QRectF(place.topLeft(), QSizeF(picture.size()) / scale), picture);
    painter.restore();
}

void PageRules::paintColumns(QPainter& painter, const QRectF& place, const QFont& font,
                             const Theme& theme) const
{
    const qreal thinLine = font.pixelSize() / 20.;
    const qreal leastText = leastCluePoints(m_isLarge) * dotsPerPoint;
    for (const Column& column : columnsFor(place.width(), font))
        Legend(column.rules, font)
            .paint(painter, {place.left() + column.left, place.top(), column.width, column.height},
                   theme, thinLine, leastText);
}

std::vector<PageRules::Column> PageRules::columnsFor(qreal width, const QFont& font) const
{
    const auto columnOf = [&](auto first, auto last, qreal left, qreal room) {
        return Column{{first, last}, left, room, Legend({first, last}, font).heightFor(room)};
    };
    const Column whole = columnOf(m_rules.begin(), m_rules.end(), 0, width);
    const qreal half = width / 2 - font.pixelSize();
    const auto middle = m_rules.begin() + (std::ssize(m_rules) + 1) / 2;
    const Column left = columnOf(m_rules.begin(), middle, 0, half);
    const Column right = columnOf(middle, m_rules.end(), width - half, half);
    // A short list reads better as one.
    if (m_rules.size() < 4 || whole.height <= std::max(left.height, right.height))
        return {whole};
    return {left, right};
}

} // namespace ninefold
