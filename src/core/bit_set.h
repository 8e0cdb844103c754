#pragma once

#include "core/table.h"

#include <array>
#include <bit>
#include <cassert>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <type_traits>

namespace ninefold {

/// A set with one bit an element, iterated in index order. Bits past `Element::count` stay 0.
template <Enumerable Element>
class BitSet {
public:
    using Word = std::conditional_t<
        (Element::count <= 16), std::uint16_t,
        std::conditional_t<(Element::count <= 32), std::uint32_t, std::uint64_t>>;
    static constexpr std::size_t wordBits = std::numeric_limits<Word>::digits;
    static constexpr std::size_t wordCount = (Element::count + wordBits - 1) / wordBits;
    using Words = std::array<Word, wordCount>;

    class Iterator;

    constexpr BitSet() = default;
    constexpr BitSet(std::initializer_list<Element> elements)
    {
        for (const Element element : elements)
            insert(element);
    }

    [[nodiscard]] static constexpr BitSet all()
    {
        BitSet set;
        for (Word& word : set.m_words)
            word = std::numeric_limits<Word>::max();
        set.m_words.back() >>= wordCount * wordBits - Element::count;
        return set;
    }

    /// Bits that stand for no element are dropped.
    [[nodiscard]] static constexpr BitSet fromWords(Words words)
    {
        BitSet set;
        set.m_words = words;
        return set & all();
    }
    [[nodiscard]] static constexpr BitSet fromBits(unsigned bits)
        requires(wordCount == 1)
    {
        return fromWords({static_cast<Word>(bits)});
    }

    [[nodiscard]] constexpr const Words& words() const { return m_words; }
    [[nodiscard]] constexpr unsigned bits() const
        requires(wordCount == 1)
    {
        return m_words[0];
    }

    [[nodiscard]] constexpr bool empty() const
    {
        Word any = 0;
        for (const Word word : m_words)
            any |= word;
        return any == 0;
    }
    [[nodiscard]] constexpr int size() const
    {
        int total = 0;
        for (const Word word : m_words)
            total += std::popcount(word);
        return total;
    }
    /// `size() == 1`, without the population count that baseline x86-64 lacks.
    [[nodiscard]] constexpr bool isSingle() const { return !empty() && withoutFirst().empty(); }

    [[nodiscard]] constexpr bool contains(Element element) const
    {
        return (m_words[wordOf(element)] & bitOf(element)) != 0;
    }
    [[nodiscard]] constexpr bool containsAll(BitSet other) const { return (other - *this).empty(); }
    [[nodiscard]] constexpr bool intersects(BitSet other) const { return !(*this & other).empty(); }

    [[nodiscard]] constexpr Element first() const
    {
        assert(!empty());
        std::size_t word = 0;
        while (word + 1 < wordCount && m_words[word] == 0)
            ++word;
#if defined(__GNUC__)
        // Spares each loop a test, and g++ a false warning about an index past the end.
        if (m_words[word] == 0)
            __builtin_unreachable();
#endif
        return Element::fromIndex(static_cast<int>(word * wordBits)
                                  + std::countr_zero(m_words[word]));
    }
    [[nodiscard]] constexpr BitSet withoutFirst() const
    {
        BitSet rest = *this;
        for (Word& word : rest.m_words) {
            if (word != 0) {
                word &= static_cast<Word>(word - 1);
                break;
            }
        }
        return rest;
    }
    [[nodiscard]] constexpr BitSet with(Element element) const { return *this | BitSet{element}; }
    [[nodiscard]] constexpr BitSet without(Element element) const
    {
        return *this - BitSet{element};
    }

    constexpr void insert(Element element) { m_words[wordOf(element)] |= bitOf(element); }
    constexpr void erase(Element element)
    {
        m_words[wordOf(element)] &= static_cast<Word>(~bitOf(element));
    }
    constexpr void assign(Element element, bool present)
    {
        if (present)
            insert(element);
        else
            erase(element);
    }

    constexpr BitSet& operator&=(BitSet other)
    {
        for (std::size_t word = 0; word < wordCount; ++word)
            m_words[word] &= other.m_words[word];
        return *this;
    }
    constexpr BitSet& operator|=(BitSet other)
    {
        for (std::size_t word = 0; word < wordCount; ++word)
            m_words[word] |= other.m_words[word];
        return *this;
    }
    constexpr BitSet& operator^=(BitSet other)
    {
        for (std::size_t word = 0; word < wordCount; ++word)
            m_words[word] ^= other.m_words[word];
        return *this;
    }
    constexpr BitSet& operator-=(BitSet other) { return *this ^= *this & other; }

    friend constexpr BitSet operator&(BitSet left, BitSet right) { return left &= right; }
    friend constexpr BitSet operator|(BitSet left, BitSet right) { return left |= right; }
    friend constexpr BitSet operator^(BitSet left, BitSet right) { return left ^= right; }
    friend constexpr BitSet operator-(BitSet left, BitSet right) { return left -= right; }
    constexpr BitSet operator~() const { return all() ^ *this; }

    // Word by word, since comparing the arrays compiles to a call of memcmp.
    constexpr bool operator==(const BitSet& other) const { return (*this ^ other).empty(); }
    constexpr auto operator<=>(const BitSet&) const = default;

    [[nodiscard]] constexpr Iterator begin() const { return Iterator(*this); }
    [[nodiscard]] constexpr Iterator end() const { return Iterator(); }

private:
    static constexpr std::size_t wordOf(Element element)
    {
        return wordCount == 1 ? 0 : static_cast<std::size_t>(element.index()) / wordBits;
    }
    static constexpr Word bitOf(Element element)
    {
        return static_cast<Word>(Word{1} << (static_cast<std::size_t>(element.index()) % wordBits));
    }

    Words m_words{};
};

/// Holds a copy, so the set may change while it is walked.
template <Enumerable Element>
class BitSet<Element>::Iterator {
public:
    using iterator_concept = std::forward_iterator_tag;
    using iterator_category = std::input_iterator_tag;
    using value_type = Element;
    using difference_type = std::ptrdiff_t;
    using reference = Element;
    using pointer = void;

    constexpr Iterator() = default;
    constexpr explicit Iterator(BitSet rest) : m_rest(rest) {}

    constexpr Element operator*() const { return m_rest.first(); }
    constexpr Iterator& operator++()
    {
        m_rest = m_rest.withoutFirst();
        return *this;
    }
    constexpr Iterator operator++(int)
    {
        const Iterator before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const Iterator&) const = default;

private:
    BitSet m_rest;
};

} // namespace ninefold
