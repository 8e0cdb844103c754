#include "gui/make/draft_puzzle.h"

#include "formats/imprint.h"

namespace ninefold {

Puzzle titledPuzzleOf(const DraftState& state)
{
    Puzzle puzzle(state.draft.position(), state.heading.title);
    puzzle.setAuthor(state.heading.author);
    return puzzle;
}

Puzzle publishedPuzzleOf(const DraftState& state, const Findings& findings)
{
    Imprint imprint{state.heading.words, state.heading.statesRules};
    if (findings.has(Verdict::Unique))
        imprint.solution = findings.outcome.value().solution;
    const Puzzle imprinted = withImprint(titledPuzzleOf(state), imprint);
    // Entries that were read in a picture stay.
    Position position = state.draft.position();
    position.givens = imprinted.givens();
    return imprinted.with(position);
}

} // namespace ninefold
