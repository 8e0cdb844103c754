#pragma once

#include "core/publication.h"

#include <QJsonObject>
#include <QString>

#include <map>
#include <set>

namespace ninefold::formats::scl {

/// A row and a column from 0, which may lie outside the cells that a file has.
using Place = Offset;
using Places = std::set<Place>;

/// The part of a file's cells that becomes a board.
struct Cutout {
    Place origin{};
    int rows = 0;
    int columns = 0;

    [[nodiscard]] static Cutout around(const Places& places);

    /// Counted from its own top left cell.
    [[nodiscard]] Offset offsetOf(Place place) const
    {
        return {place.rows - origin.rows, place.columns - origin.columns};
    }
    [[nodiscard]] bool contains(Place place) const;
    /// It must be no larger than a board. Places outside it are left out.
    [[nodiscard]] CellSet cellsOf(const Places& places) const;
    [[nodiscard]] Places places() const;
};

/// What a file in SudokuPad's format says, before it is fitted to a board.
struct Contents {
    explicit Contents(const QJsonObject& file);

    /// Its lists of drawings are as the file has them, less the cages that are none.
    QJsonObject document;
    /// From the field of that name, and from the cages that have no cells.
    QJsonObject metadata;
    Cutout whole;
    std::vector<Places> regions;
    /// A symbol need not be a digit, here or in `solution`.
    std::map<Place, QString> givens;
    /// It is empty where none is stored, and lacks the places of which it says nothing.
    std::map<Place, QString> solution;
    /// Set where there is fog.
    std::optional<Places> litAtFirst;

    /// A text of the metadata, unless it is what SudokuPad fills in for a missing one.
    [[nodiscard]] QString text(QStringView key) const;
    [[nodiscard]] bool says(QStringView key) const;
    [[nodiscard]] std::optional<Fog> fogIn(const Cutout& cutout) const;
};

/// A list of `[row, column]`, or names and ranges such as `r1c1-r3c3`.
[[nodiscard]] Places placesIn(const QJsonValue& value);
/// A number or a string that holds one, within what any board could show.
[[nodiscard]] double realIn(const QJsonValue& value, double otherwise = 0);

} // namespace ninefold::formats::scl
