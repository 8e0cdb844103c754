#include "render/paper/page_painter.h"

#include "core/line.h"
#include "formats/format.h"
#include "render/digit_face.h"
#include "render/paper/figure_words.h"
#include "render/paper/page_fit.h"
#include "render/paper/paper_text.h"
#include "render/paper/qr_painter.h"
#include "render/theme.h"

#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <ranges>

namespace ninefold {
namespace {

/// In millimeters.
constexpr qreal footerGap = 3;

/// Broken at the first space past its middle, or else at its last, or whole where it has none.
QStringList halvesOf(const QString& line)
{
    const qsizetype later = line.indexOf(u' ', line.size() / 2);
    const qsizetype space = later < 0 ? line.lastIndexOf(u' ') : later;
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
    const PageRequest request = requestFor(page);
    const QRectF footer = layOutPage(request).footer;
    const QRectF area = printedAreaOf(request);
    const QRectF place = inDots(area.adjusted(0, headingHeight, 0, -footer.height()));
    const PageRules rules(page, request.largePrint);
    drawLine(painter, inDots(area), Qt::AlignLeft, paperFont(17 * textScale(), QFont::DemiBold),
             tr("Rules"));
    rules.paint(painter, place, rules.fontToFit(place.size(), 11 * textScale()), theme());
    paintFooter(painter, footer, page.number);
}

const Theme& PagePainter::theme() const
{
    return m_booklet->mayHaveColors() ? Theme::coloredPaper() : Theme::paper();
}

void PagePainter::paintFigures(QPainter& painter, const PaperPage& page) const
{
    const PaperOptions& options = m_booklet->options();
    const PageRules rules(page, options.largePrint);
    auto [layout, rulesFont] = fittedPage(requestFor(page), rules, options.perPage);
    if (!layout.nameLine.isEmpty())
        paintNameLine(painter, layout.nameLine);
    const QrPainter codes(options);
    const bool wantsCodes =
        page.kind == PaperPage::Kind::Puzzles && options.qr.kind != QrChoice::Kind::None;
    // Where other pages may have codes, this one says why it has none.
    if (wantsCodes && layout.figures.front().code.isEmpty() && m_booklet->mixesKinds())
        layout.title = codes.paintReasons(painter, layout.title, page);
    // A puzzle that someone has set, and that has the page to itself, is named in the heading.
    const Figure& first = page.figures.front();
    const bool isFeatured = layout.figures.size() == 1
                            && (!first.author.isEmpty() || first.position.layout().kind().hasRules()
                                || first.position.layout().publication());
    if (isFeatured && !first.title.isEmpty() && options.title.simplified().isEmpty())
        paintTitle(painter, layout, page.kind, first.title,
                   FigureWords::creditOf({.author = first.author}));
    else
        paintTitle(painter, layout, page.kind, titleOf(options),
                   isFeatured ? FigureWords::creditOf(first) : QString());

    auto place = layout.figures.begin();
    for (const Figure& figure : page.figures) {
        paintCaption(painter, place->caption, figure,
                     isFeatured ? QString() : FigureWords::creditOf(figure));
        paintPaperBoard(painter,
                        paperGeometryOf(figure.position.layout(), place->board, options.largePrint),
                        figure.position, options, layout.figures.size() == 1, theme());
        if (!place->code.isEmpty())
            codes.paint(painter, *place, figure.code);
        ++place;
    }
    if (page.kind == PaperPage::Kind::Puzzles && !layout.line.isEmpty())
        paintPuzzleLine(painter, layout.line, page.figures.front().position.givens);
    rules.paint(painter, inDots(layout.rules), rulesFont, theme());
    paintFooter(painter, layout.footer, page.number);
}

QString PagePainter::titleOf(const PaperOptions& options)
{
    const QString title = options.title.simplified();
    return title.isEmpty() ? tr("Sudoku") : title;
}

QString PagePainter::documentTitleOf(const Booklet& booklet)
{
    return titleOf({.title = booklet.name()});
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
    PageRequest request{.paper = millimetersOf(options.paper),
                        .unprintable = m_unprintable,
                        .figureCount = page.placeCount,
                        .largePrint = options.largePrint,
                        .withNameLine =
                            page.kind == PaperPage::Kind::Puzzles && options.withNameLine};
    for (const Figure& figure : page.figures) {
        request.codeSize = std::max(request.codeSize, figure.code.size);
        request.leastBoardSide =
            std::max(request.leastBoardSide,
                     Fineness(figure.position.layout()).leastBoardSide(options.largePrint));
    }
    const qreal width = printedAreaOf(request).width() * dotsPerMillimeter;
    const QString footer = footerOf(page.number);
    request.footerHeight = std::max(
        request.footerHeight,
        footerGap
            + wrappedHeightOf(footer, width, footerFontFor(footer, width)) / dotsPerMillimeter);
    return request;
}

qreal PagePainter::textScale() const
{
    return textScaleOf(m_booklet->options().largePrint);
}

void PagePainter::paintNameLine(QPainter& painter, const QRectF& place) const
{
    const QRectF line = inDots(place);
    const QFont font = paperFont(11 * textScale());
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
                   paperFont(15 * textScale()), subtitle);
        place.setHeight(height);
    }
    if (kind == PaperPage::Kind::Solutions) {
        const qreal taken =
            drawLine(painter, place, Qt::AlignRight, paperFont(points), tr("Solutions"));
        place.setWidth(place.width() - taken - gap);
    }
    drawFitted(painter, place, Qt::AlignLeft, paperFont(points, QFont::DemiBold), title);
}

