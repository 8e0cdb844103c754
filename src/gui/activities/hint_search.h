#pragma once

#include "gui/activities/hint_activity.h"
#include "gui/activities/waiting_activity.h"

namespace ninefold {

/// The wait for a hint. Keys that are pressed meanwhile count once the hint is there.
class HintSearch : public WaitingActivity {
    Q_DECLARE_TR_FUNCTIONS(ninefold::HintSearch)

public:
    /// A way may be asked for to one `cell`.
    HintSearch(Session& session, HintActivity::Mode mode, std::optional<Cell> cell = {});

    void present(Display& display) override;
    bool handle(Command command) override;

protected:
    void enter() override;

private:
    HintActivity::Mode m_mode;
    std::optional<Cell> m_cell;
    std::vector<Command> m_typedAhead;
};

} // namespace ninefold
