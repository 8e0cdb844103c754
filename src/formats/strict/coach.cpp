#include "formats/strict/codes.h"

#include "formats/marks.h"
#include "formats/strict/boards.h"
#include "formats/strict/json.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QScopeGuard>

#include <zlib.h>

#include <array>

namespace ninefold::formats {
namespace {

QByteArray fromBase32(QStringView code)
{
    QByteArray bytes;
    unsigned bits = 0;
    int count = 0;
    for (qsizetype index = 0; index < code.size(); ++index) {
        bits = bits << 5U | code.sliced(index, 1).toUInt(nullptr, 32);
        count += 5;
        if (count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count);
        }
    }
    return bytes;
}

/// `qUncompress` cannot be told where to stop.
Result<QByteArray, ReadError> inflated(QByteArray packed)
{
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        return damagedCode;
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    QByteArray bytes;
    std::array<char, 16384> chunk{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
        stream.avail_out = chunk.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return damagedCode;
        bytes.append(chunk.data(), std::ssize(chunk) - stream.avail_out);
        if (bytes.size() > limits::documentBytes)
            return ReadError{.code = Code::TooLarge};
    }
    return bytes;
}

PositionResult digitsOn(const LayoutPlan& plan, const QString& symbols)
{
    if (symbols.size() != qsizetype{plan.side} * plan.side)
        return damagedCode;
    Numbers numbers;
    for (const QChar symbol : symbols)
        numbers.push_back(symbol == u'.' ? 0 : symbol.digitValue());
    return positionOf(plan, numbers);
}

/// A mask for each cell, joined by hyphens. Bit k stands for digit k.
bool addMasks(Position& position, const QString& text, DigitSet CellMarks::* kind)
{
    const Layout& layout = position.layout();
    const QStringList masks = text.split(u'-');
    if (masks.size() != layout.cellCount())
        return text.isEmpty();
    for (const Cell cell : position.digits().blankCells()) {
        position.marks[cell].*kind =
            layout.digits() & DigitSet::fromBits(masks[layout.numberOf(cell)].toUInt() >> 1U);
    }
    return true;
}

/// Adds a layer of `givenConstraints`. False unless all that it says is known.
bool addLayer(LayoutPlan& plan, const QJsonValue& layer)
{
    static const QHash<QString, ClueKind> kinds{{"diagonalNegative", ClueKind::FallingDiagonal},
                                                {"diagonalPositive", ClueKind::RisingDiagonal},
                                                {"antiKnight", ClueKind::AntiKnight},
                                                {"antiKing", ClueKind::AntiKing},
                                                {"nonconsecutive", ClueKind::NonConsecutive},
                                                {"odd", ClueKind::Odd},
                                                {"even", ClueKind::Even}};
    static const QRegularExpression look("^colour$");
    const auto kind = kinds.find(layer[u"type"].toString());
    if (kind == kinds.end() || !keysBeside(layer[u"settings"].toObject(), look).isEmpty())
        return false;
    const QJsonArray segments = layer[u"segments"].toArray();
    if (shapeOf(*kind) == ClueShape::Board) {
        plan = plan.with(*kind);
        return segments.isEmpty();
    }
    for (const QJsonValue segment : segments) {
        const int number = segment[u"cells"][0].toInt(-1);
        if (segment[u"cells"].toArray().size() != 1 || isSet(segment[u"parameters"]) || number < 0
            || number >= plan.side * plan.side)
            return false;
        plan.clues.push_back({*kind, {cellAt(number, plan.side)}});
    }
    return true;
}

QString typeOf(const QJsonValue& layer)
{
    return layer[u"type"].toString(QStringLiteral("givenConstraints"));
}

bool isCosmetic(const QJsonValue& layer)
{
    return typeOf(layer).startsWith(u"cosmetic");
}

Result<LayoutPlan, ReadError> coachPlanIn(const QJsonObject& state)
{
    LayoutPlan plan{.side = numberIn(state[u"gridSize"])};
    if (std::optional<ReadError> refusal = refuseSide(plan.side))
        return *refusal;
    for (const QJsonValue layer : state[u"givenConstraints"].toArray()) {
        if (!isCosmetic(layer) && !addLayer(plan, layer))
            return ReadError{.code = Code::UnreadRule, .detail = typeOf(layer).left(40)};
    }
    // Only a state that says nothing of regions has the usual boxes.
    if (const QJsonValue list = state[u"regions"]; !list.isUndefined() && !list.isNull()) {
        Numbers regions;
        for (const QJsonValue region : list.toArray())
            regions.push_back(numberIn(region, -1));
        if (std::ssize(regions) == qsizetype{plan.side} * plan.side)
            plan.regions = groupsByLabel(regions, plan.side);
        else if (isSet(list))
            return ReadError{.code = Code::UnreadRule, .detail = QStringLiteral("regions")};
        if (plan.regions.empty())
            return latinSquare;
    }
    return plan;
}

PositionResult coachPositionIn(const QJsonObject& state, const LayoutPlan& plan)
{
    PositionResult position = digitsOn(plan, state[u"givenDigits"].toString());
    if (!position)
        return position;
    const QString entered = state[u"userDigits"].toString();
    const PositionResult entries = digitsOn(plan, entered);
    if (entries)
        setEntries(*position, entries->givens);
    if ((!entries && !entered.isEmpty())
        || !addMasks(*position, state[u"userCellCandidates"].toString(), &CellMarks::notes)
        || !addMasks(*position, state[u"userBoxCandidates"].toString(), &CellMarks::cornerNotes))
        return ReadError{.code = Code::BadProgress, .draft = position->givens};
    return position;
}

} // namespace

bool isCoachState(const QJsonObject& object)
{
    return object.contains(u"gridSize")
           && (object[u"givenDigits"].isString() || object.contains(u"givenConstraints"));
}

Find readCoachState(const QJsonObject& state)
{
    static const QRegularExpression known(
        "^(?:gridSize|regions|given(?:Digits|Constraints)|user.+)$");
    QStringList unused = keysBeside(state, known);
    for (const QJsonValue layer : state[u"givenConstraints"].toArray()) {
        if (isCosmetic(layer))
            unused.append(typeOf(layer));
    }
    const auto plan = coachPlanIn(state);
    return withUnused({plan ? coachPositionIn(state, *plan) : plan.error(), 0}, state, unused);
}

Find readCoachCode(const QString& code)
{
    const auto json = inflated(fromBase32(code));
    if (!json)
        return json.error();
    const QJsonObject state = QJsonDocument::fromJson(*json).object();
    return isCoachState(state) ? readCoachState(state) : damagedCode;
}

} // namespace ninefold::formats
