#pragma once

#include <span>
#include <string_view>

namespace ninefold {

/// The instruction set that the solver runs on.
enum class Kernel { Portable, Avx2 };

/// "portable" or "avx2".
[[nodiscard]] std::string_view nameOf(Kernel kernel);

/// The kernels that this processor can run, slowest first. The solver must be given no other.
[[nodiscard]] std::span<const Kernel> availableKernels();

/// The available kernel that the environment variable NINEFOLD_KERNEL names, else the fastest.
/// The variable is read once.
[[nodiscard]] Kernel defaultKernel();

} // namespace ninefold
