#include "text/teaching/explain.h"

#include "game/hint/overview.h"
#include "text/names.h"
#include "text/teaching/argument.h"
#include "text/teaching/lessons.h"
#include "text/teaching/words.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <map>

namespace ninefold {
namespace {

/// A longer list of eliminations would crowd the reason off a card, and the board shows them.
constexpr qsizetype longestResultOnCard = 60;
/// A card with more characters than this has no room for an aside.
constexpr qsizetype fullCard = 190;

Argument argumentOf(const Step& step, const CandidateBoard& board)
{
    return std::visit([&](const auto& pattern) { return argumentOf(pattern, {step, board}); },
                      step.pattern);
}

QString titleOf(const Step& step, const Argument& argument, const Layout& layout)
{
    const QString name = TechniqueNames::of(step.technique);
    //: %1 is a technique, and %2 its digit.
    return argument.digit ? say(layout, Words::tr("%1 on %2"), name, *argument.digit) : name;
}

/// The cells that lose the same digits.
std::map<DigitSet, CellSet> lossesOf(const Step& step)
{
    Table<Cell, DigitSet> lost;
    for (const auto [cell, digit] : step.eliminations)
        lost[cell].insert(digit);
    std::map<DigitSet, CellSet> alike;
    for (const Candidate& candidate : step.eliminations)
        alike[lost[candidate.cell]].insert(candidate.cell);
    return alike;
}

QString resultOf(const Step& step, const Layout& layout)
{
    if (!step.placements.empty()) {
        const auto [cell, digit] = step.placements.front();
        return say(layout, Words::tr("Put %1 in %2."), digit, Names::cell(cell));
    }
    QStringList removals;
    for (const auto& [digits, cells] : lossesOf(step))
        removals.append(say(layout, Words::tr("%1 from %2"), digits, cells));
    //: %1 is one or more of "9 from r1c2".
    return say(Words::tr("Remove %1."), removals.join(Words::tr("; ")));
}

QString briefResultOf(const Step& step, const Layout& layout)
{
    QString result = resultOf(step, layout);
    if (result.size() <= longestResultOnCard)
        return result;
    return Words::tr("Remove the candidates that are struck out.");
}

/// Spells out one short cell name: the first whose row and column differ, to show their order.
void explainCellNames(std::vector<Frame>& frames)
{
    const QRegularExpression shortName(R"(r(\d+)c(?!\1(?!\d))(\d+))");
    for (Frame& frame : frames) {
        const QRegularExpressionMatch match = shortName.match(frame.text);
        if (!match.hasMatch() || frame.text.size() > fullCard)
            continue;
        const Cell cell = Cell::at(match.captured(1).toInt() - 1, match.captured(2).toInt() - 1);
        frame.text = Words::paragraph(
            {frame.text, say(Words::tr("(%1 means %2.)"), cell, Names::cell(cell))});
        return;
    }
}

/// A word of the trade that the next stages will use, for the first stage, which has room.
QString definitionFor(const Argument& argument, Technique technique, const Layout& layout)
{
    //: The word, as it appears in hints, for sharing a row, column or box.
    const QString sees = Words::tr("sees");
    if (argument.pattern.contains(sees) || argument.reason.contains(sees))
        return say(Words::tr("Cells “see” each other when they share a %1."),
                   Words::anyHouse(layout));
    if (argument.needsCandidates && levelOf(technique) <= Level::Hard)
        return Words::tr(
            "The small digits are candidates: the digits that each cell could still be.");
    return {};
}

Drawing withResult(Drawing drawing, const Step& step)
{
    for (const Candidate candidate : step.eliminations)
        drawing.marks.push_back({candidate, Role::Eliminated});
    for (const Candidate candidate : step.placements)
        drawing.marks.push_back({candidate, Role::Placed});
    return drawing;
}

Explanation explanationOf(const NextStep& next)
{
    const Step& step = next.step;
    const Layout& layout = next.board.layout();
    Argument argument = argumentOf(step, next.board);
    const QString title = titleOf(step, argument, layout);
    const auto frame = [&](const QString& heading, const QString& text, Drawing drawing) {
        Frame made{
            .title = heading, .text = text, .drawing = std::move(drawing), .namesLines = true};
        if (argument.needsCandidates)
            made.candidates = next.board;
        return made;
    };

    Explanation explanation{
        .stages = {frame(Words::tr("Where to look"), argument.where, {.shaded = argument.area}),
                   frame(title, argument.pattern, argument.drawing),
                   frame(title, Words::paragraph({argument.reason, briefResultOf(step, layout)}),
                         withResult(argument.drawing, step))},
        .technique = step.technique};
    explainCellNames(explanation.stages);
    QString& opening = explanation.stages.front().text;
    opening = Words::paragraph({opening, definitionFor(argument, step.technique, layout)});
    for (Passage& link : argument.links)
        explanation.links.push_back(frame(title, link.text, std::move(link.drawing)));
    return explanation;
}

QJsonArray jsonOf(const std::vector<Candidate>& candidates)
{
    QJsonArray array;
    for (const auto [cell, digit] : candidates) {
        array.append(QJsonObject{
            {"row", cell.row() + 1}, {"column", cell.column() + 1}, {"digit", digit.value()}});
    }
    return array;
}

QString keyword(std::string_view id)
{
    return QString::fromLatin1(id.data(), static_cast<qsizetype>(id.size()));
}

QString headed(const QString& title, const QStringList& sentences)
{
    //: A title, and the text under it.
    return say(Words::tr("%1: %2"), title, Words::paragraph(sentences));
}

} // namespace

DigitSet FoundStep::eliminatedDigits() const
{
    DigitSet digits;
    for (const Candidate candidate : step.eliminations)
        digits.insert(candidate.digit);
    return digits;
}

Explanation explain(const Hint& hint)
{
    return std::visit([](const auto& kind) { return explanationOf(kind); }, hint);
}

Explanation forReading(Explanation explanation)
{
    if (auto& stages = explanation.stages; stages.size() > 1) {
        const bool needsPattern = explanation.technique && !isSingle(*explanation.technique);
        stages.erase(stages.begin(), needsPattern ? stages.begin() + 1 : stages.end() - 1);
    }
    return explanation;
}

Explanation onOneCard(Explanation explanation)
{
    Frame whole = explanation.stages.back();
    if (explanation.technique)
        whole.text = Words::paragraph({explanation.stages.at(1).text, whole.text});
    explanation.stages = {whole};
    return explanation;
}

QString headlineOf(const Step& step, const Layout& layout)
{
    return headed(TechniqueNames::of(step.technique), {resultOf(step, layout)});
}

QString shorthandOf(const Step& step, const Layout& layout)
{
    if (!step.placements.empty())
        return say(layout, "%1 = %2", step.placements.front().cell, step.placements.front().digit);
    QStringList losses;
    for (const auto& [digits, cells] : lossesOf(step))
        losses.append(say("%1 ≠ %2", Words::wordsFor(cells).join(", "),
                          Words::wordsFor(layout, digits).join(", ")));
    return losses.join("; ");
}

QString textOf(const Hint& hint)
{
    if (const auto* next = std::get_if<NextStep>(&hint))
        return textOf(next->step, next->board);
    const Frame last = explain(hint).stages.back();
    return headed(last.title, {last.text});
}

QString textOf(const Step& step, const CandidateBoard& board)
{
    const Argument argument = argumentOf(step, board);
    QStringList sentences{argument.pattern};
    if (!argument.linksRestateReason) {
        for (const Passage& link : argument.links)
            sentences.append(link.text);
    }
    return headed(titleOf(step, argument, board.layout()),
                  sentences << argument.reason << resultOf(step, board.layout()));
}

QJsonObject jsonOf(const Step& step, const CandidateBoard& board)
{
    return {{"technique", keyword(idOf(step.technique))},
            {"name", TechniqueNames::of(step.technique)},
            {"level", keyword(idOf(levelOf(step.technique)))},
            {"text", textOf(step, board)},
            {"place", jsonOf(step.placements)},
            {"eliminate", jsonOf(step.eliminations)}};
}

} // namespace ninefold
