#pragma once

#include "gui/dialogs/scrolling_dialog.h"

namespace ninefold {

class Settings;
struct Preferences;

/// Each choice takes effect at once.
class SettingsDialog : public ScrollingDialog {
    Q_OBJECT

public:
    SettingsDialog(Settings& settings, QWidget* parent);

private:
    void build();
    void addHelpCard(QLayout& cards);
    void addInputCard(QLayout& cards);
    void addLookCard(QLayout& cards);
    void addBoardCard(QLayout& cards);
    /// Builds it anew after a change of language or text size, and keeps the focus in place.
    void followLook(const Preferences& before);

    Settings& m_settings;
};

} // namespace ninefold
