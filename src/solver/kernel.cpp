#include "solver/kernel.h"

#include <array>
#include <cstdlib>

namespace ninefold {
namespace {

/// The features are those that CMakeLists.txt turns on for the kernel.
bool runsAvx2()
{
#ifdef NINEFOLD_HAS_AVX2_KERNEL
    __builtin_cpu_init(); // We may be called before main().
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")
           && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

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
    static constexpr std::array kernels{Kernel::Portable, Kernel::Avx2};
    return std::span(kernels).first(runsAvx2() ? 2 : 1);
}

Kernel defaultKernel()
{
    static const Kernel chosen = chooseKernel();
    return chosen;
}

} // namespace ninefold
