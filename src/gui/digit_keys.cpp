#include "gui/digit_keys.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>

namespace ninefold {
namespace {

/// The keys for 0 to 9.
using NumberCodes = std::array<quint32, 10>;
using ModeCodes = std::array<quint32, 4>;

#if defined(Q_OS_MACOS)
constexpr NumberCodes topRow{29, 18, 19, 20, 21, 23, 22, 26, 28, 25};
constexpr ModeCodes modeRow{6, 7, 8, 9};
#elif defined(Q_OS_WIN)
constexpr NumberCodes topRow{11, 2, 3, 4, 5, 6, 7, 8, 9, 10};
constexpr ModeCodes modeRow{44, 45, 46, 47};
#else // X11 and Wayland
constexpr NumberCodes topRow{19, 10, 11, 12, 13, 14, 15, 16, 17, 18};
constexpr ModeCodes modeRow{52, 53, 54, 55};
#endif

/// What the keypad's digits send with Num Lock off, or with Shift.
constexpr NumberCodes keypadKeys{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                 Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                 Qt::Key_Up,     Qt::Key_PageUp};
constexpr ModeCodes modeLetters{Qt::Key_Z, Qt::Key_X, Qt::Key_C, Qt::Key_V};

/// 0 for an event that no keyboard sent.
quint32 placeOf(const QKeyEvent& event)
{
#if defined(Q_OS_MACOS)
    return event.nativeVirtualKey();
#else
    return event.nativeScanCode();
#endif
}

bool isOnKeypad(const QKeyEvent& event)
{
#if defined(Q_OS_MACOS)
    // There the arrow keys count as keypad keys, and the keypad always sends digits.
    return event.modifiers().testFlag(Qt::KeypadModifier) && event.key() <= Qt::Key_9;
#else
    return event.modifiers().testFlag(Qt::KeypadModifier);
#endif
}

template <std::size_t Size>
std::optional<int> indexIn(const std::array<quint32, Size>& codes, quint32 code)
{
    const auto found = std::ranges::find(codes, code);
    if (found == codes.end())
        return std::nullopt;
    return static_cast<int>(found - codes.begin());
}

} // namespace

std::optional<NumberKey> numberKeyOf(const QKeyEvent& event)
{
    auto modifiers =
        event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier);
    const bool typesDigit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
    const auto byPlace = isOnKeypad(event) ? indexIn(keypadKeys, static_cast<quint32>(event.key()))
                                           : indexIn(topRow, placeOf(event));
    if (!typesDigit && !byPlace)
        return std::nullopt;

    const bool shiftTypedIt = typesDigit && byPlace && modifiers == Qt::ShiftModifier;
    if (shiftTypedIt)
        modifiers = Qt::NoModifier;
    return NumberKey{Digit::tryFrom(typesDigit ? event.key() - Qt::Key_0 : *byPlace), modifiers};
}

std::optional<int> modeKeyOf(const QKeyEvent& event)
{
    if (event.modifiers() != Qt::NoModifier)
        return std::nullopt;
    return placeOf(event) != 0 ? indexIn(modeRow, placeOf(event))
                               : indexIn(modeLetters, static_cast<quint32>(event.key()));
}

std::optional<Direction> directionOf(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left:
        return Direction::Left;
    case Qt::Key_Right:
        return Direction::Right;
    case Qt::Key_Up:
        return Direction::Up;
    case Qt::Key_Down:
        return Direction::Down;
    default:
        return std::nullopt;
    }
}

} // namespace ninefold
