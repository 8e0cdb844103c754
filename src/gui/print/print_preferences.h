#pragma once

#include "render/paper/paper_options.h"

#include <utility>

namespace ninefold {

struct PrinterChoice {
    QString name;
    bool twoSided = false;

    bool operator==(const PrinterChoice&) const = default;
};

/// The choices of the print dialog that are remembered, but for the booklet.
struct PrintPreferences {
    enum class Source : std::uint8_t { ThisPuzzle, Collection, NewBooklet };

    /// The choices that are kept apart for a single puzzle and for many, so that a puzzle is not
    /// printed small and under the title of last week's booklet.
    struct Sheet {
        QString title;
        int perPage = 1;
        bool withSolutions = false;
        bool withNameLine = false;

        bool operator==(const Sheet&) const = default;
    };

    /// What `options` were chosen for.
    Source source = Source::ThisPuzzle;
    PaperOptions options{.paper = usualPaper()};
    /// For many puzzles while the source is a single one, and the other way round.
    Sheet otherSheet{};
    bool toPdf = false;
    PrinterChoice printer;
    QString pdfFolder;

    void turnTo(Source next)
    {
        if ((std::exchange(source, next) == Source::ThisPuzzle) == (next == Source::ThisPuzzle))
            return;
        std::swap(options.title, otherSheet.title);
        std::swap(options.perPage, otherSheet.perPage);
        std::swap(options.withSolutions, otherSheet.withSolutions);
        std::swap(options.withNameLine, otherSheet.withNameLine);
    }

    bool operator==(const PrintPreferences&) const = default;
};

} // namespace ninefold
