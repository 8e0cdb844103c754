#pragma once

#include "core/digit.h"

#include <QObject>

#include <functional>

class QKeyEvent;

namespace ninefold {

class Pen;
class Replayer;

/// The keys that no shortcut can express: digits and modes, which go by position, and those whose
/// meaning depends on the focus. Install it on every widget of the window that takes the focus.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    KeyRouter(Pen& pen, Replayer& replayer) : m_pen(pen), m_replayer(replayer) {}

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void confirmed();
    void escaped();
    void highlightWanted(ninefold::Digit digit);
    void pagedBack();
    void pagedForward();

private:
    using Effect = std::function<void()>;

    /// Empty for a key that is not ours.
    [[nodiscard]] Effect effectOf(const QKeyEvent& key, QObject* focus);
    [[nodiscard]] Effect numberEffectOf(const QKeyEvent& key);
    [[nodiscard]] Effect replayEffectOf(const QKeyEvent& key, bool isOnButton);

    Pen& m_pen;
    Replayer& m_replayer;
};

} // namespace ninefold
