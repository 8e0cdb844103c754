#include "render/paper/pdf_probe.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

namespace ninefold::test {
namespace {

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1))
        qFatal("Could not run %s", qPrintable(program));
    return QString::fromUtf8(process.readAllStandardOutput());
}

QStringList linesOf(const QString& text)
{
    return text.split('\n', Qt::SkipEmptyParts);
}

QStringList only(int page)
{
    return {"-f", QString::number(page), "-l", QString::number(page)};
}

/// Whitens the ink connected to `start`, and returns its bounds.
QRect takeShape(QImage& picture, QPoint start)
{
    QRect bounds(start, start);
    QList<QPoint> open{start};
    while (!open.isEmpty()) {
        const QPoint point = open.takeLast();
        if (!picture.valid(point) || picture.scanLine(point.y())[point.x()] > 127)
            continue;
        picture.scanLine(point.y())[point.x()] = 255;
        bounds |= QRect(point, point);
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)})
            open.append(point + step);
    }
    return bounds;
}

} // namespace

int PdfProbe::pageCount() const
{
    return info("Pages").toInt();
}

QString PdfProbe::info(const QString& field) const
{
    const QRegularExpression line("^" + field + ": +(.*)$", QRegularExpression::MultilineOption);
    return line.match(outputOf("pdfinfo", {m_path})).captured(1);
}

QString PdfProbe::text(int page) const
{
    return outputOf("pdftotext", only(page) << "-raw" << m_path << "-").simplified();
}

QStringList PdfProbe::fonts() const
{
    return linesOf(outputOf("pdffonts", {m_path})).mid(2);
}

QStringList PdfProbe::images() const
{
    return linesOf(outputOf("pdfimages", {"-list", m_path})).mid(2);
}

qreal PdfProbe::smallestClueText() const
{
    const QString xml = outputOf("pdftohtml", {"-xml", "-stdout", "-i", "-zoom", "3", m_path});
    QHash<QString, qreal> sizes;
    for (const auto& font :
         QRegularExpression(R"(fontspec id="(\d+)\" size="(\d+))").globalMatch(xml))
        sizes[font.captured(1)] = font.captured(2).toDouble() / 3;
    qreal smallest = 1000;
    for (const auto& text :
         QRegularExpression(R"(font="(\d+)\">(<b>)?([\dA-Z ]+|[a-z])<)").globalMatch(xml))
        smallest = std::min(smallest, sizes[text.captured(1)]);
    return smallest < 1000 ? smallest : 0;
}

QString PdfProbe::styledText(int page) const
{
    return outputOf("pdftohtml",
                    only(page) + QStringList{"-xml", "-zoom", "1", "-i", "-stdout", m_path});
}

QImage PdfProbe::picture(int page) const
{
    return QImage(render(page, "no")).convertToFormat(QImage::Format_Grayscale8);
}

QStringList PdfProbe::codes(int page) const
{
    QStringList codes = linesOf(outputOf("zbarimg", {"--quiet", "--raw", "--nodbus", "-Sdisable",
                                                     "-Sqr.enable", render(page, "yes")}));
    codes.sort();
    return codes;
}

QString PdfProbe::render(int page, const QString& antialias) const
{
    outputOf("pdftoppm",
             only(page)
                 + QStringList{"-r", QString::number(dotsPerInch), "-gray", "-singlefile", "-aa",
                               antialias, "-aaVector", antialias, m_path, m_path});
    return m_path + ".pgm";
}

QList<QRectF> shapesOn(const QImage& picture)
{
    QImage rest = picture.copy();
    QList<QRectF> shapes;
    for (int y = 0; y < rest.height(); ++y) {
        const uchar* row = rest.constScanLine(y);
        for (int x = 0, width = rest.width(); x < width; ++x) {
            if (row[x] > 127)
                continue;
            const QRectF shape = takeShape(rest, {x, y});
            shapes.append({shape.topLeft() * PdfProbe::pixel, shape.size() * PdfProbe::pixel});
        }
    }
    return shapes;
}

QList<QRectF> boardsAmong(QList<QRectF> shapes)
{
    shapes.removeIf([](const QRectF& shape) { return shape.width() < 42 || shape.height() < 42; });
    return shapes;
}

QImage renderedSvg(const QString& path, int width)
{
    const QString png = path + ".rendered.png";
    outputOf("rsvg-convert", {"--width", QString::number(width), "--output", png, path});
    return QImage(png);
}

QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace ninefold::test
