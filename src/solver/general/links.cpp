#include "solver/general/links.h"

#include <algorithm>
#include <bit>
#include <map>

namespace ninefold::general {
namespace {

struct OneWay {
    Cell from;
    Cell to;
    const Table<Digit, DigitSet>* partners = nullptr;

    [[nodiscard]] int ends() const { return from.index() * Cell::capacity + to.index(); }
};

/// Those with the same ends come together.
std::vector<OneWay> waysOf(std::span<const Constraint> stated)
{
    std::vector<OneWay> ways;
    for (const Constraint& constraint : stated) {
        if (const auto* pairing = std::get_if<Pairing>(&constraint.form)) {
            ways.push_back({constraint.cells.front(), constraint.cells.back(), &pairing->seconds});
            ways.push_back({constraint.cells.back(), constraint.cells.front(), &pairing->firsts});
        }
    }
    std::ranges::sort(ways, {}, &OneWay::ends);
    return ways;
}

} // namespace

Partners::Partners(const Table<Digit, DigitSet>& ofEachDigit, int side)
{
    constexpr int byteBits = std::countr_zero(byteValues);
    for (const Digit digit : DigitSet::lowest(side)) {
        auto& table = m_ofByte[digit.index() / byteBits];
        const unsigned bit = 1U << digit.index() % byteBits;
        for (unsigned lower = 0; lower < bit; ++lower)
            table[bit | lower] = table[lower] | ofEachDigit[digit];
    }
}

Links::Links(const Layout& layout, std::span<const Constraint> stated)
{
    using Key = std::array<std::uint64_t, 4>;
    std::map<Key, std::uint16_t> known;
    const std::vector<OneWay> ways = waysOf(stated);
    for (auto way = ways.begin(); way != ways.end();) {
        const OneWay first = *way;
        Table<Digit, DigitSet> merged = *first.partners;
        for (++way; way != ways.end() && way->ends() == first.ends(); ++way) {
            for (const Digit digit : layout.digits())
                merged[digit] &= (*way->partners)[digit];
        }
        const auto [entry, isNew] = known.try_emplace(std::bit_cast<Key>(merged),
                                                      static_cast<std::uint16_t>(partners.size()));
        if (isNew)
            partners.emplace_back(merged, layout.side());
        from[first.from].push_back({first.to, entry->second});
    }
}

} // namespace ninefold::general
