#pragma once

#include "core/result.h"
#include "formats/puzzle.h"
#include "gui/print/booklet_recipe.h"
#include "gui/print/new_puzzles.h"
#include "gui/print/printers.h"
#include "render/scene.h"

#include <vector>

namespace ninefold {

/// What the window has to offer for printing.
struct Printable {
    /// The puzzle on the board, with its progress.
    Puzzle puzzle;
    NoteStyle noteStyle = NoteStyle::FixedPlaces;
    /// Empty where none is open.
    std::vector<Puzzle> collection;
    /// Such as the name of its file.
    QString collectionName;
    /// The player has asked for the collection. Otherwise the dialog opens on the puzzle.
    bool startsOnCollection = false;
    /// Where the collection is a booklet that is being played.
    QString collectionCode{};
    /// That of the puzzle in the collection, so that its sheet matches the others.
    int number = 1;
};

/// Everything that the print dialog asks.
struct PrintChoices : PrintPreferences {
    BookletRecipe booklet;

    // Never remembered: the next job would come out short, or thirty times over.
    QString pages;
    int copies = 1;
    bool isCodeMistyped = false;

    bool operator==(const PrintChoices&) const = default;
};

/// Turns the dialog's choices into pages.
class PrintPlanner {
public:
    explicit PrintPlanner(Printable printable);

    /// Or, in words, which choice must change.
    [[nodiscard]] Result<PrintRun, QString> plan(const PrintChoices& choices);

private:
    [[nodiscard]] PuzzleList puzzlesFor(const PrintChoices& choices);

    PuzzleList m_thisPuzzle;
    /// They are measured for the page only once they are chosen, which takes a while for many.
    std::vector<Puzzle> m_opened;
    QString m_openedCode;
    std::optional<PuzzleList> m_collection;
    NewPuzzles m_newPuzzles;
    NoteStyle m_noteStyle;
};

} // namespace ninefold
