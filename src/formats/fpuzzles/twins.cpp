#include "formats/fpuzzles/twins.h"

#include "formats/strict/json.h"

#include <algorithm>
#include <set>

namespace ninefold::formats::fpuzzles {
namespace {

enum class Ends : std::uint8_t { Plain, Bulb, Circles, Diamonds };

struct TwinStyle {
    ClueKind kind;
    /// The script takes a drawing with this tag for its own, and SudokuPad tints indexers by it.
    const char* tag;
    const char* color;
    const char* legend = nullptr;
    /// As f-puzzles counts it, in half cells.
    double lineWidth = 0.15625;
    Ends ends = Ends::Plain;
    /// What stands around an outside number.
    const char* frame = nullptr;
};

constexpr const char* black = "#000000";

constexpr auto twinStyles = std::to_array<TwinStyle>({
    {ClueKind::Whispers, "German Whispers", "#67F067", "The whispers lines are green.", 0.1875},
    {ClueKind::Renban, "Renban", "#F067F0", "The renban lines are magenta.", 0.25},
    {ClueKind::RegionSumLine, "Region Sum Line", "#2ECBFF", "The region sum lines are sky blue."},
    {ClueKind::EntropicLine, "Entropic Line", "#FFCCAA", "The entropic lines are peach."},
    {ClueKind::ModularLine, "Modular Line", "#33BBBB", "The modular lines are teal."},
    {ClueKind::ZipperLine, "Zipper Line", "#CDB1EC", "The zipper lines are lilac."},
    {ClueKind::Nabner, "Nabner", "#C9C883", "The nabner lines are khaki.", 0.25},
    {ClueKind::SlowThermometer, "Slow Thermometer", "#6495ED", "The slow thermometers are blue.",
     0.3, Ends::Bulb},
    {ClueKind::DoubleArrow, "Double Arrow", "#C54B8B", "The double arrows are pink.", 0.15,
     Ends::Circles},
    {ClueKind::Lockout, "Lockout", "#6F8FDF", nullptr, 0.2, Ends::Diamonds},
    {ClueKind::RowIndexer, "Row Indexer", "#7CC77C", "The row indexers are the green cells."},
    {ClueKind::ColumnIndexer, "Column Indexer", "#C77C7C",
     "The column indexers are the red cells."},
    {.kind = ClueKind::XSum, .tag = "X Sum", .color = black, .frame = "◯"},
    {.kind = ClueKind::Skyscraper, .tag = "Skyscraper", .color = black, .frame = "▯"},
});

constexpr TwinStyle dutchWhispers{ClueKind::Whispers, "Dutch Whispers", "#FF9A00",
                                  "The orange lines are whispers lines.", 0.1875};

/// Null for a clue that SudokuPad draws by its key.
const TwinStyle* twinStyleOf(const Clue& clue, int side)
{
    if (clue.kind == dutchWhispers.kind && clue.value == usualValueOf(clue.kind, side).value() - 1)
        return &dutchWhispers;
    const auto style = std::ranges::find(twinStyles, clue.kind, &TwinStyle::kind);
    return style == twinStyles.end() ? nullptr : &*style;
}

class TwinWriter {
public:
    TwinWriter(Lists& lists, const TwinStyle& style) : m_lists(lists), m_style(style) {}

    void write(const Clue& clue, int side)
    {
        const QString number = QString::number(clue.value.value_or(0));
        if (shapeOf(clue.kind) == ClueShape::Outside) {
            addText({nameOfPlaceBefore(clue.cells)}, m_style.frame, 1.2);
            addText({nameOfPlaceBefore(clue.cells)}, number, 0.7);
        } else if (shapeOf(clue.kind) == ClueShape::Line) {
            addLine(clue.cells);
            if (clue.value != usualValueOf(clue.kind, side) && clue.cells.size() > 1)
                addText(namesOf({clue.cells[0], clue.cells[1]}), number, 0.45);
        } else {
            add("cage",
                {{"cells", namesOf(clue.cells)}, {"outlineC", m_style.color}, {"fontC", black}});
        }
    }

private:
    void addLine(const Cells& line)
    {
        add("line", {{"lines", QJsonArray{QJsonValue(namesOf(line))}},
                     {"outlineC", m_style.color},
                     {"width", m_style.lineWidth}});
        if (m_style.ends != Ends::Plain)
            addEnd(line.front());
        if (m_style.ends != Ends::Plain && m_style.ends != Ends::Bulb)
            addEnd(line.back());
    }

