#include "gui/window/key_router.h"

#include "gui/digit_keys.h"
#include "gui/session/session.h"

#include <QAbstractButton>
#include <QKeyEvent>
#include <map>

namespace ninefold {
namespace {

std::optional<Activity::Command> commandOf(const QKeyEvent& key)
{
    using enum Activity::Command;
    static const std::map<int, Activity::Command> commands{
        {Qt::Key_Return, Confirm}, {Qt::Key_Enter, Confirm},    {Qt::Key_Escape, Escape},
        {Qt::Key_PageUp, Back},    {Qt::Key_PageDown, Forward}, {Qt::Key_Left, Left},
        {Qt::Key_Right, Right},    {Qt::Key_Home, Home},        {Qt::Key_End, End},
        {Qt::Key_Space, Space}};
    const auto found = commands.find(key.key());
    return found == commands.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((!isPress && event->type() != QEvent::ShortcutOverride)
        || !m_session.navigation.isAtBoard())
        return false;

    const QKeyEvent& key = *static_cast<QKeyEvent*>(event);
    const Effect effect = writingEffectOf(key);
    if (!effect)
        return isPress && passCommand(key, watched);
    event->accept();
    if (isPress) {
        const Changes::Batch batch(m_session.changes);
        effect();
    }
    return true;
}

KeyRouter::Effect KeyRouter::writingEffectOf(const QKeyEvent& key)
{
    if (Effect effect = numberEffectOf(key)) {
        // A held key would write and clear its digit in turn.
        return key.isAutoRepeat() ? Effect([] {}) : effect;
    }
    if (const auto place = modeKeyOf(key); place && !takesLetters(m_session.input.layout())) {
        using enum InputMode;
        constexpr std::array modes{Digit, CornerNote, CenterNote, Color};
        return [this, mode = modes.at(static_cast<std::size_t>(*place))] {
            m_session.input.setMode(mode);
        };
    }
    return {};
}

KeyRouter::Effect KeyRouter::numberEffectOf(const QKeyEvent& key)
{
    const auto number = numberKeyOf(key, m_session.input.layout());
    if (!number)
        return {};
    if (!number->digit)
        return [this] { m_session.input.erase(); };

    const Digit digit = *number->digit;
    if (number->modifiers.testFlag(Qt::AltModifier))
        return [this, digit] { m_session.input.highlight(digit); };
    if (number->modifiers == Qt::NoModifier)
        return [this, digit] { m_session.input.write(digit); };
    InputMode mode = InputMode::Color;
    if (number->modifiers == Qt::ShiftModifier)
        mode = InputMode::CornerNote;
    else if (number->modifiers == Qt::ControlModifier)
        mode = InputMode::CenterNote;
    return [this, digit, mode] { m_session.input.write(digit, mode); };
}

bool KeyRouter::passCommand(const QKeyEvent& key, QObject* focus)
{
    using enum Activity::Command;
    const auto command = commandOf(key);
    if (!command)
        return false;
    // Enter and Space press the button that has the focus.
    if (auto* button = qobject_cast<QAbstractButton*>(focus);
        button && (command == Confirm || command == Space)) {
        if (command == Confirm)
            button->click();
        return command == Confirm;
    }
    if (command == Escape)
        m_board.setFocus();
    return m_session.activities.handle(*command);
}

} // namespace ninefold
