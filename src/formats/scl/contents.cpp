#include "formats/scl/contents.h"

#include "formats/stages/cells.h"
#include "formats/strict/json.h"

#include <QtMath>

#include <algorithm>
#include <cmath>

namespace ninefold::formats::scl {
namespace {

/// Further from the board than anything that is meant to be seen.
constexpr int farthestPlace = 4 * largestSide;

void addRanges(Places& places, const QString& names)
{
    static const QRegularExpression range(R"(r(\d\d?)c(\d\d?)(?:-r(\d\d?)c(\d\d?))?)", anyCase);
    for (const QRegularExpressionMatch& match : range.globalMatch(names)) {
        const auto placeAt = [&](int group) {
            const auto line = [&](int of) {
                return std::min(match.captured(of).toInt(), largestSide + 2) - 1;
            };
            return Place{line(group), line(group + 1)};
        };
        places.merge(Cutout::around({placeAt(1), placeAt(match.hasCaptured(3) ? 3 : 1)}).places());
    }
}

Places blockAround(Place center)
{
    return Cutout{{center.rows - 1, center.columns - 1}, 3, 3}.places();
}

/// Moves what only stands among the cages to where it belongs.
void sortOutCages(Contents& contents)
{
    static const QRegularExpression field(R"((?s)^([^:\n]+):\s*(.+))");
    static const QRegularExpression light("^foglight(?:$|:)", anyCase);
    QJsonArray cages;
    QStringList rules;
    for (const QJsonValue cage : contents.document.value(u"cages").toArray()) {
        const QString label = textIn(cage[u"value"]);
        const auto match = field.match(label);
        if (label.contains(light)) {
            Places lit = contents.litAtFirst.value_or(Places());
            lit.merge(placesIn(cage[u"cells"]));
            lit.merge(placesIn(label));
            contents.litAtFirst = std::move(lit);
        } else if (isSet(cage[u"cells"])) {
            cages.append(cage);
        } else if (match.captured(1) == u"rules") {
            rules << match.captured(2);
        } else if (match.hasMatch()) {
            contents.metadata.insert(match.captured(1), match.captured(2));
        }
    }
    contents.document.insert(u"cages", cages);
    contents.metadata.insert(u"rules", rules.join(u'\n'));
}

/// SudokuPad has a character for each cell. A list is what f-puzzles has, whose digits go past 9.
std::map<Place, QString> solutionIn(const QJsonValue& stored, const Cutout& whole)
{
    const QStringList symbols = stored.isArray()
                                    ? stored.toVariant().toStringList()
                                    : textIn(stored).trimmed().split(QString(), Qt::SkipEmptyParts);
    std::map<Place, QString> solution;
    if (symbols.size() != qsizetype{whole.rows} * whole.columns)
        return solution;
    for (int number = 0; const QString& symbol : symbols) {
        if (symbol != u"?")
            solution[{number / whole.columns, number % whole.columns}] = symbol;
        ++number;
    }
    return solution;
}

} // namespace

Cutout Cutout::around(const Places& places)
{
    if (places.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(places, {}, &Place::columns);
    const int top = places.begin()->rows;
    return {{top, left.columns}, places.rbegin()->rows - top + 1, right.columns - left.columns + 1};
}

bool Cutout::contains(Place place) const
{
    const Offset offset = offsetOf(place);
    return offset.rows >= 0 && offset.rows < rows && offset.columns >= 0
           && offset.columns < columns;
}

CellSet Cutout::cellsOf(const Places& places) const
{
    CellSet cells;
    for (const Place place : places) {
        if (contains(place))
            cells.insert(Cell::at(offsetOf(place).rows, offsetOf(place).columns));
    }
    return cells;
}

Places Cutout::places() const
{
    Places all;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column)
            all.insert({origin.rows + row, origin.columns + column});
    }
    return all;
}

Contents::Contents(const QJsonObject& file) : document(file)
{
    if (file[u"foglight"].isArray() || file[u"triggereffect"].isArray())
        litAtFirst = placesIn(file[u"foglight"]);
    sortOutCages(*this);
    for (const QStringView name : {u"metaData", u"metadata"}) {
        const QJsonObject fields = file[name].toObject();
        for (const QString& key : fields.keys())
            metadata.insert(key, fields[key]);
    }
    for (const QJsonValue row : file[u"cells"].toArray()) {
        int column = 0;
        for (const QJsonValue cell : row.toArray()) {
            if (const QString symbol = textIn(cell[u"value"]).trimmed(); !symbol.isEmpty())
                givens[{whole.rows, column}] = symbol;
            ++column;
        }
        whole.columns = std::max(whole.columns, column);
        ++whole.rows;
    }
    for (const QJsonValue region : file[u"regions"].toArray()) {
        Places places = placesIn(region);
        std::erase_if(places, [this](Place place) { return !whole.contains(place); });
        if (!places.empty())
            regions.push_back(std::move(places));
    }
    solution = solutionIn(metadata.value(u"solution"), whole);
}

QString Contents::text(QStringView key) const
{
    static const QRegularExpression filler("^(?:Untitled$|Unknown$|No rules provided)");
    const QJsonValue value = metadata[key];
    QString words = value.isArray() ? value.toVariant().toStringList().join(u'\n') : textIn(value);
    // Some editors write a line break as these two characters.
    return words.contains(filler) ? QString() : words.replace("\\n", "\n").trimmed();
}

bool Contents::says(QStringView key) const
{
    return metadata[key].toVariant().toBool();
}

std::optional<Fog> Contents::fogIn(const Cutout& cutout) const
{
    if (!litAtFirst)
        return std::nullopt;
    Fog fog{cutout.cellsOf(*litAtFirst)};
    for (const QJsonValue rule : document[u"triggereffect"].toArray()) {
        const CellSet triggers = cutout.cellsOf(placesIn(rule[u"trigger"][u"cell"]));
        if (rule[u"effect"][u"type"].toString() == u"foglight")
            fog.lamps.push_back({triggers, cutout.cellsOf(placesIn(rule[u"effect"][u"cells"]))});
    }
    if (document[u"triggereffect"].isArray())
        return fog;
    // A given that the player has worked out under the fog lights only itself.
    for (const Place place : cutout.places())
        fog.lamps.push_back(
            {cutout.cellsOf({place}),
             cutout.cellsOf(givens.contains(place) ? Places{place} : blockAround(place))});
    return fog;
}

Places placesIn(const QJsonValue& value)
{
    Places places;
    addRanges(places, value.toString().remove(u' '));
    for (const QJsonValue item : value.toArray()) {
        const double row = realIn(item[0], farthestPlace);
        const double column = realIn(item[1], farthestPlace);
        if (std::max(std::abs(row), std::abs(column)) < farthestPlace)
            places.insert({qFloor(row), qFloor(column)});
        addRanges(places, item.toString());
    }
    return places;
}

double realIn(const QJsonValue& value, double otherwise)
{
    constexpr double largest = 2000;
    bool isNumber = value.isDouble();
    const double number =
        isNumber ? value.toDouble() : value.toString().remove("px").toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::clamp(number, -largest, largest) : otherwise;
}

} // namespace ninefold::formats::scl
