#include "render/paper/page_painter.h"

#include "core/line.h"
#include "formats/format.h"
#include "render/board_painter.h"
#include "render/digit_face.h"
#include "render/paper/page_rules.h"
#include "text/names.h"

#include <QPageSize>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ninefold {
namespace {

// Fonts come in whole pixels only, so painting is in dots far finer than a millimeter.
constexpr qreal dotsPerInch = 1200;
constexpr qreal dotsPerMillimeter = dotsPerInch / 25.4;
constexpr qreal dotsPerPoint = dotsPerInch / 72;

// In millimeters.
constexpr qreal rulesGap = 3;
constexpr qreal usualRulesHeight = 45;
constexpr qreal tallestRules = 110;

QRectF inDots(const QRectF& millimeters)
{
    return {millimeters.topLeft() * dotsPerMillimeter, millimeters.size() * dotsPerMillimeter};
}

QFont fontOf(qreal points, QFont::Weight weight = QFont::Normal)
{
    QFont font = ninefoldFont();
    font.setPixelSize(qRound(points * dotsPerPoint));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

/// One line, cut short where it would leave its place. Returns the width that it took.
qreal drawLine(QPainter& painter, const QRectF& place, Qt::Alignment alignment, const QFont& font,
               const QString& text)
{
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text, Qt::ElideRight, place.width());
    const qreal width = metrics.horizontalAdvance(shown);
    const qreal spare = place.width() - width;
    const qreal indent = alignment.testFlag(Qt::AlignRight)     ? spare
                         : alignment.testFlag(Qt::AlignHCenter) ? spare / 2
                                                                : 0;
    // By the first font's baseline, which a taller fallback font must not move.
    const qreal baseline = alignment.testFlag(Qt::AlignBottom) ? place.bottom() - metrics.descent()
                                                               : place.top() + metrics.ascent();
    painter.setFont(font);
    painter.drawText(QPointF(place.left() + indent, baseline), shown);
    return width;
}

/// Wraps and shrinks the text until it fits; only then is it cut short.
void drawFitted(QPainter& painter, const QRectF& place, Qt::Alignment alignment, QFont font,
                const QString& text)
{
    constexpr qreal smallestPoints = 7;
    QTextOption option(alignment | Qt::AlignAbsolute | Qt::AlignTop);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (qreal dots = font.pixelSize(); dots >= smallestPoints * dotsPerPoint;
         dots -= dotsPerPoint) {
        font.setPixelSize(qRound(dots));
        painter.setFont(font);
        if (painter.boundingRect(place, text, option).height() <= place.height()) {
            painter.drawText(place, text, option);
            return;
        }
    }
    drawLine(painter, place, alignment, font, text);
}

/// Broken at the first space past its middle, or whole where it has none.
QStringList halvesOf(const QString& line)
{
    const qsizetype space = line.indexOf(u' ', line.size() / 2);
    return space < 0 ? QStringList{line} : QStringList{line.first(space), line.sliced(space + 1)};
}

/// A label, and a line to write on that fills the rest of the place.
void drawBlank(QPainter& painter, const QRectF& place, const QFont& font, const QString& label)
{
    constexpr qreal thickness = 0.2 * dotsPerMillimeter;
    const qreal taken = drawLine(painter, place, Qt::AlignBottom, font, label + u' ');
    painter.fillRect(
        QRectF(place.left() + taken, place.bottom() - thickness, place.width() - taken, thickness),
        Theme::paper().given);
}

/// In whole tenths of a millimeter, which are whole pixels of the preview.
BoardGeometry::LineWidths lineWidthsOf(qreal side, bool largePrint, PuzzleKind kind)
{
    // Thick lines lie over the cells, where they would crowd a cage's line or a small digit.
    const qreal lightness = isIntricate(kind) ? 0.6 : 1;
    const auto width = [&](qreal share, qreal least) {
        const qreal exact = std::max(least, side * share * lightness) * (largePrint ? 1.4 : 1);
        return std::round(exact * 10) / 10 * dotsPerMillimeter;
    };
    return {.thin = width(0.002, 0.2), .thick = width(0.008, 0.55)};
}

void drawCode(QPainter& painter, const QRectF& place, const QrCode& code)
{
    painter.save();
    painter.translate(place.topLeft());
    painter.scale(place.width() / code.size, place.height() / code.size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Theme::paper().given);
    // In one call, since viewers show hairlines between shapes that are filled one by one.
    painter.drawRects(code.runs);
    painter.restore();
}

/// Many rules are set smaller before they take more of the boards' room, and none is left out.
QFont fontFor(const PageRules& rules, qreal width, qreal textScale)
{
    constexpr int largestPoints = 10;
    constexpr int legiblePoints = 8;
    constexpr int smallestPoints = 4;
    int points = largestPoints;
    while (points > smallestPoints
           && rules.heightFor(width, fontOf(points * textScale)) / dotsPerMillimeter
                  > (points > legiblePoints ? usualRulesHeight : tallestRules))
        --points;
    return fontOf(points * textScale);
}

struct FittedPage {
    PageLayout layout;
    QFont rulesFont;

