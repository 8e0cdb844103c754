#include "formats/scl/scl.h"

#include "formats/scl/published.h"
#include "formats/scl/short_form.h"
#include "formats/strict/boards.h"
#include "formats/strict/json.h"
#include "formats/strict/lz_string.h"

namespace ninefold::formats {

bool isScl(const QJsonObject& object)
{
    // Other programs keep rows of cell objects too, but have other keys in them and beside them.
    static const QRegularExpression ofCell("^(?:value|pencilMarks|centremarks|candidates)$");
    const QJsonValue cell = object[u"cells"][0][0];
    const auto hasFirst = [&](QStringView list, QStringView key) {
        return !object[list][0][key].isUndefined();
    };
    return cell.isObject() && keysBeside(cell.toObject(), ofCell).isEmpty()
           && (object.contains(u"cellSize") || object.contains(u"foglight")
               || object[u"regions"][0][0].isArray() || hasFirst(u"cages", u"value")
               || hasFirst(u"cages", u"unique") || hasFirst(u"lines", u"color")
               || hasFirst(u"arrows", u"wayPoints") || hasFirst(u"overlays", u"center")
               || hasFirst(u"underlays", u"center") || isSet(object[u"metadata"][u"rules"]));
}

bool looksLikeScl(const QString& text)
{
    static const QRegularExpression shortCells(R"([{,]ce:\[\[[,{])");
    static const QRegularExpression cells(R"("cells"\s*:\s*\[\s*\[\s*\{)");
    static const QRegularExpression ownKey(R"re("(?:cellSize|wayPoints|overlays|underlays)")re");
    return text.contains(shortCells) || (text.contains(cells) && text.contains(ownKey));
}

Find readScl(const QJsonObject& document)
{
    return scl::readPublished({.scl = document, .source = document});
}

Find readSclText(const QString& text)
{
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(text.toUtf8(), &error);
    const QJsonObject document = json.isNull() ? scl::fromShortForm(text) : json.object();
    if (document.isEmpty() && json.isNull() && text.contains(u"\"cells\""))
        return ReadError{.code = Code::DamagedCode, .detail = error.errorString()};
    return readScl(document);
}

Find readSclCode(const QString& code)
{
    const auto text = unpackPuzzle(code);
    return text ? readSclText(*text) : text.error();
}

} // namespace ninefold::formats
