#include "render/art/legend.h"

#include "render/art/art_painter.h"
#include "render/art/clue_art.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace ninefold {
namespace {

// In the font's size.
constexpr QSizeF pictureSize(3.5, 1.9);
constexpr qreal pictureGap = 0.6;
constexpr qreal rowGap = 0.45;

/// As small a clue of the same kind and value as shows what it looks like.
Clue sampleOf(Clue clue, int side)
{
    const Cell first = Cell::at(1, 1);
    const Cell second = Cell::at(1, 2);
    const bool hasOval = clue.partners.size() > 1;
    clue.cells = {first, second};
    clue.partners.clear();
    switch (shapeOf(clue.kind)) {
    case ClueShape::Cell:
        clue.cells = {first};
        clue.digits.resize(std::min<std::size_t>(clue.digits.size(), 3));
        break;
    case ClueShape::TwinAreas:
        clue.cells = {first};
        clue.partners = {second};
        break;
    case ClueShape::Arrow:
        clue.partners = hasOval ? Cells{Cell::at(1, 0), first} : Cells{first};
        break;
    case ClueShape::Outside:
        clue.cells = rayFrom(Cell::at(0, 1), {1, 0}, side);
        break;
    case ClueShape::OutsideDiagonal:
        clue.cells = rayFrom(Cell::at(0, 1), {1, 1}, side);
        break;
    default:
        break;
    }
    return clue;
}

/// One sentence tells of both the X and the V.
std::vector<Clue> samplesOf(const Clue& clue, int side)
{
    if (clue.kind != ClueKind::Xv)
        return {sampleOf(clue, side)};
    const Cells edge{Cell::at(1, 1), Cell::at(2, 1)};
    return {{clue.kind, edge, 5}, {clue.kind, edge, 10}};
}

void paintSample(QPainter& painter, const QRectF& place, const StatedRule& rule, const Theme& theme,
                 qreal thinLine, qreal leastText)
{
    constexpr qreal mostGrowth = 3;
    Artwork artwork =
        artworkOf({.side = rule.side, .clues = samplesOf(rule.clue.value(), rule.side)});
    QRectF bounds;
    for (const art::Piece& piece : artwork)
        bounds |= art::boundsOf(piece);
    qreal cell = std::min(place.width() / bounds.width(), place.height() / bounds.height());
    // A sign's halo is not seen here, so the whole sign can grow into that room with its text.
    for (const art::Piece& piece : artwork) {
        if (const auto* text = std::get_if<art::Text>(&piece.form); text && bounds.height() < 1)
            cell = std::max(cell, leastText / text->size);
    }
    cell = std::min(cell, 1.7 * place.height());
    const Layout& board = *Layout::classic();
    const BoardGeometry geometry(board, place.center() - bounds.center() * cell,
                                 board.side() * cell, {thinLine, 0});
    const qreal leastShare = leastText / geometry.cellSide();
    enlargeSigns(artwork, leastShare, mostGrowth);
    const ArtPainter sample(painter, geometry, theme, {.labelSize = std::max(0.36, leastShare)});
    sample.paintUnderDigits(artwork);
    sample.paintOverLines(artwork);
}

} // namespace

Legend::Legend(std::vector<StatedRule> rules, const QFont& font)
    : m_rules(std::move(rules)), m_font(font)
{
}

bool Legend::hasPicture(const StatedRule& rule)
{
    return rule.clue && shapeOf(rule.clue->kind) != ClueShape::Board;
}

qreal Legend::heightFor(qreal width) const
{
    const std::vector<Row> rows = rowsIn({0, 0, width, 0});
    return rows.empty() ? 0 : std::max(rows.back().text.bottom(), rows.back().picture.bottom());
}

void Legend::paint(QPainter& painter, const QRectF& place, const Theme& theme, qreal thinLine,
                   qreal leastText) const
{
    painter.setFont(m_font);
    for (auto rule = m_rules.begin(); const Row& row : rowsIn(place)) {
        painter.drawText(row.text, Qt::TextWordWrap | Qt::TextDontClip, rule->text);
        if (hasPicture(*rule))
            paintSample(painter, row.picture, *rule, theme, thinLine, leastText);
        ++rule;
    }
}

std::vector<Legend::Row> Legend::rowsIn(const QRectF& place) const
{
    const QFontMetricsF metrics(m_font);
    const qreal unit = metrics.height() / 1.2;
    // In a narrow card, the words come first.
    const QSizeF fullPicture(std::min(pictureSize.width() * unit, place.width() / 4),
                             pictureSize.height() * unit);
    std::vector<Row> rows;
    qreal top = place.top();
    for (const StatedRule& rule : m_rules) {
        const QSizeF picture = hasPicture(rule) ? fullPicture : QSizeF(0, 0);
        const qreal indent = hasPicture(rule) ? picture.width() + pictureGap * unit : 0;
        QRectF text(place.left() + indent, top, place.width() - indent, 0);
        text.setHeight(metrics.boundingRect(text, Qt::TextWordWrap, rule.text).height());
        // A single line stands level with the middle of its picture.
        text.translate(0, std::max(0., picture.height() - text.height()) / 2);
        const qreal lowered = std::clamp((text.height() - picture.height()) / 2, 0., unit / 4);
        rows.push_back({{QPointF(place.left(), top + lowered), picture}, text});
        top += std::max(picture.height(), text.height()) + rowGap * unit;
    }
    return rows;
}

} // namespace ninefold
