#pragma once

#include "gui/kit/page_button.h"
#include "text/teaching/chapters.h"

namespace ninefold {

/// A chapter in the list: its number, or a tick once it is learned, then its title and levels.
class ChapterButton : public PageButton {
    Q_OBJECT

public:
    ChapterButton(const Chapter& chapter, int number, int learnedCount, QWidget* parent);

    [[nodiscard]] static int fullWidth();
    /// A compact button shows its number alone.
    void setCompact(bool isCompact);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBadge(QPainter& painter, const QRectF& badge) const;

    QString m_levels;
    int m_number;
    qreal m_learnedShare;
    bool m_isCompact = false;
};

} // namespace ninefold
