#include "gui/make/draft_text.h"

#include "core/line.h"
#include "storage/layout_text.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace ninefold {
namespace {

Tool toolNamed(const QString& keyword)
{
    const std::optional<ClueKind> kind = clueKindFromId(keyword.toStdString());
    if (kind && shapeOf(*kind) != ClueShape::Board)
        return *kind;
    return keyword == keywordOf(regionTool) ? regionTool : digitTool;
}

Symmetry symmetryNamed(const QString& keyword)
{
    const auto found = std::ranges::find_if(
        allSymmetries, [&](Symmetry each) { return keyword == QString::fromUtf8(idOf(each)); });
    return found == allSymmetries.end() ? Symmetry::None : *found;
}

/// A clue may be impossible, but the tools and the painter rely on its shape.
bool isMisshapen(const Clue& clue, const Layout& board)
{
    using enum LayoutError::Code;
    const auto fault = faultOf({board.side(), board.plan().regions, {clue}});
    return clue.cells.empty() != (shapeOf(clue.kind) == ClueShape::Board)
           || (fault && (fault->code == MissingValue || fault->code == NoWindows))
           || (fault && fault->code == MisshapenClue && shapeOf(clue.kind) != ClueShape::Area);
}

std::optional<Draft> draftFrom(const QJsonObject& fields)
{
    const auto board = layoutFromText(fields["board"].toString());
    if (!board || (*board)->publication())
        return std::nullopt;
    const auto grid = [&](const char* key) {
        return parseLine(fields[key].toString().toStdString(), *board);
    };
    const auto givens = grid("givens");
    const auto digits = grid("digits");
    const auto regions = grid("regions");
    const auto clues = cluesFromJson(fields["clues"], (*board)->side());
    if (!givens || !digits || !regions || !clues
        || std::ranges::any_of(*clues,
                               [&](const Clue& clue) { return isMisshapen(clue, **board); }))
        return std::nullopt;

    Position position{*givens};
    for (const Cell cell : givens->blankCells())
        position.marks[cell].entry = (*digits)[cell];
    Draft draft(position);
    for (const Digit number : (*board)->digits())
        draft.setRegion(regions->cellsWith(number), number);
    draft.setRegion(regions->blankCells(), std::nullopt);
    draft.setClues(*clues);
    return draft;
}

} // namespace

QString keywordOf(Tool tool)
{
    if (const auto* kind = std::get_if<ClueKind>(&tool))
        return QString::fromUtf8(idOf(*kind));
    return tool == regionTool ? "regions" : "digits";
}

QString draftToText(const DraftState& state, DraftPlace place)
{
    const Draft& draft = state.draft;
    const Layout& layout = draft.layout();
    const auto line = [](const Grid& grid) { return QString::fromStdString(toLine(grid)); };
    const LayoutPlan board{layout.side(), layout.plan().regions, {}, layout.symbols()};
    const QJsonObject fields{{"board", layoutToText(**Layout::make(board))},
                             {"givens", line(draft.position().givens)},
                             {"digits", line(draft.position().digits())},
                             {"regions", line(draft.regionNumbers())},
                             {"clues", cluesToJson(draft.clues(), layout.side())},
                             {"title", state.heading.title},
                             {"author", state.heading.author},
                             {"words", state.heading.words},
                             {"states_rules", state.heading.statesRules},
                             {"symmetry", QString::fromUtf8(idOf(state.symmetry))},
                             {"tool", keywordOf(state.tool)},
                             {"cursor", layout.numberOf(state.cursor)},
                             {"in_number", state.open == DraftState::Open::Number},
                             {"past_end", state.isPastEnd},
                             {"complete", state.isComplete},
                             {"for_entries", cellsToJson(state.forEntries, layout.side())},
                             {"open", place == DraftPlace::Open}};
    return QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

std::optional<SavedDraft> draftFromText(const QString& text)
{
    const QJsonObject fields = QJsonDocument::fromJson(text.toUtf8()).object();
    const std::optional<Draft> draft = draftFrom(fields);
    if (!draft)
        return std::nullopt;
    const Cell cursor = cellFromJson(fields["cursor"], draft->layout());
    const Tool tool = toolNamed(fields["tool"].toString());
    const bool isInNumber = fields["in_number"].toBool() && !draft->clues().empty()
                            && draft->clues().back().value
                            && tool == Tool(draft->clues().back().kind);
    return SavedDraft{{.draft = *draft,
                       .heading = {fields["title"].toString(), fields["author"].toString(),
                                   fields["words"].toString(), fields["states_rules"].toBool()},
                       .symmetry = symmetryNamed(fields["symmetry"].toString()),
                       .tool = tool,
                       .cursor = cursor,
                       .selection = {cursor},
                       .open = isInNumber ? DraftState::Open::Number : DraftState::Open::Nothing,
                       .isPastEnd = fields["past_end"].toBool(),
                       .isComplete = fields["complete"].toBool(),
                       .forEntries = cellsFromJson(fields["for_entries"], draft->layout().side())},
                      fields["open"].toBool() ? DraftPlace::Open : DraftPlace::PutAway};
}

} // namespace ninefold
