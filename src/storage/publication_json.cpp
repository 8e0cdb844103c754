#include "storage/publication_json.h"

#include "storage/layout_text.h"

#include <algorithm>

namespace ninefold {
namespace {

/// Both directions go through `describe`, so that they cannot disagree on the order of fields.
template <typename Fields>
void describe(Fields& fields, drawn::Point& point)
{
    fields(point.x, point.y);
}

template <typename Fields>
void describe(Fields& fields, Offset& place)
{
    fields(place.rows, place.columns);
}

template <typename Fields>
void describe(Fields& fields, drawn::Rgba& color)
{
    fields(color.red, color.green, color.blue, color.alpha);
}

template <typename Fields>
void describe(Fields& fields, drawn::ArrowHead& head)
{
    fields(head.length, head.angle, head.isFilled);
}

template <typename Fields>
void describe(Fields& fields, drawn::Line& line)
{
    fields(line.points, line.path, line.color, line.width, line.fill, line.fillsEvenOdd, line.cap,
           line.dashes, line.head);
}

template <typename Fields>
void describe(Fields& fields, drawn::Box& box)
{
    fields(box.center, box.width, box.height, box.cornerRadius, box.angle, box.fill, box.border,
           box.borderWidth);
}

template <typename Fields>
void describe(Fields& fields, drawn::Label& label)
{
    fields(label.text, label.place, label.size, label.color, label.halo, label.angle, label.anchor);
}

template <typename Fields>
void describe(Fields& fields, drawn::Area& area)
{
    fields(area.places, area.style, area.color, area.label, area.labelColor, area.isDistinct);
}

template <typename Value>
concept Whole = std::is_enum_v<Value> || (std::integral<Value> && !std::same_as<Value, bool>);

/// Lists the fields of a drawing.
struct FieldWriter {
    QJsonArray list;

    template <typename... Values>
    void operator()(const Values&... values)
    {
        (list.append(toJson(values)), ...);
    }

    static QJsonValue toJson(bool flag) { return flag; }
    static QJsonValue toJson(double number) { return number; }
    static QJsonValue toJson(Whole auto number) { return static_cast<int>(number); }
    static QJsonValue toJson(const std::string& text) { return QString::fromStdString(text); }
    template <typename Value>
    static QJsonValue toJson(const std::optional<Value>& value)
    {
        return value ? toJson(*value) : QJsonValue();
    }
    template <typename Value>
    static QJsonValue toJson(const std::vector<Value>& values)
    {
        FieldWriter items;
        for (const Value& value : values)
            items(value);
        return items.list;
    }
    template <typename Value>
        requires std::is_aggregate_v<Value>
    static QJsonValue toJson(Value value)
    {
        FieldWriter fields;
        describe(fields, value);
        return fields.list;
    }
};

struct FieldReader {
    QJsonArray list;

    template <typename... Values>
    void operator()(Values&... values) const
    {
        qsizetype index = 0;
        (read(list.at(index++), values), ...);
    }

