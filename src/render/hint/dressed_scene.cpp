#include "render/hint/dressed_scene.h"

#include "game/candidate_marks.h"

#include <algorithm>
#include <utility>

namespace ninefold {

bool showsCandidates(const Frame& frame)
{
    return frame.candidates && std::ranges::any_of(frame.drawing.shown, [](DigitSet digits) {
               return !digits.empty();
           });
}

Scene dressedFor(Scene scene, const Frame& frame)
{
    scene.shaded = frame.drawing.shaded;
    // The shading would muddy an outline's tint, and the tints of regions would muddy both.
    for (const Outline& outline : frame.drawing.outlines)
        scene.shaded -= outline.letter ? outline.cells : CellSet();
    if (frame.drawing != Drawing())
        scene.tintsRegions = false;
    scene.flagged = frame.drawing.flagged;
    scene.litClues = frame.drawing.clues;
    scene.numbersLines = frame.namesLines;
    scene.related = scene.emphasized = {};
    scene.highlightedDigit.reset();
    // The player's own colors, links and filter would read as part of the argument.
    scene.position = withoutCandidateMarks(scene.position, scene.position.layout().cells());
    scene.filtered = {};
    // Marks go to a note's fixed place.
    if ((showsCandidates(frame) || !frame.drawing.marks.empty())
        && std::exchange(scene.noteStyle, NoteStyle::FixedPlaces) != NoteStyle::FixedPlaces) {
        // There a corner mark would read as all that its cell can hold.
        for (const Cell cell : scene.position.layout().cells())
            scene.position.marks[cell].cornerNotes = {};
    }

    for (const Cell cell : showsCandidates(frame) ? scene.position.layout().cells() : CellSet()) {
        const DigitSet shown = frame.drawing.shown[cell];
        CellMarks& marks = scene.position.marks[cell];
        marks = {.entry = marks.entry,
                 .notes =
                     (marks.allNotes() - shown) | (frame.candidates->candidates(cell) & shown)};
    }
    for (const Cell cell : frame.drawing.asked)
        scene.position.marks[cell] = {};
    // A stale note beside the cross would contradict it.
    for (const Mark& mark : frame.drawing.marks) {
        if (mark.role == Role::Blocked)
            scene.position.marks[mark.candidate.cell] = {};
    }
    return scene;
}

} // namespace ninefold
