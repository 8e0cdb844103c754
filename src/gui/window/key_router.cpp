#include "gui/window/key_router.h"

#include "gui/digit_keys.h"
#include "gui/play/pen.h"
#include "gui/play/replayer.h"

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
    auto* button = qobject_cast<QAbstractButton*>(focus);
    if (Effect effect = replayEffectOf(key, button != nullptr))
        return effect;
    if (Effect effect = numberEffectOf(key)) {
        // A held key would write and clear its digit in turn.
        return key.isAutoRepeat() ? Effect([] {}) : effect;
    }
    if (const auto place = modeKeyOf(key); place && !takesLetters(m_pen.layout())) {
        using enum InputMode;
        constexpr std::array modes{Digit, CornerNote, CenterNote, Color};
        return [this, mode = modes.at(static_cast<std::size_t>(*place))] { m_pen.setMode(mode); };
    }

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
    const auto number = numberKeyOf(key, m_pen.layout());
    if (!number)
        return {};
    if (!number->digit)
        return [this] { m_pen.erase(); };

    const Digit digit = *number->digit;
    if (number->modifiers.testFlag(Qt::AltModifier))
        return [this, digit] { emit highlightWanted(digit); };
    if (number->modifiers == Qt::NoModifier)
        return [this, digit] { m_pen.write(digit); };
    InputMode mode = InputMode::Color;
    if (number->modifiers == Qt::ShiftModifier)
        mode = InputMode::CornerNote;
    else if (number->modifiers == Qt::ControlModifier)
        mode = InputMode::CenterNote;
    return [this, digit, mode] { m_pen.write(digit, mode); };
}

KeyRouter::Effect KeyRouter::replayEffectOf(const QKeyEvent& key, bool isOnButton)
{
    if (!m_replayer.isOpen())
        return {};
    switch (key.key()) {
    case Qt::Key_Left:
    case Qt::Key_PageUp:
        return [this] { m_replayer.back(); };
    case Qt::Key_Right:
    case Qt::Key_PageDown:
        return [this] { m_replayer.forward(); };
    case Qt::Key_Home:
        return [this] { m_replayer.goToStart(); };
    case Qt::Key_End:
        return [this] { m_replayer.goToEnd(); };
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        return isOnButton ? Effect() : [this] { m_replayer.playOrPause(); };
    default:
        return {};
    }
}

} // namespace ninefold
