#include "gui/play/bookmark.h"

#include "gui/session/session.h"
#include "text/names.h"

namespace ninefold {

void Bookmark::toggle()
{
    const Changes::Batch batch(m_session.changes);
    Position position = m_session.document.position();
    position.isBookmarked = !position.isBookmarked;
    m_session.document.edit(position);
    if (position.isBookmarked)
        m_session.notices.mention(
            {.title = tr("Bookmark set"),
             .body = tr("Digits from here on are underlined. Return to the "
                        "bookmark to take them back, or drop it to keep them.")});
    else
        m_session.notices.mention(
            {.title = tr("Bookmark dropped"), .body = tr("The board stays as it is.")});
}

bool Bookmark::canReturn() const
{
    const std::optional<Position>& bookmark = m_session.document.game().bookmark;
    return bookmark && bookmark != m_session.document.position();
}

void Bookmark::goBack()
{
    Document& document = m_session.document;
    const std::optional<Candidate> first = firstTried(document.game());
    document.edit(document.game().bookmark.value());
    m_session.notices.mention(
        {.title = tr("Back at the bookmark"),
         .body = first ? tr("The line that you tried began with %1 in %2.")
                             .arg(Names::digit(document.position().layout(), first->digit),
                                  Names::cell(first->cell))
                       : QString()});
}

} // namespace ninefold