    [[nodiscard]] qreal boardSide() const { return layout.figures.front().board.width(); }
};

FittedPage withRules(PageRequest request, const PageRules& rules, const QFont& font)
{
    const qreal width = rulesWidthOf(request) * dotsPerMillimeter;
    if (!rules.isEmpty())
        request.rulesHeight = rulesGap + rules.heightFor(width, font) / dotsPerMillimeter;
    return {layOutPage(request), font};
}

/// A single board comes first: the rules are set wider and smaller for it, and a dense code that
/// would still cost it much of its size is left out.
FittedPage fittedPage(PageRequest request, const PageRules& rules, qreal textScale)
{
    constexpr qreal smallestPoints = 7;
    constexpr qreal leastShareOfBoard = 0.85;
    constexpr int largestLightCode = 65;
    const auto inUsualFont = [&] {
        return withRules(request, rules,
                         fontFor(rules, rulesWidthOf(request) * dotsPerMillimeter, textScale));
    };
    FittedPage page = inUsualFont();
    const qreal fullSide = FittedPage{layOutPage(request), {}}.boardSide();
    if (request.figureCount > 1 || request.largePrint || page.boardSide() >= fullSide)
        return page;

    request.hasWideRules = true;
    page = inUsualFont();
    for (qreal points = std::round(page.rulesFont.pixelSize() / dotsPerPoint) - 1;
         points >= smallestPoints && page.boardSide() < fullSide; --points)
        page = withRules(request, rules, fontOf(points));
    if (page.boardSide() >= leastShareOfBoard * fullSide || request.codeSize <= largestLightCode)
        return page;
    request.codeSize = 0;
    return fittedPage(request, rules, textScale);
}

} // namespace

PagePainter::PagePainter(const Booklet& booklet, const QMarginsF& unprintable)
    : m_booklet(&booklet), m_unprintable(unprintable)
{
}

void PagePainter::paint(QPainter& painter, const PaperPage& page) const
{
    painter.save();
    painter.scale(painter.device()->logicalDpiX() / dotsPerInch,
                  painter.device()->logicalDpiY() / dotsPerInch);
    painter.setPen(Theme::paper().given);
    painter.setLayoutDirection(Qt::LeftToRight);
    if (page.kind == PaperPage::Kind::Rules)
        paintPageOfRules(painter, page);
    else
        paintFigures(painter, page);
    painter.restore();
}

void PagePainter::paintPageOfRules(QPainter& painter, const PaperPage& page) const
{
    constexpr qreal headingHeight = 13;
    constexpr int smallestPoints = 4;
    const PageRequest request = requestFor(page);
    const QRectF footer = layOutPage(request).footer;
    const QRectF area = printedAreaOf(request);
    const QRectF place = inDots(area.adjusted(0, headingHeight, 0, -footer.height()));
    const PageRules rules(page);
    qreal points = std::round(11 * textScale());
    while (points > smallestPoints
           && rules.heightFor(place.width(), fontOf(points)) > place.height())
        --points;
    drawLine(painter, inDots(area), Qt::AlignLeft, fontOf(17 * textScale(), QFont::DemiBold),
             tr("Rules"));
    rules.paint(painter, place, fontOf(points));
    paintFooter(painter, footer, page.number);
}

void PagePainter::paintFigures(QPainter& painter, const PaperPage& page) const
{
    const PageRules rules(page);
    const auto [layout, rulesFont] = fittedPage(requestFor(page), rules, textScale());
    if (!layout.nameLine.isEmpty())
        paintNameLine(painter, layout.nameLine);
    // A puzzle that someone has set, and that has the page to itself, is named in the heading.
    const Figure& first = page.figures.front();
    const bool isFeatured = layout.figures.size() == 1
                            && (!first.author.isEmpty() || first.position.layout().kind().hasRules()
                                || first.position.layout().publication());
    if (isFeatured && !first.title.isEmpty() && m_booklet->options().title.simplified().isEmpty())
        paintTitle(painter, layout, page.kind, first.title, creditOf({.author = first.author}));
    else
        paintTitle(painter, layout, page.kind, titleOf(m_booklet->options()),
                   isFeatured ? creditOf(first) : QString());

    auto place = layout.figures.begin();
    for (const Figure& figure : page.figures) {
        paintCaption(painter, place->caption, figure, isFeatured ? QString() : creditOf(figure));
        paintBoard(painter, place->board, figure.position, layout.figures.size() == 1);
        if (figure.code.size > 0 && !place->code.isEmpty())
            paintCode(painter, *place, figure.code);
        ++place;
    }
    if (page.kind == PaperPage::Kind::Puzzles && !layout.line.isEmpty())
        paintLine(painter, layout.line, page.figures.front().position.givens);
    rules.paint(painter, inDots(layout.rules.adjusted(0, rulesGap, 0, 0)), rulesFont);
    paintFooter(painter, layout.footer, page.number);
}

