#include "storage/layout_text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace ninefold {
namespace {

bool isSide(int side)
{
    return side >= smallestSide && side <= largestSide;
}

QJsonObject toJson(const Layout& layout)
{
    const LayoutPlan& plan = layout.plan();
    QJsonArray regions;
    for (const CellSet region : plan.regions)
        regions.append(cellsToJson(region, plan.side));
    QJsonObject fields{{"side", plan.side},
                       {"regions", regions},
                       {"falling_diagonal", plan.has(ClueKind::FallingDiagonal)},
                       {"rising_diagonal", plan.has(ClueKind::RisingDiagonal)},
                       {"windows", plan.has(ClueKind::Windows)},
                       {"cages", cagesToJson(plan.cages(), plan.side)}};
    if (plan.symbols == Symbols::FromZero)
        fields.insert(u"from_zero", true);
    return fields;
}

} // namespace

Cell cellFromJson(const QJsonValue& number, const Layout& layout)
{
    return layout.cellAt(std::clamp(number.toInt(), 0, layout.cellCount() - 1));
}

QJsonArray cellsToJson(CellSet cells, int side)
{
    QJsonArray numbers;
    for (const Cell cell : cells)
        numbers.append(cell.row() * side + cell.column());
    return numbers;
}

CellSet cellsFromJson(const QJsonValue& numbers, int side)
{
    CellSet cells;
    for (const auto& item : numbers.toArray()) {
        if (const int number = item.toInt(-1); number >= 0 && number < side * side)
            cells.insert(Cell::at(number / side, number % side));
    }
    return cells;
}

QJsonArray cagesToJson(const std::vector<Cage>& cages, int side)
{
    QJsonArray items;
    for (const Cage& cage : cages)
        items.append(QJsonObject{{"cells", cellsToJson(cage.cells, side)},
                                 {"sum", cage.sum ? QJsonValue(*cage.sum) : QJsonValue()}});
    return items;
}

std::vector<Cage> cagesFromJson(const QJsonValue& items, int side)
{
    std::vector<Cage> cages;
    for (const QJsonValue item : items.toArray())
        cages.push_back({cellsFromJson(item["cells"], side),
                         item["sum"].isNull() ? std::nullopt : std::optional(item["sum"].toInt())});
    return cages;
}

QString layoutToText(const Layout& layout)
{
    if (layout.isClassic())
        return {};
    return QString::fromLatin1(QJsonDocument(toJson(layout)).toJson(QJsonDocument::Compact));
}

std::optional<SharedLayout> layoutFromText(const QString& text)
{
    if (text.isEmpty())
        return Layout::classic();
    const QJsonObject fields = QJsonDocument::fromJson(text.toUtf8()).object();
    LayoutPlan plan{.side = fields["side"].toInt(),
                    .symbols = fields["from_zero"].toBool() ? Symbols::FromZero : Symbols::FromOne};
    if (!isSide(plan.side))
        return std::nullopt;
    for (const auto& region : fields["regions"].toArray())
        plan.regions.push_back(cellsFromJson(region, plan.side));
    plan = plan.with(ClueKind::FallingDiagonal, fields["falling_diagonal"].toBool())
               .with(ClueKind::RisingDiagonal, fields["rising_diagonal"].toBool())
               .with(ClueKind::Windows, fields["windows"].toBool());
    for (const Cage& cage : cagesFromJson(fields["cages"], plan.side))
        plan.addCage(cage);
    const auto layout = Layout::make(std::move(plan));
    // Whatever was missing, unknown or out of range reads back differently.
    return layout && toJson(**layout) == fields ? std::optional(*layout) : std::nullopt;
}

QString kindToText(PuzzleKind kind)
{
    if (kind == PuzzleKind{})
        return {};
    QStringList words{QString::number(kind.side)};
    for (const Rule rule : allRules) {
        if (kind.has(rule))
            words << QString::fromUtf8(idOf(rule));
    }
    return words.join(' ');
}

std::optional<PuzzleKind> kindFromText(const QString& text)
{
    if (text.isEmpty())
        return PuzzleKind{};
    QStringList words = text.split(' ');
    PuzzleKind kind{words.takeFirst().toInt()};
    for (const QString& word : std::as_const(words)) {
        const auto rule = ruleFromId(word.toStdString());
        if (!rule)
            return std::nullopt;
        kind = kind.with(*rule);
    }
    return isSide(kind.side) ? std::optional(kind) : std::nullopt;
}

} // namespace ninefold
