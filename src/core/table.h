#pragma once

#include <array>
#include <concepts>
#include <cstddef>

namespace ninefold {

/// A value type with a fixed number of values, numbered from 0: `Cell`, `Digit`, `House`...
template <typename T>
concept Enumerable = requires(T value) {
    { T::count } -> std::convertible_to<int>;
    { T::fromIndex(0) } -> std::same_as<T>;
    { value.index() } -> std::same_as<int>;
};

/// Every value in order, as in `for (Cell cell : every<Cell>)`.
template <Enumerable T>
inline constexpr std::array<T, T::count> every = [] {
    std::array<T, T::count> values;
    for (int index = 0; index < T::count; ++index)
        values[static_cast<std::size_t>(index)] = T::fromIndex(index);
    return values;
}();

/// An array that only its key type can index.
template <Enumerable Key, typename Value>
class Table {
public:
    constexpr Value& operator[](Key key) { return m_values[slot(key)]; }
    constexpr const Value& operator[](Key key) const { return m_values[slot(key)]; }

    constexpr void fill(const Value& value) { m_values.fill(value); }

    [[nodiscard]] constexpr auto begin() { return m_values.begin(); }
    [[nodiscard]] constexpr auto end() { return m_values.end(); }
    [[nodiscard]] constexpr auto begin() const { return m_values.begin(); }
    [[nodiscard]] constexpr auto end() const { return m_values.end(); }

    constexpr bool operator==(const Table&) const = default;

private:
    static constexpr std::size_t slot(Key key) { return static_cast<std::size_t>(key.index()); }

    std::array<Value, Key::count> m_values{};
};

} // namespace ninefold
