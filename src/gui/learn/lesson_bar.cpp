#include "gui/learn/lesson_bar.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "text/teaching/lesson_status.h"

#include <QPainter>

namespace ninefold {
namespace {

constexpr int widestDashPitch = 30;
constexpr int narrowestDashPitch = 8;
constexpr int gapBeforeWords = 8;

} // namespace

LessonBar::LessonBar(const LessonProgress& progress, QWidget* parent) : QWidget(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setProgress(progress);
}

void LessonBar::setProgress(const LessonProgress& progress)
{
    m_progress = progress;
    const QString status = LessonStatus::of(progress);
    setAccessibleName(status.isEmpty() ? LessonStatus::practiceOf(progress) : status);
    updateGeometry();
    update();
}

QSize LessonBar::sizeHint() const
{
    return {LessonProgress::partCount * widestDashPitch + widthOfWords(), fontMetrics().height()};
}

int LessonBar::widthOfWords() const
{
    const int words = fontMetrics().horizontalAdvance(LessonStatus::of(m_progress));
    return words > 0 ? gapBeforeWords + words : 0;
}

void LessonBar::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int parts = LessonProgress::partCount;
    const Theme& theme = currentTheme();
    QPainter painter(this);
    // The words matter more, so where both do not fit they stand alone.
    const int pitch = std::min(widestDashPitch, (width() - widthOfWords()) / parts);
    const bool hasDashes = pitch >= narrowestDashPitch;
    const bool isLearned = m_progress.isLearned();
    const int done = isLearned ? parts : m_progress.partsDone();
    const QColor& ink = isLearned ? theme.success : theme.entry;
    for (int part = 0; hasDashes && part < parts; ++part) {
        const qreal thickness = part < done ? 7 : 5;
        drawRounded(painter, QRectF(part * pitch, (height() - thickness) / 2, pitch - 3, thickness),
                    part < done ? ink : theme.border, Qt::NoPen, thickness / 2);
    }
    painter.setPen(theme.note);
    painter.drawText(rect().adjusted(hasDashes ? parts * pitch + gapBeforeWords : 0, 0, 0, 0),
                     Qt::AlignVCenter, LessonStatus::of(m_progress));
}

} // namespace ninefold
