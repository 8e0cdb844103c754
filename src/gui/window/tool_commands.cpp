#include "gui/window/tool_commands.h"

#include "gui/play/like_cells.h"
#include "gui/session/session.h"
#include "ui_main_window.h"

namespace ninefold {

ToolCommands::ToolCommands(Session& session, Ui::MainWindow& ui) : m_session(session), m_ui(ui)
{
    for (const auto& [action, mode] :
         {std::pair{ui.colorMode, InputMode::Color}, {ui.penMode, InputMode::Pen}})
        connect(action, &QAction::triggered, this, [&session, chosen = mode](bool isTaken) {
            session.input.setMode(isTaken ? chosen : InputMode::Digit);
        });
    connect(ui.cornerMarks, &QAction::triggered, this, [&session](bool isWanted) {
        session.settings.set(&Preferences::noteStyle,
                             isWanted ? NoteStyle::CornerAndCenter : NoteStyle::FixedPlaces);
    });
    connect(ui.selectLike, &QAction::triggered, this, [&session] {
        const Changes::Batch batch(session.changes);
        LikeCells(session).selectAtCursor();
    });
}

void ToolCommands::refresh()
{
    const CellInput& input = m_session.input;
    for (QAction* action : {m_ui.colorMode, m_ui.penMode, m_ui.selectLike})
        action->setEnabled(input.canWrite());
    m_ui.colorMode->setChecked(input.modeInUse() == InputMode::Color);
    m_ui.penMode->setChecked(input.hasPen());
    m_ui.cornerMarks->setChecked(m_session.settings.get().noteStyle == NoteStyle::CornerAndCenter);
}

} // namespace ninefold
