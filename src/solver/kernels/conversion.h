#pragma once

#include "core/classic.h"
#include "solver/kernels/board.h"

#include <bit>
#include <cstring>

/// Between a grid's bytes and a board's layers. Both ways go through four *planes*: plane n has
/// the cells whose digit has bit n set. A row is moved as eight bytes and a ninth.
namespace NINEFOLD_KERNEL_NAMESPACE {

static_assert(std::endian::native == std::endian::little, "the kernels read bytes as words");

inline constexpr int planeCount = 4;
using Planes = std::array<Layers, planeCount>;

/// All ones in the layers whose digit is absent from the plane.
inline Layers outsidePlane(int vector, int plane)
{
    return whereEqual(digitsOf(vector) >> plane & 1, 0);
}

inline Band rowOfPlane(const std::uint8_t* row, int plane)
{
    std::uint64_t eight = 0;
    std::memcpy(&eight, row, sizeof eight);
    // The product gathers the lowest bit of each byte in the top byte.
    const std::uint64_t gathered = (eight >> plane & 0x0101010101010101) * 0x0102040810204080;
    return static_cast<Band>(gathered >> 56) | (Band{row[8]} >> plane & 1) << 8;
}

inline Layers planeOf(const classic::Bytes& grid, int plane)
{
    std::array<Band, bandCount> bands{};
    for (int row = 0; row < classic::side; ++row) {
        bands[row / classic::boxSide] |= rowOfPlane(&grid[row * classic::side], plane)
                                         << row % classic::boxSide * rowStride;
    }
    return inEveryLayer(bands[0], bands[1], bands[2]);
}

/// Each given is its cell's only candidate, and each blank has all nine.
inline Board boardOf(const classic::Bytes& puzzle)
{
    Planes planes;
    Layers blanks = allCells;
    for (int plane = 0; plane < planeCount; ++plane) {
        planes[plane] = planeOf(puzzle, plane);
        blanks &= ~planes[plane];
    }
    Board board;
    for (int vector = 0; vector < vectorCount; ++vector) {
        Layers givens = allCells;
        for (int plane = 0; plane < planeCount; ++plane)
            givens &= planes[plane] ^ outsidePlane(vector, plane);
        board.places[vector] = (givens | blanks) & usedCellsOf(vector);
    }
    return board;
}

/// Each of eight bits, in a byte of its own.
inline constexpr auto bitsAsBytes = [] {
    std::array<std::uint64_t, 256> table{};
    for (std::uint64_t bits = 0; bits < table.size(); ++bits) {
        for (int bit = 0; bit < 8; ++bit)
            table[bits] |= (bits >> bit & 1) << 8 * bit;
    }
    return table;
}();

/// Every cell must have one candidate.
inline classic::Bytes bytesOf(const Board& board)
{
    Planes planes{};
    for (int plane = 0; plane < planeCount; ++plane) {
        for (int vector = 0; vector < vectorCount; ++vector)
            planes[plane] |= board.places[vector] & ~outsidePlane(vector, plane);
        planes[plane] |= neighbor(planes[plane]);
    }
    classic::Bytes bytes;
    for (int row = 0; row < classic::side; ++row) {
        std::uint64_t eight = 0;
        Band ninth = 0;
        for (int plane = 0; plane < planeCount; ++plane) {
            const Band bits =
                planes[plane][row / classic::boxSide] >> row % classic::boxSide * rowStride;
            eight |= bitsAsBytes[bits & 0xff] << plane;
            ninth |= (bits >> 8 & 1) << plane;
        }
        std::memcpy(&bytes[row * classic::side], &eight, sizeof eight);
        bytes[row * classic::side + 8] = static_cast<std::uint8_t>(ninth);
    }
    return bytes;
}

} // namespace NINEFOLD_KERNEL_NAMESPACE
