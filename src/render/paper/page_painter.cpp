#include "render/paper/page_painter.h"

#include "core/line.h"
#include "render/board_painter.h"
#include "text/names.h"

#include <QPageSize>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

// Fonts come in whole pixels only, so painting is in dots far finer than a millimeter.
constexpr qreal dotsPerInch = 1200;
constexpr qreal dotsPerMillimeter = dotsPerInch / 25.4;
constexpr qreal dotsPerPoint = dotsPerInch / 72;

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
void drawFitted(QPainter& painter, const QRectF& place, qreal points, const QString& text)
{
    constexpr qreal smallest = 8;
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute | Qt::AlignTop);
    option.setTextDirection(text.isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    for (; points >= smallest; --points) {
        painter.setFont(fontOf(points, QFont::DemiBold));
        if (painter.boundingRect(place, text, option).height() <= place.height()) {
            painter.drawText(place, text, option);
            return;
        }
    }
    drawLine(painter, place, Qt::AlignLeft, painter.font(), text);
}

/// In whole tenths of a millimeter, which are whole pixels of the preview.
BoardGeometry::LineWidths lineWidthsOf(qreal side, bool largePrint)
{
    const auto width = [&](qreal share, qreal least) {
        const qreal exact = std::max(least, side * share) * (largePrint ? 1.4 : 1);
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

PageLayout layOut(const Booklet& booklet, Page::Kind kind, const QMarginsF& unprintable)
{
    const PaperOptions& options = booklet.options();
    return layOutPage({.paper = pageSizeOf(options.paper).size(QPageSize::Millimeter),
                       .unprintable = unprintable,
                       .figureCount = booklet.figuresPerPage(kind),
                       .codeSize = kind == Page::Kind::Puzzles ? qrCodeOf({}, options.qr).size : 0,
                       .largePrint = options.largePrint});
}

} // namespace

PagePainter::PagePainter(const Booklet& booklet, const QMarginsF& unprintable)
    : m_booklet(&booklet), m_puzzleLayout(layOut(booklet, Page::Kind::Puzzles, unprintable)),
      m_solutionLayout(layOut(booklet, Page::Kind::Solutions, unprintable))
{
}

void PagePainter::paint(QPainter& painter, const Page& page) const
{
    const PageLayout& layout = layoutOf(page);
    painter.save();
    painter.scale(painter.device()->logicalDpiX() / dotsPerInch,
                  painter.device()->logicalDpiY() / dotsPerInch);
    painter.setPen(Theme::paper().given);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintTitle(painter, page);

    auto place = layout.figures.begin();
    for (const Figure& figure : page.figures) {
        paintCaption(painter, place->caption, figure);
        paintBoard(painter, place->board, figure.position, layout.figures.size() == 1);
        if (!place->code.isEmpty())
            drawCode(painter, inDots(place->code), figure.code);
        ++place;
    }
    if (!layout.line.isEmpty()) {
        QFont font = fontOf(7 * textScale());
        font.setFamilies({"monospace"});
        font.setStyleHint(QFont::Monospace);
        drawLine(painter, inDots(layout.line), Qt::AlignHCenter | Qt::AlignBottom, font,
                 QString::fromStdString(toLine(page.figures.front().position.givens)));
    }
    drawLine(painter, inDots(layout.footer), Qt::AlignHCenter | Qt::AlignBottom,
             fontOf(9 * textScale()), pageLabel(*m_booklet, page.number));
    painter.restore();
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

const PageLayout& PagePainter::layoutOf(const Page& page) const
{
    return page.kind == Page::Kind::Puzzles ? m_puzzleLayout : m_solutionLayout;
}

qreal PagePainter::textScale() const
{
    return m_booklet->options().largePrint ? 1.35 : 1;
}

QString PagePainter::remarkOn(const Figure& figure)
{
    QStringList parts;
    if (figure.verdict == Verdict::None)
        parts += tr("No solution");
    if (figure.verdict == Verdict::Several)
        parts += tr("Several solutions");
    if (figure.level)
        parts += Names::level(*figure.level);
    if (!figure.title.isEmpty())
        parts += figure.title;
    return parts.join(" · ");
}

void PagePainter::paintTitle(QPainter& painter, const Page& page) const
{
    const PageLayout& layout = layoutOf(page);
    const qreal points = (layout.figures.size() == 1 ? 26 : 17) * textScale();
    const qreal gap = 4 * dotsPerMillimeter;
    QRectF place = inDots(layout.title).adjusted(0, 0, 0, -gap / 2);
    if (page.kind == Page::Kind::Solutions) {
        const qreal taken =
            drawLine(painter, place, Qt::AlignRight, fontOf(points), tr("Solutions"));
        place.setWidth(place.width() - taken - gap);
    }
    drawFitted(painter, place, points, titleOf(m_booklet->options()));
}

void PagePainter::paintCaption(QPainter& painter, const QRectF& place, const Figure& figure) const
{
    constexpr qreal pointsPerMillimeterOfHeight = 1.45;
    const qreal points = place.height() * pointsPerMillimeterOfHeight;
    QRectF rest = inDots(place.adjusted(0, 0, 0, -place.height() / 6));
    const qreal taken = drawLine(painter, rest, Qt::AlignBottom, fontOf(points, QFont::DemiBold),
                                 tr("No. %1").arg(figure.number));
    rest.setLeft(rest.left() + taken + 0.8 * points * dotsPerPoint);

    // A long remark may shrink a little before it is cut short.
    const QString remark = remarkOn(figure);
    const qreal width = QFontMetricsF(fontOf(points)).horizontalAdvance(remark);
    const qreal shrink = std::clamp(0.98 * rest.width() / std::max(1., width), 0.7, 1.);
    rest.setBottom(rest.bottom() - (1 - shrink) * QFontMetricsF(painter.font()).descent());
    drawLine(painter, rest, Qt::AlignBottom, fontOf(points * shrink), remark);
}

void PagePainter::paintBoard(QPainter& painter, const QRectF& place, const Position& position,
                             bool isAlone) const
{
    const PaperOptions& options = m_booklet->options();
    const QRectF bounds = inDots(place);
    const BoardGeometry geometry(bounds.topLeft(), bounds.width(),
                                 lineWidthsOf(place.width(), options.largePrint));
    BoardPainter::Proportions sizes{.digit = 0.64, .note = 0.25};
    if (options.largePrint)
        sizes = {.digit = 0.82, .note = 0.3};
    else if (isAlone)
        sizes.digit = 24 * dotsPerPoint / geometry.cellSide();

    // Empty cells are left out: white on white would only make the file larger.
    const BoardPainter board(geometry, Theme::paper(), sizes);
    const Scene scene{.position = position, .noteStyle = options.noteStyle};
    for (const Cell cell : every<Cell>) {
        if (const CellLook look = lookOf(scene, cell); look.digit || !look.notes().empty())
            board.paintCell(painter, cell, look);
    }
    board.paintLines(painter);
}

} // namespace ninefold
