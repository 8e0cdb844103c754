#pragma once

#include "gui/make/grid_editor.h"

#include <QStringList>

namespace ninefold {

class Settings;

/// Keeps the draft in the settings, after the few that it replaced, so that Undo still reaches
/// those.
class KeptDrafts {
public:
    explicit KeptDrafts(Settings& settings) : m_settings(settings) {}

    /// An editor as the last one was left.
    [[nodiscard]] GridEditor read();
    void write(const GridEditor& editor);

private:
    Settings& m_settings;
    /// These are written back as they were, since a later version may have stored them.
    QStringList m_unreadable;
};

} // namespace ninefold
