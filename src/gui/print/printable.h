#pragma once

#include "formats/puzzle.h"
#include "render/scene.h"

#include <vector>

namespace ninefold {

/// What the window has to offer for printing.
struct Printable {
    /// The puzzle on the board, with its progress.
    Position position;
    NoteStyle noteStyle = NoteStyle::FixedPlaces;
    /// Empty where none is open.
    std::vector<Puzzle> collection;
    /// Such as the name of its file.
    QString collectionName;
    /// The player has asked for the collection, whatever was printed last.
    bool startsOnCollection = false;
};

} // namespace ninefold
