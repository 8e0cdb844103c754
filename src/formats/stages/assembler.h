#pragma once

#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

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

/// Makes entries of finds and of the text between them. An entry is held back until the next one
/// begins, since its solution, its regions or other data may follow. Only then is it judged.
class Assembler {
public:
    void ask(const PuzzleKind& rules) { m_asked = rules; }
    void stopOn(std::stop_token stop) { m_stop = std::move(stop); }

    /// The line that is about to be read. From markup or source code on, finds are gathered until
    /// the document ends, and then related in any order.
    void approach(const Line& line);
    void add(Find find, Form form);
    void addPlainLines(PlainLines block);
    /// A line that holds no puzzle. `fault` says why, if it looks like an attempt.
    void addText(const Line& line, std::optional<ReadError> fault);
    void addComment(const Line& line);
    void addGap();
    /// A pipe has run dry, and whoever feeds it may be waiting for an answer.
    void pause();
    void finish(const std::optional<ReadError>& failure);

    /// Null before the first entry, and after a block of plain lines.
    [[nodiscard]] Find* last() { return m_held.empty() ? nullptr : &m_held.back(); }
    [[nodiscard]] bool isOpen() const { return m_lastForm == Form::OpenGrid; }
    /// The line just before was an entry of a list.
    [[nodiscard]] bool isInList() const { return m_isInList; }
    /// A plain line that comes next is a puzzle with no title, and needs no judging.
    [[nodiscard]] bool expectsPlainLines() const;
    [[nodiscard]] qint64 findCount() const { return m_findCount; }
    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    [[nodiscard]] std::optional<StreamItem> next();

private:
    bool joinLast(Find& find, Form form);
    void beginEntry(Find find, Form form);
    void noteFault(ReadError fault);
    void release(const Surroundings& below);

    PuzzleKind m_asked;
    std::stop_token m_stop;
    std::deque<StreamItem> m_ready;
    Finds m_held;
    /// The held finds were given out in a pause, and are kept only to recognize their solution.
    bool m_heldAreSent = false;
    bool m_isGathering = false;
    /// The text above the held finds, and the text since the last find.
    Surroundings m_above;
    Surroundings m_since;
    int m_linesSince = 0;
    /// The start of the line that is being read, its part before the cells, and the text above it.
    QString m_start;
    QString m_label;
    QString m_heading;
    QString m_title;
    bool m_titleIsDeclared = false;
    /// Lines that are spoiled entries if a list goes on right below them.
    std::vector<ReadError> m_suspects;
    /// What to say if the input holds no entry at all.
    ReadError m_likeliestFault{.code = Code::Empty};
    qint64 m_findCount = 0;
    Form m_lastForm = Form::Document;
    bool m_followsText = false;
    /// Text has stood above a puzzle, so text between two is no spoiled entry.
    bool m_hasHeadings = false;
    /// Entries have followed one another directly, so not even a sentence belongs between two.
    bool m_hasAdjacentEntries = false;
    bool m_isInList = false;
    bool m_isInPlainList = false;
    bool m_hasSent = false;
    bool m_isFinished = false;
};

} // namespace ninefold::formats
