#include "vision/camera.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace ninefold::test {

QImage photographed(const QImage& page, double degrees, Random& random)
{
    const QPolygonF corners = QPolygonF(QRectF(page.rect())).first(4);
    QPolygonF seen = QTransform().rotate(degrees).map(corners);
    const int skew = page.width() / 8;
    for (QPointF& corner : seen)
        corner += QPoint(random.below(skew), random.below(skew));
    seen.translate(QPointF(30, 30) - seen.boundingRect().topLeft());
    QTransform perspective;
    QTransform::quadToQuad(corners, seen, perspective);

    QImage photo(seen.boundingRect().size().toSize() + QSize(60, 60), QImage::Format_RGB32);
    photo.fill(QColor(110, 80, 60));
    QPainter painter(&photo);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.setTransform(perspective);
    painter.drawImage(0, 0, page);
    painter.resetTransform();
    QLinearGradient shadow(0, 0, photo.width(), random.below(photo.height()));
    shadow.setStops({{0, QColor(40, 30, 0, 30)}, {1, QColor(0, 0, 20, 140)}});
    painter.fillRect(photo.rect(), shadow);
    painter.end();

    photo = photo.scaledToWidth(photo.width() * 2 / 5, Qt::SmoothTransformation)
                .scaledToWidth(photo.width(), Qt::SmoothTransformation);
    for (int y = 0; y < photo.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(photo.scanLine(y));
        for (int x = 0; x < photo.width(); ++x) {
            const auto noisy = [noise = random.below(13) - 6](int shade) {
                return std::clamp(shade + noise, 0, 255);
            };
            row[x] = qRgb(noisy(qRed(row[x])), noisy(qGreen(row[x])), noisy(qBlue(row[x])));
        }
    }
    return photo;
}

QImage bent(const QImage& page, Random& random)
{
    const double depth = page.width() * (0.01 + 0.001 * random.below(12));
    const double phase = 0.01 * random.below(100);
    QImage result(page.size(), page.format());
    result.fill(Qt::white);
    QPainter painter(&result);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int x = 0; x < page.width(); ++x) {
        const double lift = depth * std::sin(phase + 3.0 * x / page.width());
        painter.drawImage(QRectF(x, -lift, 1, page.height() + lift), page,
                          QRectF(x, 0, 1, page.height()));
    }
    return result;
}

} // namespace ninefold::test
