#include "render/paper/qr_code.h"

#include "core/line.h"
#include "formats/format.h"
#include "formats/writer.h"

#include <QUrl>

#include <qrcodegen.hpp>

#include <algorithm>
#include <optional>

namespace ninefold {
namespace {

/// Scanners guess at the encoding of anything but ASCII.
QByteArray encoded(const QString& address)
{
    return QUrl(address).toEncoded();
}

/// Empty where the choice would make it another puzzle.
std::string textOf(const Grid& digits, const QrChoice& choice)
{
    using enum QrChoice::Kind;
    if (choice.kind == Link)
        return shortestLink(digits);
    if (choice.kind == Digits && isPlain(digits.layout()))
        return toLine(digits, '0');
    if (choice.kind == Address && digits.layout().isClassic())
        return encoded(choice.address).toStdString() + toLine(digits, '0');
    return {};
}

std::optional<qrcodegen::QrCode> encode(const std::string& text, int largestSize)
{
    using qrcodegen::QrCode;
    using qrcodegen::QrSegment;
    // In numeric mode the digits at the end take so little room that a classic puzzle's link needs
    // 37 modules instead of 45.
    const std::string digits = text.substr(text.find_last_not_of("0123456789") + 1);
    std::vector<QrSegment> segments =
        QrSegment::makeSegments(text.substr(0, text.size() - digits.size()).c_str());
    if (!digits.empty())
        segments.push_back(QrSegment::makeNumeric(digits.c_str()));

    // Version 1 has 21 modules, and each further one 4 more.
    const int largestVersion = std::min((largestSize - 17) / 4, +QrCode::MAX_VERSION);
    constexpr int bestMask = -1;
    constexpr bool raiseCorrection = false;
    try {
        return QrCode::encodeSegments(segments, QrCode::Ecc::MEDIUM, QrCode::MIN_VERSION,
                                      largestVersion, bestMask, raiseCorrection);
    } catch (const qrcodegen::data_too_long&) {
        return std::nullopt;
    }
}

} // namespace

bool isQrAddress(const QString& address)
{
    const QUrl url(address, QUrl::StrictMode);
    return url.isValid() && !url.scheme().isEmpty() && encoded(address).size() <= longestQrAddress;
}

QrCode qrCodeOf(const Grid& digits, const QrChoice& choice, int largestSize)
{
    using enum QrCode::Obstacle;
    if (digits.layout().hasFog())
        return {.obstacle = Fog};
    // SudokuPad takes one numeral a cell, so it cannot play a larger board of ours.
    if (digits.layout().side() > classic::side && !digits.layout().isAsDrawn())
        return {.obstacle = LargeBoard};
    const std::string text = textOf(digits, choice);
    const auto symbol = text.empty() ? std::nullopt : encode(text, largestSize);
    if (!symbol)
        return {.obstacle = text.empty() ? Rules : TooDense};
    QrCode code{.size = symbol->getSize(), .site = QUrl(QString::fromStdString(text)).host()};
    for (int y = 0; y < code.size; ++y) {
        for (int x = 0; x < code.size; ++x) {
            const int start = x;
            while (symbol->getModule(x, y))
                ++x;
            if (x > start)
                code.runs.emplace_back(start, y, x - start, 1);
        }
    }
    return code;
}

} // namespace ninefold
