#include "formats/fpuzzles/keys.h"

#include "core/ray.h"
#include "formats/strict/json.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold::formats::fpuzzles {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array<Key, allClueKinds.size()> allKeys{{
    {ClueKind::Cage, "killercage"_L1},
    {ClueKind::FallingDiagonal, "diagonal-"_L1},
    {ClueKind::RisingDiagonal, "diagonal+"_L1},
    {ClueKind::Windows, {}, Home::ExtraRegions},
    {ClueKind::DisjointGroups, "disjointgroups"_L1},
    {ClueKind::ExtraRegion, "extraregion"_L1},
    {ClueKind::AntiKnight, "antiknight"_L1},
    {ClueKind::AntiKing, "antiking"_L1},
    {ClueKind::Thermometer, "thermometer"_L1},
    {ClueKind::SlowThermometer, "slowthermometer"_L1},
    {ClueKind::Arrow, "arrow"_L1},
    {ClueKind::DoubleArrow, "doublearrow"_L1},
    {ClueKind::WhiteDot, "difference"_L1},
    {ClueKind::BlackDot, "ratio"_L1},
    {ClueKind::NonConsecutive, "nonconsecutive"_L1},
    {ClueKind::NegativeRatio, "ratio"_L1, Home::Negative},
    {ClueKind::Xv, "xv"_L1},
    {ClueKind::NegativeXv, "xv"_L1, Home::Negative},
    {ClueKind::Whispers, "whispers"_L1},
    {ClueKind::Renban, "renban"_L1},
    {ClueKind::Sandwich, "sandwichsum"_L1},
    {ClueKind::Odd, "odd"_L1},
    {ClueKind::Even, "even"_L1},
    {ClueKind::PencilMarks, "givenPencilMarks"_L1, Home::Cell},
    {ClueKind::Minimum, "minimum"_L1},
    {ClueKind::Maximum, "maximum"_L1},
    {ClueKind::Palindrome, "palindrome"_L1},
    {ClueKind::Clone, "clone"_L1},
    {ClueKind::BetweenLine, "betweenline"_L1},
    {ClueKind::Lockout, "lockout"_L1},
    {ClueKind::Quadruple, "quadruple"_L1},
    {ClueKind::LittleKiller, "littlekillersum"_L1},
    {ClueKind::RegionSumLine, "regionsumline"_L1},
    {ClueKind::EntropicLine, "entropicline"_L1},
    {ClueKind::ModularLine, "modularline"_L1},
    {ClueKind::ZipperLine, "zipperline"_L1},
    {ClueKind::XSum, "xsum"_L1},
    {ClueKind::Skyscraper, "skyscraper"_L1},
    {ClueKind::RowIndexer, "rowindexer"_L1},
    {ClueKind::ColumnIndexer, "columnindexer"_L1},
    {ClueKind::Nabner, "nabner"_L1},
}};

static_assert(std::ranges::equal(allKeys, allClueKinds, {}, &Key::kind));

} // namespace

const Key& keyOf(ClueKind kind)
{
    return allKeys[static_cast<std::size_t>(kind)];
}

bool isKey(const QString& name, Home home)
{
    return std::ranges::any_of(
        allKeys, [&](const Key& key) { return key.home == home && key.name == name; });
}

bool isKeyOfOtherRule(const QString& name)
{
    static const QRegularExpression names("^(?:norowcol|numberedroom|boxindexer)$",
                                          QRegularExpression::CaseInsensitiveOption);
    return name.contains(names);
}

std::optional<Place> placeNamed(const QString& name)
{
    static const QRegularExpression form(R"(^[Rr]([0-9]{1,2})[Cc]([0-9]{1,2})$)");
    const QRegularExpressionMatch match = form.match(name);
    if (!match.hasMatch())
        return std::nullopt;
    return Place{match.captured(1).toInt() - 1, match.captured(2).toInt() - 1};
}

QString nameOf(Place place)
{
    return QString::asprintf("R%dC%d", place.rows + 1, place.columns + 1);
}

QJsonArray namesOf(const Cells& cells)
{
    QJsonArray names;
    for (const Cell cell : cells)
        names.append(nameOf(placeOf(cell)));
    return names;
}

QString nameOfPlaceBefore(const Cells& ray)
{
    const Offset step = stepAlong(ray);
    return nameOf({ray[0].row() - step.rows, ray[0].column() - step.columns});
}

QString nameOfDirection(Offset step)
{
    return QString(step.rows < 0 ? u'U' : u'D') + (step.columns < 0 ? u'L' : u'R');
}

QJsonObject withCellsChanged(QJsonObject puzzle,
                             const std::function<void(QJsonObject&, Cell)>& change)
{
    QJsonArray rows;
    for (const QJsonValue row : puzzle.value(u"grid").toArray()) {
        QJsonArray cells;
        for (const QJsonValue item : row.toArray()) {
            QJsonObject cell = item.toObject();
            change(cell, Cell::at(static_cast<int>(rows.size()), static_cast<int>(cells.size())));
            cells.append(cell);
        }
        rows.append(cells);
    }
    puzzle.insert(u"grid", rows);
    return puzzle;
}

int usualRegionOf(Cell cell, int side)
{
    const BoxShape box = usualBoxShape(side).value_or(BoxShape{side, 1});
    return cell.row() / box.height * box.height + cell.column() / box.width;
}

int regionIn(const QJsonObject& object, Cell cell, int side)
{
    return object.contains(u"region") ? numberIn(object[u"region"], -1) : usualRegionOf(cell, side);
}

} // namespace ninefold::formats::fpuzzles
