#pragma once

#include "gui/make/draft_check.h"
#include "gui/make/draft_state.h"
#include "gui/session/message.h"

#include <QCoreApplication>

namespace ninefold {

/// What Make says about a draft.
class VerdictWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::VerdictWords)

public:
    /// Why it cannot be played, where that shows without solving it.
    [[nodiscard]] static std::optional<Message> obstacle(const DraftState& state);
    /// All that the check has found, and what it is still looking for.
    [[nodiscard]] static Message verdict(const Draft& draft, const DraftCheck& check);
    [[nodiscard]] static QString of(const SumMismatch& mismatch, const Layout& layout);
    [[nodiscard]] static QString of(const Diagnosis& diagnosis);
    /// The cages have the sums that would do.
    [[nodiscard]] static QString ofCorrected(std::span<const Clue> cages);
    /// Asks whether the rules that a picture marks hold or, if it marks none, whether any do.
    [[nodiscard]] static QString questionAbout(const std::vector<ClueKind>& marked);
    /// For a picture's puzzle that has one solution.
    [[nodiscard]] static QString invitation(const Findings& findings);
    /// Whether the cells that differ are few enough to tell anything.
    [[nodiscard]] static bool pointsOut(const Diagnosis& diagnosis);

private:
    [[nodiscard]] static Message fault(const Draft& draft, const LayoutError& fault);
    [[nodiscard]] static Message beginning(const DraftState& state);
    [[nodiscard]] static Message ofSeveral(const Draft& draft, const Findings& findings);
    [[nodiscard]] static Message ofOne(const Draft& draft, const Findings& findings);
    [[nodiscard]] static Message ofNone(const Draft& draft, const Findings& findings);
    /// Empty but for a killer without givens, whose cages should cover the board.
    [[nodiscard]] static QString uncaged(const Draft& draft);
    [[nodiscard]] static QString level(const Result<Assessment, Unrated>& assessment);
    /// "3 givens and 2 clues"
    [[nodiscard]] static QString counted(const PuzzleParts& parts);
    [[nodiscard]] static QString nameOfPart(const Clue& clue);
    [[nodiscard]] static QString work(DraftCheck::Question question);
};

} // namespace ninefold
