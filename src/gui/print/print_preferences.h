#pragma once

#include "render/paper/paper_options.h"

namespace ninefold {

struct PrinterChoice {
    QString name;
    bool twoSided = false;

    bool operator==(const PrinterChoice&) const = default;
};

/// The choices of the print dialog that are remembered, but for the booklet.
struct PrintPreferences {
    enum class Source : std::uint8_t { ThisPuzzle, Collection, NewBooklet };

    Source source = Source::ThisPuzzle;
    PaperOptions options{.paper = usualPaper()};
    bool toPdf = false;
    PrinterChoice printer;
    QString pdfFolder;

    bool operator==(const PrintPreferences&) const = default;
};

} // namespace ninefold
