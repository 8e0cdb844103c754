#pragma once

#include "generator/finishing.h"
#include "gui/activities/waiting_activity.h"
#include "gui/make/draft_check.h"
#include "gui/make/grid_editor.h"

#include <QPointer>

namespace ninefold {

class DraftBoard;

/// What the engine tells a setter about the draft, on the card and on the board.
class DraftAdvice {
    Q_DECLARE_TR_FUNCTIONS(ninefold::DraftAdvice)

public:
    /// It calls `answered` with each answer.
    DraftAdvice(Session& session, DraftBoard& board, std::function<void()> answered);

    /// Call it whenever the draft changes.
    void follow();
    /// Nobody is looking, so no search goes on until the next `follow`.
    void rest();

    [[nodiscard]] bool showsCandidates() const { return m_showsCandidates; }
    void setCandidatesShown(bool shown);
    /// Unless the setter has said, they are marked in all but a puzzle that was copied whole.
    [[nodiscard]] bool marksNeedless() const;
    void setNeedlessMarked(bool marked);
    /// Adds the fewest givens that it finds for one solution and the level.
    void finish(Level level);
    /// Stops a search that the card tells of. False where there is none.
    bool stop();

    [[nodiscard]] Scene scene() const;
    /// Nothing during a short check, in which the last words should stay and not flicker.
    [[nodiscard]] std::optional<Message> card(const std::function<void()>& openRules);
    [[nodiscard]] const DraftCheck& check() const { return m_check; }
    /// Nothing speaks against it so far.
    [[nodiscard]] bool maySolve() const
    {
        return !m_obstacle && !m_check.findings().has(Verdict::None);
    }
    /// The verdict is expected at any moment.
    [[nodiscard]] bool awaitsVerdict() const;

private:
    [[nodiscard]] const GridEditor& editor() const;
    /// A picture may not show all of its puzzle's rules, or only hint at them.
    [[nodiscard]] bool asksAboutRules() const;
    void askAboutRules(Message& card, const std::function<void()>& openRules);
    /// Null unless it is worth showing.
    [[nodiscard]] const Diagnosis* diagnosis() const;
    void lookForWrongSum(const Grid& givens);
    void takeFinish(const std::optional<Finish>& finished, Level wanted);

    Session& m_session;
    DraftBoard& m_board;
    DraftCheck m_check;
    std::optional<Message> m_obstacle;
    /// The givens that the next two are about.
    Grid m_summed;
    std::optional<SumMismatch> m_mismatch;
    std::vector<Clue> m_corrected;
    BackgroundJob m_correcting;
    bool m_showsCandidates = false;
    std::optional<bool> m_marksNeedless;
    QPointer<WaitingActivity> m_finishing;
};

} // namespace ninefold
