#include "gui/window/mark_commands.h"

#include "gui/panel/marks_bar.h"
#include "gui/panel/side_panel.h"
#include "gui/session/session.h"
#include "ui_main_window.h"
#include "ui_side_panel.h"

namespace ninefold {

MarkCommands::MarkCommands(Session& session, Ui::MainWindow& ui, SidePanel& panel)
    : m_session(session), m_ui(ui), m_panel(panel)
{
    connectMenu();
    connectBar();
}

std::array<QAction*, 4> MarkCommands::toolActions() const
{
    return {m_ui.firstColor, m_ui.secondColor, m_ui.strongLink, m_ui.weakLink};
}

void MarkCommands::connectMenu()
{
    const auto on = [this](QAction* action, auto effect) {
        connect(action, &QAction::triggered, this, effect);
    };
    CandidateMarker* marker = &m_session.input.marker();
    on(m_ui.expertMarks, [this](bool shown) { setShown(shown); });
    for (std::size_t index = 0; index < toolActions().size(); ++index) {
        on(toolActions().at(index), [marker, tool = static_cast<MarkTool>(index)](bool taken) {
            marker->setTool(taken ? std::optional(tool) : std::nullopt);
        });
    }
    on(m_ui.clearMarks, [this, marker] { marker->clear(m_session.input.layout().cells()); });
    on(m_ui.filterNext, [this] { m_session.filter.nextDigit(); });
    on(m_ui.filterPrevious, [this] { m_session.filter.previousDigit(); });
    on(m_ui.filterPairs, [this] { m_session.filter.toggle(Filter::Pairs); });
    on(m_ui.bookmark, [this] { m_session.bookmark.toggle(); });
    on(m_ui.returnToBookmark, [this] { m_session.bookmark.goBack(); });
}

void MarkCommands::connectBar()
{
    MarksBar* bar = m_panel.parts().marks;
    using enum MarksBar::Tool;
    for (const auto& [tool, action] : {std::pair{FirstColor, m_ui.firstColor},
                                       {SecondColor, m_ui.secondColor},
                                       {StrongLink, m_ui.strongLink},
                                       {WeakLink, m_ui.weakLink},
                                       {Clear, m_ui.clearMarks},
                                       {Bookmark, m_ui.bookmark},
                                       {Return, m_ui.returnToBookmark},
                                       {Pairs, m_ui.filterPairs}})
        bar->bind(tool, action);
    connect(bar, &MarksBar::filterPressed, this,
            [this](Filter filter) { m_session.filter.toggle(filter); });
    connect(bar, &MarksBar::colorChosen, &m_session.input.marker(), &CandidateMarker::setColor);
}

void MarkCommands::setShown(bool shown)
{
    m_session.settings.set(&Preferences::expertMarks, shown);
    if (shown)
        m_session.notices.mention(
            {.title = tr("Expert tools"),
             .body = tr("Color cells and candidates, draw links, filter, and try a line from a "
                        "bookmark. The Marks menu names each tool and its key.")});
    else
        m_session.notices.withdrawMention();
}

void MarkCommands::refresh()
{
    const CellInput& input = m_session.input;
    const bool isShown = m_session.settings.get().expertMarks;
    const bool isUsable = isShown && input.canWrite();
    m_ui.expertMarks->setChecked(isShown);
    m_ui.marksMenu->menuAction()->setVisible(isShown);
    for (QAction* action : m_ui.marksMenu->actions())
        action->setEnabled(isUsable);
    m_ui.returnToBookmark->setEnabled(isUsable && m_session.bookmark.canReturn());

    for (std::size_t index = 0; index < toolActions().size(); ++index)
        toolActions().at(index)->setChecked(input.marker().tool() == static_cast<MarkTool>(index));
    const Filter filter = m_session.filter.filter();
    m_ui.filterPairs->setChecked(filter == Filter::Pairs);
    m_ui.bookmark->setChecked(m_session.document.position().isBookmarked);

    m_panel.setMarksShown(isShown);
    m_panel.parts().marks->setEnabled(isUsable);
    if (isShown)
        m_panel.parts().marks->showState(input.marker(), input.layout(), filter);
}

} // namespace ninefold
