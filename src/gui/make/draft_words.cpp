#include "gui/make/draft_words.h"

#include "text/names.h"
#include "text/reading/reading.h"

#include <algorithm>

namespace ninefold {

using Tone = Message::Tone;

std::optional<Message> DraftWords::obstacle(const GridEditor& editor)
{
    const Draft& draft = editor.draft();
    const Grid& givens = draft.position().givens;
    if (const std::optional<int> sum = editor.begunSum())
        return Message{Tone::Plain, tr("Sum: %1…").arg(*sum), tr("Type the rest of the sum.")};
    if (const std::optional<LayoutError> error = draft.fault())
        return fault(draft, *error);
    if (draft.isEmpty() && editor.tool() == GridEditor::Tool::Cages)
        return Message{Tone::Plain, tr("Draw the first cage"),
                       tr("Or paste a puzzle to edit it here.")};
    if (draft.isEmpty() && editor.tool() == GridEditor::Tool::Regions)
        return Message{Tone::Good, tr("The regions are done"),
                       tr("Now choose Digits and type the givens.")};
    if (draft.isEmpty())
        return Message{Tone::Plain, tr("Type the first row"),
                       tr("Or paste or drop a puzzle here, as text or as a picture.")};
    if (const QString broken = Reading::brokenRule(givens); !broken.isEmpty())
        return Message{Tone::Bad, tr("No solution"), broken};
    return std::nullopt;
}

Message DraftWords::verdict(const Draft& draft, const DraftCheck& check)
{
    const std::optional<Verdict> verdict = check.verdict();
    const bool isKiller = draft.kind().has(Rule::Killer);
    const int uncaged = (draft.layout().cells() - draft.cagedCells()).size();
    const QString progress =
        isKiller && uncaged > 0
            ? tr("%n cell(s) not in a cage yet.", nullptr, uncaged)
            : tr("%n given(s) so far.", nullptr, draft.position().givens.filledCells().size());
    if (!verdict)
        return {Tone::Plain,
                check.solving().isRunning() ? tr("Checking…") : tr("Too hard to check"), progress};
    if (verdict == Verdict::Several)
        return {Tone::Plain, tr("Several solutions"), progress};
    if (verdict == Verdict::Unique)
        return {Tone::Good, tr("One solution"),
                isKiller && uncaged > 0 ? progress : tr("The puzzle is ready to play.")};
    if (std::ranges::any_of(draft.layout().clues(), [](const Clue& clue) {
            return std::ranges::count(draftRules, ruleOf(clue.kind)) == 0;
        }))
        return {Tone::Bad, tr("No solution"), tr("A clue or a digit must be wrong.")};
    return {Tone::Bad, tr("No solution"),
            isKiller ? tr("A sum, a cage or a digit must be wrong.")
                     : tr("No digit is repeated, but one must be wrong or in the wrong cell.")};
}

Message DraftWords::advice(const Diagnosis& diagnosis, std::function<void()> addClues)
{
    const CellSet clues = diagnosis.clues.filledCells();
    const QString body =
        clues.isSingle()
            ? tr("They differ in the shaded cells. Adding %1 in %2 would leave just one.")
                  .arg(Names::digit(diagnosis.clues.layout(),
                                    diagnosis.clues.digitAt(clues.first())),
                       Names::cell(clues.first()))
            : tr("They differ in the shaded cells. %n more given(s) would leave just one.", nullptr,
                 clues.size());
    const QString label = tr("&Add %n given(s)", nullptr, clues.size());
    return {Tone::Plain,
            tr("Several solutions"),
            body,
            {{.label = label, .act = std::move(addClues), .key = QKeySequence::mnemonic(label)}}};
}

QString DraftWords::help(GridEditor::Tool tool)
{
    switch (tool) {
    case GridEditor::Tool::Digits:
        return tr("Type the cells row by row. For a blank, type 0 or a period.");
    case GridEditor::Tool::Cages:
        return tr("Select the cells of a cage by dragging or with Shift+arrow keys, then type its "
                  "sum. If it has no sum, press Space.");
    case GridEditor::Tool::Regions:
        return tr("Give each region its own number. Select cells by dragging or with Shift+arrow "
                  "keys and type the number, or type the numbers row by row.");
    }
    Q_UNREACHABLE();
}

Message DraftWords::fault(const Draft& draft, const LayoutError& fault)
{
    if (fault.code == LayoutError::Code::CellWithoutRegion) {
        return {Tone::Plain, tr("Draw the regions"),
                tr("%n cell(s) not in a region yet.", nullptr,
                   draft.regionNumbers().blankCells().size())};
    }
    const QString side = QString::number(draft.layout().side());
    if (fault.code == LayoutError::Code::RegionSize) {
        return {Tone::Bad, tr("Check the regions"),
                tr("Region %1 has %n cell(s), but needs %2.", nullptr, fault.number)
                    .arg(Names::digit(draft.layout(), draft.regionNumbers().digitAt(fault.cell)),
                         side)};
    }
    if (fault.clue != ClueKind::Cage)
        return {Tone::Bad, tr("Check the marked clue"), Reading::error(fault)};
    return {Tone::Bad, tr("Check the marked cage"),
            fault.code == LayoutError::Code::CageSize
                ? tr("A cage can have at most %1 cells.").arg(side)
                : tr("Its digits cannot add up to %1. Type the sum again.").arg(fault.number)};
}

} // namespace ninefold
