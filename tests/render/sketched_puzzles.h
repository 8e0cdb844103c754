#pragma once

#include "formats/reader.h"

#include <QStringList>

namespace ninefold::test {

/// A puzzle in SudokuPad's JSON, here with single quotes, which is played as drawn. `members` are
/// those besides its cells and its rules, and any given stands in the last cell.
inline Puzzle drawnPuzzle(int rows, int columns, const QString& members, const QString& given = {},
                          const QString& metadata = "'rules':'Guess the rule.'")
{
    QString cells = QStringList(rows, '[' + QStringList(columns, "{}").join(',') + ']').join(',');
    if (!given.isEmpty())
        cells.insert(cells.size() - 2, "'value':" + given);
    const QString json = "{'cells':[" + cells + "],'metadata':{" + metadata + '}'
                         + (members.isEmpty() ? "" : ",") + members + '}';
    const ReadResult read = readText(QString(json).replace(u'\'', u'\"'));
    if (!read)
        qFatal("Not read: %s", qPrintable(json.left(400)));
    return read->puzzles.front();
}

/// Only its top left cell is lit. `hidden` are more members, which differ under the fog.
inline Puzzle foggedPuzzle(const QString& hidden, const QString& given = {})
{
    return drawnPuzzle(4, 4, "'foglight':[[0,0]]" + QString(hidden.isEmpty() ? "" : ",") + hidden,
                       given);
}

/// One of each sort of drawing, all in the lower right quarter of such a board.
inline const char* const secrets =
    "'lines':[{'wayPoints':[[2.5,2.5],[2.5,3.5]],'color':'#f00','thickness':2}],"
    "'underlays':[{'center':[3.5,2.5],'width':1,'height':1,'backgroundColor':'#000000'}],"
    "'overlays':[{'center':[2.5,3.5],'width':1,'height':1,'text':'HID'}],"
    "'cages':[{'cells':[[2,2],[2,3]],'value':'987'}]";

} // namespace ninefold::test
