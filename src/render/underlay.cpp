#include "render/underlay.h"

#include "render/art/palette.h"
#include "render/cell_painter.h"
#include "render/shapes.h"

#include <QPainterPath>

#include <algorithm>

namespace ninefold {
namespace {

/// As they look over an empty cell, with the opacity that they have by themselves.
std::vector<QRgb> samplesIn(const Underlay& underlay, const QRectF& area, const QColor& cell)
{
    // Odd, since lines run through the middle.
    constexpr int across = 13;
    const qreal scale = underlay.image.width() / underlay.place.width();
    std::vector<QRgb> samples;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            const QPointF within(area.width() * (column + 0.5), area.height() * (row + 0.5));
            const QPointF at =
                (area.topLeft() + within / across - underlay.place.topLeft()) * scale;
            const QRgb pixel = underlay.image.pixel(qFloor(at.x()), qFloor(at.y()));
            const int clear = 255 - qAlpha(pixel);
            samples.push_back(qRgba(qRed(pixel) + cell.red() * clear / 255,
                                    qGreen(pixel) + cell.green() * clear / 255,
                                    qBlue(pixel) + cell.blue() * clear / 255, qAlpha(pixel)));
        }
    }
    return samples;
}

bool isReadable(const QColor& ink, float leastContrast, const std::vector<QRgb>& samples)
{
    constexpr int mostFaults = 4;
    int faults = 0;
    bool isFaulty = false;
    for (std::optional<QRgb> last; const QRgb sample : samples) {
        if (std::exchange(last, sample) != sample)
            isFaulty = art::contrastOf(ink, QColor(sample)) < leastContrast;
        faults += isFaulty ? 1 : 0;
    }
    return faults <= mostFaults;
}

Ground::Ink inkOn(const std::vector<QRgb>& samples, const Theme& theme,
                  std::initializer_list<QColor Theme::*> inks, float leastContrast)
{
    // A theme of high contrast asks for more.
    leastContrast =
        std::clamp(0.38F * art::contrastOf(theme.entry, theme.cell), leastContrast, 4.5F);
    const auto serves = [&](const Theme& each) {
        return std::ranges::all_of(inks, [&](QColor Theme::* ink) {
            return isReadable(each.*ink, leastContrast, samples);
        });
    };
    if (serves(theme))
        return Ground::Ink::Usual;
    return serves(theme.opposite()) ? Ground::Ink::Opposite : Ground::Ink::Backed;
}

} // namespace

void Underlay::paint(QPainter& painter, const QRectF& rect) const
{
    const QRectF part = rect & place;
    if (part.isEmpty())
        return;
    const qreal scale = image.width() / place.width();
    painter.drawImage(part, image,
                      {(part.topLeft() - place.topLeft()) * scale, part.size() * scale});
}

void Underlay::paintRim(QPainter& painter, const QRectF& cell, const CellFill& fill,
                        const Theme& theme) const
{
    // Paper shows no colors of the player's.
    if (colorOf(fill, theme) == theme.cell)
        return;
    QPainterPath rim;
    rim.addRect(cell);
    rim.addRect(inset(cell, std::round(cell.width() * 0.13)));
    painter.save();
    painter.setClipPath(rim, Qt::IntersectClip);
    CellPainter(painter, cell, theme).paintFill(fill);
    Underlay{uncovered, place}.paint(painter, cell);
    painter.restore();
}

Ground Underlay::groundOf(Cell cell, const BoardGeometry& geometry, const Theme& theme) const
{
    const QRectF rect = geometry.cellRect(cell);
    const NoteGrid grid = geometry.noteGrid();
    const QRectF notes = grid.rectOf(NotePlace(), rect)
                         | grid.rectOf(NotePlace{grid.rows() - 1, grid.columns() - 1}, rect);
    const qreal side = rect.width();
    const std::vector<QRgb> whole = samplesIn(*this, rect, theme.cell);
    const auto opaque = std::ranges::count_if(whole, [](QRgb pixel) { return qAlpha(pixel) > 80; });
    return {.digit =
                inkOn(samplesIn(*this, rect - QMarginsF(0.32, 0.27, 0.32, 0.27) * side, theme.cell),
                      theme, {&Theme::given, &Theme::entry}, 2.9F),
            .notes = inkOn(samplesIn(*this, inset(notes, side / 20), theme.cell), theme,
                           {&Theme::noteOverClue}, 3.6F),
            .hidesFill = !uncovered.isNull() && 4 * opaque > 3 * std::ssize(whole)};
}

} // namespace ninefold
