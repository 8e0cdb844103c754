#pragma once

#include <cstddef>
#include <cstdint>

/// Reads the bytes, and aborts if what was read does not survive being written and read again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);
