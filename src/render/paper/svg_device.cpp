#include "render/paper/svg_device.h"

#include <QBuffer>
#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>

#include <algorithm>
#include <optional>

namespace ninefold {
namespace {

QString svgNumber(qreal value)
{
    return QString::number(value, 'g', 6);
}

QString svgNumbers(const QList<qreal>& values)
{
    QStringList texts;
    for (const qreal value : values)
        texts << svgNumber(value);
    return texts.join(u' ');
}

QString pathDataOf(const QPainterPath& path)
{
    QString data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += element.isMoveTo()    ? u'M'
                : element.isLineTo()  ? u'L'
                : element.isCurveTo() ? u'C'
                                      : u' ';
        data += svgNumbers({element.x, element.y});
        // Qt joins the ends of a line that returns to its start. SVG must be told to.
        const bool isLast =
            index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo())
            start = element;
        else if (isLast && start == element)
            data += u'Z';
    }
    return data;
}

const char* svgNameOf(Qt::FillRule rule)
{
    return rule == Qt::WindingFill ? "nonzero" : "evenodd";
}

const char* svgNameOf(Qt::PenCapStyle cap)
{
    return cap == Qt::RoundCap ? "round" : cap == Qt::SquareCap ? "square" : "butt";
}

const char* svgNameOf(Qt::PenJoinStyle join)
{
    return join == Qt::RoundJoin ? "round" : join == Qt::BevelJoin ? "bevel" : "miter";
}

} // namespace

class SvgDevice::Engine : public QPaintEngine {
public:
    explicit Engine(const Document& document) : QPaintEngine(AllFeatures), m_document(document) {}

    [[nodiscard]] const QByteArray& bytes() const { return m_bytes; }

    [[nodiscard]] Type type() const override { return SVG; }
    bool begin(QPaintDevice* device) override;
    bool end() override;
    /// The painter is asked for its state when something is drawn.
    void updateState(const QPaintEngineState& /*state*/) override {}

    void drawPath(const QPainterPath& path) override { writePath(path, painter()->brush()); }
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override;
    void drawImage(const QRectF& place, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags flags) override;
    void drawPixmap(const QRectF& place, const QPixmap& pixmap, const QRectF& part) override
    {
        drawImage(place, pixmap.toImage(), part, Qt::AutoColor);
    }
    void drawTextItem(const QPointF& start, const QTextItem& item) override;

private:
    /// Text on one baseline. Qt paints it in pieces, one for each script and each fallback font.
    struct TextRun {
        QString text;
        QPointF start;
        qreal width = 0;
        QFont font;
        QPen pen;
        QTransform transform;
        bool isRightToLeft = false;

        [[nodiscard]] bool goesOnIn(const TextRun& next) const
        {
            return !isRightToLeft && !next.isRightToLeft && font == next.font && pen == next.pen
                   && transform == next.transform
                   && (next.start - start - QPointF(width, 0)).manhattanLength() < 1;
        }
    };

    void followClip();
    void startElement(const char* name, const QTransform& transform);
    void writeColor(const QString& role, const QColor& color);
    void writeStroke(const QPen& pen);
    void writePath(const QPainterPath& path, const QBrush& brush);
    void writeWaitingText();

    const Document& m_document;
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
    std::optional<TextRun> m_waitingText;
    /// That of the group that is open, if one is.
    std::optional<QPainterPath> m_clip;
    int m_clipCount = 0;
};

bool SvgDevice::Engine::begin(QPaintDevice* /*device*/)
{
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(0);
    m_xml.writeStartDocument();
    m_xml.writeStartElement("svg");
    m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
    m_xml.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
    m_xml.writeAttribute("width", svgNumber(m_document.millimeters.width()) + "mm");
    m_xml.writeAttribute("height", svgNumber(m_document.millimeters.height()) + "mm");
    m_xml.writeAttribute("viewBox", "0 0 " + QString::number(m_document.size.width()) + u' '
                                        + QString::number(m_document.size.height()));
    m_xml.writeAttribute("role", "img");
    // Few readers have Inter. The others are nearly as wide, and no wider.
    m_xml.writeAttribute("font-family", "Inter, Helvetica, Arial, 'Liberation Sans', sans-serif");
    m_xml.writeTextElement("title", m_document.title);
    if (!m_document.description.isEmpty())
        m_xml.writeTextElement("desc", m_document.description);
    return true;
}

