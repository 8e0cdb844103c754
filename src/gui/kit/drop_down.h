#pragma once

#include <QComboBox>

namespace ninefold {

/// A combo box of a page. Enter opens it, as it presses a button there.
class DropDown : public QComboBox {
public:
    /// The name is for screen readers.
    DropDown(const QString& name, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace ninefold
