#pragma once

#include "core/result.h"
#include "render/paper/puzzle_picture.h"

#include <QDir>

namespace ninefold {

/// Writes a list as 1.svg, 2.svg and so on, and its solutions as 1-solution.svg.
class PictureFolder {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PictureFolder)

public:
    /// A sentence for each puzzle that has no single solution, or else why nothing was
    /// written.
    using Outcome = Result<QStringList, QString>;

    PictureFolder(const QString& path, PictureFormat format, bool withSolutions);

    /// Makes the folder and replaces no file. After a stop or a failure, all is as it was.
    [[nodiscard]] Outcome write(const PuzzleList& list, const std::stop_token& stop = {}) const;

private:
    [[nodiscard]] QStringList pathsFor(int puzzleCount) const;
    /// The puzzle's, and then its solution's if that is wanted.
    [[nodiscard]] std::vector<PuzzlePicture> picturesOf(Puzzle puzzle, int number,
                                                        const PuzzleList& list,
                                                        const std::stop_token& stop) const;
    /// What can be told before the work.
    [[nodiscard]] std::optional<QString> obstacleTo(const QStringList& paths) const;
    /// `pictures` has the content of each file, one after the other.
    [[nodiscard]] std::optional<QString> place(const QStringList& paths, QFile& pictures,
                                               const QList<qint64>& sizes) const;

    QDir m_folder;
    PictureFormat m_format;
    bool m_withSolutions;
};

} // namespace ninefold
