#include "formats/stages/assembler.h"

#include "core/rules.h"
#include "formats/marks.h"
#include "formats/stages/titles.h"

#include <algorithm>
#include <utility>

namespace ninefold::formats {
namespace {

/// More lines than this between two entries are a paragraph of text.
constexpr std::size_t mostSuspects = 100;
/// Fewer cells than this may be a date or a count.
constexpr qint64 fewestCellsOfAttempt = 13;

bool endsInput(Code code)
{
    return code == Code::TooDeep || code == Code::TooLarge || code == Code::XmlEntities
           || code == Code::BadXml || code == Code::BadJson || code == Code::Picture
           || code == Code::CannotRead;
}

bool isLine(Form form)
{
    return form == Form::PlainLine || form == Form::Line;
}

bool isAttempt(const ReadError& fault)
{
    if (fault.code == Code::WrongLength)
        return fault.found >= fewestCellsOfAttempt;
    if (fault.code == Code::BadCharacter)
        return fault.draft && fault.draft->filledCells().size() >= fewestCellsOfAttempt;
    return fault.code == Code::OtherSize;
}

/// How much a fault tells someone whose input held no puzzle.
int weightOf(const ReadError& fault)
{
    if (fault.code == Code::Empty || fault.code == Code::NoPuzzle)
        return fault.code == Code::Empty ? 0 : 1;
    const bool isScrap = fault.code == Code::WrongLength || fault.code == Code::BadCharacter;
    return isScrap && !isAttempt(fault) ? 2 : 3;
}

} // namespace

void Assembler::add(Find find, Form form)
{
    if (m_isFinished)
        return;
    if (find.isDoubtful) {
        if (weightOf(*find.fault) > weightOf(m_bestExcuse))
            m_bestExcuse = *std::move(find.fault);
        return;
    }
    settleSuspects(isLine(form));
    if (find.fault)
        addFault(*std::move(find.fault), form);
    else
        addPuzzle(std::move(find.puzzle), form);
    m_hasAdjacentEntries = m_hasAdjacentEntries || (m_isInList && isLine(form));
    m_isInPlainList = form == Form::PlainLine;
    m_isInList = isLine(form);
    m_lastForm = form;
    m_title.clear();
    m_titleIsDeclared = m_announcesSolution = m_followsText = false;
}

void Assembler::addFault(ReadError fault, Form form)
{
    release();
    m_last.reset();
    if (endsInput(fault.code))
        finish(fault);
    else if (!m_hasGiven && !m_firstFault && !isLine(form))
        m_firstFault = std::move(fault);
    else
        give(BadEntry{std::move(fault)});
}

void Assembler::addPuzzle(Puzzle puzzle, Form form)
{
    if (repeatsLast(puzzle, form) || (form != Form::Document && joinHeld(puzzle)))
        return;
    if (puzzle.title().isEmpty() && !m_title.isEmpty())
        puzzle = Puzzle(puzzle.position(), m_title, puzzle.line());
    const bool mayBeState = form == Form::OpenGrid && m_held.size() == 1 && !puzzle.hasProgress()
                            && extends(puzzle.givens(), m_held[0].givens());
    if (!mayBeState)
        release();
    m_last = puzzle.givens();
    if (form == Form::OpenGrid)
        m_held.push_back(std::move(puzzle));
    else
        give(std::move(puzzle));
}

/// Whether it is the solution of the puzzle before, or that puzzle again in another form.
bool Assembler::repeatsLast(const Puzzle& puzzle, Form form) const
{
    if (isLine(form) && m_isInList && (form == Form::PlainLine || !namesSolution(puzzle.title())))
        return false;
    if ((form == Form::PlainLine && m_isInPlainList)
        || (form == Form::Document && m_lastForm == form))
        return false;
    if (!puzzle.givens().isFull()) {
        const bool changesForm = isLine(form) != isLine(m_lastForm);
        return changesForm && m_last == puzzle.givens() && !puzzle.hasProgress();
    }
    if (m_last)
        return !m_last->isFull() && extends(puzzle.givens(), *m_last);
    return (m_hasGiven || m_firstFault) && (m_announcesSolution || namesSolution(puzzle.title()));
}

/// Simple Sudoku copies one puzzle as its givens, perhaps its state, and then its candidates.
bool Assembler::joinHeld(const Puzzle& puzzle)
{
    if (m_held.empty() || m_held.back().hasProgress() || !puzzle.hasProgress())
        return false;
    const Position shown = puzzle.position();
    CandidateTable lists;
    for (const Cell cell : every<Cell>) {
        const std::optional<Digit> digit = shown.digitAt(cell);
        lists[cell] = digit ? DigitSet{*digit} : shown.marks[cell].notes;
    }
    const Grid& state = m_held.back().givens();
    const auto agrees = [&](Cell cell) { return lists[cell] == DigitSet{state.digitAt(cell)}; };
    if (state == Grid() || !std::ranges::all_of(state.filledCells(), agrees))
        return false;
    Position position{.givens = m_held.front().givens()};
    setEntries(position, m_held.size() > 1 ? state : shown.digits());
    setCandidates(position, lists);
    m_held = {Puzzle(position, m_held.front().title(), m_held.front().line())};
    m_last = position.givens;
    return true;
}

void Assembler::amendOpenPuzzle(const PositionResult& result)
{
    if (result) {
        m_held.back() = Puzzle(*result, m_held.back().title(), m_held.back().line());
    } else {
        m_held.pop_back();
        addFault(result.error(), Form::Grid);
    }
}

void Assembler::addPlainLines(GridBlock block)
{
    m_last = block.grids.back();
    m_hasAdjacentEntries = m_hasAdjacentEntries || m_isInList;
    m_isInList = true;
    m_title.clear();
    give(std::move(block));
}

void Assembler::addText(const Line& line, std::optional<ReadError> fault)
{
    const bool isCells = fault && (fault->code == Code::WrongLength || isAttempt(*fault));
    const bool isAmongEntries = m_isInList || !m_suspects.empty();
    if (m_isInList && isCells && (!m_hasHeadings || isAttempt(*fault))) {
        add(*std::move(fault), m_lastForm);
        return;
    }
    ReadError suspect = fault.value_or(ReadError{.code = Code::NoPuzzle, .line = line.number});
    add(Find(fault.value_or(ReadError{.code = Code::NoPuzzle}), true), Form::Line);
    const bool isStray =
        isAmongEntries && !m_hasHeadings && (fault || m_hasAdjacentEntries || !isProse(line.text));
    if ((isStray || isAttempt(suspect)) && m_suspects.size() < mostSuspects)
        m_suspects.push_back(std::move(suspect));
    else
        m_suspects.clear();

    if (!m_titleIsDeclared)
        m_title = titleOfHeading(line);
    m_announcesSolution = namesSolution(line.text);
    m_followsText = !m_title.isEmpty() || isProse(line.text);
    m_isInList = m_isInPlainList = false;
}

void Assembler::addComment(const Line& line)
{
    const bool isDeclaration = line.raw.startsWith(u"#D");
    if (isDeclaration || !m_titleIsDeclared) {
        // Among a list's comments and SadMan's other headers, none is a puzzle's name.
        m_title = isDeclaration ? titleOfHeading(line) : QString();
        m_titleIsDeclared = isDeclaration;
    }
    m_followsText = false;
    add(Find({.code = Code::NoPuzzle}, true), Form::Line);
}

void Assembler::addGap()
{
    std::erase_if(m_suspects, [](const ReadError& suspect) { return !isAttempt(suspect); });
    m_isInList = false;
}

void Assembler::settleSuspects(bool isListEntry)
{
    if (isListEntry && !m_suspects.empty()) {
        m_title.clear();
        release();
        for (ReadError& suspect : m_suspects)
            give(BadEntry{std::move(suspect)});
    } else if (m_followsText) {
        m_hasHeadings = true;
    }
    m_suspects.clear();
}

void Assembler::finish(const std::optional<ReadError>& failure)
{
    if (std::exchange(m_isFinished, true))
        return;
    release();
    if (isLine(m_lastForm)) {
        addGap();
        settleSuspects(true);
    }
    if (failure)
        give(*failure);
    else if (!m_hasGiven)
        m_ready.emplace_back(m_firstFault.value_or(m_bestExcuse));
}

void Assembler::release()
{
    for (Puzzle& puzzle : std::exchange(m_held, {}))
        give(std::move(puzzle));
}

void Assembler::give(StreamItem item)
{
    if (m_firstFault)
        m_ready.emplace_back(BadEntry{*std::exchange(m_firstFault, std::nullopt)});
    m_ready.push_back(std::move(item));
    m_hasGiven = true;
}

std::optional<StreamItem> Assembler::next()
{
    if (m_ready.empty())
        return std::nullopt;
    StreamItem item = std::move(m_ready.front());
    m_ready.pop_front();
    return item;
}

} // namespace ninefold::formats
