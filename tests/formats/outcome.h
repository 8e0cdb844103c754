#pragma once

#include "core/line.h"
#include "formats/reader.h"
#include "support/puzzles.h"

#include <QFile>
#include <QMimeDatabase>
#include <QStringList>

namespace ninefold::test {

using Code = ReadError::Code;

inline QByteArray contentOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// The rows of a folder's expected.tsv, without its heading.
inline QList<QStringList> expectationsIn(const QString& folder)
{
    QList<QStringList> rows;
    for (const QString& line :
         QString(contentOf(folder + "/expected.tsv")).split('\n', Qt::SkipEmptyParts).mid(1))
        rows.append(line.split('\t'));
    return rows;
}

inline ReadResult readBytes(const QByteArray& bytes, BadEntries badEntries = BadEntries::Refuse)
{
    return readAll(PuzzleStream::fromBytes(bytes), badEntries);
}

/// Qt names a file's type only where the system has a MIME database.
inline bool knowsFileTypes()
{
    return QMimeDatabase().mimeTypeForName("image/png").isValid();
}

inline QString lineOf(const Grid& grid)
{
    return QString::fromStdString(toLine(grid));
}

/// What must come back from any format that can hold the puzzle.
inline Grid essenceOf(const Grid& givens)
{
    return givens.layout().needsItsPublication() ? givens : Puzzle(givens).bare().givens();
}

/// The setter's rules, if the text is a puzzle that is played as drawn.
inline std::optional<QString> rulesAsDrawn(const QString& text)
{
    const ReadResult result = readText(text);
    if (!result || !result->puzzles[0].givens().layout().isAsDrawn())
        return std::nullopt;
    return QString::fromStdString(result->puzzles[0].givens().layout().publication()->rules);
}

/// An error as text, so that a failed comparison shows it.
inline QString refusal(Code code, qint64 line = 0, qint64 found = 0)
{
    return QStringLiteral("code %1, line %2, found %3")
        .arg(static_cast<int>(code))
        .arg(line)
        .arg(found);
}

inline QString refusal(const ReadError& error)
{
    return refusal(error.code, error.line, error.found);
}

/// The givens, joined by commas, or the refusal.
inline QString outcomeOf(const ReadResult& result)
{
    if (!result)
        return refusal(result.error());
    QStringList lines;
    for (const Puzzle& puzzle : result->puzzles)
        lines.append(lineOf(puzzle.givens()));
    return lines.join(u',');
}

} // namespace ninefold::test
