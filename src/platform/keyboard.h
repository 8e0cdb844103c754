#pragma once

#include <QtGlobal>

#include <array>

namespace ninefold::platform {

/// What the native fields of a key event mean on this system.
struct Keyboard {
    /// The places of the keys for 0 to 9.
    std::array<quint32, 10> topRow;
    /// The places of the keys that a US keyboard labels Z, X, C and V.
    std::array<quint32, 4> modeRow;
    /// Otherwise a place is a scan code.
    bool placesAreVirtualKeys = false;
    /// The arrow keys count as keypad keys, and the keypad itself always sends digits.
    bool arrowsAreOnKeypad = false;
    /// With this native modifier, Num Lock, Shift+keypad arrives as a cursor key without Shift.
    quint32 lockThatHidesShift = 0;
};

#if defined(Q_OS_MACOS)
inline constexpr Keyboard keyboard{.topRow = {29, 18, 19, 20, 21, 23, 22, 26, 28, 25},
                                   .modeRow = {6, 7, 8, 9},
                                   .placesAreVirtualKeys = true,
                                   .arrowsAreOnKeypad = true};
#elif defined(Q_OS_WIN)
inline constexpr Keyboard keyboard{.topRow = {11, 2, 3, 4, 5, 6, 7, 8, 9, 10},
                                   .modeRow = {44, 45, 46, 47},
                                   .lockThatHidesShift = 0x200};
#else // X11 and Wayland
inline constexpr Keyboard keyboard{.topRow = {19, 10, 11, 12, 13, 14, 15, 16, 17, 18},
                                   .modeRow = {52, 53, 54, 55}};
#endif

} // namespace ninefold::platform
