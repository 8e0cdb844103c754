#pragma once

#include "gui/export/export_target.h"
#include "gui/export/shown_board.h"
#include "gui/patient_job.h"

#include <QObject>

#include <functional>

class QDialog;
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
    /// A dialog that asks stays open, behind this one, until a file is chosen.
    void askToExport(const PuzzleList& list, QDialog* asker = nullptr);

    /// What needs a search, or many puzzles, goes on in the background.
    void exportTo(const QString& path, const ExportTarget& target, const ShownBoard& board);
    /// Pictures go into a folder, which has the path without its suffix.
    void exportTo(const QString& path, const ExportTarget& target, const PuzzleList& list);
    /// Nothing is left of the work.
    void cancel() { m_job.cancel(); }
    [[nodiscard]] bool isRunning() const { return m_job.isRunning(); }
    [[nodiscard]] bool isSlow() const { return m_job.isSlow(); }

signals:
    /// Sentences, to be shown as plain text.
    void succeeded(const QString& report);
    void failed(const QString& reason);
    /// An export is still under way, and can be cancelled.
    void becameSlow();
    /// Another was asked for meanwhile, and has not begun.
    void wasBusy();

private:
    struct Outcome {
        bool isDone = false;
        QString words;
    };
    using Export = std::function<void(const QString& path, const ExportTarget& target)>;

    void ask(const ExportTargets& targets, const QString& title, QDialog* asker, Export write);
    void report(const Outcome& outcome);

    /// These have a place for the file's name.
    [[nodiscard]] static QString wordsForPuzzle(bool losesProgress);
    [[nodiscard]] static Outcome save(const QString& path, std::string_view bytes,
                                      const QString& words);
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
