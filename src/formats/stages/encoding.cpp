#include "formats/stages/encoding.h"

#include <QStringDecoder>

#include <algorithm>
#include <array>

namespace ninefold::formats {
namespace {

using namespace std::string_view_literals;
using Code = ReadError::Code;

struct Signature {
    std::string_view bytes;
    std::size_t offset;
    Code code;
    const char* name;
};

constexpr std::array<Signature, 15> signatures = {{
    {"\x89PNG", 0, Code::Picture, "PNG"},
    {"\xff\xd8\xff", 0, Code::Picture, "JPEG"},
    {"GIF87a", 0, Code::Picture, "GIF"},
    {"GIF89a", 0, Code::Picture, "GIF"},
    {"WEBPVP8", 8, Code::Picture, "WebP"},
    {"II*\0"sv, 0, Code::Picture, "TIFF"},
    {"MM\0*"sv, 0, Code::Picture, "TIFF"},
    {"ftypheic", 4, Code::Picture, "HEIC"},
    {"ftypavif", 4, Code::Picture, "AVIF"},
    {"%PDF-", 0, Code::NotText, "PDF"},
    {"PK\3\4", 0, Code::NotText, "ZIP/Office"},
    {"\xd0\xcf\x11\xe0", 0, Code::NotText, "Microsoft Office"},
    {"\x1f\x8b", 0, Code::NotText, "gzip"},
    {"{\\rtf", 0, Code::NotText, "RTF"},
    {"SQLite format", 0, Code::NotText, "SQLite"},
}};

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

std::optional<QString> decodeStrictly(QStringDecoder decoder, std::string_view bytes)
{
    if (!decoder.isValid())
        return std::nullopt;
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

std::optional<ReadError> refuseBinary(std::string_view start)
{
    for (const Signature& signature : signatures) {
        if (start.substr(std::min(signature.offset, start.size())).starts_with(signature.bytes))
            return ReadError{.code = signature.code, .detail = QLatin1String(signature.name)};
    }
    if (start.substr(0, sniffedBytes).find('\0') == std::string_view::npos)
        return std::nullopt;
    if (start.starts_with("BM"))
        return ReadError{.code = Code::Picture, .detail = QStringLiteral("BMP")};
    return ReadError{.code = Code::NotText};
}

QString decodeLine(std::string_view bytes)
{
    constexpr auto whole = QStringConverter::Flag::Stateless;
    if (std::ranges::any_of(bytes, isHigh)) {
        std::optional<QString> text = decodeStrictly(QStringDecoder("UTF-8", whole), bytes);
        if (!text && looksChinese(bytes))
            text = decodeStrictly(QStringDecoder("GB18030", whole), bytes);
        if (!text)
            text = decodeStrictly(QStringDecoder("windows-1252", whole), bytes);
        if (text)
            return *text;
    }
    return QString::fromLatin1(bytes.data(), std::ssize(bytes));
}

} // namespace ninefold::formats
