#pragma once

#include <QDialog>

namespace ninefold {

/// The rules, and every key.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);

private:
    [[nodiscard]] static QList<std::pair<QString, QString>> keys();
};

} // namespace ninefold
