#include "render/paper/page_painter.h"

#include "core/line.h"
#include "formats/format.h"
#include "render/digit_face.h"
#include "render/paper/lettering.h"
#include "render/paper/page_rules.h"
#include "render/shapes.h"
#include "render/theme.h"
#include "text/names.h"

#include <QPageSize>
#include <QPainter>
#include <QTextLayout>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace ninefold {
namespace {

// In millimeters.
constexpr qreal rulesGap = 3;
constexpr qreal footerGap = 3;
constexpr qreal usualRulesHeight = 45;
constexpr qreal tallestRules = 110;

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
           && rules.heightFor(width, paperFont(points * textScale)) / dotsPerMillimeter
                  > (points > legiblePoints ? usualRulesHeight : tallestRules))
        --points;
    return paperFont(points * textScale);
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
/// would still cost it much of its size is left out. So are codes that leave clues no room,
/// or that would make the boards of large print small.
FittedPage fittedPage(PageRequest request, const PageRules& rules, qreal textScale, int perPage)
{
    constexpr qreal leastShareForClues = 0.93;
    constexpr qreal leastShareOfBoard = 0.85;
    constexpr int largestLightCode = 65;
    const auto inUsualFont = [&] {
        return withRules(request, rules,
                         fontFor(rules, rulesWidthOf(request) * dotsPerMillimeter, textScale));
    };
    FittedPage page = inUsualFont();
    const qreal leastSide = std::max(
        leastShareForClues * request.leastBoardSide,
        request.largePrint && !rules.isEmpty() ? leastLargePrintSide(request, perPage) : 0);
    if (request.figureCount > 1 && page.boardSide() < leastSide) {
        request.codeSize = 0;
        page = inUsualFont();
    }
    const qreal fullSide = boardSideOf(request);
    if (request.figureCount > 1 || request.largePrint || page.boardSide() >= fullSide)
        return page;

    request.hasWideRules = true;
    page = inUsualFont();
    for (qreal points = std::round(page.rulesFont.pixelSize() / dotsPerPoint) - 1;
         points >= smallPrint && page.boardSide() < fullSide; --points)
        page = withRules(request, rules, paperFont(points));
    if (page.boardSide() >= leastShareOfBoard * fullSide || request.codeSize <= largestLightCode)
        return page;
    request.codeSize = 0;
    return fittedPage(request, rules, textScale, perPage);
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
    const PageRules rules(page, request.largePrint);
    qreal points = std::round(11 * textScale());
    while (points > smallestPoints
           && rules.heightFor(place.width(), paperFont(points)) > place.height())
        --points;
    drawLine(painter, inDots(area), Qt::AlignLeft, paperFont(17 * textScale(), QFont::DemiBold),
             tr("Rules"));
    rules.paint(painter, place, paperFont(points));
    paintFooter(painter, footer, page.number);
}

