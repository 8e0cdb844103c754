#pragma once

#include "gui/activities/activity.h"

namespace ninefold {

struct Import;
struct NumberKey;
class Puzzle;

/// What the Edit menu, the digit keys and a drop act on: the game, or on Make the draft.
class FrontBoard {
public:
    enum class Use : std::uint8_t {
        Undo,
        Redo,
        /// Also Select All.
        Erase,
        /// Also Copy As, Export and Print.
        Copy,
    };

    FrontBoard() = default;
    virtual ~FrontBoard() = default;
    Q_DISABLE_COPY_MOVE(FrontBoard)

    [[nodiscard]] virtual bool allows(Use use) const = 0;
    [[nodiscard]] virtual Puzzle shown() const = 0;
    /// The board whose digits the keys stand for.
    [[nodiscard]] virtual const Layout& keyLayout() const = 0;

    virtual void undo() = 0;
    virtual void redo() = 0;
    virtual void erase() = 0;
    virtual void type(const NumberKey& key) = 0;
    /// False leaves the key to the widget that has the focus.
    virtual bool handle(Activity::Command command) = 0;
    /// Takes what a paste, a drop or a file held.
    virtual void take(Import found) = 0;
};

} // namespace ninefold
