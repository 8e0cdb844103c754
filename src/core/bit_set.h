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

/// A set with one bit an element, iterated in index order. It has no complement, since only
/// a layout knows which elements there are.
template <Enumerable Element>
class BitSet {
public:
    using Word = std::conditional_t<
        (Element::capacity <= 16), std::uint16_t,
        std::conditional_t<(Element::capacity <= 32), std::uint32_t, std::uint64_t>>;
    static constexpr std::size_t wordBits = std::numeric_limits<Word>::digits;
    static constexpr std::size_t wordCount = (Element::capacity + wordBits - 1) / wordBits;
    using Words = std::array<Word, wordCount>;

    class Iterator;

    constexpr BitSet() = default;
    constexpr BitSet(std::initializer_list<Element> elements)
    {
        for (const Element element : elements)
            insert(element);
    }

    /// The elements with an index below `count`.
    [[nodiscard]] static constexpr BitSet lowest(int count)
        requires(wordBits < 64)
    {
        return fromWords({static_cast<Word>((std::uint64_t{1} << count) - 1)});
    }

    [[nodiscard]] static constexpr BitSet fromWords(Words words)
    {
        BitSet set;
        set.m_words = words;
        return set;
    }
    [[nodiscard]] static constexpr BitSet fromBits(unsigned bits)
        requires(wordBits < 64)
    {
        return fromWords({static_cast<Word>(bits)});
    }

    [[nodiscard]] constexpr const Words& words() const { return m_words; }
    [[nodiscard]] constexpr unsigned bits() const
        requires(wordBits < 64)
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
    [[nodiscard]] constexpr bool isSingle() const
    {
        Word any = 0;
        Word twice = 0;
        for (const Word word : m_words) {
            twice |= any & word;
            any |= word;
        }
        return any != 0 && (twice | (any & (any - 1))) == 0;
    }
    [[nodiscard]] constexpr bool isPair() const { return withoutFirst().isSingle(); }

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
    [[nodiscard]] constexpr Element last() const
        requires(wordCount == 1)
    {
        assert(!empty());
        return Element::fromIndex(static_cast<int>(std::bit_width(m_words[0])) - 1);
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
    constexpr explicit Iterator(BitSet set) : m_words(set.m_words), m_rest(m_words[0])
    {
        skipEmptyWords();
    }

    constexpr Element operator*() const
    {
        return Element::fromIndex(static_cast<int>(m_word * wordBits) + std::countr_zero(m_rest));
    }

    constexpr Iterator& operator++()
    {
        m_rest &= static_cast<Word>(m_rest - 1);
        skipEmptyWords();
        return *this;
    }
    constexpr Iterator operator++(int)
    {
        const Iterator before = *this;
        ++*this;
        return before;
    }
    constexpr bool operator==(const Iterator& other) const
    {
        return m_rest == other.m_rest && (m_rest == 0 || m_word == other.m_word);
    }

private:
    constexpr void skipEmptyWords()
    {
        if constexpr (wordCount > 1) {
            while (m_rest == 0 && m_word + 1 < wordCount)
                m_rest = m_words[++m_word];
        }
    }

    Words m_words{};
    /// What is left of word number `m_word`; 0 only at the end.
    Word m_rest = 0;
    std::size_t m_word = 0;
};

/// The elements that the set of any of the keys has.
template <Enumerable Key, typename Set>
[[nodiscard]] constexpr Set unionOver(const Table<Key, Set>& sets, BitSet<Key> keys)
{
    Set any;
    for (const Key key : keys)
        any |= sets[key];
    return any;
}

/// The elements of `common` that the set of each of the keys has.
template <Enumerable Key, typename Set>
[[nodiscard]] constexpr Set intersectionOver(const Table<Key, Set>& sets, BitSet<Key> keys,
                                             Set common)
{
    for (const Key key : keys)
        common &= sets[key];
    return common;
}

} // namespace ninefold
