#include "gui/window/key_router.h"

#include "gui/digit_keys.h"
#include "gui/play/pen.h"

#include <QAbstractButton>
#include <QKeyEvent>

namespace ninefold {

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const Effect effect = effectOf(*static_cast<QKeyEvent*>(event), watched);
    if (!effect)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        effect();
    return true;
}

KeyRouter::Effect KeyRouter::effectOf(const QKeyEvent& key, QObject* focus)
{
    if (Effect effect = numberEffectOf(key)) {
        // A held key would write and clear its digit in turn.
        return key.isAutoRepeat() ? Effect([] {}) : effect;
    }
    if (const auto place = modeKeyOf(key)) {
        using enum InputMode;
        constexpr std::array modes{Digit, CornerNote, CenterNote, Color};
        return [this, mode = modes.at(static_cast<std::size_t>(*place))] { m_pen.setMode(mode); };
    }

    auto* button = qobject_cast<QAbstractButton*>(focus);
    switch (key.key()) {
    case Qt::Key_Space:
        return button ? Effect() : [this] { m_pen.nextMode(); };
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return button ? Effect([button] { button->click(); }) : [this] { emit confirmed(); };
    case Qt::Key_Escape:
        return [this] { emit escaped(); };
    case Qt::Key_PageUp:
        return [this] { emit pagedBack(); };
    case Qt::Key_PageDown:
        return [this] { emit pagedForward(); };
    default:
        return {};
    }
}

KeyRouter::Effect KeyRouter::numberEffectOf(const QKeyEvent& key)
{
    const auto number = numberKeyOf(key);
    if (!number)
        return {};
    if (!number->digit)
        return [this] { m_pen.erase(); };

    const Digit digit = *number->digit;
    if (number->modifiers.testFlag(Qt::AltModifier))
        return [this, digit] { m_pen.toggleHeldDigit(digit); };
    InputMode mode = m_pen.mode();
    if (number->modifiers == (Qt::ShiftModifier | Qt::ControlModifier))
        mode = InputMode::Color;
    else if (number->modifiers == Qt::ShiftModifier)
        mode = InputMode::CornerNote;
    else if (number->modifiers == Qt::ControlModifier)
        mode = InputMode::CenterNote;
    return [this, digit, mode] { m_pen.write(digit, mode); };
}

} // namespace ninefold
