#include "core/clues/support.h"

#include <algorithm>

namespace ninefold::clues {

void Support::tryToFill(std::initializer_list<Stretch> stretches, DigitSet others)
{
    std::array<DigitSet, largestSide> options;
    options.fill(others);
    DigitSet needed = others;
    for (const Stretch& stretch : stretches) {
        std::fill(options.begin() + stretch.begin, options.begin() + stretch.end, stretch.digits);
        needed |= stretch.digits;
    }

    DigitSet once;
    DigitSet twice;
    DigitSet naked;
    for (std::size_t index = 0; index < m_cells.size(); ++index) {
        const DigitSet digits = options[index] &= m_cells[index];
        if (digits.withoutFirst().empty()) {
            if (naked.containsAll(digits))
                return;
            naked |= digits;
        }
        twice |= once & digits;
        once |= digits;
    }
    if (once != needed)
        return;
    for (DigitSet& digits : std::span(options).first(m_cells.size())) {
        const DigitSet hidden = digits - twice;
        if (!digits.isSingle())
            digits = hidden.empty() ? digits - naked : hidden;
        if (digits.empty() || !hidden.withoutFirst().empty())
            return;
    }
    for (std::size_t index = 0; index < m_cells.size(); ++index)
        m_used[index] |= options[index];
}

bool Support::narrow()
{
    if (m_used.front().empty())
        return false;
    std::copy_n(m_used.begin(), m_cells.size(), m_cells.begin());
    return true;
}

} // namespace ninefold::clues
