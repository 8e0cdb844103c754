#pragma once

#include "gui/session/front_board.h"

namespace ninefold {

/// The game's answers to the commands that it shares with the draft.
class GameBoard : public FrontBoard {
public:
    explicit GameBoard(Session& session) : m_session(session) {}

    [[nodiscard]] bool allows(Use use) const override;
    [[nodiscard]] Puzzle shown() const override;
    [[nodiscard]] const Layout& keyLayout() const override;

    void undo() override;
    void redo() override;
    void erase() override;
    void type(const NumberKey& key) override;
    bool handle(Activity::Command command) override;
    void take(Import found) override;

private:
    Session& m_session;
};

} // namespace ninefold
