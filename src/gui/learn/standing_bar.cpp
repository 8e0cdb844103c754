#include "gui/learn/standing_bar.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "text/teaching/practice_words.h"

#include <QPainter>

namespace ninefold {
namespace {

constexpr int widestDashPitch = 32;
constexpr int gapBeforeWords = 8;

} // namespace

StandingBar::StandingBar(const Standing& standing, QWidget* parent)
    : QWidget(parent), m_standing(standing)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(PracticeWords::record(standing));
}

QString StandingBar::wordsFor(const Standing& standing)
{
    if (standing.isLearned())
        return tr("Learned");
    if (standing.tried == 0)
        return {};
    return tr("%1 of %2 solved").arg(standing.solved).arg(Standing::drillsToLearn);
}

QSize StandingBar::sizeHint() const
{
    const int words = fontMetrics().horizontalAdvance(wordsFor(m_standing));
    return {Standing::drillsToLearn * widestDashPitch + (words > 0 ? gapBeforeWords + words : 0),
            fontMetrics().height()};
}

void StandingBar::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    const int missingWidth = std::max(0, sizeHint().width() - width());
    const qreal pitch = widestDashPitch - qreal(missingWidth) / Standing::drillsToLearn;
    const QColor& ink = m_standing.isLearned() ? theme.success : theme.entry;
    for (int dash = 0; dash < Standing::drillsToLearn; ++dash) {
        drawRounded(painter, QRectF(dash * pitch, height() / 2. - 3.5, pitch - 4, 7),
                    dash < m_standing.solved ? ink : theme.border, Qt::NoPen, 3);
    }
    painter.setPen(theme.note);
    painter.drawText(QRectF(Standing::drillsToLearn * pitch + gapBeforeWords, 0, width(), height()),
                     Qt::AlignVCenter, wordsFor(m_standing));
}

} // namespace ninefold
