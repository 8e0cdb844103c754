#include "formats/scl/drawings.h"

#include "formats/puzzle.h"
#include "formats/scl/colors.h"
#include "formats/strict/json.h"

#include <QHash>

#include <algorithm>
#include <array>

namespace ninefold::formats::scl {
namespace {

using namespace drawn;

/// The unit of widths and font sizes, whatever `cellSize` says.
constexpr double pixel = 1 / drawn::Line::unitsOfCell;

Layer layerIn(const QJsonValue& item, Layer usual)
{
    static const QHash<QString, Layer> layers{{"background", Layer::Background},
                                              {"underlay", Layer::Underlay},
                                              {"cell-colors", Layer::CellColors},
                                              {"arrows", Layer::Lines},
                                              {"cages", Layer::Cages},
                                              {"cell-highlights", Layer::Highlights},
                                              {"cell-grids", Layer::Grid},
                                              {"cell-errors", Layer::Grid},
                                              {"overlay", Layer::Overlay}};
    return layers.value(item[u"target"].toString(), usual);
}

/// The first of the keys that the item has.
QJsonValue firstIn(const QJsonValue& item, std::initializer_list<QStringView> keys)
{
    const auto* key =
        std::ranges::find_if(keys, [&](QStringView each) { return isSet(item[each]); });
    return key == keys.end() ? QJsonValue() : item[*key];
}

double lengthIn(const QJsonValue& value, double otherwise = 0)
{
    return std::max(0., realIn(value, otherwise));
}

/// `part` is the opacity of the fill or the stroke alone.
Rgba paintIn(const QJsonValue& item, const QJsonValue& color, QStringView part)
{
    return faded(colorIn(color), realIn(item[u"opacity"], 1) * realIn(item[part], 1));
}

std::vector<double> dashesIn(const QJsonValue& value)
{
    // Finer dashes could not be seen, and would take long to paint.
    constexpr double shortest = 0.5;
    constexpr qsizetype most = 16;
    static const QRegularExpression separators(R"([\s,]+)");
    std::vector<double> dashes;
    for (const QString& word : textIn(value).split(separators, Qt::SkipEmptyParts).mid(0, most))
        dashes.push_back(std::max(shortest, realIn(word)) * pixel);
    if (std::ranges::all_of(dashes, [](double dash) { return dash <= shortest * pixel; }))
        dashes.clear();
    return dashes;
}

class DrawingReader {
public:
    DrawingReader(const Contents& contents, const Cutout& cutout)
        : m_cutout(cutout),
          m_ignoresAlpha(contents.text(u"source") == u"Sudoku Maker pre-version"
                         || (!contents.metadata.contains(u"source")
                             && contents.document[u"id"].toString().startsWith(u"sxsm_")))
    {
    }

    [[nodiscard]] std::vector<Element> take()
    {
        std::ranges::stable_sort(m_elements, {}, &Element::layer);
        return std::move(m_elements);
    }

    void addLine(const QJsonValue& item)
    {
        const double width = lengthIn(firstIn(item, {u"thickness", u"stroke-width"}), 1);
        const QString cap = item[u"stroke-linecap"].toString();
        drawn::Line line{.points = pointsIn(item[u"wayPoints"]),
                         .color =
                             paintIn(item, firstIn(item, {u"stroke", u"color"}), u"stroke-opacity"),
                         .width = (realIn(item[u"thickness"]) == 1 ? 2 : width) * pixel,
                         .fill = paintIn(item, item[u"fill"], u"fill-opacity"),
                         .fillsEvenOdd = item[u"fill-rule"].toString() == u"evenodd",
                         .dashes = dashesIn(item[u"stroke-dasharray"])};
        if (cap == u"butt" || cap == u"square")
            line.cap = cap == u"butt" ? drawn::Line::Cap::Flat : drawn::Line::Cap::Square;
        if (line.points.empty()) {
            line.path = safeText(item[u"d"].toString()).toStdString();
            line.points = {pointAt(0, 0)};
        }
        if (line.points.size() > 1 || !line.path.empty())
            m_elements.push_back({layerIn(item, Layer::Lines), std::move(line)});
    }

