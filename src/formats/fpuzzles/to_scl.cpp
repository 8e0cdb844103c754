#include "formats/fpuzzles/to_scl.h"

#include "formats/fpuzzles/clue_reader.h"
#include "formats/fpuzzles/keys.h"
#include "formats/scl/contents.h"
#include "formats/stages/cells.h"
#include "formats/strict/json.h"

#include <QLineF>
#include <QRectF>

#include <algorithm>
#include <numeric>

namespace ninefold::formats::fpuzzles {
namespace {

using Points = QList<QPointF>;

constexpr const char* clueGray = "#CFCFCF";
constexpr const char* arrowGray = "#A1A1A1";
constexpr const char* blackInk = "#000000";
constexpr const char* whiteFill = "#FFFFFF";

/// A drawing may lie between cells, or outside the board.
Points middlesOf(const QJsonValue& names)
{
    static const QRegularExpression name(R"(^R(-?\d{1,2}(?:\.\d*)?)C(-?\d{1,2}(?:\.\d*)?)$)",
                                         anyCase);
    Points points;
    for (const QJsonValue each : names.isString() ? QJsonArray{names} : names.toArray()) {
        if (const auto match = name.match(each.toString()); match.hasMatch())
            points << QPointF(match.captured(2).toDouble() - 0.5,
                              match.captured(1).toDouble() - 0.5);
    }
    return points;
}

Points middlesOfEntry(const QJsonValue& entry)
{
    return middlesOf(isSet(entry[u"cell"]) ? entry[u"cell"] : entry[u"cells"]);
}

QJsonArray toJson(QPointF point)
{
    return {point.y(), point.x()};
}

QJsonArray toJson(const Points& points)
{
    QJsonArray list;
    for (const QPointF point : points)
        list.append(toJson(point));
    return list;
}

/// The line, begun at the edge of a circle around its first point.
Points outOfCircle(Points line)
{
    if (line.size() > 1 && line[0] != line[1])
        line[0] = QLineF(line[0], line[1]).unitVector().pointAt(0.4);
    return line;
}

QJsonObject boxOf(double size, const QJsonValue& fill, const QJsonValue& border, bool isRound)
{
    return {{"width", size},
            {"height", size},
            {"backgroundColor", fill},
            {"borderColor", border},
            {"rounded", isRound}};
}

QJsonObject joined(QJsonObject object, const QJsonObject& more)
{
    for (const QString& key : more.keys())
        object.insert(key, more[key]);
    return object;
}

class SclWriter {
public:
    explicit SclWriter(const QJsonObject& puzzle)
        : m_puzzle(puzzle), m_side(static_cast<int>(puzzle[u"grid"].toArray().size()))
    {
    }

    /// In the order in which SudokuPad lays them over one another.
    [[nodiscard]] QJsonObject written()
    {
        addOutsideClues();
        addMarkedCells();
        addGrid();
        addLines();
        addCages();
        addArrows();
        addSigns();
        addFreeDrawings();
        addExtrema(u"minimum", -1);
        addExtrema(u"maximum", 1);

        QJsonObject scl{{"metadata", metadata()}};
        for (const auto& [name, list] : m_lists.asKeyValueRange())
            scl.insert(name, list);
        if (m_puzzle[u"triggereffect"].isArray())
            scl.insert(u"triggereffect", m_puzzle[u"triggereffect"]);
        return scl;
    }

private:
    [[nodiscard]] QJsonArray entries(QStringView key) const { return m_puzzle[key].toArray(); }

    [[nodiscard]] QList<Points> linesOf(QStringView key) const
    {
        QList<Points> lines;
        for (const QJsonValue entry : entries(key)) {
            for (const QJsonValue line : entry[u"lines"].toArray())
                lines << middlesOf(line);
        }
        lines.removeAll(Points());
        return lines;
    }

