#pragma once

#include "formats/reader.h"
#include "gui/background.h"
#include "gui/cards/card_model.h"
#include "logic/level.h"
#include "solver/solver.h"

#include <QCoreApplication>
#include <QTimer>

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace ninefold {

/// The puzzles of a file. Only those that a view asks about are rated, in the background and the
/// latest first.
class CollectionModel : public CardModel {
    Q_DECLARE_TR_FUNCTIONS(ninefold::CollectionModel)

public:
    /// Whether the player has solved the puzzle with these givens.
    using SolvedTest = std::function<bool(const Grid&)>;

    CollectionModel(std::shared_ptr<const Collection> collection, SolvedTest isSolved);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] PuzzleCard cardAt(int row) const override;
    [[nodiscard]] int detailLines() const override { return 1; }

private:
    struct Grade {
        /// Nothing where the search would hold up the rest of the list.
        std::optional<Verdict> verdict;
        Level level = Level::Easy;
    };

    /// The level, or what is wrong with the puzzle. Empty until that is known.
    [[nodiscard]] QString levelText(int row) const;
    void rateNext();

    std::shared_ptr<const Collection> m_collection;
    SolvedTest m_isSolved;
    std::vector<std::optional<Grade>> m_grades;
    mutable std::vector<int> m_wanted;
    mutable QTimer m_ratingTimer;
    BackgroundJob m_job;
};

} // namespace ninefold
