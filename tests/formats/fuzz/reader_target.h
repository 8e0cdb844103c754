#pragma once

#include <cstddef>
#include <cstdint>

/// Reads the bytes, and draws a setter's drawings. It aborts if what was read does not survive
/// being written or saved, and read again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
