#pragma once

#include "formats/reader.h"
#include "gui/picture/picture_reader.h"

#include <functional>
#include <optional>

class QMimeData;

namespace ninefold {

/// What a paste, a drop or a file held.
struct Import {
    ReadResult text;
    /// Read only where the text holds no puzzle.
    std::optional<PictureResult> picture{};
    /// Empty unless it was a file.
    QString path{};
    /// The text is no puzzle, but the code of a booklet.
    bool isBookletCode = false;
};

/// The reading itself, which can take a while, and may run on any thread.
using ImportWork = std::function<Import(const std::stop_token&)>;

/// Null stands for an empty clipboard.
[[nodiscard]] ImportWork importOf(const QMimeData* data);
[[nodiscard]] ImportWork importOfFile(const QString& path);
/// A file, or a puzzle written out.
[[nodiscard]] ImportWork importOfArgument(const QString& argument);

} // namespace ninefold
