#include "gui/session/navigation.h"

#include "gui/make/draft_board.h"
#include "gui/session/session.h"

#include <utility>

namespace ninefold {

void Navigation::show(PageName page, PageTopic topic)
{
    const Changes::Batch batch(m_session.changes);
    // A test that stayed at the board would fall behind its draft.
    if (page == PageName::Make && m_session.document.game().isTrial)
        m_session.draftBoard().endTest();
    if (page != PageName::Play)
        m_session.activities.interrupt();
    if (std::exchange(m_page, page) != page)
        m_session.notices.clear();
    m_request = std::move(topic);
}

std::optional<PageTopic> Navigation::takeRequest()
{
    return std::exchange(m_request, std::nullopt);
}

} // namespace ninefold
