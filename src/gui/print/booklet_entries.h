#pragma once

#include "core/result.h"
#include "gui/print/booklet_recipe.h"

#include <QCoreApplication>

namespace ninefold {

/// Reads the value of `--booklet`, such as "easy=4,medium+killer=2,easy+6x6=4".
class BookletEntries {
    Q_DECLARE_TR_FUNCTIONS(ninefold::BookletEntries)

public:
    /// The rows, or what is wrong with the text. They come as typed, but that neighbors of one
    /// kind are put easiest first. An entry adds its rules to those of `usual`, and its size counts
    /// in place of that one's.
    [[nodiscard]] static Result<std::vector<BookletRow>, QString> read(const QString& text,
                                                                       PuzzleKind usual);

private:
    [[nodiscard]] static Result<PuzzleKind, QString>
    kindOf(const QString& entry, const QStringList& words, PuzzleKind usual);
    [[nodiscard]] static Result<BookletRow, QString> rowOf(const QString& entry, PuzzleKind usual);
    [[nodiscard]] static QString badEntry(const QString& entry);
};

} // namespace ninefold
