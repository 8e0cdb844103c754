#pragma once

#include "core/grid.h"
#include "gui/background.h"

namespace ninefold {

struct Session;

/// Holds the position against the answer key: flags wrong digits, answers Check, and leads back
/// from a mistake or on to the solution. It asks the key in the background.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Session& session);

    void check();
    /// Enter checks, unless the notice suggests to mark the grid as finished.
    void confirm();
    /// Asks first.
    void showSolution();
    /// Enters its digit, which counts as a hint.
    void revealCell(Cell cell);
    /// Brings the live flags up to date.
    void watch();

    /// What Check found and still stands, with what the settings flag live.
    [[nodiscard]] CellSet flagged() const;
    [[nodiscard]] bool isBusy() const { return m_watch.isRunning(); }

signals:
    void foundWrongDigits();

private:
    struct Findings;

    /// Calls `done(work(key, position, stop))`, unless the position changes first.
    template <typename Work, typename Done>
    void request(Work work, Done done);
    void report(const Findings& findings);
    void revealAll();
    void goBack();
    void follow();
    void sayWrong(const QString& remark = {});
    void eraseWrong();
    void undoTo(std::size_t moves);
    void sayFull();
    /// The puzzle is played as drawn, and came without its solution.
    [[nodiscard]] bool lacksSolution() const;
    void checkKnownRules();
    void markFinished();
    /// A digit that is known to be `wrong` casts no doubt on another.
    [[nodiscard]] CellSet clashingEntries(CellSet wrong = {}) const;
    /// Those of `cells` that still hold the digit that they were flagged for.
    [[nodiscard]] CellSet standing(CellSet cells) const;

    Session& m_session;
    CellSet m_checked;
    CellSet m_watched;
    /// The digits when the two sets were last brought up to date.
    Grid m_digits;
    BackgroundJob m_watch;
};

} // namespace ninefold