bool SvgDevice::Engine::end()
{
    writeWaitingText();
    m_xml.writeEndDocument();
    return true;
}

void SvgDevice::Engine::drawPolygon(const QPointF* points, int count, PolygonDrawMode mode)
{
    QPainterPath path;
    path.addPolygon(QList<QPointF>(points, points + count));
    path.setFillRule(mode == WindingMode ? Qt::WindingFill : Qt::OddEvenFill);
    if (mode != PolylineMode)
        path.closeSubpath();
    writePath(path, mode == PolylineMode ? QBrush() : painter()->brush());
}

void SvgDevice::Engine::drawImage(const QRectF& place, const QImage& image, const QRectF& part,
                                  Qt::ImageConversionFlags /*flags*/)
{
    QBuffer png;
    image.copy(part.toRect()).save(&png, "PNG");
    followClip();
    writeWaitingText();
    startElement("image", painter()->transform());
    m_xml.writeAttribute("x", svgNumber(place.x()));
    m_xml.writeAttribute("y", svgNumber(place.y()));
    m_xml.writeAttribute("width", svgNumber(place.width()));
    m_xml.writeAttribute("height", svgNumber(place.height()));
    m_xml.writeAttribute("preserveAspectRatio", "none");
    m_xml.writeAttribute("xlink:href",
                         "data:image/png;base64," + QString::fromLatin1(png.data().toBase64()));
    m_xml.writeEndElement();
}

void SvgDevice::Engine::drawTextItem(const QPointF& start, const QTextItem& item)
{
    TextRun run{item.text(),
                start,
                item.width(),
                painter()->font(),
                painter()->pen(),
                painter()->transform(),
                item.renderFlags().testFlag(QTextItem::RightToLeft)};
    followClip();
    if (m_waitingText && m_waitingText->goesOnIn(run)) {
        m_waitingText->text += run.text;
        m_waitingText->width += run.width;
    } else {
        writeWaitingText();
        m_waitingText = std::move(run);
    }
}

void SvgDevice::Engine::followClip()
{
    const std::optional<QPainterPath> clip =
        painter()->hasClipping() ? std::optional(painter()->transform().map(painter()->clipPath()))
                                 : std::nullopt;
    if (clip == m_clip)
        return;
    writeWaitingText();
    if (m_clip)
        m_xml.writeEndElement();
    m_clip = clip;
    if (!clip)
        return;
    const QString id = "clip" + QString::number(++m_clipCount);
    m_xml.writeStartElement("clipPath");
    m_xml.writeAttribute("id", id);
    m_xml.writeEmptyElement("path");
    m_xml.writeAttribute("d", pathDataOf(*clip));
    m_xml.writeAttribute("clip-rule", svgNameOf(clip->fillRule()));
    m_xml.writeEndElement();
    m_xml.writeStartElement("g");
    m_xml.writeAttribute("clip-path", "url(#" + id + ')');
}

void SvgDevice::Engine::startElement(const char* name, const QTransform& transform)
{
    m_xml.writeStartElement(name);
    if (!transform.isIdentity())
        m_xml.writeAttribute("transform",
                             "matrix("
                                 + svgNumbers({transform.m11(), transform.m12(), transform.m21(),
                                               transform.m22(), transform.dx(), transform.dy()})
                                 + ')');
}

void SvgDevice::Engine::writeColor(const QString& role, const QColor& color)
{
    m_xml.writeAttribute(role, color.name());
    if (color.alpha() < 255)
        m_xml.writeAttribute(role + "-opacity", svgNumber(color.alphaF()));
}

