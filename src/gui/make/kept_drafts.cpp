#include "gui/make/kept_drafts.h"

#include "core/line.h"
#include "gui/session/settings.h"
#include "storage/layout_text.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace ninefold {
namespace {

using State = GridEditor::State;

/// The layout is only the nearest real board, so what was drawn is drawn on it again.
std::optional<Draft> draftFrom(const QJsonObject& fields)
{
    const auto layout = layoutFromText(fields["layout"].toString());
    const auto kind = kindFromText(fields["kind"].toString());
    if (!layout || !kind)
        return std::nullopt;
    const auto grid = [&](const char* key) {
        return parseLine(fields[key].toString().toStdString(), *layout);
    };
    const auto givens = grid("givens");
    const auto digits = grid("digits");
    const auto regions = grid("regions");
    if (!givens || !digits || !regions)
        return std::nullopt;

    Position position{*givens};
    for (const Cell cell : givens->blankCells())
        position.marks[cell].entry = (*digits)[cell];
    Draft draft(position);
    for (const Rule rule : draftRules) {
        if (kind->has(rule) && !draft.kind().has(rule))
            draft.setRule(rule, true);
    }
    draft.setRegion((*layout)->cells(), std::nullopt);
    for (const Cell cell : regions->filledCells())
        draft.setRegion({cell}, (*regions)[cell]);
    const std::vector<Cage> cages = cagesFromJson(fields["cages"], draft.layout().side());
    if (std::ranges::any_of(cages, &CellSet::empty, &Cage::cells))
        return std::nullopt;
    draft.setCages(cages);
    return draft;
}

std::optional<State> stateFrom(const QString& text)
{
    const QJsonObject fields = QJsonDocument::fromJson(text.toUtf8()).object();
    const std::optional<Draft> draft = draftFrom(fields);
    if (!draft)
        return std::nullopt;
    const Layout& layout = draft->layout();
    const Cell cursor = cellFromJson(fields["cursor"], layout);
    const int tool =
        std::clamp(fields["tool"].toInt(), 0, static_cast<int>(GridEditor::Tool::Regions));
    const QJsonValue begunSum = fields["begun_sum"];
    return State{.draft = *draft,
                 .tool = static_cast<GridEditor::Tool>(tool),
                 .cursor = cursor,
                 .selection = {cursor},
                 .begunSum = begunSum.isDouble() ? std::optional(begunSum.toInt()) : std::nullopt,
                 .isPastEnd = fields["past_end"].toBool(),
                 .isComplete = fields["complete"].toBool(),
                 .forEntries = cellsFromJson(fields["for_entries"], layout.side()),
                 .credits = {fields["title"].toString().toStdString(),
                             fields["author"].toString().toStdString()}};
}

QString textOf(const State& state)
{
    const Draft& draft = state.draft;
    const Layout& layout = draft.layout();
    const auto line = [](const Grid& grid) { return QString::fromStdString(toLine(grid)); };
    const QJsonObject fields{
        {"layout", layoutToText(layout)},
        {"kind", kindToText(draft.kind())},
        {"givens", line(draft.position().givens)},
        {"digits", line(draft.position().digits())},
        {"regions", line(draft.regionNumbers())},
        {"cages", cagesToJson(draft.cages(), layout.side())},
        {"tool", static_cast<int>(state.tool)},
        {"cursor", layout.numberOf(state.cursor)},
        {"begun_sum", state.begunSum ? QJsonValue(*state.begunSum) : QJsonValue()},
        {"past_end", state.isPastEnd},
        {"complete", state.isComplete},
        {"for_entries", cellsToJson(state.forEntries, layout.side())},
        {"title", QString::fromStdString(state.credits.title)},
        {"author", QString::fromStdString(state.credits.author)}};
    return QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact));
}

} // namespace

GridEditor KeptDrafts::read()
{
    GridEditor editor;
    m_unreadable.clear();
    for (const QString& text : m_settings.get().drafts.texts) {
        if (const std::optional<State> state = stateFrom(text))
            editor.restore(*state);
        else
            m_unreadable << text;
    }
    return editor;
}

void KeptDrafts::write(const GridEditor& editor)
{
    DraftTexts drafts{m_unreadable};
    for (const State& state : editor.drafts())
        drafts.texts << textOf(state);
    m_settings.set(&Preferences::drafts, drafts);
}

} // namespace ninefold