void PagePainter::paintCaption(QPainter& painter, const QRectF& place, const Figure& figure,
                               const QString& credit) const
{
    constexpr qreal pointsPerMillimeterOfHeight = 1.45;
    const qreal points = place.height() * pointsPerMillimeterOfHeight;
    QRectF rest = inDots(place.adjusted(0, 0, 0, -place.height() / 6));
    const qreal taken = drawLine(painter, rest, Qt::AlignBottom, paperFont(points, QFont::DemiBold),
                                 FigureWords::numberOf(figure.number));
    rest.setLeft(rest.left() + taken + 0.8 * points * dotsPerPoint);

    QStringList lines{FigureWords::remarksOn(figure).join(" · "), credit};
    lines.removeAll(QString());
    const auto shrinkFor = [&](const QString& line) {
        const qreal width = QFontMetricsF(unshaped(paperFont(points))).horizontalAdvance(line);
        return 0.98 * rest.width() / std::max(1., width);
    };
    // A long remark shrinks a little, takes two lines and shrinks again, before it is cut short.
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
                 shrunkFor(line, rest.width(), unshaped(paperFont(points * shrink))), line);
        rest.translate(0, -1.15 * shrink * points * dotsPerPoint);
    }
}

/// Only where it is the whole puzzle and fits, which in large print it does not.
void PagePainter::paintPuzzleLine(QPainter& painter, const QRectF& place, const Grid& givens) const
{
    if (m_booklet->options().largePrint || givens.layout().side() > PuzzleKind().side
        || !isPlain(givens.layout()))
        return;
    QFont font = paperFont(7);
    font.setFamilies({"monospace"});
    font.setStyleHint(QFont::Monospace);
    drawLine(painter, inDots(place), Qt::AlignHCenter | Qt::AlignBottom, font,
             QString::fromStdString(toLine(givens)));
}

QString PagePainter::footerOf(int number) const
{
    const QString label = pageLabel(*m_booklet, number);
    return m_booklet->code().isEmpty()
               ? label
               : tr("Booklet code %1").arg(m_booklet->code()) + " · " + label;
}

QFont PagePainter::footerFontFor(const QString& footer, qreal width) const
{
    return shrunkFor(footer, width, unshaped(paperFont(9 * textScale())),
                     leastCluePoints(m_booklet->options().largePrint));
}

/// A long code shrinks and then wraps, since it is of no use if it is cut short.
void PagePainter::paintFooter(QPainter& painter, const QRectF& place, int number) const
{
    const QString footer = footerOf(number);
    QRectF room = inDots(place);
    const QFont font = footerFontFor(footer, room.width());
    room.setTop(room.bottom() - wrappedHeightOf(footer, room.width(), font));
    drawFitted(painter, room, Qt::AlignHCenter, font, footer);
}

} // namespace ninefold
