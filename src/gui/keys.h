#pragma once

#include "core/digit.h"
#include "game/cursor.h"

#include <QPoint>
#include <QtCore/qnamespace.h>

#include <optional>

class QKeyEvent;

// What a key means, wherever it lies on the keyboard.
namespace ninefold {

struct NumberKey {
    /// Nothing for the 0 key, unless the board counts from zero.
    std::optional<Digit> digit;
    /// Of Shift, Control and Alt. A Shift that the layout needs to type the digit is left out.
    Qt::KeyboardModifiers modifiers;
};

/// The top row on any layout, and the keypad with Num Lock on or off. On a board above 9x9 also
/// A to G, or to F, alone or with Shift. The digit may be higher than the board's.
[[nodiscard]] std::optional<NumberKey> numberKeyOf(const QKeyEvent& event, const Layout& layout);

[[nodiscard]] bool takesLetters(const Layout& layout);

/// Delete or Backspace with Shift or Ctrl, which mean what 0 does with them.
[[nodiscard]] std::optional<NumberKey> modifiedEraseKeyOf(const QKeyEvent& event);

/// 0 to 3 for the keys that a US keyboard labels Z, X, C and V.
[[nodiscard]] std::optional<int> modeKeyOf(const QKeyEvent& event);

/// For an arrow key, and at a slant for Home, End, Page Up and Page Down, as they lie on a keypad.
[[nodiscard]] std::optional<Offset> stepOf(const QKeyEvent& event);

/// For an arrow key.
[[nodiscard]] std::optional<Direction> directionOf(const QKeyEvent& event);
/// The same as a step on the screen.
[[nodiscard]] std::optional<QPoint> arrowOf(const QKeyEvent& event);

/// Either of the two.
[[nodiscard]] bool isEnter(const QKeyEvent& event);

} // namespace ninefold
