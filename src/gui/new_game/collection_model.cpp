#include "gui/new_game/collection_model.h"

#include "logic/grading.h"
#include "text/names.h"

#include <utility>

namespace ninefold {

CollectionModel::CollectionModel(std::shared_ptr<const Collection> collection, SolvedTest isSolved)
    : m_collection(std::move(collection)), m_isSolved(std::move(isSolved)),
      m_grades(m_collection->puzzles.size())
{
    m_ratingTimer.setSingleShot(true);
    connect(&m_ratingTimer, &QTimer::timeout, this, &CollectionModel::rateNext);
}

int CollectionModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_collection->puzzles.size());
}

PuzzleCard CollectionModel::cardAt(int row) const
{
    const Puzzle& puzzle = m_collection->puzzles[row];
    const QString number = QString::number(row + 1);
    const bool isSolved = m_isSolved && m_isSolved(puzzle.givens());
    return {puzzle.position(),
            puzzle.title().isEmpty() ? tr("Puzzle %1").arg(number)
                                     : number + " · " + puzzle.title().simplified(),
            {levelText(row)},
            isSolved ? tr("Solved") : QString(),
            isSolved};
}

QString CollectionModel::levelText(int row) const
{
    if (const Layout& layout = m_collection->puzzles[row].givens().layout(); layout.isAsDrawn())
        return KindNames::of(layout.kind());
    if (const std::optional<Grade>& grade = m_grades[row]) {
        if (!grade->verdict)
            return tr("Not checked");
        if (grade->verdict == Verdict::Unique)
            return KindNames::withLevel(m_collection->puzzles[row].givens().layout().kind(),
                                        grade->level);
        return grade->verdict == Verdict::None ? tr("No solution") : tr("Several solutions");
    }
    std::erase(m_wanted, row);
    // The oldest request has scrolled out of view.
    if (m_wanted.size() == mostInView)
        m_wanted.erase(m_wanted.begin());
    m_wanted.push_back(row);
    m_ratingTimer.start(0);
    return {};
}

void CollectionModel::rateNext()
{
    std::erase_if(m_wanted, [this](int row) { return m_grades[row].has_value(); });
    if (m_job.isRunning() || m_wanted.empty())
        return;
    const int row = m_wanted.back();
    m_job.start(
        [givens = m_collection->puzzles[row].givens()](const std::stop_token& stop) {
            const auto outcome = solveWithin(givens, guessesAtAGlance, stop);
            const auto verdict = outcome ? std::optional(outcome->verdict) : std::nullopt;
            const auto level =
                verdict == Verdict::Unique ? levelOf(givens, Level::Master, stop) : std::nullopt;
            return Grade{verdict, level.value_or(Level::Extreme)};
        },
        [this, row](Grade grade) {
            m_grades[row] = grade;
            emit dataChanged(index(row), index(row));
            m_ratingTimer.start(0);
        });
}

} // namespace ninefold
