#pragma once

#include <QImage>
#include <QList>
#include <QStringList>

namespace ninefold::test {

/// Reads a PDF back with poppler and zbar, which share no code with what wrote it.
/// Pages count from 1, and lengths are in millimeters.
class PdfProbe {
public:
    static constexpr int dotsPerInch = 200;
    static constexpr qreal pixel = 25.4 / dotsPerInch;

    explicit PdfProbe(QString path) : m_path(std::move(path)) {}

    /// 0 where it is no PDF.
    [[nodiscard]] int pageCount() const;
    /// A line of pdfinfo, such as "Title".
    [[nodiscard]] QString info(const QString& field) const;
    /// In the order painted, with single spaces.
    [[nodiscard]] QString text(int page) const;
    /// The table that pdffonts or `pdfimages -list` prints, without its heading.
    [[nodiscard]] QStringList fonts() const;
    [[nodiscard]] QStringList images() const;
    /// Each piece of text with its font and size, as pdftohtml's XML.
    [[nodiscard]] QString styledText(int page) const;
    /// In points, to a third: the smallest text on any page that is only digits, capitals or one
    /// letter, as those of clues are.
    [[nodiscard]] qreal smallestClueText() const;
    /// Without antialiasing.
    [[nodiscard]] QImage picture(int page) const;
    /// What the QR codes say, sorted.
    [[nodiscard]] QStringList codes(int page) const;

private:
    [[nodiscard]] QString render(int page, const QString& antialias) const;

    QString m_path;
};

/// The bounds of each patch of ink that hangs together.
QList<QRectF> shapesOn(const QImage& picture);
/// Those too large to be anything but a board.
QList<QRectF> boardsAmong(QList<QRectF> shapes);

/// An SVG file as librsvg shows it, so many pixels wide.
QImage renderedSvg(const QString& path, int width);

QByteArray contentOf(const QString& path);

} // namespace ninefold::test
