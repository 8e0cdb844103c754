#pragma once

#include "formats/stages/find.h"

#include <QJsonObject>

namespace ninefold::formats::scl {

/// A puzzle that comes with its setter's words or drawings.
struct PublishedFile {
    /// What the keys of f-puzzles make of it.
    struct Keyed {
        Position position;
        /// The file without the player's entries and notes, which the position holds.
        QJsonObject source;
        /// In SudokuPad's format.
        QJsonObject drawings;
        /// See `Publication`.
        bool drawsAll = false;
        /// The keys are known to be all of its rules, so none is looked for in its words.
        bool isComplete = false;
    };

    /// In SudokuPad's format.
    QJsonObject scl;
    /// In the format that it came in, to be passed on.
    QJsonObject source;
    Publication::Format format = Publication::Format::Scl;
    /// The clues that keys state, on the whole of its cells.
    std::vector<Clue> stated{};
    std::optional<Keyed> keyed{};
    /// A player's entries, as the file numbers them.
    std::vector<std::pair<Cell, int>> entries{};
};

/// The puzzle as it is drawn, which `Find::interpret` turns into one of known rules if it can.
[[nodiscard]] Find readPublished(const PublishedFile& file);

} // namespace ninefold::formats::scl
