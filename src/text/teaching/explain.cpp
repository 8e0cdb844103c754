#include "text/teaching/explain.h"

#include "logic/targets.h"
#include "text/names.h"
#include "text/teaching/argument.h"
#include "text/teaching/last_digit.h"
#include "text/teaching/lessons.h"
#include "text/teaching/unnumbered_regions.h"
#include "text/teaching/words.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>

namespace ninefold {
namespace {

/// A longer list of eliminations is slower to read than the board, which shows them.
constexpr qsizetype longestListOnCard = 36;
constexpr qsizetype lineOfCard = 40;
/// What a line holds in the narrowest card with the largest text.
constexpr qsizetype shortestLineOfCard = 22;

Argument argumentOf(const FoundStep& found)
{
    Argument argument = std::visit([&](const auto& pattern) { return argumentOf(pattern, found); },
                                   found.step.pattern);
    if (hasTargets(found.step) && !found.step.placements.empty())
        return withLastDigit(std::move(argument), found);
    return argument;
}

QString titleOf(const Step& step, const Argument& argument, const Layout& layout)
{
    const QString name =
        argument.title.isEmpty() ? TechniqueNames::of(step.technique) : argument.title;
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

/// A hint spells out the one cell of its result, unless it calls others by their short names.
bool hasShortNames(const Argument& argument)
{
    QString text = argument.pattern + argument.reason;
    for (const Passage& link : argument.links)
        text += link.text;
    return !Words::cellsIn(text).empty();
}

QString resultOf(const Step& step, const Layout& layout, bool hasShortNames = false)
{
    if (!step.placements.empty()) {
        const auto [cell, digit] = step.placements.front();
        return hasShortNames ? say(layout, Words::tr("Put %1 at %2."), digit, cell)
                             : say(layout, Words::tr("Put %1 in %2."), digit, Names::cell(cell));
    }
    QStringList removals;
    for (const auto& [digits, cells] : lossesOf(step))
        removals.append(say(layout, Words::tr("%1 from %2"), digits, cells));
    //: %1 is one or more of "9 from r1c2".
    return say(Words::tr("Remove %1."), removals.join(Words::tr("; ")));
}

QString resultOf(const FoundStep& found, const Argument& argument)
{
    const bool isShort = hasShortNames(argument);
    QString result = resultOf(found.step, found.layout(), isShort);
    if (!found.hasPicture || !found.step.placements.empty()
        || (isShort && Words::widthOf(result) <= longestListOnCard))
        return result;
    const DigitSet digits = found.eliminatedDigits();
    if (found.step.eliminations.size() == 1)
        return say(found.layout(), Words::tr("Remove the %1 that is struck out."), digits);
    return digits.isSingle()
               ? say(found.layout(), Words::tr("Remove the %1s that are struck out."), digits)
               : Words::tr("Remove the candidates that are struck out.");
}

/// A step that has been made is no longer asked for.
enum class Told : std::uint8_t { BeforeTheMove, AfterTheMove };

/// The last stage repeats the pattern, so that it can be read alone.
std::array<QString, 3> stagesOf(const FoundStep& found, const Argument& argument, Told told)
{
    const QString end = Words::paragraph(
        {argument.reason, told == Told::BeforeTheMove ? resultOf(found, argument) : QString()});
    const bool isCrowded = found.hasPicture && !argument.recap.isEmpty()
                           && Words::widthOf(argument.pattern + end) > roomOnCard;
    const QString& start = isCrowded ? argument.recap : argument.pattern;
    const bool hasSpareLine = Words::widthOf(start + end) + lineOfCard <= roomOnCard;
    const bool asks = hasTargets(found.step) && Words::widthOf(argument.pattern) <= roomOnCard;
    const QString middle =
        Words::paragraph({argument.pattern, asks ? questionAfter(argument, found) : QString()});
    return {argument.where, middle, start + (hasSpareLine ? "\n\n" : "\n") + end};
}

Drawing drawingOfResult(const Argument& argument, const Step& step)
{
    Drawing drawing = argument.drawing;
    drawing.asked = {};
    std::ranges::copy(argument.marksOfReason, std::back_inserter(drawing.marks));
    for (const Candidate candidate : step.eliminations)
        drawing.marks.push_back({candidate, Role::Eliminated});
    for (const Candidate candidate : step.placements) {
        std::erase_if(drawing.marks, [candidate](const Mark& mark) {
            return mark.role == Role::Gone && mark.candidate.cell == candidate.cell;
        });
        drawing.marks.push_back({candidate, Role::Placed});
    }
    return drawing;
}

/// The lines that are drawn whole, and those of the cells that the text names.
HouseSet linesNamedIn(const Frame& frame, const FoundStep& found)
{
    const Layout& layout = found.layout();
    CellSet named = Words::cellsIn(frame.text);
    for (const Candidate placed : found.step.placements) {
        if (frame.text.contains(Names::cell(placed.cell)))
            named.insert(placed.cell);
    }
    HouseSet lines = layout.housesTouching(named) & allLines;
    const Drawing& drawing = frame.drawing;
    for (const House line : layout.houses() & allLines) {
        const CellSet cells = layout.cellsOf(line);
        if ((drawing.shaded | drawing.framed).containsAll(cells)
            || std::ranges::count(drawing.outlines, cells, &Outline::cells) > 0)
            lines.insert(line);
    }
    return lines;
}

/// An equation stays on one line. One that may be too long for that breaks only before a sign, so
/// that no line seems to end a sum, and keeps its result.
QString withUnbrokenEquations(QString text)
{
    static const QRegularExpression equation(R"(\d[\d+]*(?: [+−×=] \d+)+)");
    const QString whole = text;
    for (const QRegularExpressionMatch& match : equation.globalMatch(whole)) {
        const bool isLong = match.capturedLength() > shortestLineOfCard;
        for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at) {
            if (text[at] == u' ' && !(isLong && QStringView(u"+−").contains(text[at + 1])))
                text[at] = QChar::Nbsp;
        }
    }
    return text;
}

Frame frameOf(const FoundStep& found, const QString& title, const QString& text, Drawing drawing)
{
    for (const auto& [candidate, role, hue, letter] : drawing.marks) {
        if (role != Role::Blocked && role != Role::Placed
            && found.board.blankCells().contains(candidate.cell))
            drawing.shown[candidate.cell].insert(candidate.digit);
    }
    Frame frame = pointingAtRegions({.title = title,
                                     .text = withUnbrokenEquations(text),
                                     .drawing = std::move(drawing),
                                     .candidates = found.board,
                                     .namesLines = true},
                                    found.layout());
    frame.hasShortNames = !Words::cellsIn(frame.text).empty();
    frame.namedLines = linesNamedIn(frame, found);
    return frame;
}

Explanation explanationOf(const NextStep& next, Told told = Told::BeforeTheMove)
{
    const FoundStep found{next.step, next.board, true};
    Argument argument = argumentOf(found);
    const QString title = titleOf(next.step, argument, found.layout());
    const auto [where, pattern, whole] = stagesOf(found, argument, told);
    Drawing area{
        .shaded = argument.area, .framed = argument.drawing.framed, .clues = argument.cluesOfArea};
    area.show(argument.area, argument.areaDigits);
    Explanation explanation{
        .stages = {frameOf(found, Words::tr("Where to look"), where, area),
                   frameOf(found, title, pattern, argument.drawing),
                   frameOf(found, title, whole, drawingOfResult(argument, next.step))},
        .technique = next.step.technique};
    for (Passage& link : argument.links)
        explanation.links.push_back(frameOf(found, title, link.text, std::move(link.drawing)));

    const FoundStep unseen{next.step, next.board};
    auto stage = explanation.stages.begin();
    for (const QString& spoken : stagesOf(unseen, argumentOf(unseen), told)) {
        stage->spoken = withUnbrokenEquations(spoken) == stage->text ? QString() : spoken;
        ++stage;
    }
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

QString headed(const QString& title, const QStringList& sentences)
{
    //: A title, and the text under it.
    return say(Words::tr("%1: %2"), title, Words::paragraph(sentences));
}

} // namespace

Explanation explain(const Hint& hint)
{
    return std::visit([](const auto& kind) { return explanationOf(kind); }, hint);
}

Frame proofOf(const NextStep& made)
{
    Frame proof = explanationOf(made, Told::AfterTheMove).stages.back();
    if (made.step.eliminations.empty())
        return proof;
    proof.spoken = Words::paragraph({proof.spoken.isEmpty() ? proof.text : proof.spoken,
                                     shorthandOf(made.step, made.board.layout())});
    proof.text = Words::paragraph({proof.text, Words::tr("So what is struck out can be removed.")});
    return proof;
}

Grounds groundsOf(const NextStep& next)
{
    const FoundStep found{next.step, next.board, true};
    Argument argument = argumentOf(found);
    // Where the links tell the eliminations one by one, the reason does not cover them all.
    std::vector<Candidate> ruledOut;
    for (auto link = argument.links.begin(); link != argument.links.end() && ruledOut.empty();
         ++link) {
        for (const Mark& mark : link->drawing.marks) {
            if (mark.role == Role::Eliminated)
                ruledOut.push_back(mark.candidate);
        }
        if (!ruledOut.empty())
            argument.reason = link->text;
    }
    const QString text = stagesOf(found, argument, Told::AfterTheMove).back();
    Frame frame = frameOf(found, titleOf(next.step, argument, found.layout()),
                          Words::paragraph(text.split('\n', Qt::SkipEmptyParts)), argument.drawing);
    const FoundStep unseen{next.step, next.board};
    frame.spoken = stagesOf(unseen, argumentOf(unseen), Told::AfterTheMove).back();
    return {std::move(frame), ruledOut.empty() ? next.step.eliminations : ruledOut};
}

Explanation onOneCard(Explanation explanation)
{
    explanation.stages.erase(explanation.stages.begin(), explanation.stages.end() - 1);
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
    return headed(last.title, {last.spoken.isEmpty() ? last.text : last.spoken});
}

QString textOf(const Step& step, const CandidateBoard& board)
{
    const FoundStep found{step, board};
    const Argument argument = argumentOf(found);
    QStringList sentences{argument.pattern};
    if (!argument.linksRestateReason) {
        for (const Passage& link : argument.links)
            sentences.append(link.text);
    }
    return headed(titleOf(step, argument, board.layout()),
                  sentences << argument.reason << resultOf(found, argument));
}

QJsonObject jsonOf(const Step& step, const CandidateBoard& board)
{
    return {{"technique", QString::fromUtf8(idOf(step.technique))},
            {"name", TechniqueNames::of(step.technique)},
            {"level", QString::fromUtf8(idOf(levelOf(step.technique)))},
            {"text", textOf(step, board)},
            {"place", jsonOf(step.placements)},
            {"eliminate", jsonOf(step.eliminations)}};
}

} // namespace ninefold
