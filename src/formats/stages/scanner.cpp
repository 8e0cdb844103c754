#include "formats/stages/scanner.h"

#include "formats/format.h"
#include "formats/stages/cells.h"
#include "formats/stages/drawn_grids.h"
#include "formats/stages/encoding.h"
#include "formats/stages/html.h"
#include "formats/stages/line_forms.h"
#include "formats/stages/links.h"
#include "formats/stages/literals.h"
#include "formats/stages/relations.h"
#include "formats/stages/sections.h"
#include "formats/stages/xml.h"
#include "formats/strict/json.h"
#include "formats/strict/other_sizes.h"

#include <algorithm>
#include <utility>

namespace ninefold::formats {
namespace {

Form formOf(const Line& line)
{
    constexpr qsizetype telling = 20;
    const QStringView start = QStringView(line.text).trimmed().left(telling);
    return isAllCellSymbols(start) ? Form::PlainLine : Form::Line;
}

/// Eight tabs are a spreadsheet's empty row.
bool isGap(const Line& line)
{
    return !line.isTooLong && QStringView(line.text).trimmed().isEmpty()
           && line.text.count(u'\t') < classic::side - 1;
}

} // namespace

Scanner::Scanner(ByteSource bytes) : m_lines(std::move(bytes)) {}

void Scanner::stopOn(const std::stop_token& stop)
{
    m_lines.stopOn(stop);
    m_assembler.rules().stopOn(stop);
}

std::optional<StreamItem> Scanner::next(const std::function<void()>& beforeWaiting)
{
    if (m_hasEnded)
        return std::nullopt;
    m_lines.callBeforeWaiting(&beforeWaiting);
    std::optional<StreamItem> item = m_assembler.next();
    for (; !item && !m_assembler.isFinished() && !m_lines.isStopped(); item = m_assembler.next()) {
        const qint64 finds = m_assembler.findCount();
        if (m_lines.bytesRead() - m_lastFindAt > limits::searchBytes)
            m_assembler.finish(ReadError{.code = Code::TooMuchText});
        else
            step();
        if (m_assembler.findCount() != finds)
            m_lastFindAt = m_lines.bytesRead();
    }
    m_lines.callBeforeWaiting(nullptr);
    if (m_lines.isStopped())
        item = ReadError{.code = Code::Cancelled};
    else if (const auto* error = item ? std::get_if<ReadError>(&*item) : nullptr)
        item = refuseByType(m_lines.firstBytes()).value_or(*error);
    m_hasEnded = !item || std::holds_alternative<ReadError>(*item);
    return item;
}

void Scanner::step()
{
    if (m_assembler.expectsPlainLines()) {
        if (PlainLines block = m_lines.takePlainLines(); !block.grids.empty()) {
            m_assembler.addPlainLines(std::move(block));
            return;
        }
    }
    const Line* line = m_lines.peek();
    if (!line) {
        m_assembler.finish(m_lines.failure());
    } else if (isGap(*line) && !hasHtmlLayout(*line)) {
        m_assembler.addGap();
        m_lines.skip();
    } else {
        m_assembler.approach(*line);
        if (!takeSectionOrComment() && !takeDocument() && !takeSizedLine() && !takeLine()
            && !takeHtml() && !takeLiteral())
            takeGridOrText();
    }
}

bool Scanner::takeSectionOrComment()
{
    // The sections of a puzzle that was refused are passed over, or they would pass for puzzles.
    if (const Puzzle* puzzle = m_assembler.openPuzzle();
        puzzle || startsWithBracket(*m_lines.peek())) {
        if (const auto result = takeProgress(m_lines, puzzle ? puzzle->position() : Position())) {
            if (puzzle)
                m_assembler.amendOpenPuzzle(*result);
            return true;
        }
    }
    if (std::optional<Find> find = takeKnownJson(m_lines)) {
        m_assembler.add(*std::move(find), Form::Document);
        return true;
    }
    // A link in a record may have progress or other puzzles beside it.
    if (startsWithBracket(*m_lines.peek()) && m_lines.peek()->raw.contains(u'"') && takeLiteral())
        return true;
    if (std::optional<Find> find = takeCode(m_lines)) {
        m_assembler.add(*std::move(find), Form::Line);
        return true;
    }
    const Line& line = *m_lines.peek();
    if (opensSections(line))
        m_expectsSections = true;
    else if (line.isComment())
        m_assembler.addComment(line);
    else
        return false;
    m_lines.skip();
    return true;
}

bool Scanner::takeDocument()
{
    if (startsWithBracket(*m_lines.peek()) && takeLiteral())
        return true;
    if (std::optional<Finds> finds = takeXml(m_lines)) {
        m_assembler.add(Find({.code = Code::NoPuzzle}, true), Form::Document);
        addAll(*std::move(finds), Form::Document);
        return true;
    }
    if (QStringView(m_lines.peek()->raw).trimmed().startsWith(u'<') && takeHtml())
        return true;
    return opensLiteral(*m_lines.peek()) && takeLiteral();
}

bool Scanner::takeHtml()
{
    if (!hasHtmlLayout(*m_lines.peek()))
        return false;
    if (std::optional<ReadError> refusal = layOutHtml(m_lines))
        m_assembler.add(*std::move(refusal), Form::Document);
    return true;
}

bool Scanner::takeLiteral()
{
    const bool isRecord = m_lines.peek()->raw.startsWith(u"{\"");
    Finds finds = takeLiterals(m_lines);
    const bool isTaken = !std::ranges::all_of(finds, &Find::isDoubtful);
    // Source code names a puzzle and its solution in separate statements.
    const Form form = finds.size() == 1 && !isRecord ? Form::Grid : Form::Document;
    addAll(std::move(finds), form);
    return isTaken;
}

bool Scanner::takeSizedLine()
{
    const Line& line = *m_lines.peek();
    const bool isInList = m_assembler.isInList();
    const bool isAmongClassics = isInList && m_assembler.lastSide() == classic::side;
    const auto position =
        readSizedLine(line.text, isAmongClassics ? Trust::IfProper : Trust::Always);
    if (!position)
        return false;
    if (*position && !isInList && isPlain((*position)->layout())) {
        // A dotted line, or a row of a 16x16 grid, is told by the lines that follow it.
        const Grid& givens = (*position)->givens;
        if (givens.filledCells().empty() && (line.number > 1 || m_lines.peek(1)))
            return false;
        if (givens.layout().side() == smallestSide && !isProper(givens)) {
            const Finds grids = peekDrawnGrids(m_lines).finds;
            if (!grids.empty() && !grids[0].fault)
                return false;
        }
    }
    m_assembler.add(Find(*position, line.number), Form::Line);
    m_lines.skip();
    return true;
}

bool Scanner::takeLine()
{
    const Line& line = *m_lines.peek();
    Finds finds = findInLine(line);
    if (line.isTooLong)
        finds.emplace_back(ReadError{.code = Code::LineTooLong, .line = line.number});
    if (finds.empty())
        return false;
    for (Find& find : finds) {
        if (find.declaredRule.isEmpty())
            find.declaredRule = ruleDeclaredIn(line.text);
        find.mentionedRule = rulesNamedIn(find.puzzle.title()).value(0);
    }
    addAll(std::move(finds), formOf(line));
    m_lines.skip();
    return true;
}

void Scanner::takeGridOrText()
{
    if (Finds finds = m_assembler.isInList() ? Finds() : takeWrappedLine(m_lines); !finds.empty()) {
        addAll(std::move(finds), Form::Grid);
        return;
    }
    if (std::optional<Find> column = m_assembler.isInList() ? std::nullopt : takeColumn(m_lines)) {
        m_assembler.add(*std::move(column), Form::Grid);
        return;
    }
    const Line& line = *m_lines.peek();
    std::optional<Find> fault = diagnoseLine(line);
    if (fault && fault->fault && !fault->isDoubtful) {
        m_assembler.add(*std::move(fault), formOf(line));
        m_lines.skip();
        return;
    }
    // In a list, a line of any other length than a row's is answered without waiting for the next.
    const bool isShortEntry =
        m_assembler.isInList() && fault && line.text.trimmed().size() != classic::side;
    DrawnGrids block = isShortEntry ? DrawnGrids() : peekDrawnGrids(m_lines);
    const bool isGrid = !std::ranges::all_of(block.finds, &Find::isDoubtful);
    const bool isOpen = isGrid && (std::exchange(m_expectsSections, false) || block.mayContinue);
    addAll(std::move(block.finds), isOpen ? Form::OpenGrid : Form::Grid);
    if (isGrid) {
        m_lines.skip(block.lineCount);
        return;
    }
    for (std::size_t left = std::max<std::size_t>(block.lineCount, 1); left > 0; --left) {
        const Line& text = *m_lines.peek();
        fault = diagnoseLine(text);
        if (!fault)
            fault = diagnoseLink(text);
        if (isGap(text))
            m_assembler.addGap();
        else
            m_assembler.addText(text, fault ? fault->fault : std::nullopt);
        m_lines.skip();
    }
}

void Scanner::addAll(Finds finds, Form form)
{
    for (Find& find : finds)
        m_assembler.add(std::move(find), form);
}

} // namespace ninefold::formats
