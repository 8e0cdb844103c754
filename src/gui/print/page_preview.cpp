#include "gui/print/page_preview.h"

#include "gui/appearance.h"
#include "render/paper/page_output.h"

#include <QPainter>

namespace ninefold {

PagePreview::PagePreview(QWidget* parent) : QWidget(parent) {}

void PagePreview::showPage(const Booklet& booklet, int number, const QMarginsF& unprintable)
{
    m_subject = Subject{booklet, number, unprintable};
    refresh();
}

void PagePreview::paintEvent(QPaintEvent* /*event*/)
{
    if (m_picture.isNull())
        return;
    // In device pixels, so that a picture of the right size is not resampled.
    const QSize room = roomInPixels();
    const bool fits = m_picture.size().boundedTo(room) == m_picture.size();
    const QSize size = fits ? m_picture.size() : m_picture.size().scaled(room, Qt::KeepAspectRatio);
    const QRect sheet(
        QPoint((room.width() - size.width()) / 2 + 1, (room.height() - size.height()) / 2 + 1),
        size);
    QPainter painter(this);
    painter.scale(1 / devicePixelRatio(), 1 / devicePixelRatio());
    painter.fillRect(sheet.adjusted(-1, -1, 1, 1), currentTheme().thinLine);
    painter.drawImage(sheet, m_picture);
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

/// Less the sheet's outline.
QSize PagePreview::roomInPixels() const
{
    return size() * devicePixelRatio() - QSize(2, 2);
}

void PagePreview::refresh()
{
    if (!m_subject)
        return;
    m_job.start(
        [subject = *m_subject, pixels = roomInPixels()](const std::stop_token& stop) {
            return pictureOfPage(subject.booklet, subject.number, subject.unprintable, pixels,
                                 stop);
        },
        [this](QImage picture) {
            m_picture = std::move(picture);
            update();
        });
}

} // namespace ninefold
