#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"
#include "formats/stream_item.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace ninefold::formats {

/// How a find was written.
enum class Form : std::uint8_t {
    /// A line that starts with its cells.
    PlainLine,
    /// Any other line.
    Line,
    Grid,
    /// A grid that progress or candidates may follow.
    OpenGrid,
    Document,
};

/// Judges finds by their neighbors: gives them titles, drops solutions, joins the grids of one
/// puzzle, and tells a spoiled entry of a list from the text around it.
class Assembler {
public:
    void add(Find find, Form form);
    void addPlainLines(GridBlock block);
    /// A line that holds no puzzle. `fault` says why, if it looks like an attempt.
    void addText(const Line& line, std::optional<ReadError> fault);
    void addComment(const Line& line);
    void addGap();
    void finish(const std::optional<ReadError>& failure);

    /// The puzzle that is held back in case its progress follows.
    [[nodiscard]] const Puzzle* openPuzzle() const
    {
        return m_held.empty() ? nullptr : &m_held.back();
    }
    void amendOpenPuzzle(const PositionResult& result);

    /// The line just before was an entry of a list.
    [[nodiscard]] bool isInList() const { return m_isInList; }
    /// A plain line that comes next is a puzzle, whatever it holds, and has no title.
    [[nodiscard]] bool expectsPlainLines() const { return m_isInPlainList; }
    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    [[nodiscard]] std::optional<StreamItem> next();

private:
    void addFault(ReadError fault, Form form);
    void addPuzzle(Puzzle puzzle, Form form);
    [[nodiscard]] bool repeatsLast(const Puzzle& puzzle, Form form) const;
    bool joinHeld(const Puzzle& puzzle);
    void settleSuspects(bool isListEntry);
    void release();
    void give(StreamItem item);

    std::deque<StreamItem> m_ready;
    std::vector<Puzzle> m_held;
    /// Lines that are spoiled entries if a list goes on right below them.
    std::vector<ReadError> m_suspects;
    /// A faulty grid that is all there is refuses the input, rather than one entry.
    std::optional<ReadError> m_firstFault;
    ReadError m_bestExcuse{.code = Code::Empty};
    std::optional<Grid> m_last;
    Form m_lastForm = Form::Document;
    QString m_title;
    bool m_titleIsDeclared = false;
    bool m_announcesSolution = false;
    bool m_followsText = false;
    /// Text has stood above a puzzle, so text between two is no spoiled entry.
    bool m_hasHeadings = false;
    /// Entries have followed one another directly, so not even a sentence belongs between two.
    bool m_hasAdjacentEntries = false;
    bool m_isInList = false;
    bool m_isInPlainList = false;
    bool m_hasGiven = false;
    bool m_isFinished = false;
};

} // namespace ninefold::formats
