#include "text/reading/reading.h"

#include "core/rules.h"
#include "game/hint/mistakes.h"
#include "text/breach_words.h"
#include "text/clue_names.h"
#include "text/names.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <cstdlib>
#include <limits>

namespace ninefold {
namespace {

/// What cannot be seen, or could upset a terminal, is given by its code point.
QString visible(const QString& text)
{
    QString shown;
    for (const char32_t code : text.toUcs4()) {
        if (QChar::isPrint(code))
            shown += QString::fromUcs4(&code, 1);
        else
            shown += QString::asprintf("U+%04X", static_cast<unsigned>(code));
    }
    return shown;
}

} // namespace

QString Reading::error(const ReadError& error)
{
    if (error.line == 0)
        return cause(error);
    return tr("Line %1: %2").arg(QString::number(error.line), cause(error));
}

QString Reading::refusal(const ReadError& error)
{
    return error.line == 1 ? cause(error) : Reading::error(error);
}

QString Reading::badClue(const ReadError& error)
{
    const QString clue = ClueNames::of(error.layoutError.clue);
    const QString text = visible(error.detail);
    const bool isOutside = standsOutside(error.layoutError.clue);
    if (error.code == ReadError::Code::ClueOffBoard)
        return (isOutside ? tr("One %1 stands at “%2”, but it must stand just outside the board "
                               "and point into it.")
                          : tr("One %1 reaches “%2”, which is not a cell of this board."))
            .arg(clue, text);
    return (isOutside ? tr("The %1 outside the board, next to %2, cannot have the value “%3”.")
                      : tr("The %1 at %2 cannot have the value “%3”."))
        .arg(clue, Names::cell(error.layoutError.cell), text);
}

QString Reading::unusedData(const ReadError& error)
{
    return (error.found == 0
                ? tr("The grid has no solution, and beside it is data that Ninefold did not use: "
                     "“%1”. That may be a rule. If it is not, remove it or check the digits.")
                : tr("The grid has several solutions, and beside it is data that Ninefold did not "
                     "use: “%1”. That may be a rule. If it is not, remove it or check the digits."))
        .arg(visible(error.detail));
}

QString Reading::otherRule(const QString& key)
{
    const QHash<QString, QString> names{{"numberedroom", tr("numbered rooms")},
                                        {"boxindexer", tr("box indexers")},
                                        {"norowcol", tr("repeats in rows and columns")}};
    const QString name = key.startsWith(u"negative ") ? tr("a rule about missing clues")
                                                      : names.value(key.toLower());
    //: The name of a rule, and its key in a file.
    return name.isEmpty() ? key : tr("%1 (“%2”)").arg(name, key);
}

QString Reading::badCell(const ReadError& error)
{
    const QString text = visible(error.detail);
    if (!error.cell)
        return tr("“%1” is neither a digit nor a blank.").arg(text);
    const QString cell = Names::cell(*error.cell);
    if (error.code == ReadError::Code::BadValue)
        return tr("The value “%1” at %2 is neither a digit from 1 to %3 nor a blank.")
            .arg(text, cell, QString::number(error.side));
    return tr("The character “%1” at %2 (cell %3) is neither a digit nor a blank.")
        .arg(text, cell,
             QString::number(error.cell->row() * error.side + error.cell->column() + 1));
}

QString Reading::wrongLength(int found)
{
    constexpr int slip = 3;
    for (const int side : {6, 12, 16}) {
        if (found != side * side && std::abs(found - side * side) <= slip) {
            return tr("Found %n cell(s), but a puzzle needs 81, or %1 if it is %2x%2.", nullptr,
                      found)
                .arg(side * side)
                .arg(side);
        }
    }
    return tr("Found %n cell(s), but a puzzle needs 81.", nullptr, found);
}

QString Reading::cause(const ReadError& error)
{
    using enum ReadError::Code;
    const int found =
        static_cast<int>(std::min<qint64>(error.found, std::numeric_limits<int>::max()));
    const QString detail = visible(error.detail);
    switch (error.code) {
    case NoSuchFile:
        return tr("There is no file named “%1”.").arg(detail);
    case IsFolder:
        return tr("“%1” is a folder, not a file.").arg(detail);
    case CannotRead:
        return tr("The file cannot be read: %1.").arg(detail);
    case Cancelled:
        return tr("Reading was cancelled.");
    case Empty:
        return tr("The input is empty.");
    case Picture:
        return tr("This is a %1 image, not text. To read a puzzle from a picture, open it in the "
                  "game or run ninefold --scan.")
            .arg(detail);
    case NotText:
        return detail.isEmpty()
                   ? tr("This is binary data, not text. If it is a picture, open it in the game. "
                        "If it is meant to be text, save it as UTF-8.")
                   : tr("This is a %1 file, not text. Copy the puzzle out of it, save it as text "
                        "or CSV, or give the game a screenshot of it.")
                         .arg(detail);
    case NoPuzzle:
        return tr("No puzzle was found. A puzzle is 81 cells, on one line or in nine rows, with "
                  "“.” or “0” for a blank. A list of cages or of coordinates is not read.");
    case BadCharacter:
    case BadValue:
        return badCell(error);
    case WrongLength:
        return wrongLength(found);
    case WrongRowCount:
        return tr("Found %n row(s), but a puzzle needs %1.", nullptr, found).arg(error.side);
    case WrongRowLength:
        return tr("The grid’s row %1 has %n cell(s), but a row needs %2.", nullptr, found)
            .arg(error.row)
            .arg(error.side);
    case OtherSize:
        return Reading::error(
            LayoutError{.code = LayoutError::Code::UnsupportedSide, .number = found});
    case ScientificNotation:
        return tr("A spreadsheet turned the puzzle into the number %1 (scientific notation), and "
                  "its digits are lost. Import the original with that column as text.")
            .arg(detail);
    case MergedDashes:
        return tr("Hyphens were turned into dashes, so the blanks cannot be counted. Use “.” or "
                  "“0” for a blank.");
    case UnclearColumns:
        return tr("Blanks are spaces here, and the grid’s row %1 does not show which columns its "
                  "digits are in. Use “.” or “0” for a blank.")
            .arg(error.row);
    case UnevenRows:
        return tr("There are 81 cells, but the separators do not part them into rows of 9.");
    case UnclearEdges:
        return tr("The table has empty rows or columns at its edges, so it is not clear where the "
                  "grid begins. Use “.” or “0” for a blank.");
    case NotUtf8:
        return tr("The text is not UTF-8, so its cells cannot be read. Save the file as UTF-8.");
    case OnlySolution:
        return tr("Only a full grid was found. The puzzle itself may be in data that Ninefold "
                  "cannot read: “%1”.")
            .arg(detail);
    case OnlyRegions:
        return tr("This is a map of a jigsaw’s regions, but no givens that fit it stand right "
                  "before or after it.");
    case UnusedData:
        return unusedData(error);
    case Undecided:
        return tr("The grid takes too long to solve, so Ninefold cannot tell whether it needs the "
                  "data beside it: “%1”. If that is no rule, remove it.")
            .arg(detail);
    case BadRule:
        return tr("“%1” is not a rule, a clue or the regions of this board.").arg(detail);
    case Variant: {
        QStringList rules = detail.split(", ");
        std::ranges::transform(rules, rules.begin(), otherRule);
        return tr("This puzzle has a rule or shape that Ninefold does not have: %1.")
            .arg(rules.join(u", "));
    }
    case UnreadRule:
        return tr("The text states a rule that Ninefold cannot take from it: “%1”. Without that "
                  "rule, it would be a different puzzle.")
            .arg(detail);
    case MissingRule:
        return tr("The rule “%1” needs its clues or regions on the board, and this puzzle has "
                  "none.")
            .arg(detail);
    case BadLayout:
        return Reading::error(error.layoutError);
    case ClueOffBoard:
    case BadClueValue:
        return badClue(error);
    case OnlySeed:
        return tr("This is a random seed, which does not hold the puzzle. Copy the game ID from "
                  "Solo instead.");
    case OnlyCandidates:
        return tr("This is a Sukaku, with candidates but no givens. Ninefold does not have those.");
    case LinkWithoutPuzzle:
        return tr("This link does not hold the puzzle itself, and Ninefold never goes online. "
                  "Open it in a browser and copy the puzzle from there, or give the game a "
                  "screenshot of it.");
    case ShortLink:
        return tr("This is a short link. It holds only the puzzle’s name, and Ninefold never goes "
                  "online. To get the long form, open %1 in a browser, copy all the text that it "
                  "shows, and paste that here.")
            .arg(detail);
    case UnknownCode:
        return tr("Ninefold cannot read this kind of link or code. Open it where it came from, and "
                  "copy the puzzle from there.");
    case DamagedCode:
        return detail.isEmpty()
                   ? tr("The puzzle’s code is damaged or cut short. Copy all of it again.")
                   : tr("The puzzle’s JSON is damaged: %1.").arg(detail);
    case BadProgress:
        return tr("The saved progress is damaged, or does not fit the puzzle.");
    case BadXml:
        return tr("The XML is damaged: %1").arg(detail);
    case BadJson:
        return tr("A bracket that opens here is never closed. The text may be cut short.");
    case XmlEntities:
        return tr("The XML declares entities, which are never expanded.");
    case LineTooLong:
        return tr("The line is longer than the limit of %1 KiB.").arg(limits::lineBytes >> 10);
    case TooDeep:
        return tr("The nesting is deeper than the limit of %1 levels.").arg(limits::nesting);
    case TooMuchText:
        return tr("No puzzle was found in %1 MiB of text, which is the limit.")
            .arg(limits::searchBytes >> 20);
    case TooLarge:
        return tr("The document is larger than the limit of %1 MiB. A list with one puzzle a line "
                  "can be of any length.")
            .arg(limits::documentBytes >> 20);
    case PuzzleTooLarge:
        return tr("Unpacked, this puzzle is larger than the limit of %1 MiB.")
            .arg(limits::puzzleBytes >> 20);
    case TooManyDrawings:
        return tr("This puzzle has more than %L1 drawings, which is the limit.")
            .arg(limits::drawings);
    case TooManyPoints:
        return tr("This puzzle’s drawings have more than %L1 points, which is the limit.")
            .arg(limits::points);
    case TooManyWords:
        return tr("This puzzle has more than %L1 characters of text, which is the limit.")
            .arg(limits::puzzleCharacters);
    case BoardTooLarge:
        return tr("This board is %1 cells across, and the limit is %2.")
            .arg(found)
            .arg(largestSide);
    }
    Q_UNREACHABLE();
}

QString Reading::error(const LayoutError& error)
{
    return QCoreApplication::translate("Board", sentenceFor(error))
        .replace("%1", Names::cell(error.cell))
        .replace("%2", QString::number(error.number))
        .replace("%3", ClueNames::of(error.clue));
}

QString Reading::brokenRule(const Grid& digits)
{
    if (const std::optional<Clash> clash = firstClash(digits))
        return Names::clash(digits.layout(), *clash);
    if (const std::optional<Cage> cage = firstMissedSum(digits)) {
        return tr("The cage at %1 must add up to %2, but its digits make %3.")
            .arg(Names::cell(cage->cells.first()))
            .arg(cage->sum.value_or(0))
            .arg(sumOf(digits, cage->cells));
    }
    if (breachesOf(digits).empty())
        return {};
    QString sentences = BreachWords::among(digits, digits.filledCells());
    // Of several broken clues, the title must name the one that the sentences are about.
    const std::optional<WrongDigit> wrong = ruleBreakerAmong(digits, digits.filledCells());
    if (!wrong || !wrong->breach)
        return sentences;
    //: %1 is the name of a clue, and %2 a sentence about it.
    return tr("%1. %2").arg(ClueNames::titleOf(digits.layout().clue(wrong->breach->clue).kind),
                            sentences);
}

QString Reading::tooMuchToPaint()
{
    return tr("This puzzle’s lines and shapes are more than Ninefold can paint.");
}

QString Reading::cannotHold(Format target)
{
    return tr("The format “%1” cannot hold this puzzle’s size or rules. Use a link or JSON.")
        .arg(format(target));
}

QString Reading::error(const WriteError& error)
{
    using enum WriteError::Code;
    const QString path = visible(QDir::toNativeSeparators(error.path));
    switch (error.code) {
    case NoSuchFolder:
        return tr("Cannot write “%1”: its folder does not exist.").arg(path);
    case IsFolder:
        return tr("Cannot write “%1”: it is a folder.").arg(path);
    case NoPermission:
        return tr("Cannot write “%1”: permission denied.").arg(path);
    case DiskFull:
        return tr("Cannot write “%1”: no space is left on the disk.").arg(path);
    case NotPdf:
        return tr("Cannot write “%1”: it exists and is not a PDF, so it was left as it is.")
            .arg(path);
    case Other:
        return tr("Cannot write “%1”: %2.").arg(path, error.detail);
    }
    Q_UNREACHABLE();
}

QString Reading::format(Format format)
{
    switch (format) {
    case Format::Line:
        return tr("One line");
    case Format::Grid:
        return tr("Drawn grid");
    case Format::Candidates:
        return tr("Candidate grid");
    case Format::Sdk:
        return tr("SadMan Sudoku");
    case Format::Ss:
        return tr("Simple Sudoku");
    case Format::Csv:
        return tr("CSV list");
    case Format::Table:
        return tr("Spreadsheet table");
    case Format::Json:
        return tr("JSON");
    case Format::Library:
        return tr("HoDoKu library line");
    case Format::OpenSudoku:
        return tr("OpenSudoku");
    case Format::Link:
        return tr("Link");
    case Format::FPuzzles:
        return tr("f-puzzles");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