    static void read(const QJsonValue& json, bool& flag) { flag = json.toBool(); }
    static void read(const QJsonValue& json, double& number) { number = json.toDouble(); }
    template <Whole Value>
    static void read(const QJsonValue& json, Value& number)
    {
        number = static_cast<Value>(json.toInt());
    }
    static void read(const QJsonValue& json, std::string& text)
    {
        text = json.toString().toStdString();
    }
    template <typename Value>
    static void read(const QJsonValue& json, std::optional<Value>& value)
    {
        if (!json.isNull())
            read(json, value.emplace());
    }
    template <typename Value>
    static void read(const QJsonValue& json, std::vector<Value>& values)
    {
        for (const QJsonValue item : json.toArray())
            read(item, values.emplace_back());
    }
    template <typename Value>
        requires std::is_aggregate_v<Value>
    static void read(const QJsonValue& json, Value& value)
    {
        const FieldReader fields{json.toArray()};
        describe(fields, value);
    }
};

/// In the order of the forms of an element.
constexpr std::array drawingForms{"line", "box", "label", "area"};

QJsonArray toJson(const drawn::Element& element)
{
    return {drawingForms.at(element.form.index()), static_cast<int>(element.layer),
            std::visit([](const auto& form) { return FieldWriter::toJson(form); }, element.form)};
}

drawn::Element elementFromJson(const QJsonValue& item)
{
    using Form = decltype(drawn::Element::form);
    drawn::Element element{static_cast<drawn::Layer>(
        std::clamp(item[1].toInt(), 0, static_cast<int>(drawn::Layer::Overlay)))};
    for (const Form& form :
         {Form(drawn::Line()), Form(drawn::Box()), Form(drawn::Label()), Form(drawn::Area())}) {
        if (item[0].toString() == drawingForms.at(form.index()))
            element.form = form;
    }
    std::visit([&](auto& form) { FieldReader::read(item[2], form); }, element.form);
    return element;
}

/// For each cell its digit, 0 where it stays empty, or null.
QJsonArray toJson(const StoredSolution& solution, int side)
{
    QJsonArray values;
    for (const Cell cell : blockAt(Cell(), {side, side})) {
        const QJsonValue unset = solution.emptyCells.contains(cell) ? 0 : QJsonValue();
        const std::optional<Digit> digit = solution.digits[cell];
        values.append(digit ? digit->value() : unset);
    }
    return values;
}

StoredSolution solutionFromJson(const QJsonArray& values, int side, int digitCount)
{
    StoredSolution solution;
    for (qsizetype number = 0; const Cell cell : blockAt(Cell(), {side, side})) {
        const int value = values.at(number++).toInt(-1);
        solution.emptyCells.assign(cell, value == 0);
        if (value > 0 && value <= std::min(digitCount, Digit::capacity))
            solution.digits[cell] = Digit(value);
    }
    return solution;
}

} // namespace

QJsonObject publicationToJson(const Publication& publication, int side)
{
    QJsonArray drawings;
    for (const drawn::Element& element : publication.drawings)
        drawings.append(toJson(element));
    QJsonObject fields{
        {"source", QString::fromStdString(publication.source)},
        {"format", publication.format == Publication::Format::Scl ? "scl" : "fpuzzles"},
        {"rules", QString::fromStdString(publication.rules)},
        {"message", QString::fromStdString(publication.message)},
        {"drawings", drawings},
        {"draws_all", publication.drawsAll},
        {"lacks_picture", publication.lacksPicture}};
    if (publication.solution)
        fields.insert(u"solution", toJson(*publication.solution, side));
    if (publication.fog) {
        QJsonArray lamps;
        for (const auto& [triggers, lights] : publication.fog->lamps)
            lamps.append(QJsonArray{cellsToJson(triggers, side), cellsToJson(lights, side)});
        fields.insert(u"fog", QJsonObject{{"lit", cellsToJson(publication.fog->litAtFirst, side)},
                                          {"lamps", lamps}});
    }
    return fields;
}

Publication publicationFromJson(const QJsonValue& fields, int side, int digitCount)
{
    Publication publication{.source = fields[u"source"].toString().toStdString(),
                            .format = fields[u"format"].toString() == u"scl"
                                          ? Publication::Format::Scl
                                          : Publication::Format::FPuzzles,
                            .rules = fields[u"rules"].toString().toStdString(),
                            .message = fields[u"message"].toString().toStdString(),
                            .drawsAll = fields[u"draws_all"].toBool(),
                            .lacksPicture = fields[u"lacks_picture"].toBool()};
    for (const QJsonValue item : fields[u"drawings"].toArray())
        publication.drawings.push_back(elementFromJson(item));
    if (fields[u"solution"].isArray())
        publication.solution = solutionFromJson(fields[u"solution"].toArray(), side, digitCount);
    if (const QJsonValue stored = fields[u"fog"]; stored.isObject()) {
        Fog& fog = publication.fog.emplace(Fog{cellsFromJson(stored[u"lit"], side)});
        for (const QJsonValue lamp : stored[u"lamps"].toArray())
            fog.lamps.push_back({cellsFromJson(lamp[0], side), cellsFromJson(lamp[1], side)});
    }
    return publication;
}

} // namespace ninefold
