#include "formats/writer.h"

#include "core/line.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/marks.h"
#include "formats/strict/codes.h"
#include "formats/strict/json.h"
#include "formats/strict/lz_string.h"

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

/// The layout must have boxes.
std::string rowsOf(const CellText& textOf, const RowStyle& style = {},
                   const Layout& layout = *Layout::classic())
{
    const BoxShape box = layout.boxShape().value();
    std::string text;
    for (const Cell cell : layout.cells()) {
        if (cell.column() == 0) {
            if (cell.row() > 0 && cell.row() % box.height == 0)
                text += style.betweenBands;
            text += style.start;
        } else {
            text += cell.column() % box.width == 0 ? style.betweenBoxes : style.betweenCells;
        }
        text += textOf(cell);
        if (cell.column() == layout.side() - 1)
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
std::string framed(const CellText& textOf, const Layout& layout = *Layout::classic())
{
    std::array<std::size_t, largestSide> widths{};
    for (const Cell cell : layout.cells())
        widths[cell.column()] = std::max(widths[cell.column()], textOf(cell).size());
    const int boxWidth = layout.boxShape().value().width;
    std::string rule;
    for (int column = 0; column < layout.side(); ++column)
        rule.append(column % boxWidth == 0 ? "+-" : "").append(widths[column] + 1, '-');
    rule += "+\n";
    const auto padded = [&](Cell cell) {
        std::string text = textOf(cell);
        text.resize(widths[cell.column()], ' ');
        return text;
    };
    return rule + rowsOf(padded, {"| ", " ", " | ", " |", rule}, layout) + rule;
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
    const auto blanks =
        std::ranges::count_if(classic::cells, [&](Cell cell) { return lists[cell].empty(); });
    const bool looksLikeDigits = groups <= 1 || groups <= blanks;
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

/// A blank is an empty field, unless a spreadsheet could then lose a whole row or column.
std::string table(const Grid& givens)
{
    const Layout& layout = givens.layout();
    const bool hasEmptyLine = std::ranges::any_of(layout.houses() & allLines, [&](House line) {
        return givens.blankCells().containsAll(layout.cellsOf(line));
    });
    return rowsOf(symbolsOf(givens, hasEmptyLine ? "." : ""), {.betweenCells = "\t"}, layout);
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
    const auto numberOf = [](Cell cell) {
        return std::to_string(100 + classic::numberOf(cell)).substr(1);
    };
    std::string moves;
    for (const Cell cell : position.enteredCells())
        moves += 'I' + numberOf(cell) + position.marks[cell].entry->symbol() + '\n';
    const CandidateTable removed = formats::removedCandidates(position);
    for (const Cell cell : classic::cells) {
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
    for (const Cell cell : classic::cells) {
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

std::string openSudokuGame(const Position& position, const QString& title)
{
    std::string data = toLine(position.givens, '0');
    if (position.hasProgress()) {
        const CellText symbol = symbolsOf(position.digits(), "0");
        data = "version: 3&#10;";
        for (const Cell cell : classic::cells) {
            data += symbol(cell) + '|' + std::to_string(notesOf(position, cell).bits())
                    + (position.isGiven(cell) ? "|0|" : "|1|");
        }
    }
    const std::string state = position.hasProgress() ? "0" : "1"; // playing, or not started
    return R"(    <game created="0" state=")" + state + R"(" time="0" last_played="0" data=")"
           + data + R"(" note=")" + title.toHtmlEscaped().toStdString() + "\"/>\n";
}

std::string sudokuPadLink(const QString& json,
                          Publication::Format format = Publication::Format::FPuzzles)
{
    auto code = QByteArray::fromStdString(formats::toLzString(json.toStdU16String()));
    const std::string prefix = format == Publication::Format::Scl ? "scl" : "fpuz";
    // Some servers fold two slashes into one.
    return "https://sudokupad.app/" + prefix + code.replace("//", "%2F%2F").toStdString();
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
    Q_ASSERT(canHold(m_format, givens.layout()));
    const auto position = [&] {
        return m_progress == Progress::Keep ? puzzle.position() : Position{.givens = givens};
    };
    switch (m_format) {
    case Format::Line:
        return puzzleLine(puzzle) + '\n';
    case Format::Grid:
        return framed(symbolsOf(givens), givens.layout()) + '\n';
    case Format::Candidates:
        return candidateGrid(position()) + '\n';
    case Format::Sdk:
        return sdk(position(), puzzle.title()) + '\n';
    case Format::Ss:
        return simpleSudoku(position()) + '\n';
    case Format::Csv:
        return puzzleLine(puzzle) + ',' + csvField(puzzle.title()) + '\n';
    case Format::Table:
        return table(givens) + '\n';
    case Format::Json:
        return formats::toOwnJson(puzzle.with(position())) + '\n';
    case Format::Library:
        return libraryLine(position());
    case Format::OpenSudoku:
        return openSudokuGame(position(), puzzle.title());
    case Format::Link:
        return puzzleLink(puzzle) + '\n';
    case Format::FPuzzles:
        return formats::toFPuzzles(puzzle.with(position())).toStdString() + '\n';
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

std::string puzzleLine(const Puzzle& puzzle)
{
    const Layout& layout = puzzle.givens().layout();
    if (isPlain(layout))
        return toLine(puzzle.givens());
    return puzzleLink(layout.needsItsPublication() ? puzzle : puzzle.bare());
}

std::string puzzleLine(const Grid& digits)
{
    return puzzleLine(Puzzle(digits));
}

std::string puzzleLink(const Puzzle& puzzle)
{
    const Grid& givens = puzzle.givens();
    if (isPassedOn(givens.layout())) {
        const Publication& publication = *givens.layout().publication();
        return sudokuPadLink(QString::fromStdString(publication.source), publication.format);
    }
    if (isPlainClassic(givens.layout()))
        return "https://sudokuexchange.com/play/?s=" + toLine(givens, '0');
    return sudokuPadLink(formats::toFPuzzles(puzzle.with({.givens = givens})));
}

std::string shortestLink(const Grid& digits)
{
    if (digits.layout().isClassic() || digits.layout().needsItsPublication())
        return puzzleLink(Puzzle(digits));
    if (digits.layout().publication())
        return shortestLink(Puzzle(digits).bare().givens());
    const std::optional<std::string> code = formats::toRunLengths(digits);
    return code ? "https://sudokupad.app/scf" + *code
                : sudokuPadLink(formats::toBareFPuzzles(digits));
}

} // namespace ninefold
