#pragma once

#include "core/result.h"
#include "vision/scan.h"

#include <QCoreApplication>
#include <QImage>
#include <QPolygonF>

#include <optional>

class QIODevice;
class QMimeData;

namespace ninefold {

/// A picture, and what was read in it.
struct PictureReading {
    QImage picture;
    /// Of the grid, clockwise from its top left. They are the picture's own if none was found.
    QPolygonF corners;
    std::optional<vision::Scan> scan;
};

struct PictureError {
    QString reason;
    /// Where only the grid was missed: the picture, in which a person may still point it out.
    std::optional<PictureReading> unread;
};

using PictureResult = Result<PictureReading, PictureError>;

/// A picture from the clipboard or a drop. It is the bytes of a file, where those are offered, so
/// that decoding can wait until it is needed, on another thread.
struct HeldPicture {
    QByteArray bytes{};
    QImage decoded{};

    [[nodiscard]] bool isEmpty() const { return bytes.isEmpty() && decoded.isNull(); }
};

/// Reads puzzles in pictures, on any thread.
class PictureReader {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PictureReader)

public:
    static constexpr qint64 mostPixels = 100'000'000;

    /// Goes by the content, and so by the kinds of picture that Qt can open.
    [[nodiscard]] static bool isPicture(const QString& path);
    /// Empty where there is one that cannot be had. Only for the window's thread.
    [[nodiscard]] static std::optional<HeldPicture> pictureIn(const QMimeData& data);

    [[nodiscard]] static PictureResult readFile(const QString& path);
    [[nodiscard]] static PictureResult readHeld(const HeldPicture& held);
    [[nodiscard]] static PictureResult read(QImage picture);
    /// With the `picture` of an earlier reading.
    [[nodiscard]] static PictureResult readWithin(const QImage& picture, const QPolygonF& corners);

private:
    static PictureResult decodeAndRead(QIODevice& file);
    static PictureResult look(const QImage& picture, const std::optional<vision::Corners>& corners);
    static std::optional<PictureError> checkSize(QSize size);
    static PictureError outOfMemory();
};

} // namespace ninefold
