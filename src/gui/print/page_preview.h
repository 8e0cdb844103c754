#pragma once

#include "gui/background.h"
#include "render/paper/booklet.h"

#include <QImage>
#include <QWidget>

namespace ninefold {

/// A sheet of paper showing one page, painted off the window's thread.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    /// The old picture stays until the new one is ready.
    void showPage(const Booklet& booklet, int number, const QMarginsF& unprintable);
    [[nodiscard]] bool isUpToDate() const { return !m_job.isRunning(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Subject {
        Booklet booklet;
        int number;
        QMarginsF unprintable;
    };

    [[nodiscard]] QSize roomInPixels() const;
    void refresh();

    std::optional<Subject> m_subject;
    QImage m_picture;
    BackgroundJob m_job;
};

} // namespace ninefold