void SvgDevice::Engine::writeStroke(const QPen& pen)
{
    writeColor("stroke", pen.color());
    m_xml.writeAttribute("stroke-width", svgNumber(pen.widthF()));
    m_xml.writeAttribute("stroke-linecap", svgNameOf(pen.capStyle()));
    m_xml.writeAttribute("stroke-linejoin", svgNameOf(pen.joinStyle()));
    if (pen.style() == Qt::SolidLine)
        return;
    // Qt measures dashes in widths of the pen.
    QList<qreal> dashes = pen.dashPattern();
    for (qreal& dash : dashes)
        dash *= pen.widthF();
    m_xml.writeAttribute("stroke-dasharray", svgNumbers(dashes));
    m_xml.writeAttribute("stroke-dashoffset", svgNumber(pen.dashOffset() * pen.widthF()));
}

void SvgDevice::Engine::writePath(const QPainterPath& path, const QBrush& brush)
{
    followClip();
    writeWaitingText();
    startElement("path", painter()->transform());
    m_xml.writeAttribute("d", pathDataOf(path));
    if (brush.style() == Qt::NoBrush) {
        m_xml.writeAttribute("fill", "none");
    } else {
        writeColor("fill", brush.color());
        m_xml.writeAttribute("fill-rule", svgNameOf(path.fillRule()));
    }
    if (painter()->pen().style() != Qt::NoPen)
        writeStroke(painter()->pen());
    m_xml.writeEndElement();
}

/// The reader's font may differ from ours. So a digit or a sum is placed by its middle, and a line
/// of words is given its width.
void SvgDevice::Engine::writeWaitingText()
{
    constexpr int longestNumber = 3;
    const std::optional<TextRun> run = std::exchange(m_waitingText, {});
    if (!run || run->text.trimmed().isEmpty())
        return;
    const bool isLine = run->text.size() > longestNumber;
    startElement("text", run->transform);
    m_xml.writeAttribute("x", svgNumber(run->start.x() + (isLine ? 0 : run->width / 2)));
    m_xml.writeAttribute("y", svgNumber(run->start.y()));
    m_xml.writeAttribute("font-size", QString::number(run->font.pixelSize()));
    m_xml.writeAttribute("font-weight", QString::number(run->font.weight()));
    writeColor("fill", run->pen.color());
    if (run->pen.widthF() > 1)
        writeStroke(run->pen);
    if (run->isRightToLeft)
        m_xml.writeAttribute("direction", "rtl");
    if (!isLine || run->isRightToLeft)
        m_xml.writeAttribute("text-anchor", isLine ? "end" : "middle");
    if (isLine) {
        m_xml.writeAttribute("textLength", svgNumber(run->width));
        m_xml.writeAttribute("lengthAdjust", "spacingAndGlyphs");
    }
    if (run->text.contains(u' '))
        m_xml.writeAttribute("xml:space", "preserve");
    m_xml.writeCharacters(run->text);
    m_xml.writeEndElement();
}

SvgDevice::SvgDevice(Document document)
    : m_document(std::move(document)), m_engine(std::make_unique<Engine>(m_document))
{
}

SvgDevice::~SvgDevice() = default;

QByteArray SvgDevice::bytes() const
{
    return m_engine->bytes();
}

QPaintEngine* SvgDevice::paintEngine() const
{
    return m_engine.get();
}

int SvgDevice::metric(PaintDeviceMetric metric) const
{
    // No length depends on it, since fonts are sized in pixels.
    constexpr int anyResolution = 96;
    switch (metric) {
    case PdmWidth:
        return m_document.size.width();
    case PdmHeight:
        return m_document.size.height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return anyResolution;
    case PdmDevicePixelRatio:
        return 1;
    default:
        return QPaintDevice::metric(metric);
    }
}

} // namespace ninefold
