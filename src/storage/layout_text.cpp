#include "storage/layout_text.h"

#include "storage/publication_json.h"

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

/// The clues that have a field of their own, besides the cages.
constexpr std::array<std::pair<ClueKind, const char*>, 3> flagFields{
    {{ClueKind::FallingDiagonal, "falling_diagonal"},
     {ClueKind::RisingDiagonal, "rising_diagonal"},
     {ClueKind::Windows, "windows"}}};

bool hasOwnField(ClueKind kind)
{
    return kind == ClueKind::Cage
           || std::ranges::count(flagFields, kind, &std::pair<ClueKind, const char*>::first) > 0;
}

QJsonArray pathToJson(const Cells& cells, int side)
{
    QJsonArray numbers;
    for (const Cell cell : cells)
        numbers.append(cell.row() * side + cell.column());
    return numbers;
}

Cells pathFromJson(const QJsonValue& numbers, int side)
{
    Cells cells;
    for (const auto& item : numbers.toArray()) {
        if (const int number = item.toInt(-1); number >= 0 && number < side * side)
            cells.push_back(Cell::at(number / side, number % side));
    }
    return cells;
}

QJsonObject toJson(const Clue& clue, int side)
{
    QJsonObject fields{{"kind", QString::fromUtf8(idOf(clue.kind))}};
    QJsonArray digits;
    for (const Digit digit : clue.digits)
        digits.append(digit.value());
    for (const auto& [name, list] :
         {std::pair(u"cells", pathToJson(clue.cells, side)),
          std::pair(u"partners", pathToJson(clue.partners, side)), std::pair(u"digits", digits)}) {
        if (!list.isEmpty())
            fields.insert(QStringView(name), list);
    }
    if (clue.value)
        fields.insert(u"value", *clue.value);
    return fields;
}

std::optional<Clue> clueFromJson(const QJsonValue& fields, int side)
{
    const std::optional<ClueKind> kind = clueKindFromId(fields["kind"].toString().toStdString());
    if (!kind)
        return std::nullopt;
    Clue clue{.kind = *kind,
              .cells = pathFromJson(fields["cells"], side),
              .partners = pathFromJson(fields["partners"], side)};
    if (fields["value"].isDouble())
        clue.value = fields["value"].toInt();
    for (const QJsonValue digit : fields["digits"].toArray())
        clue.digits.emplace_back(std::clamp(digit.toInt(), 1, side));
    return clue;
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

/// Games are found by this text, so the text of a given board must never change.
QJsonObject toJson(const Layout& layout)
{
    const LayoutPlan& plan = layout.plan();
    QJsonArray regions;
    for (const CellSet region : plan.regions)
        regions.append(cellsToJson(region, plan.side));
    QJsonObject fields{
        {"side", plan.side}, {"regions", regions}, {"cages", cagesToJson(plan.cages(), plan.side)}};
    for (const auto& [kind, name] : flagFields)
        fields.insert(QLatin1StringView(name), plan.has(kind));
    std::vector<Clue> others;
    std::ranges::remove_copy_if(plan.clues, std::back_inserter(others), hasOwnField, &Clue::kind);
    if (!others.empty())
        fields.insert(u"clues", cluesToJson(others, plan.side));
    if (plan.symbols == Symbols::FromZero)
        fields.insert(u"from_zero", true);
    if (const Publication* publication = layout.publication())
        fields.insert(u"publication", publicationToJson(*publication, plan.side));
    if (const std::optional<DrawnBoard>& board = plan.asDrawn)
        fields.insert(u"as_drawn", QJsonObject{{"rows", board->rows},
                                               {"columns", board->columns},
                                               {"digits", board->digitCount},
                                               {"grid", cellsToJson(board->grid, plan.side)},
                                               {"line_houses", board->hasLineHouses}});
    return fields;
}

} // namespace

Cell cellFromJson(const QJsonValue& number, const Layout& layout)
{
    return layout.cellAt(std::clamp(number.toInt(), 0, layout.cellCount() - 1));
}

QJsonArray cellsToJson(CellSet cells, int side)
{
    return pathToJson(listOf(cells), side);
}

CellSet cellsFromJson(const QJsonValue& numbers, int side)
{
    return setOf(pathFromJson(numbers, side));
}

QJsonArray cluesToJson(const std::vector<Clue>& clues, int side)
{
    QJsonArray items;
    for (const Clue& clue : clues)
        items.append(toJson(clue, side));
    return items;
}

std::optional<std::vector<Clue>> cluesFromJson(const QJsonValue& items, int side)
{
    if (!items.isArray() || side < 1 || side > largestSide)
        return std::nullopt;
    std::vector<Clue> clues;
    for (const QJsonValue item : items.toArray()) {
        std::optional<Clue> clue = clueFromJson(item, side);
        // Whatever was unknown or out of range reads back differently.
        if (!clue || toJson(*clue, side) != item.toObject())
            return std::nullopt;
        clues.push_back(*std::move(clue));
    }
    return clues;
}

QString layoutToText(const Layout& layout)
{
    if (layout.isClassic())
        return {};
    return QString::fromUtf8(QJsonDocument(toJson(layout)).toJson(QJsonDocument::Compact));
}

std::optional<SharedLayout> layoutFromText(const QString& text)
{
    if (text.isEmpty())
        return Layout::classic();
    const QJsonObject fields = QJsonDocument::fromJson(text.toUtf8()).object();
    LayoutPlan plan{.side = fields["side"].toInt(),
                    .symbols = fields["from_zero"].toBool() ? Symbols::FromZero : Symbols::FromOne};
    if (plan.side < 1 || plan.side > largestSide)
        return std::nullopt;
    if (const QJsonValue board = fields["as_drawn"]; board.isObject())
        plan.asDrawn = {board["rows"].toInt(), board["columns"].toInt(), board["digits"].toInt(),
                        cellsFromJson(board["grid"], plan.side), board["line_houses"].toBool()};
    if (const QJsonValue publication = fields["publication"]; publication.isObject())
        plan.publication = SharedPublication(publicationFromJson(
            publication, plan.side, plan.asDrawn ? plan.asDrawn->digitCount : plan.side));
    for (const auto& region : fields["regions"].toArray())
        plan.regions.push_back(cellsFromJson(region, plan.side));
    plan.clues = cluesFromJson(fields["clues"], plan.side).value_or(std::vector<Clue>());
    for (const auto& [kind, name] : flagFields)
        plan = plan.with(kind, fields[QLatin1StringView(name)].toBool());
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
    if (kind.isAsDrawn)
        return QString::fromUtf8(asDrawnId);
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
    if (text == QString::fromUtf8(asDrawnId))
        return PuzzleKind{.isAsDrawn = true};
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
