#include "gui/picture/picture_reader.h"

#include <QBuffer>
#include <QDataStream>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QImageReader>
#include <QLibrary>
#include <QMimeData>
#include <QPainter>

#include <algorithm>
#include <new>

namespace ninefold {
namespace {

/// More pixels than this along a side add time and nothing else.
constexpr int longestSide = 2600;

/// Qt's own limit would refuse a large photo. Ours is on pixels, each of which may take eight
/// bytes.
void allowLargePictures()
{
    QImageReader::setAllocationLimit(8 * PictureReader::mostPixels >> 20);
}

/// Halved as often as needed, which a JPEG's decoder does almost for free.
QSize workingSize(QSize size)
{
    while (std::max(size.width(), size.height()) > longestSide)
        size = QSize(size.width() / 2, size.height() / 2).expandedTo({1, 1});
    return size;
}

/// What is transparent goes on white, as in a browser. Null where memory ran out.
QImage flattened(QImage picture)
{
    picture.setDevicePixelRatio(1);
    if (const QSize size = workingSize(picture.size()); size != picture.size())
        picture = picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    if (picture.hasAlphaChannel()) {
        picture.convertTo(QImage::Format_ARGB32_Premultiplied);
        QPainter painter(&picture);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
        painter.fillRect(picture.rect(), Qt::white);
    }
    return std::move(picture).convertToFormat(QImage::Format_RGB888);
}

/// Qt decodes a JPEG that is cut short as if the rest were gray. A whole one has an end mark,
/// other than that of the thumbnail in its metadata. A phone may put a video after it.
bool isCutShortJpeg(QIODevice& file)
{
    file.seek(2);
    QDataStream segments(&file);
    for (quint16 marker = 0, length = 0; !segments.atEnd(); segments.skipRawData(length - 2)) {
        segments >> marker >> length;
        const bool isMetadata = marker >= 0xFFE0 && marker <= 0xFFFE && length >= 2;
        if (!isMetadata)
            break;
    }
    return !file.readAll().contains("\xFF\xD9");
}

Result<vision::Sight*, QString> loadSight()
{
#ifdef NINEFOLD_SIGHT_MODULE
    QLibrary module(QDir(QCoreApplication::applicationDirPath()).filePath(NINEFOLD_SIGHT_MODULE));
    const auto entry = reinterpret_cast<decltype(&ninefoldSight)>(module.resolve("ninefoldSight"));
    if (!entry)
        return module.errorString();
    return entry();
#else
    return ninefoldSight();
#endif
}

} // namespace

bool PictureReader::isPicture(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    // A pipe cannot be read a second time, and opening it would wait for a writer.
    return QFileInfo(path).isFile() && reader.size().isValid();
}

std::optional<HeldPicture> PictureReader::pictureIn(const QMimeData& data)
{
    for (const char* type : {"image/png", "image/jpeg", "image/bmp"}) {
        if (data.hasFormat(type))
            return HeldPicture{.bytes = data.data(type)};
    }
    if (!data.hasImage())
        return std::nullopt;
    allowLargePictures();
    return HeldPicture{.decoded = qvariant_cast<QImage>(data.imageData())};
}

PictureResult PictureReader::readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return PictureError{tr("The file cannot be opened: %1").arg(file.errorString())};
    return decodeAndRead(file);
}

PictureResult PictureReader::readHeld(const HeldPicture& held)
{
    if (held.bytes.isEmpty())
        return read(held.decoded);
    QBuffer file;
    file.setData(held.bytes);
    file.open(QIODevice::ReadOnly);
    return decodeAndRead(file);
}

PictureResult PictureReader::decodeAndRead(QIODevice& file)
try {
    QImageReader reader(&file);
    reader.setDecideFormatFromContent(true);
    if (!reader.canRead())
        return PictureError{
            tr("This is not a picture that Ninefold can open. Save it as PNG or JPEG.")};
    const bool isJpeg = reader.format() == "jpeg";
    if (const std::optional<PictureError> error = checkSize(reader.size()))
        return *error;

    allowLargePictures();
    reader.setAutoTransform(true);
    const QSize size = isJpeg ? workingSize(reader.size()) : reader.size();
    if (isJpeg)
        reader.setScaledSize(size);
    // Qt fills a picture that it is given, and would report a failure to make one as damage.
    QImage picture(size, reader.imageFormat());
    if (picture.isNull() && !size.isEmpty() && reader.imageFormat() != QImage::Format_Invalid)
        return outOfMemory();
    if (!reader.read(&picture) || (isJpeg && isCutShortJpeg(file)))
        return PictureError{tr("The picture is damaged or cut short.")};
    return read(std::move(picture));
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

PictureResult PictureReader::read(QImage picture)
{
    if (picture.isNull())
        return PictureError{tr("The picture is damaged, or too large. The limit is %1 million "
                               "pixels.")
                                .arg(mostPixels / 1'000'000)};
    if (const std::optional<PictureError> error = checkSize(picture.size()))
        return *error;
    picture = flattened(std::move(picture));
    return picture.isNull() ? outOfMemory() : look(picture, std::nullopt);
}

PictureResult PictureReader::readWithin(const QImage& picture, const QPolygonF& corners)
{
    vision::Corners points;
    std::ranges::transform(corners, points.begin(), [](QPointF corner) {
        return vision::Point{static_cast<float>(corner.x()), static_cast<float>(corner.y())};
    });
    return look(picture, points);
}

PictureResult PictureReader::look(const QImage& picture,
                                  const std::optional<vision::Corners>& corners)
try {
    const Result<vision::Sight*, QString> sight = loadSight();
    if (!sight)
        return PictureError{
            tr("The part of Ninefold that reads pictures cannot be loaded: %1").arg(sight.error())};
    const vision::Sighting seen = (*sight)({picture.constBits(), picture.width(), picture.height(),
                                            static_cast<std::size_t>(picture.bytesPerLine())},
                                           corners);
    if (!seen.grid) {
        const QString reason = seen.otherSide ? tr("The grid in the picture is %1×%1. Only 9×9 "
                                                   "puzzles can be read from a picture.")
                                                    .arg(*seen.otherSide)
                                              : tr("No 9×9 grid was found in the picture.");
        return PictureError{reason,
                            PictureReading{picture, QPolygonF(QRectF(picture.rect())).first(4)}};
    }
    PictureReading reading{picture, {}, vision::scanOf(*seen.grid)};
    for (const vision::Point corner : seen.grid->corners)
        reading.corners.append({corner.x, corner.y});
    return reading;
} catch (const std::bad_alloc&) {
    return outOfMemory();
}

std::optional<PictureError> PictureReader::checkSize(QSize size)
{
    if (qint64{size.width()} * size.height() <= mostPixels)
        return std::nullopt;
    return PictureError{tr("The picture has %1×%2 pixels. The limit is %3 million.")
                            .arg(size.width())
                            .arg(size.height())
                            .arg(mostPixels / 1'000'000)};
}

PictureError PictureReader::outOfMemory()
{
    return {tr("There is not enough memory to read this picture. Try a smaller copy of it.")};
}

} // namespace ninefold
