#pragma once

#include <QObject>

#include <functional>

class QKeyEvent;

namespace ninefold {

class Pen;

/// The keys that no shortcut can express: digits and modes, which go by position, and those whose
/// meaning depends on the focus. Install it on every widget of the window that takes the focus.
class KeyRouter : public QObject {
    Q_OBJECT

public:
    explicit KeyRouter(Pen& pen) : m_pen(pen) {}

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void confirmed();
    void escaped();
    void pagedBack();
    void pagedForward();

private:
    using Effect = std::function<void()>;

    /// Empty for a key that is not ours.
    [[nodiscard]] Effect effectOf(const QKeyEvent& key, QObject* focus);
    [[nodiscard]] Effect numberEffectOf(const QKeyEvent& key);

    Pen& m_pen;
};

} // namespace ninefold
