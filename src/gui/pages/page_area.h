#pragma once

#include "gui/session/message.h"
#include "gui/session/navigation.h"

#include <QWidget>
#include <map>

class QLabel;

namespace ninefold {

class Card;
class Dialogs;
class Page;
class PlayPage;
class Rail;

/// The window's content: the rail, the page in front, and above them a warning about saving.
class PageArea : public QWidget {
    Q_OBJECT

public:
    PageArea(Session& session, Dialogs& dialogs, QWidget* parent);

    [[nodiscard]] PlayPage& playPage() const { return *m_playPage; }
    [[nodiscard]] Rail& rail() const { return *m_rail; }
    [[nodiscard]] Page& frontPage() const { return *m_front; }

    void open(PageName name, const PageTopic& topic);
    /// Drops every page but the board's, since they are built for one language and text size.
    void rebuildPages();
    /// It floats over a page, which has no panel of its own for a notice or a wait.
    void showPassingCard(const std::optional<Message>& message);
    /// Stays until it is replaced, or cleared by an empty text.
    void showWarning(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void placePassingCard();

    Session& m_session;
    Dialogs& m_dialogs;
    QLabel* m_warning;
    PlayPage* m_playPage;
    Card* m_passingCard;
    Rail* m_rail;
    Page* m_front;
    std::map<PageName, Page*> m_pages;
    QRect m_pageRect;
};

} // namespace ninefold
