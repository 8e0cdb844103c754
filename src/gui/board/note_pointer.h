#pragma once

#include "render/board_geometry.h"
#include "render/scene.h"

#include <cstdint>
#include <optional>

class QPainter;

namespace ninefold {

/// Which clicks on the board mean a note.
enum class NoteClicks : std::uint8_t {
    None,
    /// Those on a note that the selected cell shows.
    Remove,
    /// Those on any note's place in the selected cell.
    Toggle,
    /// Those on a note that any cell shows. Drags from one to another count too.
    Mark,
};

/// Says which note a click would mean on the board as it is now, and shows that beforehand.
struct NotePointer {
    const Scene& scene;
    BoardGeometry geometry;
    NoteClicks clicks = NoteClicks::None;
    /// The one cell that the player has selected. A click in any other only selects it.
    std::optional<Cell> chosenCell;

    [[nodiscard]] std::optional<Candidate> noteAt(QPointF point) const;
    void paintPreview(QPainter& painter, QPointF point) const;
};

} // namespace ninefold
