#pragma once

#include "game/edits.h"

#include <QWidget>

#include <map>
#include <optional>
#include <vector>

class QPushButton;

namespace ninefold {

/// A row of segments, one for each input mode.
class ModeSwitch : public QWidget {
    Q_OBJECT

public:
    explicit ModeSwitch(QWidget* parent = nullptr);

    /// None is current while a mark's tool is in hand.
    void showModes(const std::vector<InputMode>& modes, std::optional<InputMode> current);

signals:
    void chosen(ninefold::InputMode mode);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static QString nameOf(InputMode mode);

    std::map<InputMode, QPushButton*> m_segments;
};

} // namespace ninefold
