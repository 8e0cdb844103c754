#include "records.h"

#include "core/line.h"

#include <QFile>
#include <QStringList>

#include <algorithm>

namespace ninefold::test {

namespace {

QStringList linesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly | QIODevice::Text)
               ? QString::fromLatin1(file.readAll()).split('\n')
               : QStringList();
}

std::vector<Candidate> parseTriples(const QString& field)
{
    std::vector<Candidate> candidates;
    for (const QString& triple : field.split(' ', Qt::SkipEmptyParts)) {
        candidates.push_back({Cell::at(triple[1].digitValue() - 1, triple[2].digitValue() - 1),
                              Digit(triple[0].digitValue())});
    }
    return candidates;
}

Position parsePosition(const QString& grid, const QString& deleted)
{
    Position position;
    qsizetype offset = 0;
    for (const Cell cell : classic::cells) {
        if (grid[offset] == '+')
            position.marks[cell].entry = Digit(grid[++offset].digitValue());
        else
            position.givens.set(cell, classic::digitFrom(grid[offset].digitValue()));
        ++offset;
    }
    for (const auto [cell, digit] : parseTriples(deleted))
        position.marks[cell].excluded.insert(digit);
    return position;
}

DigitSet relabelled(DigitSet digits, const Shuffle& shuffle)
{
    DigitSet labels;
    for (const Digit digit : digits)
        labels.insert(shuffle(digit));
    return labels;
}

Position shuffledPosition(const Position& position, const Shuffle& shuffle)
{
    Position shuffled{shuffle(position.givens)};
    for (const Cell cell : classic::cells) {
        CellMarks marks = position.marks[cell];
        if (marks.entry)
            marks.entry = shuffle(*marks.entry);
        for (DigitSet* digits : {&marks.notes, &marks.cornerNotes, &marks.excluded})
            *digits = relabelled(*digits, shuffle);
        shuffled.marks[shuffle(cell)] = marks;
    }
    return shuffled;
}

} // namespace

Record Record::shuffled(const Shuffle& shuffle) const
{
    Record record = *this;
    record.position = shuffledPosition(position, shuffle);
    for (auto* list : {&record.eliminations, &record.placements}) {
        for (Candidate& candidate : *list)
            candidate = {shuffle(candidate.cell), shuffle(candidate.digit)};
    }
    return record;
}

bool Record::isCoveredBy(const std::vector<Step>& steps) const
{
    std::vector<Candidate> toEliminate = eliminations;
    std::vector<Candidate> toPlace = placements;
    for (const Step& step : steps) {
        for (const Candidate candidate : step.eliminations)
            std::erase(toEliminate, candidate);
        for (const Candidate candidate : step.placements)
            std::erase(toPlace, candidate);
    }
    return toEliminate.empty() && toPlace.empty();
}

std::vector<Record> readRecords(const QString& path)
{
    std::vector<Record> records;
    int number = 0;
    for (const QString& line : linesOf(path)) {
        ++number;
        if (!line.startsWith(':'))
            continue;
        const QStringList fields = line.split(':');
        records.push_back({number, fields[1], parsePosition(fields[3], fields[4]),
                           parseTriples(fields.value(5)), parseTriples(fields.value(6))});
    }
    return records;
}

std::vector<Grid> readPuzzles(const QString& path)
{
    std::vector<Grid> puzzles;
    for (const QString& line : linesOf(path)) {
        if (!line.isEmpty() && !line.startsWith('#'))
            puzzles.push_back(*parseLine(line.left(classic::cellCount).toStdString()));
    }
    return puzzles;
}

} // namespace ninefold::test
