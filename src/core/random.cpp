#include "core/random.h"

#include <random>

namespace ninefold {

Seed freshSeed()
{
    std::random_device device;
    return Seed{std::uniform_int_distribution<std::uint64_t>()(device)};
}

} // namespace ninefold
