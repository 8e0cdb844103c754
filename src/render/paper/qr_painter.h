#pragma once

#include "render/paper/booklet.h"
#include "render/paper/page_layout.h"

#include <QCoreApplication>

class QFont;
class QPainter;

namespace ninefold {

/// Paints the QR codes of a page with their captions, or says why there are none. Places are in
/// millimeters, and the painter is in dots.
class QrPainter {
    Q_DECLARE_TR_FUNCTIONS(ninefold::QrPainter)

public:
    explicit QrPainter(const PaperOptions& options);

    void paint(QPainter& painter, const FigurePlace& place, const QrCode& code) const;
    /// For a page without any code. Returns what it leaves of `head` to the title.
    QRectF paintReasons(QPainter& painter, const QRectF& head, const PaperPage& page) const;

private:
    /// Where the code leads, or why there is none.
    [[nodiscard]] QString captionOf(const QrCode& code) const;
    [[nodiscard]] static QString wordsFor(QrCode::Obstacle obstacle);
    [[nodiscard]] QFont captionFont() const;

    QrChoice::Kind m_kind;
    bool m_largePrint;
};

} // namespace ninefold