    void addArrow(const QJsonValue& item)
    {
        const double width = lengthIn(item[u"thickness"], 1) * pixel;
        const double wing = lengthIn(item[u"headLength"]);
        drawn::Line arrow{.points = pointsIn(item[u"wayPoints"]),
                          .color = paintIn(item, item[u"color"], u"stroke-opacity"),
                          .width = width,
                          .cap = drawn::Line::Cap::Flat,
                          .head =
                              ArrowHead{wing > 0 ? wing : 5 * width, realIn(item[u"headAngle"], 90),
                                        item[u"headStyle"].toString() == u"fill"}};
        if (arrow.points.size() > 1)
            m_elements.push_back({layerIn(item, Layer::Lines), std::move(arrow)});
    }

    /// A box may have a text in its middle.
    void addBox(const QJsonValue& item, Layer usual)
    {
        if (!item[u"center"].isArray())
            return;
        const Box box = boxIn(item);
        if (!box.fill.isClear() || !box.border.isClear())
            m_elements.push_back({layerIn(item, usual), box});
        if (const Label label = labelIn(item, box); !label.text.empty() && !label.color.isClear())
            m_elements.push_back({layerIn(item, usual), label});
    }

    void addCage(const QJsonValue& item)
    {
        using enum Area::Style;
        static const QHash<QString, std::pair<Area::Style, Rgba>> styles{
            {"killer", {Dashed, black}},
            {"box", {Bold, black}},
            {"windoku", {Shaded, {207, 207, 207, 51}}},
            {"extraregion", {Shaded, {178, 178, 178, 102}}},
            {"fpRowIndexer", {Framed, {124, 199, 124, 178}}},
            {"fpColumnIndexer", {Framed, {199, 124, 124, 178}}},
            {"fpBoxIndexer", {Framed, {124, 124, 199, 178}}}};
        const QString type = item[u"type"].toString();
        const QString name = item[u"style"].toString(
            type == u"rowcol" || type == u"disjoint" ? QString() : QStringLiteral("killer"));
        const auto [style, color] = styles.value(name, {Bare, black});
        Area area{.places = offsetsOf(placesIn(item[u"cells"])),
                  .style = item[u"hidden"].toBool() ? Hidden : style,
                  .color = style == Shaded ? color : colorIn(item[u"outlineC"], color),
                  .label = safeText(textIn(item[u"value"])).simplified().toStdString(),
                  .labelColor = colorIn(item[u"fontC"], black),
                  .isDistinct = item[u"unique"].toBool()};
        if (!area.places.empty())
            m_elements.push_back({style == Bold ? Layer::Grid : Layer::Cages, std::move(area)});
    }

    void addRegion(const Places& region)
    {
        m_elements.push_back({Layer::Grid, Area{offsetsOf(region), Area::Style::Bold}});
    }

    /// SudokuPad shows a file's notes as the setter's, which the player cannot take off.
    void addNotes(const QJsonValue& cell, Place place)
    {
        constexpr std::array<Point, 9> corners{{{0.17, 0.19},
                                                {0.83, 0.19},
                                                {0.17, 0.83},
                                                {0.83, 0.83},
                                                {0.5, 0.19},
                                                {0.5, 0.83},
                                                {0.17, 0.5},
                                                {0.83, 0.5},
                                                {0.5, 0.5}}};
        const auto add = [&](const QString& text, Point within, double size) {
            const Point point = pointAt(place.rows + within.y, place.columns + within.x);
            m_elements.push_back(
                {Layer::Overlay, Label{safeText(text).toStdString(), point, size}});
        };
        if (const QString middle = cell[u"centremarks"].toVariant().toStringList().join(QString());
            !middle.isEmpty())
            add(middle, corners.back(), std::min(0.28, 1.4 / static_cast<double>(middle.size())));
        const QStringList marks = cell[u"pencilMarks"].toVariant().toStringList();
        for (std::size_t index = 0; const QString& mark : marks.mid(0, corners.size()))
            add(mark, corners[index++], 0.25);
    }

private:
    [[nodiscard]] Point pointAt(double row, double column) const
    {
        return {column - m_cutout.origin.columns, row - m_cutout.origin.rows};
    }

    [[nodiscard]] std::vector<Point> pointsIn(const QJsonValue& list) const
    {
        std::vector<Point> points;
        for (const QJsonValue point : list.toArray()) {
            if (point.isArray())
                points.push_back(pointAt(realIn(point[0]), realIn(point[1])));
        }
        return points;
    }

    [[nodiscard]] std::vector<Offset> offsetsOf(const Places& places) const
    {
        std::vector<Offset> offsets;
        for (const Place place : places)
            offsets.push_back(m_cutout.offsetOf(place));
        return offsets;
    }

