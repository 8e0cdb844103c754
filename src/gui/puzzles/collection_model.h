#pragma once

#include "formats/puzzle.h"
#include "gui/background.h"
#include "logic/level.h"
#include "solver/solver.h"

#include <QAbstractListModel>
#include <QCoreApplication>
#include <QTimer>

#include <functional>
#include <optional>
#include <vector>

namespace ninefold {

/// Whether the player has solved the puzzle with these givens.
using SolvedTest = std::function<bool(const Grid&)>;

/// The puzzles of a file. Only those that a view asks about are rated, in the background and the
/// latest first, so a long list costs no more than a short one.
class CollectionModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(ninefold::CollectionModel)

public:
    enum PuzzleRole {
        /// The level, or what is wrong with the puzzle. Empty until that is known.
        LevelRole = Qt::UserRole,
        SolvedRole,
    };

    CollectionModel(std::vector<Puzzle> puzzles, SolvedTest isSolved);

    [[nodiscard]] const std::vector<Puzzle>& puzzles() const { return m_puzzles; }
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    struct Grade {
        /// Nothing where the search would hold up the rest of the list.
        std::optional<Verdict> verdict;
        Level level = Level::Easy;
    };
    struct Known {
        std::optional<Grade> grade;
        std::optional<bool> isSolved;
    };

    [[nodiscard]] QString levelText(int row) const;
    [[nodiscard]] bool isSolved(int row) const;
    void rateNext();

    std::vector<Puzzle> m_puzzles;
    SolvedTest m_isSolved;
    mutable std::vector<Known> m_known;
    mutable std::vector<int> m_wanted;
    mutable QTimer m_ratingTimer;
    BackgroundJob m_job;
};

} // namespace ninefold
