#include "gui/make/verdict_words.h"

#include "core/digit_sums.h"
#include "gui/make/tool_words.h"
#include "text/names.h"
#include "text/reading/reading.h"
#include "text/teaching/lessons.h"

namespace ninefold {
namespace {

using Tone = Message::Tone;

void addLine(Message& message, const QString& line)
{
    message.body += message.body.isEmpty() ? line : '\n' + line;
}

} // namespace

std::optional<Message> VerdictWords::obstacle(const DraftState& state)
{
    const Draft& draft = state.draft;
    if (state.hasBegunNumber()) {
        return Message{Tone::Plain, tr("%1…").arg(draft.clues().back().value.value()),
                       tr("Type the rest of the number.")};
    }
    if (const std::optional<LayoutError> error = draft.fault())
        return fault(draft, *error);
    if (draft.isEmpty())
        return beginning(state);
    if (const QString broken = Reading::brokenRule(draft.position().givens); !broken.isEmpty())
        return Message{Tone::Bad, tr("No solution"), broken};
    if (const std::optional<SumMismatch> mismatch = sumMismatchOf(draft.layout()))
        return Message{Tone::Bad, tr("No solution"), of(*mismatch, draft.layout())};
    return std::nullopt;
}

Message VerdictWords::verdict(const Draft& draft, const DraftCheck& check)
{
    const Findings& findings = check.findings();
    Message message{.title = check.wasStopped() ? tr("Not checked") : tr("Too hard to check")};
    if (findings.has(Verdict::Several))
        message = ofSeveral(draft, findings);
    else if (findings.has(Verdict::Unique))
        message = ofOne(draft, findings);
    else if (findings.has(Verdict::None))
        message = ofNone(draft, findings);
    else if (check.question())
        message.title = tr("Checking…");
    if (const auto question = check.question())
        addLine(message, work(*question));
    else if (check.wasStopped())
        addLine(message, tr("The search was stopped."));
    return message;
}

QString VerdictWords::of(const SumMismatch& mismatch, const Layout& layout)
{
    const QString sums = mismatch.cells == layout.cells()
                             ? tr("The sums make %1, not %2.")
                             : tr("The sums of the cages that fill whole rows, columns or boxes "
                                  "make %1, not %2.");
    const CellSet suspects = mismatch.suspects;
    QString total = sums.arg(mismatch.stated).arg(mismatch.needed);
    if (suspects == layout.cells())
        return total;
    //: %1 is a sentence.
    return tr("%1 A wrong one lies between %2 and %3.")
        .arg(total, Names::cell(suspects.first()), Names::cell(listOf(suspects).back()));
}

QString VerdictWords::of(const Diagnosis& diagnosis)
{
    const CellSet clues = diagnosis.clues.filledCells();
    if (!pointsOut(diagnosis))
        return tr("%n more given(s) would leave just one.", nullptr, clues.size());
    if (!clues.isSingle()) {
        return tr("They differ in the shaded cells. %n more given(s) would leave just one.",
                  nullptr, clues.size());
    }
    return tr("They differ in the shaded cells. Adding %1 in %2 would leave just one.")
        .arg(Names::digit(diagnosis.clues.layout(), diagnosis.clues.digitAt(clues.first())),
             Names::cell(clues.first()));
}

QString VerdictWords::ofCorrected(std::span<const Clue> cages)
{
    if (cages.size() > 1)
        return tr("Compare the shaded cages with your source.");
    return tr("With %1 for the shaded cage, the puzzle has one solution.")
        .arg(cages.front().value.value());
}

QString VerdictWords::questionAbout(const std::vector<ClueKind>& marked)
{
    if (marked.empty())
        return tr("Does the puzzle have further rules, such as diagonals or anti-knight?");
    const bool hasWindows = std::ranges::count(marked, ClueKind::Windows) > 0;
    const int diagonals = static_cast<int>(marked.size()) - (hasWindows ? 1 : 0);
    if (diagonals == 0)
        return tr("The picture marks four windows. Must each hold every digit once?");
    if (hasWindows)
        return tr("The picture marks windows and diagonals. Must each hold every digit once?");
    if (diagonals == 2)
        return tr("The picture marks both diagonals. Must each hold every digit once?");
    //: %1 is the name of one of the two diagonals.
    return tr("The picture marks one diagonal: %1. Must it hold every digit once?")
        .arg(ToolWords::name(marked.front()));
}

QString VerdictWords::invitation(const Findings& findings)
{
    const QString keys = tr("Press Enter to play, and then H for a hint.");
    return findings.assessment ? level(*findings.assessment) + '\n' + keys : keys;
}

bool VerdictWords::pointsOut(const Diagnosis& diagnosis)
{
    return 2 * diagnosis.differing.size() <= diagnosis.clues.layout().cellCount();
}

Message VerdictWords::fault(const Draft& draft, const LayoutError& fault)
{
    using enum LayoutError::Code;
    if (fault.code == CellWithoutRegion) {
        return {Tone::Plain, tr("Draw the regions"),
                tr("%n cell(s) not in a region yet.", nullptr,
                   draft.regionNumbers().blankCells().size())};
    }
    const QString side = QString::number(draft.layout().side());
    if (fault.code == RegionSize) {
        return {Tone::Bad, tr("Check the regions"),
                tr("Region %1 has %n cell(s), but needs %2.", nullptr, fault.number)
                    .arg(Names::digit(draft.layout(), draft.regionNumbers().digitAt(fault.cell)),
                         side)};
    }
    if (fault.code == CageSize)
        return {Tone::Bad, tr("Check the marked cage"),
                tr("A cage can have at most %1 cells.").arg(side)};
    if (fault.code == ImpossibleSum) {
        const int size = draft.faultyClues().front().area().size();
        const auto [least, most] = sumsOfDifferent(size, draft.layout().side());
        return {Tone::Bad, tr("Check the marked cage"),
                tr("A cage of %n cell(s) makes %1 to %2, and never %3. Type its sum again. Before "
                   "the sum of a single cell, press Space.",
                   nullptr, size)
                    .arg(least)
                    .arg(most)
                    .arg(fault.number)};
    }
    return {Tone::Bad, tr("Check the marked clue"), Reading::error(fault)};
}

Message VerdictWords::beginning(const DraftState& state)
{
    if (state.tool == regionTool && state.draft.isJigsaw())
        return {Tone::Good, tr("The regions are done"),
                tr("Now choose Digits and type the givens.")};
    if (state.tool != digitTool)
        return {Tone::Plain, ToolWords::name(state.tool), {}};
    return {Tone::Plain, tr("Type the first row"),
            tr("Or paste or drop a puzzle here, as text or as a picture. Cages and other clues are "
               "under Rules, and your earlier puzzles under Drafts.")};
}

Message VerdictWords::ofSeveral(const Draft& draft, const Findings& findings)
{
    QString title = tr("Several solutions");
    if (findings.count == Findings::manySolutions)
        title = tr("More than %L1 solutions").arg(Findings::manySolutions - 1);
    else if (findings.count)
        title = tr("%Ln solution(s)", nullptr, *findings.count);
    if (const QString gap = uncaged(draft); !gap.isEmpty())
        return {Tone::Plain, title, gap};
    const CellSet given = draft.position().givens.filledCells();
    //: %1 is a number of givens and clues.
    return {Tone::Plain, title, tr("%1 so far.").arg(counted({given, draft.layout().clues()}))};
}

Message VerdictWords::ofOne(const Draft& draft, const Findings& findings)
{
    Message message{.tone = Tone::Good, .title = tr("One solution")};
    if (const QString gap = uncaged(draft); !gap.isEmpty())
        addLine(message, gap);
    if (findings.assessment)
        addLine(message, level(*findings.assessment));
    if (const std::optional<PuzzleParts>& needless = findings.needless) {
        //: %1 is a number of givens and clues.
        const QString spare =
            needless->size() == 1
                ? tr("%1 is not needed for one solution. Taking it out may make it harder.")
                : tr("%1 are not needed, each by itself. Taking one out may make it harder.");
        addLine(message,
                needless->empty() ? tr("Every clue is needed.") : spare.arg(counted(*needless)));
    }
    return message;
}

Message VerdictWords::ofNone(const Draft& draft, const Findings& findings)
{
    constexpr int mostNamed = 4;
    Message message{.tone = Tone::Bad, .title = tr("No solution")};
    if (!findings.clashing)
        return message;
    const PuzzleParts& parts = *findings.clashing;
    if (parts.empty()) {
        message.body = tr("No digits at all can fill these regions.");
        return message;
    }
    const bool namesAll = parts.size() <= mostNamed;
    message.body = namesAll ? tr("These cannot all hold:")
                            : tr("The marked %1 cannot all hold.").arg(counted(parts));
    if (parts.size() == 1)
        message.body = tr("No solution can meet this:");
    for (const Cell cell : namesAll ? parts.givens : CellSet()) {
        const Digit digit = draft.position().givens.digitAt(cell);
        addLine(message,
                "• " + tr("%1 in %2").arg(Names::digit(draft.layout(), digit), Names::cell(cell)));
    }
    for (const Clue& clue : parts.clues) {
        // A rule of the whole board cannot be marked.
        if (namesAll || clue.cells.empty())
            addLine(message, "• " + nameOfPart(clue));
    }
    return message;
}

QString VerdictWords::uncaged(const Draft& draft)
{
    const Layout& layout = draft.layout();
    const int count = (layout.cells() - draft.cagedCells()).size();
    const bool isBareKiller = layout.kind() == PuzzleKind{layout.side()}.with(Rule::Killer)
                              && draft.position().givens.filledCells().empty();
    return isBareKiller && count > 0 ? tr("%n cell(s) not in a cage yet.", nullptr, count)
                                     : QString();
}

QString VerdictWords::level(const Result<Assessment, Unrated>& assessment)
{
    if (!assessment)
        return tr("It is beyond the techniques that Ninefold knows.");
    if (!assessment->hardest)
        return tr("Every cell is given.");
    //: %1 is a level.
    return tr("%1. Hardest step: %2.")
        .arg(Names::level(assessment->level()), TechniqueNames::of(*assessment->hardest));
}

QString VerdictWords::counted(const PuzzleParts& parts)
{
    const QString givens = tr("%n given(s)", nullptr, parts.givens.size());
    const QString clues = tr("%n clue(s)", nullptr, static_cast<int>(parts.clues.size()));
    if (parts.givens.empty() || parts.clues.empty())
        return parts.clues.empty() ? givens : clues;
    return tr("%1 and %2").arg(givens, clues);
}

QString VerdictWords::nameOfPart(const Clue& clue)
{
    if (clue.cells.empty())
        return ToolWords::name(clue.kind);
    //: A clue, and the cell where it starts.
    return tr("%1 at %2").arg(ClueNames::titleOf(clue.kind), Names::cell(clue.cells.front()));
}

QString VerdictWords::work(DraftCheck::Question question)
{
    switch (question) {
    case DraftCheck::Question::Verdict:
        return tr("This search takes a while. You can go on typing.");
    case DraftCheck::Question::Candidates:
        return tr("Finding the possible digits…");
    case DraftCheck::Question::Count:
        return tr("Counting them…");
    case DraftCheck::Question::Diagnosis:
        return tr("Finding where they differ…");
    case DraftCheck::Question::Level:
        return tr("Finding its level…");
    case DraftCheck::Question::Needless:
        return tr("Looking for clues that are not needed…");
    case DraftCheck::Question::Clash:
        return tr("Looking for the clues that clash…");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
