#pragma once

#include "formats/format.h"
#include "formats/puzzle.h"

#include <QObject>

#include <functional>
#include <optional>

class QMenu;
class QWidget;

namespace ninefold {

/// Copy As and Export. A format keeps as much of the progress as it has room for.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// A text format, or nothing for a picture.
    using Target = std::optional<Format>;
    enum class Offer : std::uint8_t { Common, All };

    /// `current` gives the game as it stands. `window` is the parent of this and of its dialogs.
    Exporter(std::function<Puzzle()> current, QWidget* window);

    /// Fills it anew for the game as it stands: an action for each format, and one for a picture.
    void fillCopyMenu(QMenu& menu, Offer offer);
    /// Asks for a file and a format, without blocking.
    void askToExport();

    void copy(Target target);
    void exportTo(const QString& path, Target target);

signals:
    /// Sentences, to be shown as plain text.
    void succeeded(const QString& report);
    void failed(const QString& reason);

private:
    [[nodiscard]] static QString nameOf(Target target);
    [[nodiscard]] static QString filterOf(Target target);

    std::function<Puzzle()> m_current;
    QWidget* m_window;
    Target m_lastTarget = Format::Json;
    QString m_lastFolder;
};

} // namespace ninefold
