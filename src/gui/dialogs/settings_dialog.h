#pragma once

#include <QDialog>

#include <memory>

namespace ninefold {

class Settings;

namespace Ui {
class SettingsDialog;
}

/// Each choice takes effect at once.
class SettingsDialog : public QDialog {
    Q_OBJECT

public:
    SettingsDialog(Settings& settings, QWidget* parent);
    ~SettingsDialog() override;
    Q_DISABLE_COPY_MOVE(SettingsDialog)

protected:
    void changeEvent(QEvent* event) override;

private:
    std::unique_ptr<Ui::SettingsDialog> m_ui;
};

} // namespace ninefold