    void addEnd(Cell cell)
    {
        const bool isDiamond = m_style.ends == Ends::Diamonds;
        const double size = isDiamond ? 0.55 : 0.8;
        QJsonObject end{{"cells", namesOf({cell})},
                        {"baseC", m_style.ends == Ends::Bulb ? m_style.color : "#FFFFFF"},
                        {"outlineC", m_style.color},
                        {"width", size},
                        {"height", size}};
        if (isDiamond)
            end.insert(u"angle", 45);
        add(isDiamond ? "rectangle" : "circle", end);
    }

    /// It stands at the middle of its places.
    void addText(const QJsonArray& places, const QString& text, double size)
    {
        add("text", {{"cells", places}, {"value", text}, {"fontC", black}, {"size", size}});
    }

    void add(const char* list, QJsonObject drawing)
    {
        drawing.insert(u"fromConstraint", m_style.tag);
        m_lists[list].append(drawing);
    }

    Lists& m_lists;
    const TwinStyle& m_style;
};

using PlaceSet = std::set<std::optional<Place>>;

PlaceSet placesIn(const QJsonValue& names)
{
    PlaceSet places;
    for (const QJsonValue name : names.toArray())
        places.insert(placeNamed(name.toString()));
    return places;
}

bool isTaggedAsTwin(const QJsonValue& drawing)
{
    return isSet(drawing[u"fromConstraint"]) || isSet(drawing[u"isNewConstraint"])
           || isSet(drawing[u"isLLConstraint"]);
}

} // namespace

void addTwins(Lists& lists, const LayoutPlan& plan)
{
    for (const Clue& clue : plan.clues) {
        if (const TwinStyle* style = twinStyleOf(clue, plan.side))
            TwinWriter(lists, *style).write(clue, plan.side);
    }
}

QStringList legendOf(const LayoutPlan& plan)
{
    QStringList sentences;
    for (const Clue& clue : plan.clues) {
        if (const TwinStyle* style = twinStyleOf(clue, plan.side); style && style->legend)
            sentences << style->legend;
    }
    sentences.removeDuplicates();
    return sentences;
}

void addTwinOfPencilMarks(QJsonObject& cell)
{
    cell.insert(u"centerPencilMarks", cell.value(keyOf(ClueKind::PencilMarks).name));
}

bool hasTwinOfPencilMarks(const QJsonObject& cell)
{
    return cell[u"centerPencilMarks"] == cell[keyOf(ClueKind::PencilMarks).name];
}

/// A tag alone proves nothing: an editor that lacks the script keeps the twin and drops its key.
QJsonObject withoutTwins(QJsonObject puzzle, const LayoutPlan& plan)
{
    std::set<PlaceSet> lines;
    PlaceSet covered;
    for (const Clue& clue : plan.clues) {
        if (!twinStyleOf(clue, plan.side))
            continue;
        const bool isOutside = shapeOf(clue.kind) == ClueShape::Outside;
        const PlaceSet places =
            placesIn(isOutside ? QJsonArray{nameOfPlaceBefore(clue.cells)} : namesOf(clue.cells));
        covered.insert(places.begin(), places.end());
        if (shapeOf(clue.kind) == ClueShape::Line)
            lines.insert(places);
    }
    const auto isTwin = [&](const QJsonValue& drawing) {
        const QJsonArray paths = drawing[u"lines"].toArray();
        if (paths.isEmpty())
            return isTaggedAsTwin(drawing)
                   && std::ranges::includes(covered, placesIn(drawing[u"cells"]));
        return std::all_of(paths.begin(), paths.end(),
                           [&](const QJsonValue& path) { return lines.contains(placesIn(path)); });
    };
    for (const QStringView list : {u"line", u"circle", u"rectangle", u"text", u"cage"}) {
        QJsonArray others;
        for (const QJsonValue drawing : puzzle.value(list).toArray()) {
            if (!isTwin(drawing))
                others.append(drawing);
        }
        if (puzzle.value(list).isArray())
            puzzle.insert(list, others);
    }
    return puzzle;
}

} // namespace ninefold::formats::fpuzzles
