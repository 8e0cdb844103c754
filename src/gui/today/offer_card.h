#pragma once

#include "gui/kit/tile.h"

class QLabel;
class QVBoxLayout;

namespace ninefold {

class Thumbnail;

/// A board, a few words about it, and the button that leads there.
class OfferCard : public Surface {
public:
    /// A smaller board keeps the button in view in a narrow or low window.
    void setCompact(bool compact);

protected:
    struct Words {
        QString caption;
        QString title;
        QString text;
        QString action;
    };

    explicit OfferCard(QWidget* parent);

    void showWords(const Words& words);
    /// Between the text and the button.
    void addDetail(QWidget* widget);
    /// Below the button.
    void addFootnote(QWidget* widget);

    [[nodiscard]] Thumbnail& thumbnail() const { return *m_thumbnail; }
    [[nodiscard]] PageButton& button() const { return *m_button; }

private:
    Thumbnail* m_thumbnail;
    QLabel* m_caption;
    QLabel* m_title;
    QLabel* m_text;
    PageButton* m_button;
    QVBoxLayout* m_column;
};

} // namespace ninefold
