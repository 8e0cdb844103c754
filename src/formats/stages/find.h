#pragma once

#include "core/result.h"
#include "formats/puzzle.h"
#include "formats/read_error.h"
#include "formats/stages/surroundings.h"

#include <functional>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

namespace ninefold::formats {

using Code = ReadError::Code;
using PositionResult = Result<Position, ReadError>;

struct JudgeOptions {
    /// The rules that the user asked for. The size is ignored.
    PuzzleKind rules;
    std::stop_token stop;
};

/// What a stage found: a puzzle, or the fault in something meant as one.
struct Find {
    Find(Puzzle found) : puzzle(std::move(found)) {}
    Find(ReadError error, bool doubtful = false) : fault(std::move(error)), isDoubtful(doubtful) {}
    Find(const PositionResult& result, qint64 line, const QString& title = {})
        : puzzle(result ? Puzzle(*result, title, line) : Puzzle(Grid(), title, line))
    {
        if (!result)
            fail(result.error());
    }

    [[nodiscard]] const Grid& givens() const { return puzzle.givens(); }
    [[nodiscard]] qint64 line() const { return fault ? fault->line : puzzle.line(); }
    [[nodiscard]] bool isFull() const { return !fault && givens().isFull(); }
    /// A map of regions is a fault until it has been joined to its givens.
    [[nodiscard]] bool isRegionMap() const { return fault && fault->code == Code::OnlyRegions; }

    /// An error without a line gets that of the find.
    void fail(ReadError error)
    {
        error.line = error.line == 0 ? line() : error.line;
        fault = std::move(error);
    }
    void change(const PositionResult& result)
    {
        if (result)
            puzzle = puzzle.with(*result);
        else
            fail(result.error());
    }
    /// A puzzle that has a title keeps it.
    void suggestTitle(const QString& title)
    {
        if (puzzle.title().isEmpty())
            puzzle.setTitle(title);
    }
    void surround(const Surroundings& more) { beside.add(isAnnounced ? Surroundings() : more); }

    /// For the find of a format that announces itself, which is read by its own fields alone.
    [[nodiscard]] Find announcedOn(qint64 line) const
    {
        Find find = *this;
        find.puzzle.setLine(line);
        find.isAnnounced = true;
        if (find.fault)
            find.fault->line = line;
        return find;
    }

    /// Its grid means nothing where there is a fault.
    Puzzle puzzle;
    std::optional<ReadError> fault;
    /// A clue that was left out as unfinished. It is the fault, unless the rest has one solution.
    std::optional<ReadError> leftOut;
    /// Set for a puzzle that stands as it is drawn. It takes a search to tell whether its rules are
    /// all known, so `judged` calls this, which then puts that puzzle in its place.
    std::function<void(Find&, const JudgeOptions&)> interpret;
    /// It may not be meant as a puzzle, so its fault counts only if nothing better is found.
    bool isDoubtful = false;
    bool isAnnounced = false;
    /// The name of the field that holds it. Finds that share one are the entries of a list.
    QString label;
    Surroundings beside;
};

using Finds = std::vector<Find>;

} // namespace ninefold::formats
