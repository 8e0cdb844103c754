#pragma once

#include "render/board_geometry.h"
#include "render/paper/paper_options.h"
#include "render/theme.h"

class QPainter;

namespace ninefold {

/// In points: no given, sum or other text of a clue is printed smaller.
[[nodiscard]] constexpr qreal leastCluePoints(bool largePrint)
{
    return largePrint ? 10 : 7;
}

/// How fine the print of a board is, which decides how many such boards fit on a page.
class Fineness {
public:
    Fineness() = default;
    explicit Fineness(const Layout& layout);
    /// That of the finest puzzle that the generator makes of the kind.
    explicit Fineness(PuzzleKind dealt);

    /// Its rules take room from the boards.
    [[nodiscard]] PuzzleKind kind() const { return m_kind; }
    /// In millimeters, with the clues around it. Its texts then have `leastCluePoints` and room.
    [[nodiscard]] qreal leastBoardSide(bool largePrint) const;

private:
    PuzzleKind m_kind;
    qreal m_cellsAcross = 0;
    /// Of the smallest text besides the givens, as a share of a cell.
    qreal m_smallestText = 1;
};

/// The largest board in `place`, which is in millimeters. The result is in dots.
[[nodiscard]] BoardGeometry paperGeometryOf(const Layout& layout, const QRectF& place,
                                            bool largePrint);

/// `isAlone` says that no other board shares its page.
void paintPaperBoard(QPainter& painter, const BoardGeometry& geometry, const Position& position,
                     const PaperOptions& options, bool isAlone, const Theme& theme);

} // namespace ninefold