QString PagePainter::titleOf(const PaperOptions& options)
{
    const QString title = options.title.simplified();
    return title.isEmpty() ? tr("Sudoku") : title;
}

QString PagePainter::pageLabel(const Booklet& booklet, int number)
{
    return tr("Page %1 of %2").arg(number).arg(booklet.pageCount());
}

bool PagePainter::hasFontFor(const QString& text)
{
    QTextLayout layout(text, ninefoldFont());
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    constexpr quint32 missingGlyph = 0;
    return std::ranges::none_of(layout.glyphRuns(), [&](const QGlyphRun& run) {
        return run.glyphIndexes().contains(missingGlyph);
    });
}

PageRequest PagePainter::requestFor(const PaperPage& page) const
{
    const PaperOptions& options = m_booklet->options();
    PageRequest request{.paper = pageSizeOf(options.paper).size(QPageSize::Millimeter),
                        .unprintable = m_unprintable,
                        .figureCount = m_booklet->figuresPerPage(page.kind),
                        .largePrint = options.largePrint,
                        .withNameLine =
                            page.kind == PaperPage::Kind::Puzzles && options.withNameLine};
    for (const Figure& figure : page.figures)
        request.codeSize = std::max(request.codeSize, figure.code.size);
    return request;
}

qreal PagePainter::textScale() const
{
    return m_booklet->options().largePrint ? 1.35 : 1;
}

QString PagePainter::remarkOn(const Figure& figure)
{
    QStringList parts;
    if (figure.isGivenUp)
        parts += tr("Too hard to solve");
    if (figure.lacksStoredSolution)
        return tr("No solution came with it");
    if (figure.verdict == Verdict::None)
        parts += tr("No solution");
    if (figure.verdict == Verdict::Several)
        parts += tr("Several solutions");
    if (const PuzzleKind kind = figure.position.layout().kind(); figure.level)
        parts += KindNames::withLevel(kind, *figure.level);
    else if (kind != PuzzleKind())
        parts += KindNames::of(kind);
    if (!figure.position.layout().foggedCells().empty())
        parts += tr("Fog does not lift on paper");
    return parts.join(" · ");
}

QString PagePainter::creditOf(const Figure& figure)
{
    if (figure.author.isEmpty())
        return figure.title;
    return figure.title.isEmpty() ? tr("By %1").arg(figure.author)
                                  : tr("%1, by %2").arg(figure.title, figure.author);
}

void PagePainter::paintNameLine(QPainter& painter, const QRectF& place) const
{
    const QRectF line = inDots(place);
    const QFont font = fontOf(11 * textScale());
    drawBlank(painter, line.adjusted(0, 0, -0.39 * line.width(), 0), font, tr("Name"));
    drawBlank(painter, line.adjusted(0.65 * line.width(), 0, 0, 0), font, tr("Date"));
}

void PagePainter::paintTitle(QPainter& painter, const PageLayout& layout, PaperPage::Kind kind,
                             const QString& title, const QString& subtitle) const
{
    const qreal points = (layout.figures.size() == 1 ? 26 : 17) * textScale();
    const qreal gap = 4 * dotsPerMillimeter;
    QRectF place = inDots(layout.title).adjusted(0, 0, 0, -gap / 2);
    if (!subtitle.isEmpty()) {
        const qreal height = 1.3 * points * dotsPerPoint;
        drawFitted(painter, place.adjusted(0, height, 0, 0), Qt::AlignLeft,
                   fontOf(15 * textScale()), subtitle);
        place.setHeight(height);
    }
    if (kind == PaperPage::Kind::Solutions) {
        const qreal taken =
            drawLine(painter, place, Qt::AlignRight, fontOf(points), tr("Solutions"));
        place.setWidth(place.width() - taken - gap);
    }
    drawFitted(painter, place, Qt::AlignLeft, fontOf(points, QFont::DemiBold), title);
}

