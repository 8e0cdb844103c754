#pragma once

#include <utility>
#include <variant>

namespace ninefold {

/// A value, or why there is none: the part of C++23's `std::expected` that is needed here.
/// Asking for the side that is absent throws `std::bad_variant_access`.
template <typename Value, typename Error>
class [[nodiscard]] Result {
public:
    Result(Value value) : m_state(std::in_place_index<0>, std::move(value)) {}
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    [[nodiscard]] bool hasValue() const { return m_state.index() == 0; }
    explicit operator bool() const { return hasValue(); }

    Value& operator*() & { return std::get<0>(m_state); }
    const Value& operator*() const& { return std::get<0>(m_state); }
    Value operator*() && { return std::get<0>(std::move(m_state)); }
    Value* operator->() { return &std::get<0>(m_state); }
    const Value* operator->() const { return &std::get<0>(m_state); }

    [[nodiscard]] const Error& error() const { return std::get<1>(m_state); }

private:
    std::variant<Value, Error> m_state;
};

} // namespace ninefold
