#pragma once

#include "logic/candidate_board.h"
#include "logic/step.h"

#include <QStringList>

#include <set>

namespace ninefold::test {

/// Reads the English text of a step as a player would, and holds what it states against the board.
class FactChecker {
public:
    /// The statements that are untrue, and any lack of a reason or a result.
    [[nodiscard]] QStringList falsehoods(const QString& text, const Step& step,
                                         const CandidateBoard& board);

    /// The forms of sentence that no text has had, so that a rewording cannot evade its check.
    [[nodiscard]] QStringList unusedForms() const;

private:
    std::set<QString> m_usedForms;
};

} // namespace ninefold::test