void PagePainter::paintCaption(QPainter& painter, const QRectF& place, const Figure& figure,
                               const QString& credit) const
{
    constexpr qreal pointsPerMillimeterOfHeight = 1.45;
    const qreal points = place.height() * pointsPerMillimeterOfHeight;
    QRectF rest = inDots(place.adjusted(0, 0, 0, -place.height() / 6));
    const qreal taken = drawLine(painter, rest, Qt::AlignBottom, fontOf(points, QFont::DemiBold),
                                 tr("No. %1").arg(figure.number));
    rest.setLeft(rest.left() + taken + 0.8 * points * dotsPerPoint);

    QStringList lines{remarkOn(figure), credit};
    lines.removeAll(QString());
    const auto shrinkFor = [&](const QString& line) {
        const qreal width = QFontMetricsF(fontOf(points)).horizontalAdvance(line);
        return 0.98 * rest.width() / std::max(1., width);
    };
    // A long remark may shrink a little, and then takes two lines, before it is cut short.
    constexpr qreal smallest = 0.7;
    if (shrinkFor(lines.join(" · ")) >= smallest)
        lines = {lines.join(" · ")};
    else if (lines.size() == 1)
        lines = halvesOf(lines.front());
    const qreal descent = QFontMetricsF(painter.font()).descent();
    for (const QString& line : lines | std::views::reverse) {
        const qreal shrink =
            lines.size() > 1 ? smallest : std::clamp(shrinkFor(line), smallest, 1.);
        drawLine(painter, rest.adjusted(0, 0, 0, -(1 - shrink) * descent), Qt::AlignBottom,
                 fontOf(points * shrink), line);
        rest.translate(0, -1.15 * shrink * points * dotsPerPoint);
    }
}

void PagePainter::paintCode(QPainter& painter, const FigurePlace& place, const QrCode& code) const
{
    drawCode(painter, inDots(place.code), code);
    const bool isToTheLeft = place.codeCaption.right() < place.code.left();
    const bool isLink = m_booklet->options().qr.kind == QrChoice::Kind::Link;
    drawFitted(painter, inDots(place.codeCaption), isToTheLeft ? Qt::AlignRight : Qt::AlignHCenter,
               fontOf(8 * textScale()),
               isLink ? tr("Scan to play online") : tr("Scan for this puzzle"));
}

void PagePainter::paintBoard(QPainter& painter, const QRectF& place, const Position& position,
                             bool isAlone) const
{
    const PaperOptions& options = m_booklet->options();
    const BoardGeometry geometry = BoardGeometry::fitted(
        position.layout(), inDots(place),
        lineWidthsOf(place.width(), options.largePrint, position.layout().kind()));
    Proportions sizes{.digit = 0.64, .note = 0.25};
    if (options.largePrint)
        sizes = {.digit = 0.82, .note = 0.3};
    else if (isAlone && position.layout().side() == PuzzleKind().side
             && !position.layout().publication())
        sizes.digit = 24 * dotsPerPoint / geometry.cellSide();
    // A digit stays clear of the sum in its cell's corner.
    if (geometry.noteGrid().isCaged)
        sizes.digit = std::min(sizes.digit, Proportions().digit);

    BoardPainter(geometry, Theme::paper(), sizes)
        .paint(painter, {.position = position, .noteStyle = options.noteStyle});
}

/// Only where it is the whole puzzle and fits, which in large print it does not.
void PagePainter::paintLine(QPainter& painter, const QRectF& place, const Grid& givens) const
{
    if (m_booklet->options().largePrint || givens.layout().side() > PuzzleKind().side
        || !isPlain(givens.layout()))
        return;
    QFont font = fontOf(7);
    font.setFamilies({"monospace"});
    font.setStyleHint(QFont::Monospace);
    drawLine(painter, inDots(place), Qt::AlignHCenter | Qt::AlignBottom, font,
             QString::fromStdString(toLine(givens)));
}

void PagePainter::paintFooter(QPainter& painter, const QRectF& place, int number) const
{
    QString footer = pageLabel(*m_booklet, number);
    if (!m_booklet->code().isEmpty())
        footer.prepend(tr("Booklet code %1").arg(m_booklet->code()) + " · ");
    // Shaping swaps the code's hyphens for raised ones, which are lost when copied from a PDF.
    QFont font = fontOf(9 * textScale());
    font.setStyleStrategy(QFont::StyleStrategy(font.styleStrategy() | QFont::PreferNoShaping));
    drawLine(painter, inDots(place), Qt::AlignHCenter | Qt::AlignBottom, font, footer);
}

} // namespace ninefold
