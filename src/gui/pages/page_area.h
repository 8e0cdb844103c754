#pragma once

#include "gui/session/message.h"
#include "gui/session/navigation.h"

#include <QWidget>
#include <map>

class QLabel;

namespace ninefold {

class BoardPage;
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
    /// The page in front if it has a board, and otherwise the game's.
    [[nodiscard]] BoardPage& boardPage() const;

    void open(PageName name, const PageTopic& topic);
    /// Drops every page but the board's, since they are built for one language and text size.
    void rebuildPages();
    /// A notice or a wait floats over a page that has no panel for it.
    void showPassingCard(const std::optional<Message>& message);
    /// Stays until it is replaced, or cleared by an empty text.
    void showWarning(const QString& text);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    void boardPageBuilt(ninefold::BoardPage* page);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    void placeFrontPage();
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
