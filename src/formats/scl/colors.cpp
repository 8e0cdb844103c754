#include "formats/scl/colors.h"

#include "formats/strict/json.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace ninefold::formats::scl {
namespace {

using drawn::Rgba;

std::uint8_t byteOf(double share)
{
    return static_cast<std::uint8_t>(std::isnan(share) ? 0
                                                       : qRound(255 * std::clamp(share, 0., 1.)));
}

/// It has three, four, six or eight digits.
Rgba fromHex(QString digits)
{
    if (digits.size() <= 4) {
        for (qsizetype index = digits.size() - 1; index >= 0; --index)
            digits.insert(index, QChar(digits[index]));
    }
    const QByteArray bytes = QByteArray::fromHex(digits.toLatin1() + "ff");
    const auto part = [&](qsizetype index) { return static_cast<std::uint8_t>(bytes[index]); };
    return {part(0), part(1), part(2), part(3)};
}

/// The arguments of `rgb()` or `hsl()`.
Rgba fromArguments(const QStringList& words, bool isHsl)
{
    const auto share = [&](qsizetype index, double whole) {
        QString word = words.value(index, "1");
        return word.endsWith(u'%') ? word.chopped(1).toDouble() / 100
                                   : word.remove("deg").toDouble() / whole;
    };
    const auto channel = [&](int index) {
        if (!isHsl)
            return byteOf(share(index, 255));
        const double lightness = share(2, 100);
        const double turn = std::fmod(12 + 12 * share(0, 360) - 4 * index, 12);
        const double reach = share(1, 100) * std::min(lightness, 1 - lightness);
        return byteOf(lightness - reach * std::clamp(std::min(turn - 3, 9 - turn), -1., 1.));
    };
    return {channel(0), channel(1), channel(2), byteOf(share(3, 1))};
}

} // namespace

Rgba colorIn(const QJsonValue& value, Rgba ifAbsent)
{
    // QColor knows the other names, but the command line does not link Qt Gui.
    static const QHash<QString, QString> names{
        {"none", "0000"},        {"transparent", "0000"}, {"black", "000"},
        {"white", "fff"},        {"red", "f00"},          {"green", "008000"},
        {"blue", "00f"},         {"yellow", "ff0"},       {"orange", "ffa500"},
        {"purple", "800080"},    {"pink", "ffc0cb"},      {"brown", "a52a2a"},
        {"cyan", "0ff"},         {"magenta", "f0f"},      {"lime", "0f0"},
        {"gold", "ffd700"},      {"teal", "008080"},      {"navy", "000080"},
        {"violet", "ee82ee"},    {"silver", "c0c0c0"},    {"lightgray", "d3d3d3"},
        {"lightgrey", "d3d3d3"}, {"lightblue", "add8e6"}, {"lightgreen", "90ee90"}};
    static const QRegularExpression hex("^#?([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})$");
    static const QRegularExpression function(R"(^(rgb|hsl)a?\((.{5,60})\)$)");
    static const QRegularExpression separators(R"([\s,/]+)");
    const QString text = textIn(value).trimmed().toLower();
    if (text.isEmpty())
        return ifAbsent;
    if (const auto digits = hex.match(names.value(text, text)); digits.hasMatch())
        return fromHex(digits.captured(1));
    if (const auto call = function.match(text); call.hasMatch())
        return fromArguments(call.captured(2).split(separators, Qt::SkipEmptyParts),
                             call.captured(1) == u"hsl");
    return {128, 128, 128, 255};
}

Rgba faded(Rgba color, double opacity)
{
    color.alpha = byteOf(opacity * color.alpha / 255);
    return color;
}

} // namespace ninefold::formats::scl
