#include "formats/writer.h"

#include "core/line.h"
#include "formats/marks.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <functional>

namespace ninefold {
namespace {

using formats::CandidateTable;
using CellText = std::function<std::string(Cell)>;

struct RowStyle {
    std::string_view start{};
    std::string_view betweenCells{};
    std::string_view betweenBoxes = betweenCells;
    std::string_view end{};
    std::string betweenBands{};
};

std::string rowsOf(const CellText& textOf, const RowStyle& style = {})
{
    std::string text;
    for (const Cell cell : every<Cell>) {
        if (cell.column() == 0) {
            if (cell.row() > 0 && cell.row() % boxSide == 0)
                text += style.betweenBands;
            text += style.start;
        } else {
            text += cell.column() % boxSide == 0 ? style.betweenBoxes : style.betweenCells;
        }
        text += textOf(cell);
        if (cell.column() == boardSide - 1)
            text.append(style.end) += '\n';
    }
    return text;
}

CellText symbolsOf(const Grid& grid, const char* blank = ".")
{
    return [=](Cell cell) {
        return grid.isBlank(cell) ? blank : std::string(1, grid.digitAt(cell).symbol());
    };
}

std::string symbolsOf(DigitSet digits)
{
    std::string text;
    for (const Digit digit : digits)
        text += digit.symbol();
    return text;
}

/// Pads each column to its widest cell.
std::string framed(const CellText& textOf)
{
    std::array<std::size_t, boardSide> widths{};
    for (const Cell cell : every<Cell>)
        widths[cell.column()] = std::max(widths[cell.column()], textOf(cell).size());
    std::string rule;
    for (int column = 0; column < boardSide; ++column)
        rule.append(column % boxSide == 0 ? "+-" : "").append(widths[column] + 1, '-');
    rule += "+\n";
    const auto padded = [&](Cell cell) {
        std::string text = textOf(cell);
        text.resize(widths[cell.column()], ' ');
        return text;
    };
    return rule + rowsOf(padded, {"| ", " ", " | ", " |", rule}) + rule;
}

/// Givens and entries are tagged only where the usual plain form would read back differently.
std::string candidateGrid(const Position& position)
{
    const Grid digits = position.digits();
    CandidateTable lists = formats::remainingCandidates(position);
    for (const Cell cell : digits.filledCells())
        lists[cell] = {digits.digitAt(cell)};
    // The reader takes a lone group, or a few among blanks, for slips in a grid of digits.
    const auto groups = std::ranges::count_if(lists, [](DigitSet list) { return list.size() > 1; });
    const bool looksLikeDigits = groups <= 1 || groups <= std::ranges::count(lists, DigitSet());
    const bool isTagged = looksLikeDigits || digits != position.givens
                          || formats::settledDigits(lists) != position.givens;
    return framed([&](Cell cell) -> std::string {
        std::string text = symbolsOf(lists[cell]);
        if (text.empty())
            return ".";
        if (!isTagged || digits.isBlank(cell))
            return text;
        return position.isGiven(cell) ? '<' + text + '>' : '*' + text + '*';
    });
}

DigitSet notesOf(const Position& position, Cell cell)
{
    return position.marks[cell].notes | position.marks[cell].cornerNotes;
}

std::string sdk(const Position& position, const QString& title)
{
    const std::string header = title.isEmpty() ? "" : "#D " + title.toStdString() + '\n';
    const std::string givens = rowsOf(symbolsOf(position.givens));
    if (!position.hasProgress())
        return header + givens;
    const auto notes = [&](Cell cell) { return symbolsOf(notesOf(position, cell)); };
    return header + "[Puzzle]\n" + givens + "[State]\n" + rowsOf(symbolsOf(position.digits()))
           + "[PencilMarks]\n" + rowsOf(notes, {.betweenCells = ","});
}

std::string simpleSudoku(const Position& position)
{
    const auto numberOf = [](Cell cell) { return std::to_string(100 + cell.index()).substr(1); };
    std::string moves;
    for (const Cell cell : position.enteredCells())
        moves += 'I' + numberOf(cell) + position.marks[cell].entry->symbol() + '\n';
    const CandidateTable removed = formats::removedCandidates(position);
    for (const Cell cell : every<Cell>) {
        for (const Digit digit : removed[cell])
            moves += 'E' + numberOf(cell) + "00" + digit.symbol() + '\n';
    }
    const std::string rows =
        rowsOf(symbolsOf(position.givens), {.betweenBoxes = "|", .betweenBands = "-----------\n"});
    return moves.empty() ? rows : rows + '\n' + moves;
}

std::string libraryLine(const Position& position)
{
    const CandidateTable removed = formats::removedCandidates(position);
    const CellText symbol = symbolsOf(position.digits());
    std::string cells;
    std::string triples;
    for (const Cell cell : every<Cell>) {
        cells += (position.marks[cell].entry ? "+" : "") + symbol(cell);
        for (const Digit digit : removed[cell]) {
            triples += triples.empty() ? "" : " ";
            triples +=
                std::to_string(digit.value() * 100 + (cell.row() + 1) * 10 + cell.column() + 1);
        }
    }
    return ":0000:x:" + cells + ':' + triples + "::\n";
}

/// A leading apostrophe keeps a spreadsheet from running the title as a formula.
std::string csvField(QString text)
{
    if (text.isEmpty())
        return {};
    if (QStringView(u"=+-@").contains(text.front()))
        text.prepend(u'\'');
    return '"' + text.replace(u'"', QStringLiteral("\"\"")).toStdString() + '"';
}

QJsonObject jsonOf(Cell cell, const CellMarks& marks)
{
    QJsonObject object{{"row", cell.row() + 1}, {"column", cell.column() + 1}};
    const auto addSet = [&](const char* key, DigitSet digits) {
        QJsonArray list;
        for (const Digit digit : digits)
            list.append(digit.value());
        if (!list.isEmpty())
            object.insert(QLatin1String(key), list);
    };
    addSet("notes", marks.notes);
    addSet("cornerNotes", marks.cornerNotes);
    addSet("excluded", marks.excluded);
    if (marks.entry)
        object.insert(u"entry", marks.entry->value());
    if (marks.color)
        object.insert(u"color", marks.color->value());
    if (marks.notesAreComplete)
        object.insert(u"notesAreComplete", true);
    return object;
}

std::string jsonLine(const Position& position, const QString& title)
{
    QJsonObject object{{"puzzle", QString::fromStdString(toLine(position.givens))}};
    if (!title.isEmpty())
        object.insert(u"title", title);
    QJsonArray marks;
    for (const Cell cell : every<Cell>) {
        if (position.marks[cell] != CellMarks{})
            marks.append(jsonOf(cell, position.marks[cell]));
    }
    if (!marks.isEmpty())
        object.insert(u"marks", marks);
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() + '\n';
}

std::string openSudokuGame(const Position& position, const QString& title)
{
    std::string data = toLine(position.givens, '0');
    if (position.hasProgress()) {
        const CellText symbol = symbolsOf(position.digits(), "0");
        data = "version: 3&#10;";
        for (const Cell cell : every<Cell>) {
            data += symbol(cell) + '|' + std::to_string(notesOf(position, cell).bits())
                    + (position.isGiven(cell) ? "|0|" : "|1|");
        }
    }
    const std::string state = position.hasProgress() ? "0" : "1"; // playing, or not started
    return R"(    <game created="0" state=")" + state + R"(" time="0" last_played="0" data=")"
           + data + R"(" note=")" + title.toHtmlEscaped().toStdString() + "\"/>\n";
}

} // namespace

