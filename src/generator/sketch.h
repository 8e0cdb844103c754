#pragma once

#include "core/layout.h"
#include "generator/clue_styles.h"
#include "generator/looks.h"

#include <optional>

namespace ninefold {

/// Finds room on a board for strokes and their images. It knows nothing of digits.
///
/// No two strokes share a cell or cross. None turns by more than a right angle, zigzags, or comes
/// back alongside itself, and a line of more than three cells bends. Its arguments must outlive it.
class Sketch {
public:
    Sketch(const Layout& board, Symmetry symmetry, Random& random);

    /// Of a few that fit, the one in the emptiest part of the board. Its image is either itself
    /// or apart from it.
    [[nodiscard]] std::optional<Cells> propose(StrokeKind strokeKind, int length);
    /// Takes up the room of a stroke and of its image.
    void draw(const Cells& stroke);

private:
    [[nodiscard]] std::optional<Cells> tryStroke(StrokeKind strokeKind, int length);
    [[nodiscard]] Cells walk(Cell start, StrokeKind strokeKind, int length);
    [[nodiscard]] bool fits(const Cells& stroke) const;
    [[nodiscard]] int crowdingOf(const Cells& stroke) const;

    const Layout& m_board;
    Symmetry m_symmetry;
    Random& m_random;
    CellSet m_taken;
};

} // namespace ninefold
