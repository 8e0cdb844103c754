#include "render/paper/paper_board.h"

#include "render/art/clue_art.h"
#include "render/board_painter.h"
#include "render/paper/booklet.h"
#include "render/paper/paper_text.h"

#include <algorithm>
#include <cmath>

namespace ninefold {
namespace {

constexpr Proportions usualSizes{.digit = 0.64, .note = 0.25};
constexpr Proportions largeSizes{.digit = 0.82, .note = 0.3, .sum = 0.27};
/// A larger sum would touch the digit in its cell.
constexpr qreal roomForSum = 0.3;

/// The share of a cell that the piece's text can take without crowding anything.
std::optional<qreal> roomForTextOf(const art::Piece& piece)
{
    constexpr qreal spareRoomOfSign = 1.1;
    // Setters use such specks to draw with, and to hide things in.
    constexpr qreal smallestToBeRead = 0.1;
    if (const auto* fence = std::get_if<art::Fence>(&piece.form); fence && fence->label)
        return roomForSum;
    const auto* text = std::get_if<art::Text>(&piece.form);
    if (!text || text->size < smallestToBeRead || text->ink.tone == art::Tone::None
        || text->text.trimmed().isEmpty())
        return std::nullopt;
    return text->size * (piece.layer == art::Layer::Signs ? spareRoomOfSign : 1);
}

/// A board with one clue of each of the kind's rules that has a text.
SharedLayout sampleLayoutOf(PuzzleKind dealt)
{
    const Cells pair{Cell::at(0, 0), Cell::at(0, 1)};
    LayoutPlan plan{.side = dealt.side};
    for (const Clue& clue : {Clue{ClueKind::Cage, pair, 5},
                             {ClueKind::Xv, pair, 5},
                             {ClueKind::Sandwich, rayFrom(Cell(), {1, 0}, dealt.side), 0}}) {
        if (dealt.has(ruleOf(clue.kind)))
            plan.clues.push_back(clue);
    }
    return *Layout::make(std::move(plan));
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

} // namespace

Fineness::Fineness(const Layout& layout) : m_kind(layout.kind())
{
    const QSizeF cells =
        QSizeF(layout.columnCount(), layout.rowCount()).grownBy(marginsAround(layout));
    m_cellsAcross = std::max(cells.width(), cells.height());
    if (!layout.kind().hasRules() && !layout.publication())
        return;
    for (const art::Piece& piece : artworkOf(layout))
        m_smallestText = std::min(m_smallestText, roomForTextOf(piece).value_or(1));
}

Fineness::Fineness(PuzzleKind dealt) : Fineness(*sampleLayoutOf(dealt))
{
    m_kind = dealt;
}

qreal Fineness::leastBoardSide(bool largePrint) const
{
    // In millimeters.
    constexpr qreal frame = 1;
    const qreal thinLine = largePrint ? 0.3 : 0.2;
    // Givens can grow a little past this, where the rules take more room than was expected.
    const qreal share = std::min(m_smallestText, largePrint ? 0.7 : usualSizes.digit);
    const qreal cell = leastCluePoints(largePrint) / share * dotsPerPoint / dotsPerMillimeter;
    return m_cellsAcross * (cell + thinLine) + frame;
}

BoardGeometry paperGeometryOf(const Layout& layout, const QRectF& place, bool largePrint)
{
    return BoardGeometry::fitted(layout, inDots(place),
                                 lineWidthsOf(place.width(), largePrint, layout.kind()));
}

void paintPaperBoard(QPainter& painter, const BoardGeometry& geometry, const Position& position,
                     const PaperOptions& options, bool isAlone, const Theme& theme)
{
    const qreal point = dotsPerPoint / geometry.cellSide();
    Proportions sizes = options.largePrint ? largeSizes : usualSizes;
    if (!options.largePrint && isAlone && position.layout().side() == PuzzleKind().side
        && !position.layout().publication())
        sizes.digit = 24 * point;
    sizes.leastSign = leastCluePoints(options.largePrint) * point;
    sizes.sum = std::max(sizes.sum, sizes.leastSign);
    // A digit stays clear of the sum in its cell's corner.
    if (geometry.noteGrid().isCaged)
        sizes.digit = std::min({sizes.digit, Proportions().digit, 0.86 - sizes.sum});
    sizes.digit = std::max(sizes.digit, std::min(sizes.leastSign, largeSizes.digit));

    BoardPainter(geometry, theme, sizes)
        .paint(painter, {.position = position, .noteStyle = options.noteStyle});
}

} // namespace ninefold
