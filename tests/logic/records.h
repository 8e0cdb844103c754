#pragma once

#include "core/position.h"
#include "core/shuffle.h"
#include "logic/steps.h"

#include <QString>

#include <vector>

namespace ninefold::test {

/// A position and what one technique finds there, as a line of HoDoKu's library format:
/// `:name:digits:grid:deleted:eliminations:placements:`.
struct Record {
    int line = 0;
    QString name;
    Position position;
    std::vector<Candidate> eliminations;
    std::vector<Candidate> placements;

    /// The name ends in `-x`: the technique must not find the result.
    [[nodiscard]] bool isNearMiss() const { return name.endsWith("-x"); }
    [[nodiscard]] Record shuffled(const Shuffle& shuffle) const;
    /// Whether the steps together give all of the result.
    [[nodiscard]] bool isCoveredBy(const std::vector<Step>& steps) const;
};

[[nodiscard]] std::vector<Record> readRecords(const QString& path);

/// The first 81 characters of each line that is no comment.
[[nodiscard]] std::vector<Grid> readPuzzles(const QString& path);

} // namespace ninefold::test
