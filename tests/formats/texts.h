#pragma once

#include "outcome.h"

#include <QTest>

/// One puzzle in many shapes, and tables of texts with what each must give.
namespace ninefold::test {

inline const QString dots = referencePuzzle;
inline const QString zeros = QString(dots).replace('.', '0');
inline const QString solution = referenceSolution;
inline const QString other = fourSolutionPuzzle;

/// Fills each `c` of the pattern with a cell, `$` with the row's number and `@` with its letter.
inline QStringList rows(const QString& pattern, const QString& blank = ".",
                        const QString& cells = dots)
{
    QStringList lines;
    for (int row = 0, next = 0; row < 9; ++row) {
        QString& line = lines.emplace_back();
        for (const QChar character : pattern) {
            if (character == 'c')
                line += QString(cells[next++]).replace('.', blank);
            else if (character == '$' || character == '@')
                line += QChar((character == '$' ? '1' : 'A') + row);
            else
                line += character;
        }
    }
    return lines;
}

inline QString nine(const QString& separator, const QString& cell = "c")
{
    return QStringList(9, cell).join(separator);
}

inline QString grid(const QString& pattern, const QString& blank = ".", const QString& cells = dots)
{
    return rows(pattern, blank, cells).join('\n') + '\n';
}

inline void addColumns()
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("expected");
}

inline void add(const char* name, const QString& text, const QString& expected = dots)
{
    QTest::newRow(name) << text << expected;
}

inline void check()
{
    QFETCH(QString, text);
    QTEST(outcomeOf(readText(text)), "expected");
}

} // namespace ninefold::test
