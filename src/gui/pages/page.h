#pragma once

#include "gui/session/message.h"
#include "gui/session/navigation.h"

#include <QWidget>

class QScrollArea;
class QVBoxLayout;

namespace ninefold {

/// What the window shows beside the rail. A page is built when it is first shown, and built anew
/// after a change of language or text size.
class Page : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// It has come to the front. It brings itself up to date, and gives the focus to its main part.
    virtual void enter(const PageTopic& topic) = 0;
    virtual void leave() {}
    /// Esc closes a part of the page. False where none is open, and Esc then returns to the board.
    virtual bool stepBack() { return false; }
    /// Shows a notice or a wait, or takes it away. False has it float over the page instead.
    virtual bool showInPanel(const std::optional<Message>& /*passing*/) { return false; }
};

/// A page with the usual margins, which scrolls up and down where the window is too low for it.
class ScrollingPage : public Page {
    Q_OBJECT

public:
    explicit ScrollingPage(QWidget* parent);

protected:
    /// Brings it into view as soon as the page has made room for it.
    void scrollTo(QWidget* widget);
    /// The parent of the page's widgets.
    [[nodiscard]] QWidget* content() const { return m_content; }
    [[nodiscard]] QVBoxLayout& column() const { return *m_column; }
    /// For content that was just built: the page scrolls down only as far as `widget` needs.
    void focusFromTop(QWidget* widget);

    void resizeEvent(QResizeEvent* event) override;

private:
    QScrollArea* m_scroller;
    QWidget* m_content;
    QVBoxLayout* m_column;
};

} // namespace ninefold
