// The techniques that narrow down the cells of a clue, or of a few that hang together.

#include "text/clue_names.h"
#include "text/teaching/clues/balance.h"
#include "text/teaching/clues/tellers.h"
#include "text/teaching/clues/ways.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <array>

namespace ninefold {
namespace {

/// They serve many kinds of clue, and so tell a player less than the clue's own name does.
constexpr TechniqueSet generalTechniques{Technique::ClueDigits, Technique::CluePair,
                                         Technique::ClueSum};

struct TellerOfKind {
    ClueKind kind;
    void (*tell)(ClueDraft&);
};

/// Any other kind is told by the form of its constraint.
constexpr std::array<TellerOfKind, 9> tellersOfKinds{{
    {ClueKind::Thermometer, tellThermometer},
    {ClueKind::SlowThermometer, tellThermometer},
    {ClueKind::Renban, tellRenban},
    {ClueKind::Sandwich, tellSandwich},
    {ClueKind::XSum, tellXSum},
    {ClueKind::Skyscraper, tellSkyscraper},
    {ClueKind::Quadruple, tellQuadruple},
    {ClueKind::BetweenLine, tellLineEnds},
    {ClueKind::Lockout, tellLineEnds},
}};

struct TellerOfForm {
    ClueDraft& draft;
    const Constraint& constraint;

    void operator()(const Allowed& allowed) const
    {
        draft.ask(Words::tr("Which digits does it allow?"));
        draft.reasons.tell(say(Words::tr("So %1 can only be %2."), constraint.cells.front(),
                               draft.anyOf(allowed.digits)),
                           setOf(constraint.cells), draft.layout.digits());
    }

    void operator()(const Pairing& /*pairing*/) const { tellPairing(draft, constraint); }

    void operator()(const Sum& /*sum*/) const
    {
        draft.ask(draft.found.step.technique == Technique::ClueCombinations
                      ? Words::tr("Which digits can make its sum?")
                      : Words::tr("How small and how large can its sum be?"));
        // An arrow shows what makes what, and a sum with a number has only one side.
        if (const Balance balance(constraint);
            !balance.right.empty()
            && !(draft.found.hasPicture && draft.clue().kind == ClueKind::Arrow))
            draft.addToPattern(say(Words::tr("Here, %1."), balance.equation()));
        tellBalance(draft, constraint);
    }

    void operator()(const Group& /*group*/) const
    {
        draft.ask(Words::tr("In which ways can it still be filled?"));
    }
};

} // namespace

Argument argumentOf(const CluePattern& pattern, const FoundStep& found)
{
    const Technique technique = found.step.technique;
    std::vector<Constraint> constraints;
    std::vector<ClueId> clues;
    CellSet cells;
    for (const ConstraintId id : pattern.constraints) {
        constraints.push_back(found.layout().constraint(id));
        cells |= setOf(constraints.back().cells);
        if (std::ranges::count(clues, constraints.back().clue) == 0)
            clues.push_back(constraints.back().clue);
    }
    ClueDraft draft(found, clues, cells);
    const Constraint& first = constraints.front();
    if (generalTechniques.contains(technique)
        || (technique == Technique::Thermometer && draft.clue().kind != ClueKind::Thermometer))
        draft.argument.title = ClueNames::titleOf(draft.clue().kind);

    if (technique == Technique::TwoNeighbors) {
        tellTwoNeighbors(draft, first, constraints.back());
    } else if (technique == Technique::WhisperSides) {
        tellWhisperSides(draft);
    } else if (const auto* own =
                   std::ranges::find(tellersOfKinds, draft.clue().kind, &TellerOfKind::kind);
               own != tellersOfKinds.end()) {
        own->tell(draft);
    } else {
        std::visit(TellerOfForm{draft, first}, first.form);
    }
    tellByTrial(draft, constraints);
    return draft.finished();
}

Argument argumentOf(const FillingsPattern& pattern, const FoundStep& found)
{
    ClueDraft draft(found, pattern.clues, reachOfAll(pattern.clues, found.layout()));
    const bool areSeveral = pattern.clues.size() > 1;
    draft.ask(areSeveral ? Words::tr("In which ways can they be filled together?")
                         : Words::tr("In which ways can it still be filled?"));
    draft.argument.recap = say(Words::tr("Go through the ways to fill %1."), draft.name());
    draft.argument.pattern = Words::paragraph(
        {draft.argument.pattern,
         areSeveral ? Words::tr("These clues share cells, so fill them together.")
                    : Words::tr("Those of its cells that see each other must differ, too.")});
    tellByTrial(draft, demandsOfAll(pattern.clues, found.layout()));
    return draft.finished();
}

} // namespace ninefold
