#pragma once

#include <array>
#include <cstddef>

namespace ninefold {

/// Every value of an enumeration that counts from 0, given its last.
template <auto last>
[[nodiscard]] constexpr auto enumeratorsUpTo()
{
    std::array<decltype(last), static_cast<std::size_t>(last) + 1> values{};
    for (std::size_t index = 0; index < values.size(); ++index)
        values[index] = static_cast<decltype(last)>(index);
    return values;
}

} // namespace ninefold
