// The runs of digits that a renban can still hold.

#include "core/digit_sums.h"
#include "logic/clues/views.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/obstacles.h"
#include "text/teaching/sight.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// What is known of a renban: digits that no cell can take, and cells that can take only some.
struct RunFacts {
    DigitSet withoutPlace;
    CellSet cells;
};

std::vector<DigitSet> runsLeftBy(RunFacts facts, const ClueDraft& draft)
{
    CandidateTable known;
    for (const Cell cell : draft.cells)
        known[cell] = facts.cells.contains(cell) ? draft.options[cell] : draft.layout.digits();
    std::vector<DigitSet> runs;
    for (int low = 1, high = draft.cells.size(); high <= draft.layout.side(); ++low, ++high) {
        const DigitSet run = digitsFrom(low, high);
        if (!run.intersects(facts.withoutPlace) && std::ranges::all_of(draft.cells, [&](Cell cell) {
                return known[cell].intersects(run);
            }))
            runs.push_back(run);
    }
    return runs;
}

/// As few as leave runs that pass the test. Digits on the line are the last to be dropped.
template <typename Test>
RunFacts fewestFacts(const ClueDraft& draft, const Test& isEnough)
{
    RunFacts facts{draft.layout.digits(), draft.cells};
    for (const Cell cell : draft.cells)
        facts.withoutPlace -= draft.options[cell];
    const auto tryOnly = [&](RunFacts fewer) {
        if (isEnough(runsLeftBy(fewer, draft)))
            facts = fewer;
    };
    Cells blanks = listOf(draft.cells & draft.board.blankCells());
    std::ranges::stable_sort(blanks, std::greater(),
                             [&](Cell cell) { return draft.options[cell].size(); });
    for (const Cell cell : blanks)
        tryOnly({facts.withoutPlace, facts.cells.without(cell)});
    for (const Digit digit : facts.withoutPlace)
        tryOnly({facts.withoutPlace.without(digit), facts.cells});
    for (const Cell cell : facts.cells - draft.board.blankCells())
        tryOnly({facts.withoutPlace, facts.cells.without(cell)});
    return facts;
}

QString choiceOfRuns(const std::vector<DigitSet>& runs, const ClueDraft& draft)
{
    QStringList ranges;
    for (const DigitSet run : runs)
        ranges << draft.rangeOf(run);
    return Words::anyOf(ranges);
}

/// The facts, and the runs that they leave.
QString whichRuns(RunFacts facts, ClueDraft& draft)
{
    DigitSet held;
    QStringList clauses;
    for (const Cell cell : facts.cells - draft.board.blankCells())
        held |= draft.options[cell];
    if (!held.empty())
        clauses << draft.say(Words::tr("this line has %1"), held);
    if (!facts.withoutPlace.empty())
        clauses << say(Words::tr("none of its cells can be %1"), draft.anyOf(facts.withoutPlace));
    for (const Cell cell : facts.cells & draft.board.blankCells())
        clauses << say(Words::tr("%1 can only be %2"), cell, draft.anyOf(draft.options[cell]));
    draft.display(facts.cells);
    for (const Digit digit : facts.withoutPlace) {
        for (const Cell cell : draft.cells & draft.board.blankCells()) {
            if (const auto witness = witnessFor({cell, digit}, draft.board.digits()))
                draft.display({*witness});
            else
                draft.display({cell});
        }
    }
    const QString runs = choiceOfRuns(runsLeftBy(facts, draft), draft);
    const QString length = Words::countOf(draft.cells.size());
    return clauses.empty() ? say(Words::tr("A run of %1 digits can only be %2."), length, runs)
                           : say(Words::tr("Since %1, its run of %2 digits can only be %3."),
                                 clauses.join(Words::tr(", and ")), length, runs);
}

/// Why the other cells cannot finish any of the runs that have the candidate.
QString whyNoRunWith(Candidate taken, const std::vector<DigitSet>& runs, const ClueDraft& draft)
{
    const CellSet others = (draft.cells & draft.board.blankCells()).without(taken.cell);
    DigitSet held{taken.digit};
    for (const Cell cell : draft.cells - draft.board.blankCells())
        held |= draft.options[cell];
    std::vector<DigitSet> around;
    std::vector<Addends> rests;
    for (const DigitSet run : runs) {
        if (const DigitSet rest = run - held; run.contains(taken.digit)) {
            around.push_back(run);
            rests.emplace_back(rest.begin(), rest.end());
        }
    }
    return draft.say(
        Words::tr("If %1 were %2, the other cells would have to complete %3, but %4."), taken.cell,
        taken.digit, choiceOfRuns(around, draft),
        obstaclesTo(rests, others,
                    choicesAfter(choicesOn(draft.board, others), others, taken, draft.layout),
                    draft.layout));
}

} // namespace

void tellRenban(ClueDraft& draft)
{
    draft.ask(Words::tr("Which runs of digits can it still hold?"));
    const std::vector<DigitSet> runs = runsOf(draft.clue(), draft.options, draft.layout.side());
    const DigitSet lost = draft.reasons.untoldIn(draft.cells);
    const DigitSet unused = lost - digitsOfAll(runs);
    const RunFacts facts = fewestFacts(draft, [&](const std::vector<DigitSet>& left) {
        return std::ranges::all_of(left, [&](DigitSet run) {
            return !run.intersects(lost) || std::ranges::count(runs, run) > 0;
        });
    });
    if (unused == lost) {
        draft.reasons.tell(whichRuns(facts, draft), draft.cells, unused);
        return;
    }
    draft.argument.recap = whichRuns(facts, draft);
    draft.argument.pattern = Words::paragraph({draft.argument.pattern, draft.argument.recap});
    draft.display(draft.cells);
    draft.reasons.tell(say(Words::tr("No such run has %1."), draft.anyOf(unused)), draft.cells,
                       unused);
    for (const Cell cell : draft.untoldCells()) {
        for (const Digit digit : draft.reasons.untoldAt(cell))
            draft.reasons.tell(whyNoRunWith({cell, digit}, runs, draft), {cell}, {digit});
    }
}

QString whyRenbanNeeds(Digit digit, ClueDraft& draft)
{
    const auto allHaveIt = [digit](const std::vector<DigitSet>& runs) {
        return std::ranges::all_of(runs, [digit](DigitSet run) { return run.contains(digit); });
    };
    if (!allHaveIt(runsOf(draft.clue(), draft.options, draft.layout.side())))
        return {};
    return whichRuns(fewestFacts(draft, allHaveIt), draft);
}

} // namespace ninefold
