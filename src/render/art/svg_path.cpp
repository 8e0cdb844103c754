#include "render/art/svg_path.h"

#include <QPaintEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace ninefold::art {
namespace {

/// Qt SVG gives its paths to nothing but a painter, so this is painted on.
class PathCatcher : public QPaintDevice, public QPaintEngine {
public:
    PathCatcher() : QPaintEngine(AllFeatures) {}

    [[nodiscard]] const QPainterPath& caught() const { return m_path; }

    [[nodiscard]] QPaintEngine* paintEngine() const override { return m_engine; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& path) override { m_path = path; }
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/,
                    const QRectF& /*from*/) override
    {
    }
    [[nodiscard]] Type type() const override { return User; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override
    {
        return metric >= PdmDevicePixelRatioScaled ? QPaintDevice::metric(metric) : 1;
    }

private:
    QPaintEngine* m_engine = this;
    QPainterPath m_path;
};

} // namespace

QPainterPath pathFromSvg(const std::string& data)
{
    // None of these can end the attribute, so the data can name no other element and no address.
    const std::string sound =
        data.substr(0, data.find_first_not_of("MmZzLlHhVvCcSsQqTtAa0123456789eE+-., \t\r\n"));
    QSvgRenderer picture(
        QByteArray::fromStdString(R"(<svg viewBox="0 0 1 1"><path d=")" + sound + R"("/></svg>)"));
    PathCatcher catcher;
    QPainter painter(&catcher);
    picture.render(&painter);
    return catcher.caught();
}

} // namespace ninefold::art
