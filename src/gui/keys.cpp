#include "gui/keys.h"

#include "platform/keyboard.h"

#include <QKeyEvent>

#include <algorithm>
#include <array>
#include <map>

namespace ninefold {
namespace {

/// The value of A.
constexpr int firstLetter = 10;

using platform::keyboard;

/// What the keypad's digits send with Num Lock off, or with Shift.
constexpr std::array<quint32, 10> keypadKeys{
    Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down, Qt::Key_PageDown, Qt::Key_Left,
    Qt::Key_Clear,  Qt::Key_Right, Qt::Key_Home, Qt::Key_Up,       Qt::Key_PageUp};
constexpr std::array<quint32, 4> modeLetters{Qt::Key_Z, Qt::Key_X, Qt::Key_C, Qt::Key_V};

/// 0 for an event that no keyboard sent.
quint32 placeOf(const QKeyEvent& event)
{
    return keyboard.placesAreVirtualKeys ? event.nativeVirtualKey() : event.nativeScanCode();
}

bool isOnKeypad(const QKeyEvent& event)
{
    return event.modifiers().testFlag(Qt::KeypadModifier)
           && (!keyboard.arrowsAreOnKeypad || event.key() <= Qt::Key_9);
}

template <std::size_t Size>
std::optional<int> indexIn(const std::array<quint32, Size>& codes, quint32 code)
{
    const auto found = std::ranges::find(codes, code);
    if (found == codes.end())
        return std::nullopt;
    return static_cast<int>(found - codes.begin());
}

std::optional<Digit> digitNumbered(int number, const Layout& layout)
{
    for (const Digit digit : DigitSet::lowest(Digit::capacity)) {
        if (digit.number(layout.symbols()) == number)
            return digit;
    }
    return std::nullopt;
}

} // namespace

bool takesLetters(const Layout& layout)
{
    return Digit(layout.digitCount()).number(layout.symbols()) >= firstLetter;
}

std::optional<NumberKey> numberKeyOf(const QKeyEvent& event, const Layout& layout)
{
    auto modifiers =
        event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier | Qt::AltModifier);
    if (takesLetters(layout) && event.key() >= Qt::Key_A
        && !modifiers.testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        if (const auto digit = digitNumbered(firstLetter + event.key() - Qt::Key_A, layout))
            return NumberKey{digit, modifiers};
    }

    const bool typesDigit = event.key() >= Qt::Key_0 && event.key() <= Qt::Key_9;
    const auto byPlace = isOnKeypad(event) ? indexIn(keypadKeys, static_cast<quint32>(event.key()))
                                           : indexIn(keyboard.topRow, placeOf(event));
    if (!typesDigit && !byPlace)
        return std::nullopt;

    const bool shiftTypedIt = typesDigit && byPlace && modifiers == Qt::ShiftModifier;
    if (shiftTypedIt)
        modifiers = Qt::NoModifier;
    if (isOnKeypad(event) && !typesDigit
        && (event.nativeModifiers() & keyboard.lockThatHidesShift) != 0)
        modifiers |= Qt::ShiftModifier;
    return NumberKey{digitNumbered(typesDigit ? event.key() - Qt::Key_0 : *byPlace, layout),
                     modifiers};
}

std::optional<NumberKey> modifiedEraseKeyOf(const QKeyEvent& event)
{
    const auto modifiers = event.modifiers() & (Qt::ShiftModifier | Qt::ControlModifier);
    if (!modifiers || (event.key() != Qt::Key_Delete && event.key() != Qt::Key_Backspace))
        return std::nullopt;
    return NumberKey{std::nullopt, modifiers};
}

std::optional<int> modeKeyOf(const QKeyEvent& event)
{
    if (event.modifiers() != Qt::NoModifier)
        return std::nullopt;
    return placeOf(event) != 0 ? indexIn(keyboard.modeRow, placeOf(event))
                               : indexIn(modeLetters, static_cast<quint32>(event.key()));
}

std::optional<Offset> stepOf(const QKeyEvent& event)
{
    static const std::map<int, Offset> steps{{Qt::Key_Left, {0, -1}},   {Qt::Key_Right, {0, 1}},
                                             {Qt::Key_Up, {-1, 0}},     {Qt::Key_Down, {1, 0}},
                                             {Qt::Key_Home, {-1, -1}},  {Qt::Key_End, {1, -1}},
                                             {Qt::Key_PageUp, {-1, 1}}, {Qt::Key_PageDown, {1, 1}}};
    const auto found = steps.find(event.key());
    return found == steps.end() ? std::nullopt : std::optional(found->second);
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

std::optional<QPoint> arrowOf(const QKeyEvent& event)
{
    const std::optional<Offset> step = stepOf(event);
    if (!step || !directionOf(event))
        return std::nullopt;
    return QPoint(step->columns, step->rows);
}

bool isEnter(const QKeyEvent& event)
{
    return event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

} // namespace ninefold
