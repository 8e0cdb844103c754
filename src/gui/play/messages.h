#pragma once

#include <QKeySequence>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace ninefold {

struct Review;

/// What the panel's card says. All its texts are plain.
struct Message {
    static constexpr int mostChoices = 3;

    enum class Tone : std::uint8_t { Plain, Good, Bad, Advice };

    struct Choice {
        QString label;
        std::function<void()> act;
        bool isPrimary = false;
        bool isEnabled = true;
        QKeySequence key{};
    };

    /// A set of digits, shown above the body.
    struct Chip {
        QString text;
        bool isStruck = false;
    };

    /// A game's progress, shown above the title.
    struct Chart {
        std::shared_ptr<const Review> review;
        /// Among its moments.
        std::size_t chosen = 0;
        std::function<void(std::size_t)> choose;
    };

    /// A place in a series that starts at 0, shown above the buttons.
    struct Slider {
        std::size_t value = 0;
        std::size_t last = 0;
        std::function<void(std::size_t)> seek;
    };

    Tone tone = Tone::Plain;
    QString title;
    QString body;
    std::vector<Choice> choices{};
    /// "2 of 3"
    QString counter{};
    /// Where set, the card has a close button, and Esc calls it too.
    std::function<void()> close{};
    /// One of a series. Its buttons stay in place, and in a small window it covers the pad.
    bool isPaged = false;
    std::vector<Chip> chips{};
    std::optional<Chart> chart{};
    std::optional<Slider> slider{};
};

/// The one message on show, and who is speaking.
class Messages : public QObject {
    Q_OBJECT

public:
    Messages();

    [[nodiscard]] const std::optional<Message>& current() const { return m_current; }
    [[nodiscard]] bool isFrom(const QObject* speaker) const { return m_speaker == speaker; }

    void say(const QObject* speaker, Message message);
    /// Tells of work in progress, unless it ends before the player could notice a wait.
    void sayWaiting(const QObject* speaker, const QString& title, std::function<void()> cancel);
    /// Takes back what this speaker said or was about to say.
    void withdraw(const QObject* speaker);
    /// The player has had enough of the message.
    void dismiss();
    void clear();

signals:
    void changed();

private:
    std::optional<Message> m_current;
    const QObject* m_speaker = nullptr;
    QTimer m_patience;
    Message m_waiting;
    const QObject* m_waiter = nullptr;
};

} // namespace ninefold
