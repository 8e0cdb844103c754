#pragma once

#include "gui/patient_job.h"
#include "gui/puzzles/export_target.h"
#include "gui/puzzles/shown_board.h"

#include <QObject>

#include <functional>

class QMenu;
class QWidget;

namespace ninefold {

/// Copy As and Export. A format keeps as much of the progress as it has room for.
class Exporter : public QObject {
    Q_OBJECT

public:
    enum class Offer : std::uint8_t { Common, All };

    /// `window` is the parent of this and of its dialogs.
    explicit Exporter(QWidget* window);

    /// Fills it anew: an action for each format, and one for a picture.
    void fillCopyMenu(QMenu& menu, Offer offer, const ShownBoard& board);
    void copy(const Puzzle& puzzle, Format format);

    /// These ask for a file and a format, without blocking.
    void askToExport(const ShownBoard& board);
    void askToExport(const PuzzleList& list);

    /// What needs a search, or many puzzles, goes on in the background.
    void exportTo(const QString& path, const ExportTarget& target, const ShownBoard& board);
    /// Pictures go into a folder, which has the path without its suffix.
    void exportTo(const QString& path, const ExportTarget& target, const PuzzleList& list);
    /// Nothing is left of the work.
    void cancel() { m_job.cancel(); }

signals:
    /// Sentences, to be shown as plain text.
    void succeeded(const QString& report);
    void failed(const QString& reason);
    /// An export is still under way, and can be cancelled.
    void becameSlow();

private:
    struct Outcome {
        bool isDone = false;
        QString words;
    };
    using Export = std::function<void(const QString& path, const ExportTarget& target)>;

    void ask(const ExportTargets& targets, Export write);
    void report(const Outcome& outcome);

    [[nodiscard]] static Outcome save(const QString& path, std::string_view bytes,
                                      bool losesProgress);
    [[nodiscard]] static Outcome savePicture(const QString& path, PictureTarget target,
                                             const Puzzle& puzzle, const std::stop_token& stop);
    [[nodiscard]] static Outcome saveList(const QString& path, Format format,
                                          const PuzzleList& list, const std::stop_token& stop);
    [[nodiscard]] static Outcome savePictures(const QString& path, PictureTarget target,
                                              const PuzzleList& list, const std::stop_token& stop);

    QWidget* m_window;
    ExportTarget m_lastTarget = Format::Json;
    QString m_lastFolder;
    PatientJob m_job;
};

} // namespace ninefold
