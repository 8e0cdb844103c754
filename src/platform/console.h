#pragma once

#include <QStringList>

#include <cstdint>
#include <string_view>
#include <system_error>

namespace ninefold::platform {

enum class Stream : std::uint8_t { Input, Output, Error };

/// Call it first. Afterwards the streams carry bytes unchanged, and a closed pipe or a file size
/// limit fails the write, where it would kill the process.
void prepareStreams();

/// For a program that usually has a window, before it makes Qt's application object: this time it
/// writes to the terminal that started it, and needs no display.
void runInTerminal();

/// The words after the program's name, in any script.
[[nodiscard]] QStringList argumentsOf(int argc, char** argv);

[[nodiscard]] bool isTerminal(Stream stream);

/// Unbuffered, and all of `bytes` unless it fails. A terminal shows them as UTF-8.
std::error_code writeTo(Stream stream, std::string_view bytes);

} // namespace ninefold::platform
