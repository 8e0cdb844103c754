#pragma once

#include "core/bit_set.h"
#include "core/cell.h"

#include <array>
#include <cstddef>

namespace ninefold::finders {

/// The keys of one house, each with a set: cells with their digits, digits with their places, or
/// lines with the lines that cross them. Subsets, fish and almost locked sets are all some keys
/// whose sets have few elements between them.
template <Enumerable Key, Enumerable Element>
class Combinations {
public:
    using Keys = BitSet<Key>;
    using Elements = BitSet<Element>;

    void add(Key key, Elements elements) { m_entries[m_count++] = {key, elements}; }
    [[nodiscard]] int size() const { return static_cast<int>(m_count); }

    /// Calls `visit(keys, elements)` for each `keyCount` keys with at most `mostElements`.
    template <typename Visitor>
    void forEach(int keyCount, int mostElements, const Visitor& visit) const
    {
        extend(0, {}, {}, static_cast<std::size_t>(keyCount), mostElements, visit);
    }

private:
    struct Entry {
        Key key;
        Elements elements;
    };

    template <typename Visitor>
    void extend(std::size_t from, Keys keys, Elements elements, std::size_t missing,
                int mostElements, const Visitor& visit) const
    {
        for (std::size_t next = from; next + missing <= m_count; ++next) {
            const Elements joined = elements | m_entries[next].elements;
            if (joined.size() > mostElements)
                continue;
            const Keys chosen = keys.with(m_entries[next].key);
            if (missing == 1)
                visit(chosen, joined);
            else
                extend(next + 1, chosen, joined, missing - 1, mostElements, visit);
        }
    }

    std::array<Entry, largestSide> m_entries{};
    std::size_t m_count = 0;
};

} // namespace ninefold::finders
