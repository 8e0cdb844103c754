#pragma once

#include "formats/format.h"
#include "render/paper/puzzle_picture.h"

#include <QCoreApplication>

#include <variant>
#include <vector>

namespace ninefold {

struct PictureTarget {
    enum class Shows : std::uint8_t {
        Puzzle,
        /// Of a list, the puzzles come too.
        Solution,
        /// As the window shows it, which only a PNG can.
        Board,
    };

    PictureFormat format = PictureFormat::Svg;
    Shows shows = Shows::Puzzle;

    bool operator==(const PictureTarget&) const = default;
};

/// What Export writes.
using ExportTarget = std::variant<Format, PictureTarget>;

/// The name to suggest for a file of this title, without a suffix.
[[nodiscard]] QString fileNameFor(QString title);

/// The targets as the file dialog lists them.
class ExportTargets {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ExportTargets)

public:
    [[nodiscard]] static ExportTargets forBoard(const Layout& layout);
    [[nodiscard]] static ExportTargets forList(const PuzzleList& list);

    [[nodiscard]] static QString suffixOf(const ExportTarget& target);

    /// The words for a name whose suffix promises a picture that Export does not write.
    [[nodiscard]] static std::optional<QString> refusalOf(const QString& path);

    /// What the dialog opens on after an export to `last`. It is never a solution, which would be
    /// saved in the belief that it is the puzzle.
    [[nodiscard]] ExportTarget firstAfter(ExportTarget last) const;
    [[nodiscard]] bool offers(const ExportTarget& target) const;
    [[nodiscard]] QStringList filters() const;
    [[nodiscard]] QString filterOf(const ExportTarget& target) const;
    [[nodiscard]] ExportTarget targetOf(const QString& filter) const;
    /// A suffix that was typed outweighs the filter.
    [[nodiscard]] ExportTarget targetOf(const QString& filter, const QString& path) const;

private:
    ExportTargets(std::vector<ExportTarget> formats, bool isForList);

    [[nodiscard]] QString nameOf(PictureTarget picture) const;

    std::vector<ExportTarget> m_targets;
    bool m_isForList;
};

} // namespace ninefold
