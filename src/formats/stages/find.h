#pragma once

#include "core/result.h"
#include "formats/puzzle.h"
#include "formats/read_error.h"

#include <optional>
#include <utility>
#include <vector>

namespace ninefold::formats {

using Code = ReadError::Code;
using PositionResult = Result<Position, ReadError>;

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

    /// Means nothing where there is a fault.
    Puzzle puzzle;
    std::optional<ReadError> fault;
    /// It may not be meant as a puzzle, so its fault counts only if nothing better is found.
    bool isDoubtful = false;
};

using Finds = std::vector<Find>;

} // namespace ninefold::formats
