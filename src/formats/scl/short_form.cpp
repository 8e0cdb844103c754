#include "formats/scl/short_form.h"

#include <QHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ninefold::formats::scl {
namespace {

QString longKeyOf(const QString& key, QStringView rest)
{
    static const QHash<QString, QString> keys{
        {"a", "arrows"}, {"c", "color"},     {"c1", "borderColor"}, {"c2", "backgroundColor"},
        {"ca", "cages"}, {"ce", "cells"},    {"cs", "cellSize"},    {"ct", "center"},
        {"d2", "d"},     {"fs", "fontSize"}, {"h", "height"},       {"hl", "headLength"},
        {"l", "lines"},  {"o", "overlays"},  {"r", "rounded"},      {"re", "regions"},
        {"t", "title"},  {"te", "text"},     {"th", "thickness"},   {"u", "underlays"},
        {"v", "value"},  {"vd", "videos"},   {"w", "width"},        {"wp", "wayPoints"}};
    // A path begins with a move, and the length of a video never does.
    if (key == u"d" && !rest.sliced(1).startsWith(u"'M", Qt::CaseInsensitive))
        return QStringLiteral("duration");
    return keys.value(key, key);
}

QString longValueOf(const QString& word, const QString& key)
{
    static const QHash<QString, QString> words{
        {"t", "true"}, {"f", "false"}, {"#0", "\"#000000\""}, {"#F", "\"#FFFFFF\""}};
    static const QRegularExpression color("^[0-9a-fA-F]{6}$");
    bool isNumber = false;
    word.toInt(&isNumber);
    const bool isText = key == u"value" || key == u"text" || key == u"solution";
    if (word.contains(color) && !key.isEmpty() && !(isNumber && isText))
        return "\"#" + word + '"';
    return words.value(word, word);
}

/// Takes a string in quotes of either kind, and returns what JSON would have between its own.
QString takeString(QStringView& rest)
{
    const QChar quote = rest.front();
    QString content;
    for (rest = rest.sliced(1); !rest.isEmpty() && rest.front() != quote; rest = rest.sliced(1)) {
        if (rest.front() == u'\\' && rest.size() > 1) {
            rest = rest.sliced(1);
            content += rest.front() == u'\'' ? u"" : u"\\";
        } else if (rest.front() == u'"') {
            content += u'\\';
        }
        content += rest.front();
    }
    rest = rest.mid(1);
    return content;
}

QString takeWord(QStringView& rest)
{
    qsizetype length = 0;
    while (length < rest.size() && !QStringView(u"{}[],:'\"").contains(rest[length]))
        ++length;
    const QString word = rest.first(length).trimmed().toString();
    rest = rest.sliced(length);
    return word;
}

} // namespace

QJsonObject fromShortForm(const QString& text)
{
    QString json;
    QString key;
    for (QStringView rest = text; !rest.isEmpty();) {
        const QChar next = rest.front();
        if (QStringView(u"{}[],:").contains(next)) {
            // An empty slot of an array is an empty object.
            if ((next == u',' || next == u']') && (json.endsWith(u'[') || json.endsWith(u',')))
                json += u"{}";
            key = next == u':' ? key : QString();
            json += next;
            rest = rest.sliced(1);
            continue;
        }
        const bool isQuoted = next == u'\'' || next == u'"';
        const QString token = isQuoted ? takeString(rest) : takeWord(rest);
        if (rest.startsWith(u':'))
            json += '"' + (key = longKeyOf(token, rest)) + '"';
        else
            json += isQuoted ? '"' + token + '"' : longValueOf(token, key);
    }
    return QJsonDocument::fromJson(json.toUtf8()).object();
}

} // namespace ninefold::formats::scl
