#pragma once

#include "game/edits.h"

#include <QWidget>

#include <vector>

namespace ninefold {

class DigitPad;
class ModeSwitch;

/// The modes and the pad as a popup beside a cell. It deletes itself on closing.
class Picker : public QWidget {
    Q_OBJECT

public:
    explicit Picker(QWidget* parent);

    void showState(const Grid& digits, const std::vector<InputMode>& modes,
                   std::optional<InputMode> mode, std::optional<Digit> chosenKey);
    /// `cell` is a place on the screen, which stays uncovered.
    void popUpBeside(const QRect& cell);

signals:
    void modeChosen(ninefold::InputMode mode);
    void picked(ninefold::Digit digit);
    void erased();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    ModeSwitch* m_modes;
    DigitPad* m_pad;
    SharedLayout m_layout = Layout::classic();
};

} // namespace ninefold
