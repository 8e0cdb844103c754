#include "service/bodies.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrlQuery>

#include <map>

namespace ninefold::service {
namespace {

QJsonObject formFields(QByteArray body)
{
    // QUrlQuery does not know that a form writes a space as a plus.
    const QUrlQuery query(QString::fromUtf8(body.replace('+', "%20")));
    // A form writes a list by repeating its name, with or without brackets.
    std::map<QString, QJsonArray> lists;
    for (const auto& [name, value] : query.queryItems(QUrl::FullyDecoded))
        lists[name.endsWith(u"[]") ? name.chopped(2) : name].append(value);
    QJsonObject fields;
    for (const auto& [name, values] : lists)
        fields.insert(name, values.size() == 1 ? values.first() : values);
    return fields;
}

QJsonObject withoutEmptyFields(QJsonObject fields)
{
    for (auto field = fields.begin(); field != fields.end();) {
        const bool isEmpty = field->isNull() || (field->isString() && field->toString().isEmpty());
        field = isEmpty ? fields.erase(field) : field + 1;
    }
    return fields;
}

} // namespace

Result<QJsonObject, Response> fieldsOf(const Request& request)
{
    const QByteArray body = QByteArray::fromStdString(request.body);
    const QByteArray type = QByteArray::fromStdString(request.contentType).toLower();
    if (body.isEmpty())
        return QJsonObject();
    if (type.startsWith("multipart/"))
        return errorResponse(Status::UnsupportedMediaType,
                             "The body must be JSON or form-encoded.");
    // curl and fetch() mislabel JSON unless told otherwise, and no form starts with a brace.
    if (!type.contains("json") && !body.trimmed().startsWith('{'))
        return withoutEmptyFields(formFields(body));

    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(body, &error);
    if (error.error != QJsonParseError::NoError)
        return errorResponse(Status::BadRequest, "Malformed JSON: " + error.errorString() + '.');
    if (!document.isObject())
        return errorResponse(Status::BadRequest, "The JSON must be an object.");
    return withoutEmptyFields(document.object());
}

Response jsonResponse(std::string json, Status status)
{
    return {status, {{"Content-Type", "application/json"}}, std::move(json)};
}

Response jsonResponse(const QJsonObject& answer, Status status)
{
    return jsonResponse(QJsonDocument(answer).toJson(QJsonDocument::Compact).toStdString(), status);
}

Response errorResponse(Status status, const QString& text)
{
    return jsonResponse(QJsonObject{{"error", text}}, status);
}

} // namespace ninefold::service
