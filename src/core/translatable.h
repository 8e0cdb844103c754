#pragma once

namespace ninefold {

/// Marks a text for Qt's translation tools, as QT_TRANSLATE_NOOP does where there is Qt.
constexpr const char* translatable(const char* /*context*/, const char* text)
{
    return text;
}

} // namespace ninefold
