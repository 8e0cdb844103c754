#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"
#include "formats/stages/named_rules.h"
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
    [[nodiscard]] RuleWatch& rules() { return m_rules; }

    /// The line that is about to be read. From markup or source code on, finds are gathered until
    /// the document ends, and then related in any order.
    void approach(const Line& line);
    void add(Find find, Form form);
    void addPlainLines(PlainLines block);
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
    [[nodiscard]] bool expectsPlainLines() const { return m_isInPlainList && m_rules.isIdle(); }
    /// Of the entry just before, if it was a puzzle.
    [[nodiscard]] std::optional<int> lastSide() const
    {
        return m_last ? std::optional(m_last->layout().side()) : std::nullopt;
    }
    [[nodiscard]] qint64 findCount() const { return m_findCount; }
    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    [[nodiscard]] std::optional<StreamItem> next();

private:
    void addFault(Find find, Form form);
    void addPuzzle(Find find, Form form);
    [[nodiscard]] bool repeatsLast(const Find& find, Form form) const;
    bool joinHeld(const Puzzle& puzzle);
    void settleSuspects(bool isListEntry);
    void release();
    void give(Find find, Form form);
    void endDocument();
    void send(StreamItem item);

    std::deque<StreamItem> m_ready;
    RuleWatch m_rules;
    std::vector<Puzzle> m_held;
    Finds m_gathered;
    /// What stands before the cells on the line that is being read.
    QString m_label;
    /// The digits in a document's lines that held no grid.
    qsizetype m_unreadDigits = 0;
    /// Those of them that stand alone, as in the boxes of a page.
    qsizetype m_loneDigits = 0;
    bool m_isGathering = false;
    /// Lines that are spoiled entries if a list goes on right below them.
    std::vector<ReadError> m_suspects;
    /// A faulty grid that is all there is refuses the input, rather than one entry.
    std::optional<ReadError> m_firstFault;
    ReadError m_bestExcuse{.code = Code::Empty};
    qint64 m_findCount = 0;
    std::optional<Grid> m_last;
    Form m_lastForm = Form::Document;
    QString m_title;
    bool m_titleIsDeclared = false;
    Role m_headingRole = Role::Unknown;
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
