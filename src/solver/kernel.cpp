#include "solver/kernel.h"

#include <array>
#include <cstdlib>

namespace ninefold {
namespace {

Kernel chooseKernel()
{
    const char* const wanted = std::getenv("NINEFOLD_KERNEL");
    for (const Kernel kernel : availableKernels()) {
        if (wanted != nullptr && nameOf(kernel) == wanted)
            return kernel;
    }
    return availableKernels().back();
}

} // namespace

std::string_view nameOf(Kernel kernel)
{
    return kernel == Kernel::Avx2 ? "avx2" : "portable";
}

std::span<const Kernel> availableKernels()
{
    static constexpr std::array kernels{Kernel::Portable};
    return kernels;
}

Kernel defaultKernel()
{
    static const Kernel chosen = chooseKernel();
    return chosen;
}

} // namespace ninefold
