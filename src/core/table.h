#pragma once

#include <array>
#include <concepts>
#include <cstddef>

namespace ninefold {

/// A value type whose values are numbered from 0, up to a fixed capacity: `Cell`, `Digit`,
/// `House`...
template <typename T>
concept Enumerable = requires(T value) {
    { T::capacity } -> std::convertible_to<int>;
    { T::fromIndex(0) } -> std::same_as<T>;
    { value.index() } -> std::same_as<int>;
};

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

    std::array<Value, Key::capacity> m_values{};
};

} // namespace ninefold
