#pragma once

#include "formats/reader.h"
#include "support/paths.h"

#include <QFile>

#include <algorithm>
#include <string>
#include <vector>

// Puzzles with every modern rule. A test that includes this links ninefold_formats.

namespace ninefold::test {

struct MadePuzzle {
    /// Such as "thermometer-9a". One that starts with "trap-" tells a rule from its near misses.
    QString id;
    /// As f-puzzles has it.
    QString json;
    Grid givens;
    /// The only one, on the layout of the givens.
    Grid solution;
};

/// The rows of tests/fixtures/rules/made.tsv. Each puzzle needs its rule.
inline const std::vector<MadePuzzle>& madePuzzles()
{
    static const std::vector<MadePuzzle> puzzles = [] {
        QFile file(fixturePath("rules/made.tsv"));
        if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
            qFatal("Cannot open made.tsv");
        file.readLine();
        std::vector<MadePuzzle> made;
        while (!file.atEnd()) {
            const QStringList fields = QString::fromUtf8(file.readLine()).trimmed().split(u'\t');
            const ReadResult read = readText(fields.last());
            if (!read)
                qFatal("Cannot read %s", qPrintable(fields.first()));
            const Grid& givens = read->puzzles.front().givens();
            Grid solved = givens;
            for (int number = 0; const QChar digit : fields[2])
                solved.set(givens.layout().cellAt(number++), Digit(digit.digitValue()));
            made.push_back({fields.first(), fields.last(), givens, solved});
        }
        return made;
    }();
    return puzzles;
}

inline const MadePuzzle& madePuzzle(const QString& id)
{
    const auto found = std::ranges::find(madePuzzles(), id, &MadePuzzle::id);
    if (found == madePuzzles().end())
        qFatal("made.tsv has no %s", qPrintable(id));
    return *found;
}

} // namespace ninefold::test
