#include "gui/pages/page_area.h"

#include "gui/appearance.h"
#include "gui/kit/labels.h"
#include "gui/pages/page_table.h"
#include "gui/pages/play_page.h"
#include "gui/pages/rail.h"
#include "gui/panel/card.h"
#include "gui/session/session.h"

#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <algorithm>

namespace ninefold {

PageArea::PageArea(Session& session, Dialogs& dialogs, QWidget* parent)
    : QWidget(parent), m_session(session), m_dialogs(dialogs), m_warning(new QLabel(this)),
      m_playPage(new PlayPage(this)), m_passingCard(new Card(this)), m_rail(new Rail(this)),
      m_front(m_playPage), m_pages{{PageName::Play, m_playPage}}
{
    m_warning->setObjectName("warning");
    m_warning->setTextFormat(Qt::PlainText);
    m_warning->setWordWrap(true);
    m_warning->setContentsMargins(16, 6, 16, 6);
    m_warning->setAutoFillBackground(true);
    m_warning->setBackgroundRole(QPalette::Base);
    setInk(m_warning, Ink::Error);
    m_warning->hide();

    m_passingCard->setObjectName("passingCard");
    m_passingCard->setFloating();
    connect(m_passingCard, &Card::focusReleased, this, [this] { m_front->setFocus(); });
    connect(m_rail, &Rail::chosen, this,
            [&session](PageName page) { session.navigation.show(page); });
}

BoardPage& PageArea::boardPage() const
{
    auto* front = qobject_cast<BoardPage*>(m_front);
    return front ? *front : *m_playPage;
}

void PageArea::open(PageName name, const PageTopic& topic)
{
    Page*& page = m_pages[name];
    if (!page) {
        const PageEntry entry = pageTable().at(static_cast<std::size_t>(name));
        page = entry.build(m_session, m_dialogs, this);
        page->setAccessibleName(entry.title);
        page->lower();
        if (auto* withBoard = qobject_cast<BoardPage*>(page))
            emit boardPageBuilt(withBoard);
    }
    Page* left = std::exchange(m_front, page);
    placeFrontPage();
    page->show();
    m_rail->showCurrent(name);
    if (left != page)
        left->leave();
    // Before the other page is hidden, which would send its focus anywhere.
    page->enter(topic);
    if (left != page)
        left->hide();
}

void PageArea::rebuildPages()
{
    m_rail->retranslate();
    if (m_front != m_playPage) {
        std::exchange(m_front, m_playPage)->leave();
        m_playPage->show();
    }
    m_pages.erase(PageName::Play);
    for (const auto& [name, page] : std::exchange(m_pages, {{PageName::Play, m_playPage}}))
        delete page;
    if (!m_session.navigation.isAtBoard())
        m_session.navigation.show(m_session.navigation.page());
}

void PageArea::showPassingCard(const std::optional<Message>& message)
{
    const bool wasHidden = m_passingCard->isHidden();
    const bool floats = !m_front->showInPanel(message) && message;
    m_passingCard->showMessage(floats ? message : std::nullopt);
    if (!floats)
        return;
    placePassingCard();
    // A wait has no close button. Its Cancel must not catch a second press of Enter.
    if (wasHidden && message->close && !message->choices.empty())
        m_passingCard->buttons().first()->setFocus();
}

void PageArea::showWarning(const QString& text)
{
    // Arranging before the window has its size would load fonts that are never shown.
    if (text == m_warning->text())
        return;
    m_warning->setText(text);
    m_warning->setVisible(!text.isEmpty());
    arrange();
}

QSize PageArea::sizeHint() const
{
    // Larger text gets a wider window, so that the board keeps its size.
    const int largeText = std::max(0, textUnit() - 14);
    return {1020 + Rail::usualWidth() + 13 * largeText, 690 + 8 * largeText};
}

QSize PageArea::minimumSizeHint() const
{
    const int largeText = std::max(0, textUnit() - 14);
    return (QSize(640, 450) + QSize(26, 12) * largeText).boundedTo(screen()->availableSize() * 0.9);
}

void PageArea::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        updateGeometry();
        arrange();
    }
}

void PageArea::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void PageArea::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Escape || m_session.navigation.isAtBoard())
        event->ignore();
    else if (m_session.activities.has(Activity::Kind::Waiting))
        m_session.activities.end(Activity::Kind::Waiting);
    else if (m_session.notices.current())
        m_session.notices.clear();
    else if (!m_front->stepBack())
        m_session.navigation.show(PageName::Play);
}

void PageArea::arrange()
{
    const int warningHeight = m_warning->isHidden() ? 0 : m_warning->heightForWidth(width());
    m_warning->setGeometry(0, 0, width(), warningHeight);
    m_pageRect = m_rail->placeIn(rect().adjusted(0, warningHeight, 0, 0));
    placeFrontPage();
    placePassingCard();
}

void PageArea::placeFrontPage()
{
    if (m_pageRect.isValid())
        boardPage().setPortrait(m_pageRect.left() == 0);
    m_front->setGeometry(m_pageRect);
}

void PageArea::placePassingCard()
{
    if (m_passingCard->isHidden())
        return;
    constexpr int margin = 16;
    const int cardWidth = std::min(32 * textUnit(), m_pageRect.width() - 2 * margin);
    m_passingCard->resize(cardWidth, m_passingCard->height());
    const int cardHeight =
        std::min(m_passingCard->sizeHint().height(), m_pageRect.height() - 2 * margin);
    m_passingCard->setGeometry(m_pageRect.center().x() - cardWidth / 2, m_pageRect.top() + margin,
                               cardWidth, cardHeight);
}

} // namespace ninefold
