#include "solver/general/short_sum.h"

#include <cstdlib>
#include <utility>

namespace ninefold::general {
namespace {

/// Each digit d becomes 17 - d.
DigitSet mirrored(DigitSet digits)
{
    unsigned bits = digits.bits();
    bits = (bits & 0x5555U) << 1U | (bits >> 1U & 0x5555U);
    bits = (bits & 0x3333U) << 2U | (bits >> 2U & 0x3333U);
    bits = (bits & 0x0F0FU) << 4U | (bits >> 4U & 0x0F0FU);
    return DigitSet::fromBits(bits << 8U | bits >> 8U);
}

/// Each digit d becomes d + step, if that is a digit. The step is at most 16 either way.
DigitSet raised(DigitSet digits, int step)
{
    return DigitSet::fromBits(static_cast<unsigned>(
        std::uint64_t{digits.bits()} << (step + Digit::capacity) >> Digit::capacity));
}

bool countsOnce(const ShortSum::Part& part)
{
    return std::abs(part.coefficient) == 1;
}

} // namespace

std::optional<ShortSum> ShortSum::of(const Sum& sum, const CandidateTable& candidates)
{
    ShortSum rest{.total = sum.total};
    auto& [first, second, third] = rest.parts;
    third.digits = {Digit()};
    for (const auto& [cells, coefficient] : sum.terms) {
        for (const Cell cell : cells) {
            const DigitSet digits = candidates[cell];
            if (digits.withoutFirst().empty())
                rest.total -= coefficient * digits.first().value();
            else if (rest.size < rest.parts.size())
                rest.parts[rest.size++] = {cell, coefficient, digits};
            else
                return std::nullopt;
        }
    }
    if (rest.size == rest.parts.size() && !(countsOnce(first) && countsOnce(second)))
        std::swap(countsOnce(first) ? second : first, third);
    return countsOnce(first) && countsOnce(second) ? std::optional(rest) : std::nullopt;
}

/// For each digit of the third part, the first is the second moved along, or its mirror image.
void ShortSum::narrow(const Layout& layout)
{
    auto& [first, second, third] = parts;
    const auto differ = [&layout](const Part& one, const Part& other) {
        return other.coefficient != 0 && layout.peersOf(one.cell).contains(other.cell);
    };
    const bool pairDiffers = differ(first, second);
    const DigitSet barredFirst = differ(first, third) ? layout.digits() : DigitSet();
    const DigitSet barredSecond = differ(second, third) ? layout.digits() : DigitSet();
    const bool areAdded = first.coefficient == second.coefficient;
    const DigitSet seconds = areAdded ? mirrored(second.digits) : second.digits;

    std::array<DigitSet, 3> used;
    for (const Digit digit : third.digits) {
        // What the two add up to, or how far the first lies above the second.
        const int target = first.coefficient * (total - third.coefficient * digit.value());
        const int step = areAdded ? target - Digit::capacity - 1 : target;
        if (std::abs(step) >= Digit::capacity || (pairDiffers && target == 0))
            continue;
        const DigitSet own{digit};
        const DigitSet ownAsSecond{areAdded ? Digit(Digit::capacity - digit.index()) : digit};
        DigitSet firsts = (first.digits - (own & barredFirst))
                          & raised(barredSecond.empty() ? seconds : seconds - ownAsSecond, step);
        if (pairDiffers && areAdded && target % 2 == 0)
            firsts.erase(Digit(target / 2));
        used[0] |= firsts;
        used[1] |= raised(firsts, -step);
        used[2] |= firsts.empty() ? DigitSet() : own;
    }
    first.digits = used[0];
    second.digits = areAdded ? mirrored(used[1]) : used[1];
    third.digits = used[2];
}

} // namespace ninefold::general
