#pragma once

#include "solver/kernels/vectors.h"

/// What follows from one digit's layer alone. Nothing here branches.
///
/// A *triad* is the three cells that a box shares with a row or a column. Of the nine triads
/// across a band a digit takes three, one in each row and one in each box. So it can take triad x
/// only if it can also take both of p or both of q:
///
///          x . .
///          . p q
///          . q p
///
/// This one rule does the work of pointing and claiming, and of clearing the peers of a placed
/// digit. The same holds for the nine triads down a stack.
namespace NINEFOLD_KERNEL_NAMESPACE {

/// Gives each row the content of the next in its band. Leaves stray bits above the band.
inline Layers nextRow(Layers layers)
{
    return layers >> rowStride | layers << 2 * rowStride;
}

/// The rule above. `near` and `far` are the triads moved by one and two places along one side of
/// the diagram, and `next` moves them by one place along the other.
inline Layers supportedTriads(Layers near, Layers far, Layers (*next)(Layers))
{
    return next((near & next(far)) | (next(near) & far));
}

inline Layers narrowAcrossBands(Layers places)
{
    // A triad is kept in the bit of its first cell. Bits that the shifts carry into another row
    // land beside those, because of the guard, and are dropped at the end.
    const Layers triads = (places | places >> 1 | places >> 2) & (0111 * eachRow);
    const Layers nextBox = triads >> 3 | triads << 6;
    const Layers boxAfter = triads >> 6 | triads << 3;
    const Layers kept = triads & supportedTriads(nextBox, boxAfter, nextRow);
    return places & ((kept << 3) - kept);
}

inline Layers narrowDownStacks(Layers places)
{
    // A triad is kept in the bit of its top cell.
    const Layers triads = places | places >> rowStride | places >> 2 * rowStride;
    const Layers nextColumn = (triads >> 1 & 0333) | (triads << 2 & 0444);
    const Layers columnAfter = (triads >> 2 & 0111) | (triads << 1 & 0666);
    const Layers kept = supportedTriads(nextColumn, columnAfter, nextBand);
    return places & (kept | kept << rowStride | kept << 2 * rowStride);
}

/// The cells of the rows whose guard is set.
inline Layers guardedRows(Layers rows)
{
    const Layers set = rows & guards;
    return set - (set >> (rowStride - 1));
}

/// The places that are alone in their row. An empty row borrows from the next and spoils its
/// answer, which does no harm: such a board has no solution to lose.
inline Layers aloneInRow(Layers places)
{
    const Layers afterFirst = places & (places - eachRow);
    return places & ~guardedRows(afterFirst + wholeBand);
}

/// Clears the rest of each row that has a `taken` cell. Of two in a row only the first stays,
/// which leaves the other cell without a digit and so exposes the clash.
inline Layers clearRowsOf(Layers taken, Layers places)
{
    const Layers negated = guards - taken;
    return places & ((taken & negated) | guardedRows(negated));
}

} // namespace NINEFOLD_KERNEL_NAMESPACE
