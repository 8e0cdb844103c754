#include "formats/fpuzzles/words.h"

#include "core/classic.h"
#include "core/clue_words.h"
#include "formats/fpuzzles/twins.h"

#include <algorithm>

namespace ninefold::formats::fpuzzles {
namespace {

constexpr QLatin1StringView signature("Ninefold");

/// Links that are out in the world hold these sentences, so the reader must always know them.
const char* settledSentenceFor(Rule rule)
{
    switch (rule) {
    case Rule::Diagonal:
        return "No digit repeats along a marked diagonal.";
    case Rule::Windoku:
        return "No digit repeats in a shaded window.";
    case Rule::Killer:
        return "No digit repeats in a cage, and the number in its corner is its sum.";
    default:
        return nullptr;
    }
}

bool isSettled(const Ruling& ruling)
{
    return ruling.clue && settledSentenceFor(ruleOf(ruling.clue->kind));
}

} // namespace

QStringList sentencesFor(const LayoutPlan& plan)
{
    const std::optional<BoxShape> box = usualBoxShape(plan.side);
    QStringList sentences{"Normal sudoku rules apply."};
    if (plan.side != classic::side)
        sentences << QString("The digits run from 1 to %1.").arg(plan.side);
    if (!box || !std::ranges::is_permutation(plan.regions, boxesOf(*box)))
        sentences << "The outlined regions take the place of the usual boxes.";
    for (const Rule rule : {Rule::Diagonal, Rule::Windoku, Rule::Killer}) {
        if (std::ranges::count(plan.clues, rule,
                               [](const Clue& clue) { return ruleOf(clue.kind); }))
            sentences << settledSentenceFor(rule);
    }
    // The first is about the rows, columns and boxes.
    const std::vector<Ruling> rulings = rulingsOf(plan);
    for (const Ruling& ruling : std::span(rulings).subspan(1)) {
        if (!isSettled(ruling))
            sentences << QString::fromStdString(ruling.inEnglish());
    }
    return sentences + legendOf(plan);
}

QString rulesetFor(const LayoutPlan& plan)
{
    return sentencesFor(plan).join(u'\n');
}

QStringList sentencesForUnseenRules(const LayoutPlan& plan)
{
    QStringList sentences;
    for (const Ruling& ruling : rulingsOf(plan)) {
        if (ruling.clue && ruling.clue->cells.empty() && !isSettled(ruling))
            sentences << QString::fromStdString(ruling.inEnglish());
    }
    return sentences;
}

QString titleFor(PuzzleKind kind)
{
    QStringList rules;
    for (const Rule rule : allRules) {
        if (kind.has(rule))
            rules << QString::fromUtf8(idOf(rule));
    }
    const QString title = QString("%1x%1 Sudoku").arg(kind.side);
    return rules.isEmpty() ? title : title + " (" + rules.join(u", ") + u')';
}

QJsonObject withSignature(QJsonObject puzzle)
{
    QJsonObject metadata{{"source", signature}};
    // SudokuPad looks for these two in the words, unless it is told.
    for (const ClueKind kind : {ClueKind::AntiKnight, ClueKind::AntiKing}) {
        if (!puzzle.contains(keyOf(kind).name))
            metadata.insert(keyOf(kind).name, false);
    }
    puzzle.insert(u"metadata", metadata);
    return puzzle;
}

bool isSigned(const QJsonObject& puzzle)
{
    return puzzle[u"metadata"][u"source"].toString() == signature;
}

} // namespace ninefold::formats::fpuzzles