    /// SudokuPad draws a box at half strength, unless its fill is one of three or has an alpha.
    [[nodiscard]] double strengthOf(const QString& fill) const
    {
        static const QRegularExpression opaque("^(?:|none|#000000|#FFFFFF|#CFCFCF)$");
        static const QRegularExpression withAlpha(R"(^\s*(?:#.{4}|#.{8}|transparent)\s*$)");
        return fill.contains(opaque) || (fill.contains(withAlpha) && !m_ignoresAlpha) ? 1 : 0.5;
    }

    [[nodiscard]] Box boxIn(const QJsonValue& item) const
    {
        const QJsonValue fill = item[u"backgroundColor"];
        const QJsonValue border =
            item[u"borderColor"] == fill ? QJsonValue() : item[u"borderColor"];
        const double strength = strengthOf(fill.toString());
        Box box{.center = pointAt(realIn(item[u"center"][0]), realIn(item[u"center"][1])),
                .width = lengthIn(item[u"width"]),
                .height = lengthIn(item[u"height"]),
                .angle = realIn(item[u"angle"]),
                .fill = faded(paintIn(item, fill, u"fill-opacity"), strength),
                .border = faded(paintIn(item, border, u"stroke-opacity"), strength)};
        if (!box.border.isClear()) {
            const double width = lengthIn(firstIn(item, {u"borderSize", u"thickness"}));
            box.borderWidth = (width > 0 ? width : 2) * pixel;
        }
        const double roundest = std::min(box.width, box.height) / 2;
        if (item[u"rounded"].toVariant().toBool())
            box.cornerRadius =
                std::min(roundest, lengthIn(item[u"roundedRadius"], roundest / pixel) * pixel);
        return box;
    }

    [[nodiscard]] static Label labelIn(const QJsonValue& item, const Box& box)
    {
        // A number in a dot is smaller than other text that states no size.
        const double usualSize = box.cornerRadius > 0 && box.width < 0.4 ? 13 : 16;
        const QString anchor = firstIn(item, {u"textAnchor", u"text-anchor"}).toString();
        const QString text = safeText(textIn(item[u"text"]));
        Label label{.text = text.trimmed().isEmpty() ? std::string() : text.toStdString(),
                    .place = box.center,
                    .size = (lengthIn(item[u"fontSize"], usualSize - 4) + 4) * pixel,
                    .color = faded(colorIn(firstIn(item, {u"textColor", u"color", u"fill"}), black),
                                   realIn(item[u"opacity"], 1)),
                    .halo = isSet(item[u"textColor"]) ? Rgba() : colorIn(item[u"textStroke"]),
                    .angle = box.angle};
        if (anchor == u"start" || anchor == u"end")
            label.anchor = anchor == u"start" ? Label::Anchor::Start : Label::Anchor::End;
        return label;
    }

    Cutout m_cutout;
    /// Early versions of Sudoku Maker expect a fill to be faded even if it has an alpha.
    bool m_ignoresAlpha;
    std::vector<Element> m_elements;
};

} // namespace

std::vector<Element> drawingsOf(const Contents& contents, const Cutout& cutout)
{
    const QJsonObject& document = contents.document;
    DrawingReader reader(contents, cutout);
    for (const QJsonValue arrow : document[u"arrows"].toArray())
        reader.addArrow(arrow);
    for (const QJsonValue line : document[u"lines"].toArray())
        reader.addLine(line);
    for (const QJsonValue box : document[u"underlays"].toArray())
        reader.addBox(box, Layer::Underlay);
    for (const QJsonValue box : document[u"overlays"].toArray())
        reader.addBox(box, Layer::Overlay);
    for (const QJsonValue cage : document[u"cages"].toArray())
        reader.addCage(cage);
    for (const Places& region : contents.regions)
        reader.addRegion(region);
    for (const Place place : contents.whole.places()) {
        if (!contents.givens.contains(place))
            reader.addNotes(document[u"cells"][place.rows][place.columns], place);
    }
    return reader.take();
}

Element drawingOfGiven(const QString& symbol, Offset place)
{
    const double size = std::min(0.62, 1.4 / static_cast<double>(symbol.size()));
    return {Layer::Overlay,
            Label{safeText(symbol).toStdString(), {place.columns + 0.5, place.rows + 0.5}, size}};
}

} // namespace ninefold::formats::scl
