#pragma once

#include "game/course/course.h"
#include "gui/kit/page_button.h"

namespace ninefold {

/// A chapter in the list: its number, or a tick once it is learned, then its title and goal.
class ChapterButton : public PageButton {
    Q_OBJECT

public:
    ChapterButton(const Chapter& chapter, const Course& course, QWidget* parent);

    [[nodiscard]] static int fullWidth();
    /// A compact button shows its number alone.
    void setCompact(bool isCompact);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintBadge(QPainter& painter, const QRectF& badge) const;

    QString m_goal;
    int m_number;
    qreal m_learnedShare = 0;
    bool m_isCompact = false;
};

} // namespace ninefold
