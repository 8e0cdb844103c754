#pragma once

#include <QPaintDevice>
#include <QSizeF>
#include <QString>

#include <memory>

namespace ninefold {

/// Turns what is painted on it into an SVG document, in which text stays text.
///
/// It stands in for QSvgGenerator because the Windows build has no Qt SVG. It takes only what
/// Ninefold paints: plain colors, images and clips, and fonts that are sized in pixels. A pen that
/// is wider than one unit also outlines the text that it writes.
class SvgDevice : public QPaintDevice {
public:
    struct Document {
        /// In the painter's units.
        QSize size;
        QSizeF millimeters;
        QString title;
        QString description;
    };

    explicit SvgDevice(Document document);
    ~SvgDevice() override;
    Q_DISABLE_COPY_MOVE(SvgDevice)

    /// Whole once the painter has ended.
    [[nodiscard]] QByteArray bytes() const;
    [[nodiscard]] QPaintEngine* paintEngine() const override;

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    Document m_document;
    std::unique_ptr<Engine> m_engine;
};

} // namespace ninefold
