#pragma once

#include <QDialog>

class QBoxLayout;
class QScrollArea;

namespace ninefold {

class PageButton;

/// A window in the style of a page: a title, a column that scrolls, and a row that ends in Close.
class ScrollingDialog : public QDialog {
    Q_OBJECT

public:
    using QDialog::QDialog;

protected:
    /// Makes these parts anew and empty, in the language and the text size that are in force.
    void buildFrame(const QString& title);
    [[nodiscard]] QBoxLayout& header() const { return *m_header; }
    [[nodiscard]] QBoxLayout& column() const { return *m_column; }
    [[nodiscard]] QScrollArea& scroller() const { return *m_scroller; }
    /// Comes after the content, since Tab follows the order in which widgets are made.
    /// Returns Close.
    PageButton* addFooter(QWidget* besideClose = nullptr);

    /// Takes a width of `units` times the text's height and the height that the column then needs,
    /// as far as the screen allows.
    void fitWidth(int units);

private:
    QWidget* m_frame = nullptr;
    QBoxLayout* m_header = nullptr;
    QScrollArea* m_scroller = nullptr;
    QBoxLayout* m_column = nullptr;
};

/// The largest size up to `wanted` with which a window and its frame fit the widget's screen.
[[nodiscard]] QSize fittedToScreen(QSize wanted, const QWidget& widget);

/// Adds a card with a heading to `layout`, and returns the card's own column.
QBoxLayout* addHeadedCard(QLayout& layout, const QString& heading);

} // namespace ninefold