PuzzleWriter::PuzzleWriter(Format format, Progress progress)
    : m_format(format), m_progress(progress)
{
}

std::string PuzzleWriter::header() const
{
    if (m_format == Format::OpenSudoku) {
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n"
               "  <folder name=\"Ninefold\" created=\"0\">\n";
    }
    return m_format == Format::Csv ? "puzzle,title\n" : "";
}

std::string PuzzleWriter::entry(const Puzzle& puzzle) const
{
    const Grid& givens = puzzle.givens();
    const auto position = [&] {
        return m_progress == Progress::Keep ? puzzle.position() : Position{.givens = givens};
    };
    switch (m_format) {
    case Format::Line:
        return toLine(givens) + '\n';
    case Format::Grid:
        return framed(symbolsOf(givens)) + '\n';
    case Format::Candidates:
        return candidateGrid(position()) + '\n';
    case Format::Sdk:
        return sdk(position(), puzzle.title()) + '\n';
    case Format::Ss:
        return simpleSudoku(position()) + '\n';
    case Format::Csv:
        return toLine(givens) + ',' + csvField(puzzle.title()) + '\n';
    case Format::Table:
        return rowsOf(symbolsOf(givens, ""), {.betweenCells = "\t"}) + '\n';
    case Format::Json:
        return jsonLine(position(), puzzle.title());
    case Format::Library:
        return libraryLine(position());
    case Format::OpenSudoku:
        return openSudokuGame(position(), puzzle.title());
    case Format::Link:
        return puzzleLink(givens) + '\n';
    }
    Q_UNREACHABLE();
}

std::string PuzzleWriter::footer() const
{
    return m_format == Format::OpenSudoku ? "  </folder>\n</opensudoku>\n" : "";
}

std::string writePuzzle(const Puzzle& puzzle, Format format, Progress progress)
{
    const PuzzleWriter writer(format, progress);
    std::string text = writer.header() + writer.entry(puzzle) + writer.footer();
    if (text.ends_with("\n\n"))
        text.pop_back();
    return text;
}

std::string puzzleLink(const Grid& digits)
{
    return "https://sudokuexchange.com/play/?s=" + toLine(digits, '0');
}

} // namespace ninefold
