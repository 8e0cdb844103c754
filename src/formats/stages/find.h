#pragma once

#include "core/result.h"
#include "formats/puzzle.h"
#include "formats/read_error.h"

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace ninefold::formats {

using Code = ReadError::Code;
using PositionResult = Result<Position, ReadError>;

/// What a key or a heading calls a grid.
enum class Role : std::uint8_t { Unknown, Puzzle, Progress, Solution, Mask };

/// What a stage found: a puzzle, or the fault in something meant as one.
struct Find {
    Find(Puzzle found) : puzzle(std::move(found)) {}
    Find(ReadError error, bool doubtful = false) : fault(std::move(error)), isDoubtful(doubtful) {}
    /// `line` is given to a fault that has none.
    Find(const PositionResult& result, qint64 line, const QString& title = {})
    {
        if (result)
            puzzle = Puzzle(*result, title, line);
        else if (fault = result.error(); fault->line == 0)
            fault->line = line;
    }

    [[nodiscard]] Find onLine(qint64 line) const
    {
        Find find = *this;
        find.puzzle = Puzzle(puzzle.position(), puzzle.title(), line);
        if (find.fault)
            find.fault->line = line;
        return find;
    }

    /// Means nothing where there is a fault.
    Puzzle puzzle;
    std::optional<ReadError> fault;
    /// It may not be meant as a puzzle, so its fault counts only if nothing better is found.
    bool isDoubtful = false;
    Role role = Role::Unknown;
    /// Finds that share it are the entries of one list.
    std::size_t source = 0;
    /// A rule that a field of its document states, and one that merely comes up in the words.
    QString declaredRule;
    QString mentionedRule;
};

using Finds = std::vector<Find>;

} // namespace ninefold::formats