    void addLine(const Points& points, const QJsonValue& color, double thickness)
    {
        m_lists["lines"].append(
            QJsonObject{{"wayPoints", toJson(points)}, {"color", color}, {"thickness", thickness}});
    }

    /// It stands at the middle of the points.
    void addBox(const char* layer, const Points& points, QJsonObject box)
    {
        if (points.isEmpty())
            return;
        box.insert(u"center", toJson(std::accumulate(points.begin(), points.end(), QPointF())
                                     / static_cast<qreal>(points.size())));
        m_lists[layer].append(box);
    }

    void addText(const QJsonValue& entry, const QJsonValue& text, int size)
    {
        addBox(
            "overlays", middlesOfEntry(entry),
            joined(boxOf(0.25, whiteFill, whiteFill, false), {{"text", text}, {"fontSize", size}}));
    }

    void addOutsideClues()
    {
        for (const QJsonValue entry : entries(u"sandwichsum"))
            addText(entry, entry[u"value"], 28);
        for (const QJsonValue entry : entries(u"littlekillersum")) {
            const QString direction = entry[u"direction"].toString().toUpper();
            const QPointF step(direction.contains(u'L') ? -1 : 1,
                               direction.contains(u'U') ? -1 : 1);
            for (const QPointF place : middlesOf(entry[u"cell"]))
                m_lists["arrows"].append(
                    QJsonObject{{"wayPoints", toJson({place + 0.28 * step, place + 0.48 * step})},
                                {"color", blackInk},
                                {"thickness", 2}});
            addText(entry, entry[u"value"], 24);
        }
    }

    void addMarkedCells()
    {
        for (const QStringView key : {u"odd", u"even"}) {
            for (const QJsonValue entry : entries(key))
                addBox("underlays", middlesOfEntry(entry), boxOf(0.7, clueGray, {}, key == u"odd"));
        }
        for (const QJsonValue entry : entries(u"clone")) {
            for (const QPointF cell : middlesOf(entry[u"cells"]) + middlesOf(entry[u"cloneCells"]))
                addBox("underlays", {cell}, boxOf(1, clueGray, {}, false));
        }
    }

    void addGrid()
    {
        // Early puzzles number their colors.
        static const QStringList colors{"#a8a8a8a8", "#000",    "#ffa0a0", "#ffdf61",
                                        "#feffaf",   "#b0ffb0", "#61d060", "#d0d0ff",
                                        "#8180f0",   "#ff08ff", "#ffd0d0"};
        QMap<int, QJsonArray> regions;
        for (int row = 0; row < m_side; ++row) {
            QJsonArray cells;
            for (int column = 0; column < m_side; ++column) {
                const QJsonObject cell = m_puzzle[u"grid"][row][column].toObject();
                cells.append(QJsonObject{{"value", isGiven(cell) ? cell[u"value"] : QJsonValue()},
                                         {"pencilMarks", cell[u"cornerPencilMarks"]},
                                         {"centremarks", isSet(cell[u"givenPencilMarks"])
                                                             ? cell[u"givenPencilMarks"]
                                                             : cell[u"centerPencilMarks"]}});
                regions[regionIn(cell, Cell::at(row, column), m_side)].append(
                    QJsonArray{row, column});
                const QJsonValue color = isSet(cell[u"c"]) ? cell[u"c"] : cell[u"cArray"][0];
                if (isSet(color))
                    addBox("underlays", {QPointF(column + 0.5, row + 0.5)},
                           boxOf(1, colors.value(numberIn(color, -1), textIn(color)), {}, false));
            }
            m_lists["cells"].append(cells);
        }
        regions.remove(-1);
        for (const QJsonArray& region : std::as_const(regions))
            m_lists["regions"].append(region);
    }

