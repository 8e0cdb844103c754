#include "gui/progress/progress_page.h"

#include "gui/cards/shelf_pane.h"
#include "gui/kit/labels.h"
#include "gui/kit/page_button.h"
#include "gui/progress/game_lists.h"
#include "gui/progress/overview_pane.h"
#include "gui/session/session.h"

#include <QBoxLayout>
#include <QLabel>

namespace ninefold {

ProgressPage::ProgressPage(Session& session, QWidget* parent)
    : PanedPage(parent), m_session(session),
      m_title(makeLabel(TextStyle::Title, tr("Progress"), content()))
{
    auto* header = new QHBoxLayout;
    header->setSpacing(8);
    header->addWidget(m_title, 1);
    for (const auto& [tab, name] : {std::pair{Tab::Overview, tr("Overview")},
                                    {Tab::Solved, tr("Solved")},
                                    {Tab::Unfinished, tr("Unfinished")}}) {
        auto* chip = new PageButton(PageButton::Look::Chip, name, content());
        connect(chip, &QPushButton::clicked, this, [this, chosen = tab] { showTab(chosen); });
        header->addWidget(chip);
        m_tabs.at(static_cast<std::size_t>(tab)) = chip;
    }
    column().addLayout(header);
}

void ProgressPage::enter(const PageTopic& topic)
{
    showTab(std::holds_alternative<UnfinishedGames>(topic) ? Tab::Unfinished : Tab::Overview);
}

void ProgressPage::leave()
{
    confirmDeletions();
    PanedPage::leave();
}

void ProgressPage::resizeEvent(QResizeEvent* event)
{
    PanedPage::resizeEvent(event);
    // Where the tabs need the whole width, the rail still names the page.
    m_title->setVisible(room().width() >= 28 * textUnit());
}

void ProgressPage::showTab(Tab tab)
{
    confirmDeletions();
    PageButton* chip = m_tabs.at(static_cast<std::size_t>(tab));
    chip->setChecked(true);
    QWidget* next = makePane(tab);
    if (!next->focusProxy())
        next->setFocusProxy(chip);
    showPane(*next);
}

QWidget* ProgressPage::makePane(Tab tab)
{
    if (tab != Tab::Overview)
        return new ShelfPane(
            m_session.notices,
            tab == Tab::Solved ? solvedGames(m_session) : unfinishedGames(m_session), content());
    auto* overview = new OverviewPane(m_session, content());
    connect(overview, &OverviewPane::solvedGamesWanted, this, [this] { showTab(Tab::Solved); });
    return overview;
}

void ProgressPage::confirmDeletions()
{
    if (auto* list = qobject_cast<ShelfPane*>(pane()))
        list->confirmDeletions();
}

} // namespace ninefold
