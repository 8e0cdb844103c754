#include "gui/window/key_router.h"

#include "game/candidate_marks.h"
#include "gui/board/board_view.h"
#include "gui/keys.h"
#include "gui/kit/labels.h"
#include "gui/make/clue_tool.h"
#include "gui/make/draft_board.h"
#include "gui/pages/page_area.h"
#include "gui/pages/play_page.h"
#include "gui/pages/rail.h"
#include "gui/panel/side_panel.h"
#include "gui/session/session.h"
#include "ui_side_panel.h"

#include <QAbstractButton>
#include <QComboBox>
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

/// Shift + Delete is the expert tools' key for as long as they have something to clear.
bool clearsMarks(const QKeyEvent& key, const Position& position)
{
    return key.keyCombination() == (Qt::SHIFT | Qt::Key_Delete)
           && withoutCandidateMarks(position, position.layout().cells()) != position;
}

} // namespace

KeyRouter::KeyRouter(Session& session, PageArea& area) : m_session(session), m_area(area)
{
    watch(&area.playPage());
    watch(&area.rail());
    connect(&area, &PageArea::boardPageBuilt, this, &KeyRouter::watch);
}

void KeyRouter::watch(const QWidget* part)
{
    for (QWidget* widget : part->findChildren<QWidget*>()) {
        // The list that drops from a box keeps its own keys.
        if (widget->window() == part->window())
            widget->installEventFilter(this);
    }
}

bool KeyRouter::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if ((!isPress && event->type() != QEvent::ShortcutOverride)
        || &m_area.boardPage() != &m_area.frontPage())
        return false;

    const QKeyEvent& key = *static_cast<QKeyEvent*>(event);
    const Effect effect = writingEffectOf(key);
    if (!effect)
        return isPress && passCommand(key, watched);
    event->accept();
    if (isPress) {
        const Changes::Batch batch(m_session.changes);
        // Whoever types into a draft goes on with Space, the arrows or Enter.
        if (!m_session.navigation.isAtBoard())
            m_area.boardPage().board().setFocus();
        effect();
    }
    return true;
}

KeyRouter::Effect KeyRouter::writingEffectOf(const QKeyEvent& key)
{
    const bool isGame = m_session.navigation.isAtBoard();
    FrontBoard& board = m_session.frontBoard();
    std::optional<NumberKey> number = numberKeyOf(key, board.keyLayout());
    if (!number && isGame && !clearsMarks(key, m_session.document.position()))
        number = modifiedEraseKeyOf(key);
    if (!number)
        return isGame ? modeEffectOf(key) : draftEffectOf(key);
    // On a large board that takes no digits now, a letter may be the key of a card's button.
    if (isGame && !m_session.input.canWrite() && !number->modifiers.testFlag(Qt::AltModifier))
        return {};
    // In a game, a held key would write and clear its digit in turn.
    if (isGame && key.isAutoRepeat())
        return [] {};
    return [&board, typed = *number] { board.type(typed); };
}

KeyRouter::Effect KeyRouter::modeEffectOf(const QKeyEvent& key)
{
    const auto place = modeKeyOf(key);
    if (!place || takesLetters(m_session.input.layout()))
        return {};
    using enum InputMode;
    constexpr std::array modes{Digit, CornerNote, CenterNote, Color};
    return [this, mode = modes.at(static_cast<std::size_t>(*place))] {
        m_session.input.setMode(mode);
    };
}

KeyRouter::Effect KeyRouter::draftEffectOf(const QKeyEvent& key)
{
    if (key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return {};
    if (key.key() == Qt::Key_Backspace)
        return [this] { m_session.draftBoard().edit(&GridEditor::backspace); };
    if (m_session.draftBoard().editor().tool() == Tool(ClueKind::Xv)
        && (key.key() == Qt::Key_X || key.key() == Qt::Key_V)) {
        return [this, sign = key.key() == Qt::Key_X ? ClueTool::valueOfX : ClueTool::valueOfV] {
            m_session.draftBoard().useClueTool([sign](ClueTool& tool) { tool.setValue(sign); });
        };
    }
    // A keypad's decimal key may be a comma, and a Chinese layout's period is a circle.
    if (key.text().size() == 1 && QStringView(u".,-_。").contains(key.text()[0]))
        return [this] { m_session.draftBoard().edit(&GridEditor::typeBlank); };
    return {};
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
    if (command == Space && qobject_cast<QComboBox*>(focus))
        return false;
    if (command == Escape)
        m_area.boardPage().board().setFocus();
    const SidePanel& panel = m_area.playPage().panel();
    const auto scrolls = [&] {
        const auto how = command == Back ? QAbstractSlider::SliderPageStepSub
                                         : QAbstractSlider::SliderPageStepAdd;
        return (command == Back || command == Forward) && m_session.navigation.isAtBoard()
               && (panel.parts().notice->turnPage(how) || panel.parts().card->turnPage(how));
    };
    // Large text seldom fits its card, and is read to its end before the next card comes.
    return (hasLargeText() && scrolls()) || m_session.frontBoard().handle(*command) || scrolls();
}

} // namespace ninefold