    void addLines()
    {
        const auto end = static_cast<qreal>(m_side);
        if (m_puzzle[u"diagonal-"].toVariant().toBool())
            addLine({{0, 0}, {end, end}}, "#34BBE6", 2);
        if (m_puzzle[u"diagonal+"].toVariant().toBool())
            addLine({{0, end}, {end, 0}}, "#34BBE6", 2);
        for (const Points& line : linesOf(u"thermometer")) {
            addBox("underlays", {line.front()}, boxOf(0.85, clueGray, {}, true));
            addLine(line, clueGray, 21);
        }
        for (Points line : linesOf(u"betweenline")) {
            for (int turns = 0; turns < 2; ++turns) {
                addBox("overlays", {line.front()}, boxOf(0.8, whiteFill, arrowGray, true));
                line = outOfCircle(line);
                std::ranges::reverse(line);
            }
            addLine(line, arrowGray, 2);
        }
        for (const Points& line : linesOf(u"palindrome"))
            addLine(line, clueGray, 16);
    }

    void addCage(const QJsonValue& entry, const QJsonObject& more)
    {
        QJsonObject cage = joined(entry.toObject(), more);
        cage.insert(u"cells", toJson(middlesOf(entry[u"cells"])));
        m_lists["cages"].append(cage);
    }

    void addLights(const QJsonValue& names, int reach)
    {
        QJsonArray& lit = m_lists["foglight"];
        for (const QPointF middle : middlesOf(names)) {
            for (int row = -reach; row <= reach; ++row) {
                for (int column = -reach; column <= reach; ++column)
                    lit.append(toJson(middle + QPointF(column, row)));
            }
        }
    }

    void addCages()
    {
        for (const QJsonValue entry : entries(u"killercage"))
            addCage(entry, {{"unique", true}});
        for (const QJsonValue entry : entries(u"extraregion"))
            addCage(entry, {{"unique", true}, {"style", "extraregion"}});
        for (const QJsonValue entry : entries(u"cage")) {
            const QString tag = entry[u"fromConstraint"].toString().remove(u' ');
            if (entry[u"value"].toString() == u"FOW")
                addLights(entry[u"cells"], 1);
            else
                addCage(entry, tag.endsWith(u"Indexer") ? QJsonObject{{"style", "fp" + tag}}
                                                        : QJsonObject());
        }
        if (isSet(m_puzzle[u"fogofwar"]))
            addLights(m_puzzle[u"fogofwar"], 1);
        if (isSet(m_puzzle[u"foglight"]))
            addLights(m_puzzle[u"foglight"], 0);
    }

    void addArrows()
    {
        constexpr double bulbWidth = 0.83;
        for (const Points& line : linesOf(u"arrow"))
            m_lists["arrows"].append(QJsonObject{{"wayPoints", toJson(outOfCircle(line))},
                                                 {"color", arrowGray},
                                                 {"thickness", 4},
                                                 {"headLength", 0.3},
                                                 // A thick line would hide it.
                                                 {"target", "cages"}});
        for (const QJsonValue entry : entries(u"arrow")) {
            const Points bulb = middlesOf(entry[u"cells"]);
            const scl::Cutout span = scl::Cutout::around(scl::placesIn(toJson(bulb)));
            if (span.rows > 1 && span.columns > 1) {
                addLine(bulb, arrowGray, bulbWidth * drawn::Line::unitsOfCell);
                addLine(bulb, whiteFill, bulbWidth * drawn::Line::unitsOfCell - 8);
                continue;
            }
            addBox("overlays", bulb,
                   joined(boxOf(0, whiteFill, arrowGray, true),
                          {{"width", span.columns - 1 + bulbWidth},
                           {"height", span.rows - 1 + bulbWidth},
                           {"borderSize", 4}}));
        }
    }

