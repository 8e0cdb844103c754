#pragma once

#include "gui/panel/panel_metrics.h"

#include <QWidget>

#include <functional>
#include <vector>

class QBoxLayout;
class QPushButton;

namespace ninefold {

class DraftBoard;

/// Rows of buttons that act on the draft. Each is shown while the tool or the picture has a use
/// for it.
class EditButtons : public QWidget {
    Q_OBJECT

public:
    enum class Group : std::uint8_t {
        /// Blank, Undo, Redo and Erase, which go with the pad.
        Typing,
        /// Those that shift cells, place a clue or correct a picture.
        Mending,
    };

    EditButtons(Group group, DraftBoard& board, QWidget* parent);

    void arrange(const PanelMetrics& metrics);
    void showState();

    /// The buttons of a row are equally wide, unless a label needs more.
    static void fit(QPushButton& button, int height);

signals:
    /// The button that had the focus is gone.
    void focusReleased();

private:
    using Condition = std::function<bool()>;

    struct Entry {
        QPushButton* button = nullptr;
        Condition isShown;
        /// Empty for one that is always enabled.
        Condition isEnabled;
    };

    void addTypingButtons();
    void addShiftButtons();
    void addPictureButtons();
    void addRow();
    QPushButton* add(const char* name, const QString& label, std::function<void()> act,
                     Condition isShown, Condition isEnabled = {});

    DraftBoard& m_board;
    QBoxLayout* m_rows;
    QBoxLayout* m_lastRow = nullptr;
    /// It does what Space does, under a name that follows the tool.
    QPushButton* m_place = nullptr;
    std::vector<Entry> m_entries;
};

} // namespace ninefold
