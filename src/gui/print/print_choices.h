#pragma once

#include "core/result.h"
#include "gui/print/new_puzzles.h"
#include "gui/print/printable.h"
#include "gui/print/printers.h"

class QSettings;

namespace ninefold {

/// Everything that the print dialog asks.
struct PrintChoices {
    enum class Source : std::uint8_t { ThisPuzzle, Collection, NewBooklet };

    Source source = Source::ThisPuzzle;
    LevelCounts counts{4, 4, 4};
    PaperOptions options;
    bool toPdf = false;
    PrinterChoice printer;
    QString pdfFolder;

    // Never remembered: the next job would come out short, or thirty times over.
    QString pages;
    int copies = 1;

    /// A value that is missing or makes no sense gives way to the default.
    [[nodiscard]] static PrintChoices load(const QSettings& settings);
    void save(QSettings& settings) const;

    bool operator==(const PrintChoices&) const = default;
};

/// Turns the dialog's choices into pages.
class PrintPlanner {
public:
    PrintPlanner(Printable printable, Seed seed);

    /// Or, in words, which choice is to be mended.
    [[nodiscard]] Result<PrintRun, QString> plan(const PrintChoices& choices) const;

private:
    [[nodiscard]] PuzzleList puzzlesFor(const PrintChoices& choices) const;

    PuzzleList m_thisPuzzle;
    PuzzleList m_collection;
    NewPuzzles m_newPuzzles;
    NoteStyle m_noteStyle;
};

} // namespace ninefold
