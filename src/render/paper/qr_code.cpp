#include "render/paper/qr_code.h"

#include "core/line.h"
#include "formats/writer.h"

#include <QUrl>

#include <qrcodegen.hpp>

namespace ninefold {
namespace {

/// Scanners guess at the encoding of anything but ASCII.
QByteArray encoded(const QString& address)
{
    return QUrl(address).toEncoded();
}

/// Always ends in the 81 digits.
std::string textOf(const Grid& digits, const QrChoice& choice)
{
    if (choice.kind == QrChoice::Kind::Link)
        return puzzleLink(digits);
    const bool hasAddress = choice.kind == QrChoice::Kind::Address;
    return (hasAddress ? encoded(choice.address).toStdString() : "") + toLine(digits, '0');
}

/// In numeric mode the digits take so little room that the link needs 37 modules instead of 45.
qrcodegen::QrCode encode(const std::string& text)
{
    using qrcodegen::QrCode;
    using qrcodegen::QrSegment;
    const auto digits = text.end() - Cell::count;
    std::vector<QrSegment> segments;
    if (digits != text.begin())
        segments.push_back(QrSegment::makeBytes({text.begin(), digits}));
    segments.push_back(QrSegment::makeNumeric(std::to_address(digits)));
    constexpr int bestMask = -1;
    constexpr bool raiseCorrection = false;
    return QrCode::encodeSegments(segments, QrCode::Ecc::MEDIUM, QrCode::MIN_VERSION,
                                  QrCode::MAX_VERSION, bestMask, raiseCorrection);
}

} // namespace

bool isQrAddress(const QString& address)
{
    const QUrl url(address, QUrl::StrictMode);
    return url.isValid() && !url.scheme().isEmpty() && encoded(address).size() <= longestQrAddress;
}

QrCode qrCodeOf(const Grid& digits, const QrChoice& choice)
{
    if (choice.kind == QrChoice::Kind::None)
        return {};
    const qrcodegen::QrCode symbol = encode(textOf(digits, choice));
    QrCode code{.size = symbol.getSize()};
    for (int y = 0; y < code.size; ++y) {
        for (int x = 0; x < code.size; ++x) {
            const int start = x;
            while (symbol.getModule(x, y))
                ++x;
            if (x > start)
                code.runs.emplace_back(start, y, x - start, 1);
        }
    }
    return code;
}

} // namespace ninefold
