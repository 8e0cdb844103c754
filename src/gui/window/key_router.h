#pragma once

#include <QObject>
#include <functional>

class QKeyEvent;

namespace ninefold {

class PageArea;
struct Session;

/// A board's keys that no shortcut can express: digits and modes, which go by position, and those
/// whose meaning depends on the activity. It watches the rail and each page with a board.
class KeyRouter : public QObject {
public:
    KeyRouter(Session& session, PageArea& area);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    using Effect = std::function<void()>;

    void watch(const QWidget* part);
    /// Each is empty for a key that is not of its kind.
    [[nodiscard]] Effect writingEffectOf(const QKeyEvent& key);
    [[nodiscard]] Effect modeEffectOf(const QKeyEvent& key);
    [[nodiscard]] Effect draftEffectOf(const QKeyEvent& key);
    /// False where the key is no command, or the board did not take it.
    bool passCommand(const QKeyEvent& key, QObject* focus);

    Session& m_session;
    PageArea& m_area;
};

} // namespace ninefold
