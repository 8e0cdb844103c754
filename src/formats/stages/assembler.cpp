#include "formats/stages/assembler.h"

#include "core/rules.h"
#include "formats/marks.h"
#include "formats/stages/cells.h"
#include "formats/stages/literals.h"
#include "formats/stages/relations.h"
#include "formats/stages/titles.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace ninefold::formats {
namespace {

/// More lines than this between two entries are a paragraph of text.
constexpr std::size_t mostSuspects = 100;
/// A document with more is surely a list, and must not fill the memory.
constexpr std::size_t mostGathered = 10'000;
/// Fewer cells than this may be a date or a count.
constexpr qint64 fewestCellsOfAttempt = 13;

bool endsInput(Code code)
{
    return code == Code::TooDeep || code == Code::TooLarge || code == Code::XmlEntities
           || code == Code::BadXml || code == Code::BadJson || code == Code::Picture
           || code == Code::CannotRead || code == Code::TooMuchText;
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

void Assembler::approach(const Line& line)
{
    static const QRegularExpression syntax(
        R"(^\s*<[!a-zA-Z]|^\s*(?:[a-z_]+:(?:\s|$)|[A-Za-z_]+\s*=)|[\w\]]\s*=\s*["'`\[{(])");
    static const QRegularExpression cells(R"([\d.]{9}|[\[{(]\W*\d)");
    constexpr qsizetype longestLabel = 240;
    const QString start = line.raw.left(longestLabel);
    const bool hasName = start.contains(u'=') || start.contains(u':') || start.contains(u'<');
    m_label = hasName || m_isGathering ? start.left(start.indexOf(cells)) : QString();
    if (!m_isGathering && !m_label.isEmpty() && !startsWithBracket(line) && !line.isComment())
        m_isGathering = start.contains(syntax);
}

void Assembler::add(Find find, Form form)
{
    if (m_isFinished)
        return;
    if (find.isDoubtful) {
        if (weightOf(*find.fault) > weightOf(m_bestExcuse))
            m_bestExcuse = *std::move(find.fault);
        return;
    }
    ++m_findCount;
    settleSuspects(isLine(form));
    const bool isDrawn = form == Form::Grid && !m_label.contains(u'=') && !m_label.contains(u'(');
    find.source = isDrawn ? static_cast<std::size_t>(m_findCount) : qHash(m_label);
    for (const Role role : {roleOf(m_label), m_headingRole})
        find.role = find.role == Role::Unknown ? role : find.role;
    if (find.fault)
        addFault(std::move(find), form);
    else
        addPuzzle(std::move(find), form);
    m_hasAdjacentEntries = m_hasAdjacentEntries || (m_isInList && isLine(form));
    m_isInPlainList = form == Form::PlainLine;
    m_isInList = isLine(form);
    m_lastForm = form;
    m_title.clear();
    m_headingRole = Role::Unknown;
    m_titleIsDeclared = m_followsText = false;
}

void Assembler::addFault(Find find, Form form)
{
    release();
    m_last.reset();
    if (endsInput(find.fault.value().code))
        finish(find.fault);
    else
        give(std::move(find), form);
}

void Assembler::addPuzzle(Find find, Form form)
{
    Puzzle& puzzle = find.puzzle;
    if (repeatsLast(find, form) || (form != Form::Document && joinHeld(puzzle)))
        return;
    if (!m_isGathering && m_last && !isLine(form)
        && isRegionMap(*m_last) != isRegionMap(puzzle.givens())
        && !(m_last->isFull() && puzzle.givens().isFull())) {
        finish(ReadError{
            .code = Code::UnreadRule, .line = puzzle.line(), .detail = QStringLiteral("regions")});
        return;
    }
    // A solution that comes first waits for its puzzle.
    m_isGathering = m_isGathering
                    || (find.role == Role::Solution && puzzle.givens().isFull() && m_findCount == 1
                        && form != Form::Document);
    if (puzzle.title().isEmpty() && !m_title.isEmpty())
        puzzle = Puzzle(puzzle.position(), m_title, puzzle.line());
    const bool isOpen = form == Form::OpenGrid && puzzle.givens().layout().isClassic();
    const bool mayBeState = isOpen && m_held.size() == 1 && !puzzle.hasProgress()
                            && extends(puzzle.givens(), m_held[0].givens());
    if (!mayBeState)
        release();
    m_last = puzzle.givens();
    if (isOpen)
        m_held.push_back(std::move(puzzle));
    else
        give(std::move(find), form);
}

/// Whether it is the puzzle before once more: solved, under way, or in another form.
bool Assembler::repeatsLast(const Find& find, Form form) const
{
    const Grid& grid = find.puzzle.givens();
    if (m_isGathering && !m_gathered.empty())
        return false;
    if ((form == Form::PlainLine && (m_isInList || m_isInPlainList))
        || (form == Form::Document && m_lastForm == form))
        return false;
    const Role role =
        find.role == Role::Unknown && grid.isFull() ? roleOf(find.puzzle.title()) : find.role;
    const bool followsLast =
        m_last && !m_last->isFull() && (grid.isFull() || !m_last->filledCells().empty())
        && m_last->layout().side() == grid.layout().side() && extends(grid, *m_last);
    if (role == Role::Progress && m_last && (followsLast || holdsEntriesOf(find, Puzzle(*m_last))))
        return true;
    if (isLine(form) && m_isInList && role != Role::Solution)
        return false;
    if (!grid.isFull())
        return isLine(form) != isLine(m_lastForm) && m_last == grid && !find.puzzle.hasProgress();
    return m_last ? followsLast : (m_hasGiven || m_firstFault) && role == Role::Solution;
}

/// Simple Sudoku copies one puzzle as its givens, perhaps its state, and then its candidates.
bool Assembler::joinHeld(const Puzzle& puzzle)
{
    if (m_held.empty() || m_held.back().hasProgress() || !puzzle.hasProgress()
        || !puzzle.givens().layout().isClassic())
        return false;
    const Position shown = puzzle.position();
    CandidateTable lists;
    for (const Cell cell : classic::cells) {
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

void Assembler::addPlainLines(PlainLines block)
{
    ++m_findCount;
    m_last = Grid(block.grids.back());
    m_hasAdjacentEntries = m_hasAdjacentEntries || m_isInList;
    m_isInList = true;
    m_title.clear();
    endDocument();
    send(std::move(block));
}

void Assembler::addText(const Line& line, std::optional<ReadError> fault)
{
    m_rules.note(line);
    const qsizetype digits = m_isGathering ? std::ranges::count_if(line.text, isNumeral) : 0;
    m_unreadDigits += digits;
    m_loneDigits += QStringView(line.text).trimmed().size() == 1 ? digits : 0;
    const bool isCells = fault && (fault->code == Code::WrongLength || isAttempt(*fault));
    const bool isAmongEntries = m_isInList || !m_suspects.empty();
    if (m_isInList && isCells && ((!m_hasHeadings && !m_isGathering) || isAttempt(*fault))) {
        add(*std::move(fault), m_lastForm);
        return;
    }
    ReadError suspect = fault.value_or(ReadError{.code = Code::NoPuzzle, .line = line.number});
    add(Find(fault.value_or(ReadError{.code = Code::NoPuzzle}), true), Form::Line);
    const bool isStray = isAmongEntries && !m_hasHeadings && !m_isGathering
                         && (fault || m_hasAdjacentEntries || !isProse(line.text));
    if ((isStray || isAttempt(suspect)) && m_suspects.size() < mostSuspects)
        m_suspects.push_back(std::move(suspect));
    else
        m_suspects.clear();

    if (!m_titleIsDeclared)
        m_title = titleOfHeading(line);
    m_headingRole = roleOf(line.text);
    m_followsText = !m_title.isEmpty() || isProse(line.text);
    m_isInList = m_isInPlainList = false;
}

void Assembler::addComment(const Line& line)
{
    m_rules.note(line);
    const bool isDeclaration = line.raw.startsWith(u"#D");
    if (isDeclaration || !m_titleIsDeclared) {
        // Among a list's comments and SadMan's other headers, none is a puzzle's name.
        m_title = isDeclaration ? titleOfHeading(line) : QString();
        m_titleIsDeclared = isDeclaration;
    }
    m_headingRole = roleOf(line.text);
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
            give(std::move(suspect), Form::Line);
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
    endDocument();
    if (const std::optional<ReadError> error = failure ? failure : m_rules.lateRule())
        send(*error);
    else if (!m_hasGiven)
        m_ready.emplace_back(m_firstFault.value_or(m_bestExcuse));
}

void Assembler::release()
{
    for (Puzzle& puzzle : std::exchange(m_held, {}))
        give(Find(std::move(puzzle)), Form::OpenGrid);
}

void Assembler::give(Find find, Form form)
{
    if (m_isGathering) {
        if (form == Form::OpenGrid)
            find.source = static_cast<std::size_t>(++m_findCount);
        m_gathered.push_back(std::move(find));
        if (m_gathered.size() == mostGathered)
            endDocument();
        return;
    }
    find = m_rules.checked(std::move(find));
    if (!find.fault)
        send(std::move(find.puzzle));
    else if (!m_hasGiven && !m_firstFault && !isLine(form))
        m_firstFault = std::move(find.fault);
    else
        send(BadEntry{*std::move(find.fault)});
}

void Assembler::endDocument()
{
    m_isGathering = false;
    const Unread text = m_unreadDigits >= fewestGivens ? Unread::Text : Unread::Nothing;
    relate(m_gathered, m_loneDigits >= fewestGivens ? Unread::Cells : text);
    for (Find& find : std::exchange(m_gathered, {}))
        give(std::move(find), Form::Document);
}

void Assembler::send(StreamItem item)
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