    void addSigns()
    {
        for (const QJsonValue entry : entries(u"xv"))
            addText(entry, entry[u"value"], 21);
        for (const QStringView key : {u"difference", u"ratio"}) {
            const bool isBlack = key == u"ratio";
            for (const QJsonValue entry : entries(key))
                addBox(
                    "overlays", middlesOfEntry(entry),
                    joined(boxOf(0.3, isBlack ? blackInk : whiteFill, blackInk, true),
                           {{"text", entry[u"value"]}, {"color", isBlack ? whiteFill : blackInk}}));
        }
        for (const QJsonValue entry : entries(u"quadruple")) {
            const QStringList digits = entry[u"values"].toVariant().toStringList();
            const QString text = digits.mid(0, 2).join(u' ') + u'\n' + digits.mid(2).join(u' ');
            addBox("overlays", middlesOfEntry(entry),
                   joined(boxOf(0.7, whiteFill, blackInk, true),
                          {{"text", text.trimmed()}, {"fontSize", 14}}));
        }
    }

    void addFreeDrawings()
    {
        constexpr double halfCell = drawn::Line::unitsOfCell / 2;
        for (const QStringView key : {u"rectangle", u"circle"}) {
            for (const QJsonValue entry : entries(key))
                addBox("overlays", middlesOfEntry(entry),
                       joined(boxOf(0, entry[u"baseC"], entry[u"outlineC"], key == u"circle"),
                              {{"width", entry[u"width"]},
                               {"height", entry[u"height"]},
                               {"borderSize", 1.5},
                               {"angle", entry[u"angle"]},
                               {"text", entry[u"value"]},
                               {"textColor", entry[u"fontC"]}}));
        }
        for (const QJsonValue entry : entries(u"text")) {
            const bool isWhite = entry[u"fontC"].toString().toUpper() == whiteFill;
            addBox("overlays", middlesOfEntry(entry),
                   {{"text", entry[u"value"]},
                    {"color", entry[u"fontC"]},
                    {"textStroke", isWhite ? blackInk : whiteFill},
                    {"fontSize", halfCell * scl::realIn(entry[u"size"], 1)},
                    {"angle", entry[u"angle"]}});
        }
        for (const QJsonValue entry : entries(u"line")) {
            for (const QJsonValue line : entry[u"lines"].toArray())
                addLine(middlesOf(line), entry[u"outlineC"],
                        halfCell * scl::realIn(entry[u"width"]));
        }
    }

    /// Chevrons point out of a maximum, and into a minimum.
    void addExtrema(QStringView key, qreal outwards)
    {
        Points cells;
        for (const QJsonValue entry : entries(key))
            cells += middlesOfEntry(entry);
        cells = cells.mid(0, Cell::capacity);
        for (const QPointF cell : std::as_const(cells)) {
            addBox("underlays", {cell}, boxOf(1, "#CCCCCC", {}, false));
            for (const QPointF step : {QPointF(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                const QPointF wings = cell + (0.41 - 0.03 * outwards) * step;
                const QPointF across = 0.1 * step.transposed();
                if (QRectF(0, 0, m_side, m_side).contains(cell + step)
                    && !cells.contains(cell + step))
                    addLine({wings + across, wings + 0.06 * outwards * step, wings - across},
                            blackInk, 1.5);
            }
        }
    }

    [[nodiscard]] QJsonObject metadata() const
    {
        const QString text = m_puzzle[u"solution"].toString();
        return {{"title", m_puzzle[u"title"]},
                {"author", m_puzzle[u"author"]},
                {"rules", m_puzzle[u"ruleset"]},
                {"msgcorrect", m_puzzle[u"successMessage"]},
                {"bgimage", m_puzzle[u"bgimage"]},
                {"norowcol", m_puzzle[u"norowcol"]},
                {"solution", text.contains(u',') ? QJsonArray::fromStringList(text.split(u','))
                                                 : m_puzzle[u"solution"]}};
    }

    const QJsonObject& m_puzzle;
    int m_side;
    Lists m_lists;
};

} // namespace

QJsonObject toScl(const QJsonObject& puzzle)
{
    return SclWriter(puzzle).written();
}

} // namespace ninefold::formats::fpuzzles
