// Encodings are guessed by hand because files that open today depend on it, and uchardet and ICU
// both guess wrongly on some of them. Add nothing to it: a new format is UTF-8 only.

#include "formats/stages/encoding.h"

#include "platform/code_pages.h"

#include <QMimeDatabase>
#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace ninefold::formats {
namespace {

using Code = ReadError::Code;

constexpr std::size_t sniffedBytes = 64;

bool isHigh(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

/// Western text is often valid GB18030 by accident, but it has no two high bytes in a row other
/// than runs of its own dots, dashes, quotes and spaces.
bool looksChinese(std::string_view bytes)
{
    constexpr std::string_view punctuation = "\x85\x91\x92\x93\x94\x95\x96\x97\xa0\xa6\xb7\xd7";
    const auto isPunctuation = [&](char byte) { return punctuation.find(byte) != bytes.npos; };
    const auto isPair = [&](char first, char second) {
        return isHigh(first) && isHigh(second) && !(isPunctuation(first) && isPunctuation(second));
    };
    return std::ranges::adjacent_find(bytes, isPair) != bytes.end();
}

std::optional<QString> decodeUtf8(std::string_view bytes)
{
    QStringDecoder decoder(QStringConverter::Utf8, QStringConverter::Flag::Stateless);
    QString text = decoder(QByteArrayView(bytes.data(), std::ssize(bytes)));
    return decoder.hasError() ? std::nullopt : std::optional(std::move(text));
}

} // namespace

std::optional<QStringConverter::Encoding> wideEncodingOf(std::string_view start)
{
    const auto marked = QStringConverter::encodingForData({start.data(), std::ssize(start)});
    if (marked)
        return marked == QStringConverter::Utf8 ? std::nullopt : marked;

    start = start.substr(0, sniffedBytes);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t index = 0; index < start.size(); ++index)
        zeros[index % 2] += start[index] == '\0' ? 1 : 0;
    if (zeros[0] == 0 && zeros[1] > start.size() / 4)
        return QStringConverter::Utf16LE;
    if (zeros[1] == 0 && zeros[0] > start.size() / 4)
        return QStringConverter::Utf16BE;
    return std::nullopt;
}

std::optional<ReadError> refuseByType(std::string_view start)
{
    const QMimeType type =
        QMimeDatabase().mimeTypeForData(QByteArray(start.data(), std::ssize(start)));
    const QString kind = type.preferredSuffix().toUpper();
    const bool isText = type.inherits(QStringLiteral("text/plain")) && kind != u"RTF";
    if (isText || type.isDefault() || kind.isEmpty())
        return std::nullopt;
    return ReadError{.code = type.name().startsWith(u"image/") ? Code::Picture : Code::NotText,
                     .detail = kind};
}

std::optional<ReadError> refuseBinary(std::string_view start)
{
    const auto isControl = [](char byte) { return !isHigh(byte) && byte < '\t'; };
    if (std::ranges::none_of(start, isControl))
        return std::nullopt;
    const std::optional<ReadError> named = refuseByType(start);
    const bool hasZero = start.substr(0, sniffedBytes).find('\0') != std::string_view::npos;
    return named || !hasZero ? named : ReadError{.code = Code::NotText};
}

QString decodeLine(std::string_view bytes)
{
    if (std::ranges::any_of(bytes, isHigh)) {
        std::optional<QString> text = decodeUtf8(bytes);
        if (!text && looksChinese(bytes))
            text = platform::decode(platform::CodePage::Gb18030, bytes);
        if (!text)
            text = platform::decode(platform::CodePage::Windows1252, bytes);
        if (text)
            return *text;
    }
    return QString::fromLatin1(bytes.data(), std::ssize(bytes));
}

} // namespace ninefold::formats
