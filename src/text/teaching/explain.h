#pragma once

#include "game/hint/hint.h"
#include "text/teaching/frame.h"

#include <QJsonObject>

// Hints and steps in the player's language. A step's `board` is the one that it was found on.

namespace ninefold {

/// The frames of a hint, for the window.
[[nodiscard]] Explanation explain(const Hint& hint);
/// The last of them, for one who has made the step or only reads of it, and is asked to do nothing.
[[nodiscard]] Frame proofOf(const NextStep& made);

/// The argument of a step that removes candidates, without its result.
struct Grounds {
    Frame frame;
    /// Those of its eliminations that the frame's words account for. There is at least one.
    std::vector<Candidate> ruledOut;
};
[[nodiscard]] Grounds groundsOf(const NextStep& next);

/// For one who is not searching: only the last stage, which tells the whole step, and the links.
[[nodiscard]] Explanation onOneCard(Explanation explanation);

/// "X-Wing: Remove 9 from r2c9."
[[nodiscard]] QString headlineOf(const Step& step, const Layout& layout);
/// "r2c9, r6c4 ≠ 9" or "r3c5 = 7"
[[nodiscard]] QString shorthandOf(const Step& step, const Layout& layout);

/// All of a hint in one line of text that needs no picture: for a step, its technique, pattern,
/// every link, reason and result.
[[nodiscard]] QString textOf(const Hint& hint);
[[nodiscard]] QString textOf(const Step& step, const CandidateBoard& board);

/// One element of `steps` in the JSON of `hint` and `explain`: `technique`, `name`, `level`,
/// `text`, `place` and `eliminate`. Rows and columns count from 1.
[[nodiscard]] QJsonObject jsonOf(const Step& step, const CandidateBoard& board);

// The hints that are no step.
[[nodiscard]] Explanation explanationOf(const WrongDigit& wrong);
[[nodiscard]] Explanation explanationOf(const MissingCandidate& missing);
[[nodiscard]] Explanation explanationOf(NoStep reason);

} // namespace ninefold