void PagePainter::paintFigures(QPainter& painter, const PaperPage& page) const
{
    const PaperOptions& options = m_booklet->options();
    const PageRules rules(page, options.largePrint);
    auto [layout, rulesFont] = fittedPage(requestFor(page), rules, textScale(), options.perPage);
    if (!layout.nameLine.isEmpty())
        paintNameLine(painter, layout.nameLine);
    const bool wantsCodes =
        page.kind == PaperPage::Kind::Puzzles && options.qr.kind != QrChoice::Kind::None;
    // Where other pages may have codes, this one says why it has none.
    if (wantsCodes && layout.figures.front().code.isEmpty() && m_booklet->mixesKinds())
        layout.title = paintNoteOnCodes(painter, layout.title, page);
    // A puzzle that someone has set, and that has the page to itself, is named in the heading.
    const Figure& first = page.figures.front();
    const bool isFeatured = layout.figures.size() == 1
                            && (!first.author.isEmpty() || first.position.layout().kind().hasRules()
                                || first.position.layout().publication());
    if (isFeatured && !first.title.isEmpty() && options.title.simplified().isEmpty())
        paintTitle(painter, layout, page.kind, first.title, creditOf({.author = first.author}));
    else
        paintTitle(painter, layout, page.kind, titleOf(options),
                   isFeatured ? creditOf(first) : QString());

    auto place = layout.figures.begin();
    for (const Figure& figure : page.figures) {
        paintCaption(painter, place->caption, figure, isFeatured ? QString() : creditOf(figure));
        paintPaperBoard(painter,
                        paperGeometryOf(figure.position.layout(), place->board, options.largePrint),
                        figure.position, options, layout.figures.size() == 1);
        if (!place->code.isEmpty())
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

QString PagePainter::documentTitleOf(const Booklet& booklet)
{
    return titleOf({.title = booklet.name()});
}

QString PagePainter::numberOf(const Figure& figure)
{
    return tr("No. %1").arg(figure.number);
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
    return m_booklet->options().largePrint ? 1.35 : 1;
}

QStringList PagePainter::remarksOn(const Figure& figure)
{
    QStringList parts;
    if (figure.isGivenUp)
        parts += tr("Too hard to solve");
    if (figure.lacksStoredSolution)
        return {tr("No solution came with it")};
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
    return parts;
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
                                 numberOf(figure));
    rest.setLeft(rest.left() + taken + 0.8 * points * dotsPerPoint);

    QStringList lines{remarksOn(figure).join(" · "), credit};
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

QString PagePainter::captionOf(const QrCode& code) const
{
    if (code.size == 0)
        return tr("No QR code: %1").arg(wordsFor(code.obstacle));
    if (code.site.isEmpty())
        return tr("Scan for this puzzle");
    return (m_booklet->options().qr.kind == QrChoice::Kind::Link ? tr("Scan to play at %1")
                                                                 : tr("Scan to open at %1"))
        .arg(code.site);
}

QString PagePainter::wordsFor(QrCode::Obstacle obstacle)
{
    switch (obstacle) {
    case QrCode::Obstacle::TooDense:
        return tr("no room at this size");
    case QrCode::Obstacle::LargeBoard:
        return tr("the board is too large");
    case QrCode::Obstacle::Rules:
        return tr("digits cannot hold the rules");
    case QrCode::Obstacle::Fog:
        return tr("it would tell what the fog hides");
    }
    Q_UNREACHABLE();
}

void PagePainter::paintCode(QPainter& painter, const FigurePlace& place, const QrCode& code) const
{
    const bool isToTheLeft = place.codeCaption.right() < place.code.left();
    const Qt::Alignment alignment = isToTheLeft ? Qt::AlignRight : Qt::AlignHCenter;
    const QString caption = captionOf(code);
    const QFont font = paperFont(8 * textScale());
    if (code.size == 0) {
        // Above a board it stays close to that, or it would seem to be about the one before.
        QRectF gap = inDots(place.code);
        if (isToTheLeft) {
            gap |= inDots(place.codeCaption);
            gap.setTop(inDots(place.codeCaption).bottom()
                       - wrappedHeightOf(caption, gap.width(), font));
        }
        drawFitted(painter, gap, alignment, font, caption);
        return;
    }
    // In the room of a denser code, its modules are larger, and so need a wider quiet zone.
    const qreal pitch =
        (place.code.width() + 2 * place.quietZone) / (code.size + 2 * QrCode::quietZone);
    const qreal spare = std::max(0., place.code.width() - pitch * code.size);
    drawCode(painter, inDots(inset(place.code, spare / 2)), code);
    // The site's name is not to be broken, so in a narrow column the caption runs downward.
    const QRectF room = inDots(place.codeCaption);
    const QFont shrunk =
        shrunkFor(code.site, room.width(), font, leastCluePoints(m_booklet->options().largePrint));
    if (QFontMetricsF(shrunk).horizontalAdvance(code.site) <= room.width()
        || room.height() <= room.width()) {
        drawFitted(painter, room, alignment, shrunk, caption);
        return;
    }
    painter.save();
    painter.translate(room.center().x() + wrappedHeightOf(caption, room.height(), shrunk) / 2,
                      room.top());
    painter.rotate(90);
    drawFitted(painter, {0, 0, room.height(), 0.75 * room.width()}, Qt::AlignLeft, shrunk, caption);
    painter.restore();
}

QRectF PagePainter::paintNoteOnCodes(QPainter& painter, const QRectF& head,
                                     const PaperPage& page) const
{
    QStringList reasons;
    for (const Figure& figure : page.figures)
        reasons << wordsFor(figure.code.size > 0 ? QrCode::Obstacle::TooDense
                                                 : figure.code.obstacle);
    reasons.removeDuplicates();
    const qreal width = head.width() / 3;
    drawFitted(painter, inDots(head.adjusted(2 * width, 0, 0, -1)), Qt::AlignRight,
               paperFont(8 * textScale()), tr("No QR code: %1").arg(reasons.join(" · ")));
    return head.adjusted(0, 0, -width, 0);
}

/// Only where it is the whole puzzle and fits, which in large print it does not.
void PagePainter::paintLine(QPainter& painter, const QRectF& place, const Grid& givens) const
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
