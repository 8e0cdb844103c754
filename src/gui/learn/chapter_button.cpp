#include "gui/learn/chapter_button.h"

#include "gui/appearance.h"
#include "gui/calm_controls.h"
#include "gui/calm_style.h"
#include "gui/kit/labels.h"
#include "text/teaching/chapters.h"
#include "text/teaching/lesson_status.h"

#include <QPainter>

#include <algorithm>

namespace ninefold {

ChapterButton::ChapterButton(const Chapter& chapter, const Course& course, QWidget* parent)
    : PageButton(parent), m_goal(LessonStatus::goalOf(chapter, course)),
      m_number(Chapters::numberOf(chapter))
{
    const auto learned = std::ranges::count_if(
        chapter.lessons, [&](Technique lesson) { return course.progressOf(lesson).isLearned(); });
    m_learnedShare = static_cast<qreal>(learned) / static_cast<qreal>(chapter.lessons.size());
    setText(Chapters::titleOf(chapter));
    setCheckable(true);
    setAutoExclusive(true);
    setAccessibleName(tr("Chapter %1: %2, %3 of %4 learned")
                          .arg(m_number)
                          .arg(text())
                          .arg(learned)
                          .arg(chapter.lessons.size()));
    setAccessibleDescription(m_goal);
}

int ChapterButton::fullWidth()
{
    return 20 * textUnit();
}

void ChapterButton::setCompact(bool isCompact)
{
    m_isCompact = isCompact;
    setToolTip(isCompact ? text() : QString());
    updateGeometry();
}

QSize ChapterButton::sizeHint() const
{
    const int compactSide = textUnit() + 28;
    return m_isCompact ? QSize(compactSide, compactSide)
                       : QSize(fullWidth(), 2 * fontMetrics().height() + 16);
}

void ChapterButton::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const QColor& fill = isChecked() ? theme.sameDigit : underMouse() ? theme.peer : theme.window;
    drawRounded(painter, rect(), fill, hasFocus() ? QPen(theme.entry, 2) : Qt::NoPen, 10);

    const qreal side = textUnit() + 14;
    const QRectF badge(m_isCompact ? (width() - side) / 2 : 11, (height() - side) / 2, side, side);
    if (!m_isCompact) {
        const qreal left = badge.right() + 12;
        const QRectF upper(left, 0, width() - left, height() / 2.);
        painter.setPen(theme.note);
        painter.drawText(upper.translated(0, upper.height() + 1), Qt::AlignTop, m_goal);
        painter.setPen(theme.given);
        painter.setFont(pixelFont(1.05 * textUnit(), QFont::Medium));
        if (m_goal.isEmpty())
            painter.drawText(upper.adjusted(0, 0, 0, upper.height()), Qt::AlignVCenter, text());
        else
            painter.drawText(upper, Qt::AlignBottom, text());
    }
    paintBadge(painter, badge);
}

void ChapterButton::paintBadge(QPainter& painter, const QRectF& badge) const
{
    const Theme& theme = currentTheme();
    const bool isLearned = m_learnedShare >= 1;
    const QColor& ring = isLearned ? theme.success : isChecked() ? theme.entry : theme.thinLine;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(ring, 2));
    painter.setBrush(isLearned ? theme.success : theme.surface);
    painter.drawEllipse(badge);
    if (isLearned) {
        drawCheckMark(painter, badge, theme.cell);
        return;
    }
    // Qt counts angles in sixteenths of a degree.
    painter.setPen(QPen(theme.success, 3.5, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(badge, 90 * 16, qRound(-360 * 16 * m_learnedShare));
    painter.setPen(isChecked() ? theme.entry : theme.note);
    painter.setFont(pixelFont(textUnit(), QFont::DemiBold));
    painter.drawText(badge, Qt::AlignCenter, QString::number(m_number));
}

} // namespace ninefold
