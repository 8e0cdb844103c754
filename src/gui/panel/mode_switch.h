#pragma once

#include "game/edits.h"
#include "gui/kit/segment_row.h"

#include <map>
#include <optional>
#include <vector>

namespace ninefold {

/// A row of segments, one for each input mode.
class ModeSwitch : public SegmentRow {
    Q_OBJECT

public:
    explicit ModeSwitch(QWidget* parent = nullptr);

    /// None is current while a mark's tool is in hand.
    void showModes(const std::vector<InputMode>& modes, std::optional<InputMode> current);

signals:
    void chosen(ninefold::InputMode mode);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitSegments();
    [[nodiscard]] static QString nameOf(InputMode mode);

    std::map<InputMode, QPushButton*> m_segments;
};

} // namespace ninefold
