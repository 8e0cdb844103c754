#pragma once

#include "core/layout.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ninefold::general {

/// One direction of a `Pairing`, worked out for every set of candidates.
class Partners {
public:
    Partners(const Table<Digit, DigitSet>& ofEachDigit, int side);

    [[nodiscard]] DigitSet of(DigitSet digits) const
    {
        return m_ofByte[0][digits.bits() % byteValues] | m_ofByte[1][digits.bits() / byteValues];
    }

private:
    static constexpr unsigned byteValues = 256;

    std::array<std::array<DigitSet, byteValues>, 2> m_ofByte;
};

/// What the candidates of a cell leave to another cell.
struct Link {
    Cell other;
    /// An index into `Links::partners`.
    std::uint16_t partners = 0;

    bool operator==(const Link&) const = default;
};

/// The pairings of a layout. All those of two cells make one link each way, which is stricter than
/// they are apart. So there are fewer than 2^16 links, however many clues there are.
struct Links {
    Links(const Layout& layout, std::span<const Constraint> stated);

    Table<Cell, std::vector<Link>> from;
    /// Links of the same kind share theirs.
    std::vector<Partners> partners;
};

} // namespace ninefold::general
