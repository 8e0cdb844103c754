#include "formats/stages/assembler.h"

#include "core/rules.h"
#include "formats/stages/cells.h"
#include "formats/stages/judge.h"
#include "formats/stages/relations.h"

#include <utility>

namespace ninefold::formats {
namespace {

/// More lines than this between two entries are a paragraph of text.
constexpr std::size_t mostSuspects = 100;
/// A document with more is surely a list, and must not fill the memory.
constexpr std::size_t mostGathered = 10'000;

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
    // Fewer cells than this may be a date or a count.
    constexpr qint64 fewestCells = 13;
    if (fault.code == Code::WrongLength)
        return fault.found >= fewestCells;
    if (fault.code == Code::BadCharacter)
        return fault.draft && fault.draft->filledCells().size() >= fewestCells;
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

/// A classic puzzle may stand above the map of the next.
bool belongsElsewhere(const Find& map, const Find& puzzle)
{
    const Grid& givens = puzzle.givens();
    return map.isRegionMap() && map.fault->draft && map.fault->side == classic::side
           && givens.layout().isClassic()
           && !obeysRules(givens.on(map.fault->draft->sharedLayout())) && isProper(givens);
}

/// In a puzzle no digit stands next to itself, and in a map of regions or cages most do.
bool isPatchy(const Grid& grid)
{
    const auto repeats = [&](Cell cell) {
        return cell.column() > 0 && grid[cell] == grid[Cell::at(cell.row(), cell.column() - 1)];
    };
    return std::ranges::count_if(grid.filledCells(), repeats) > grid.layout().side();
}

/// A table of cages or a spoiled map looks like a faulty grid, or a faulty line without blanks.
bool mayBeRules(const Find& find, bool isLine, const Find* last)
{
    if (find.fault)
        return !isLine || find.isRegionMap()
               || (find.fault->draft
                   && find.fault->draft->blankCells().size() <= 2 * classic::side);
    return !isLine && last && !(find.isFull() && last->isFull())
           && isPatchy(find.givens()) != isPatchy(last->givens());
}

/// Whether text ends or is built as a sentence or a `name: value` pair is.
bool isProse(const QString& text)
{
    static const QRegularExpression sign(R"(:|[.!?,]\s*$)");
    return text.contains(sign);
}

/// The title that a line of text gives to the puzzle below. A sentence gives none.
QString titleOfHeading(const QString& line)
{
    static const QRegularExpression form(R"(^[\s#*,;"]*+(.{1,80}?)[\s#*,;"]*+$)");
    static const QRegularExpression proseOrCode(QStringLiteral(
        R"([.!?:。！？：，]$|[,;\t]"?\w|[={}\[|]|^[^\p{L}\d]*$|^[a-z_]+: |^<|^\d\d?[x ]\d\d?$)"));
    const QString title = form.match(line).captured(1);
    return title.contains(proseOrCode) ? QString() : title;
}

} // namespace

void Assembler::approach(const Line& line)
{
    static const QRegularExpression syntax(
        R"(^(?!\s*[\[{#])(?:\s*<[!a-zA-Z]|\s*(?:[a-z_]+:(?:\s|$)|[A-Za-z_]+\s*=)|.*[\w\]]\s*=\s*["'`\[{(]))");
    static const QRegularExpression cells(R"([\d.]{9}|[\[{(]\W*\d)");
    constexpr qsizetype longestLabel = 240;
    const QString& start = m_start = line.raw.left(longestLabel);
    const bool hasName = start.contains(u'=') || start.contains(u':') || start.contains(u'<');
    m_label = hasName ? start.left(start.indexOf(cells)).trimmed() : QString();
    m_isGathering = m_isGathering || (!m_label.isEmpty() && start.contains(syntax));
}

void Assembler::add(Find find, Form form)
{
    if (find.isDoubtful)
        return noteFault(*std::move(find.fault));
    if (find.fault && endsInput(find.fault->code))
        return finish(find.fault);
    ++m_findCount;
    find.suggestTitle(m_title);
    if (!joinLast(find, form))
        beginEntry(std::move(find), form);
    m_above.add(std::exchange(m_since, {}));
    m_hasAdjacentEntries = m_hasAdjacentEntries || (m_isInList && isLine(form));
    m_isInPlainList = form == Form::PlainLine;
    m_isInList = isLine(form);
    m_lastForm = form;
    m_suspects.clear();
    m_title.clear();
    m_linesSince = 0;
    m_titleIsDeclared = m_followsText = false;
}

/// Whether the find is more of the entry before: its regions, its solution or its progress.
bool Assembler::joinLast(Find& find, Form form)
{
    static const QRegularExpression laterState(
        QStringLiteral("solution|(?<!un)solved|answer|progress|current|答案|解答|进度"), anyCase);
    if (m_held.empty())
        return false;
    Find& last = m_held.back();
    if (!m_heldAreSent && !belongsElsewhere(find, last) && joinRegions(last, find))
        return true;
    if (!m_heldAreSent && joinRegions(find, last)) {
        find.suggestTitle(last.puzzle.title());
        last = std::move(find);
        return true;
    }
    const bool isListed = (isLine(form) && m_isInList)
                          || (form == Form::PlainLine && m_isInPlainList)
                          || (form == Form::Document && m_lastForm == form);
    const bool isNamed =
        form != Form::Document
        && (m_label.contains(laterState) || (m_linesSince > 0 && m_heading.contains(laterState)));
    if (isListed && !isNamed)
        return false;
    const bool isRepeated = isLine(form) != isLine(m_lastForm) && find.givens() == last.givens()
                            && !find.puzzle.hasProgress();
    if ((isNamed && last.fault && find.isFull())
        || ((isNamed || isRepeated || find.isFull()) && joinState(last, find)))
        return true;
    if (last.isFull() && !m_heldAreSent && joinState(find, last))
        m_held.pop_back();
    return m_lastForm == Form::OpenGrid && !m_held.empty() && joinCandidates(m_held, find);
}

void Assembler::beginEntry(Find find, Form form)
{
    const bool hasSpoiled = isLine(form) && !m_suspects.empty();
    m_hasHeadings = m_hasHeadings || (m_followsText && !hasSpoiled);
    if (hasSpoiled && !m_since.namesRule && m_since.numbers < manyNumbers)
        m_since = {};
    if (hasSpoiled && find.puzzle.title() == m_title)
        find.puzzle.setTitle({});
    // One map may also be meant for all the grids below it.
    if (form != Form::Document && mayBeRules(find, isLine(form), last()))
        m_since.add(Surroundings::ofData(m_start));

    const bool mayBeState = form == Form::OpenGrid && m_lastForm == form && m_held.size() == 1
                            && extends(find.givens(), m_held[0].givens());
    const bool isList = form == Form::PlainLine && m_isInList && m_isInPlainList;
    m_isGathering = m_isGathering && !isList && m_held.size() < mostGathered;
    if (hasSpoiled || m_heldAreSent || !(m_isGathering || mayBeState))
        release({m_since.unused, m_since.namesRule, {}, m_since.numbers});
    for (std::size_t index = 0; hasSpoiled && index < m_suspects.size(); ++index)
        m_ready.emplace_back(BadEntry{m_suspects[index]});
    const bool isBelowKey = m_label.isEmpty() && m_heading.endsWith(u':');
    find.label = !m_isGathering ? QString() : isBelowKey ? m_heading : m_label;
    m_held.push_back(std::move(find));
}

bool Assembler::expectsPlainLines() const
{
    return m_isInPlainList && !m_isGathering && !m_asked.hasRules() && m_above.unused.isEmpty()
           && m_since.unused.isEmpty() && m_above.rule.isEmpty()
           && (m_held.empty() || !m_held.back().isRegionMap());
}

void Assembler::addPlainLines(PlainLines block)
{
    release({});
    ++m_findCount;
    m_hasAdjacentEntries = m_hasAdjacentEntries || m_isInList;
    m_isInList = true;
    m_title.clear();
    m_ready.emplace_back(std::move(block));
}

void Assembler::addText(const Line& line, std::optional<ReadError> fault)
{
    static const QRegularExpression columnsOrKey(
        R"(^[\p{L}\w "/]+(?:[,;\t](?:"?\p{L}[\p{L}\w "/]*)?)+$|^\W*(?:\S+ ){0,3}\S+:\W*$|^\[\w+\]$)");
    static const QRegularExpression field(R"(^\W*\p{L}+ ?:)");
    static const QRegularExpression columnNames(
        R"(^(?:(?:puzzle|quiz|quizze|solution)s?\b\W*+)++$)");
    constexpr int mostHeadings = 3;
    const bool isCells = fault && (fault->code == Code::WrongLength || isAttempt(*fault));
    if (m_isInList && isCells && ((!m_hasHeadings && !m_isGathering) || isAttempt(*fault)))
        return add(*std::move(fault), m_lastForm);

    ReadError suspect = fault.value_or(ReadError{.code = Code::NoPuzzle, .line = line.number});
    noteFault(fault.value_or(ReadError{.code = Code::NoPuzzle}));
    const bool isStray = (m_isInList || !m_suspects.empty()) && !m_hasHeadings && !m_isGathering
                         && (fault || m_hasAdjacentEntries || !isProse(line.text));
    if ((isStray || isAttempt(suspect)) && m_suspects.size() < mostSuspects)
        m_suspects.push_back(std::move(suspect));
    else
        m_suspects.clear();

    const QString title = titleOfHeading(line.raw);
    const bool isHeading =
        ++m_linesSince <= mostHeadings
        && ((!title.isEmpty() && !line.text.contains(field)) || line.text.contains(columnsOrKey));
    m_since.add(isHeading ? Surroundings::ofTitle(line.text) : Surroundings::ofLine(line.text));
    if (!m_titleIsDeclared)
        m_title = title.contains(columnNames) ? QString() : title;
    m_heading = line.text.trimmed();
    m_followsText = !m_title.isEmpty() || !title.isEmpty() || isProse(line.text);
    m_isInList = m_isInPlainList = false;
}

void Assembler::addComment(const Line& line)
{
    // Among a list's comments and SadMan's headers, only `#D` gives a puzzle's name.
    const bool isDeclaration = line.raw.startsWith(u"#D");
    if (isDeclaration || !m_titleIsDeclared)
        m_title = isDeclaration ? line.raw.sliced(2) : QString();
    m_titleIsDeclared = m_titleIsDeclared || isDeclaration;
    m_since.add(Surroundings::ofComment(line.text));
    m_followsText = false;
    noteFault({.code = Code::NoPuzzle});
}

void Assembler::addGap()
{
    std::erase_if(m_suspects, [](const ReadError& suspect) { return !isAttempt(suspect); });
    m_isInList = false;
}

void Assembler::noteFault(ReadError fault)
{
    if (weightOf(fault) > weightOf(m_likeliestFault))
        m_likeliestFault = std::move(fault);
}

void Assembler::pause()
{
    if (m_held.size() != 1 || m_heldAreSent || m_isGathering || m_lastForm == Form::OpenGrid)
        return;
    // A drawn grid that may lack its regions or cages waits for them.
    const Find last = m_held.back();
    const bool isClassic = !last.fault && last.givens().layout().isClassic();
    if (last.isRegionMap() || (m_lastForm == Form::Grid && !(isClassic && isProper(last.givens()))))
        return;
    release(m_since);
    m_held = {last};
    m_heldAreSent = true;
}

void Assembler::finish(const std::optional<ReadError>& failure)
{
    if (std::exchange(m_isFinished, true))
        return;
    // A heading that no grid follows is no title.
    if (!m_title.isEmpty() && !m_titleIsDeclared)
        m_since.add(Surroundings::ofLine(m_title));
    const bool isOnlyEntry = !m_hasSent && !isLine(m_lastForm);
    release(m_since);
    addGap();
    for (std::size_t index = 0; isLine(m_lastForm) && index < m_suspects.size(); ++index)
        m_ready.emplace_back(BadEntry{m_suspects[index]});
    if (failure || (!m_hasSent && m_ready.empty()))
        m_ready.emplace_back(failure.value_or(m_likeliestFault));
    else if (isOnlyEntry && m_ready.size() == 1 && std::holds_alternative<BadEntry>(m_ready[0]))
        m_ready[0] = ReadError(std::get<BadEntry>(m_ready[0]).error);
}

void Assembler::release(const Surroundings& below)
{
    Finds finds = std::exchange(m_held, {});
    if (std::exchange(m_heldAreSent, false))
        return;
    relate(finds);
    for (Find& find : finds) {
        find.surround(m_above);
        find.surround(below);
        find = judged(std::move(find), m_asked, m_stop);
        // A puzzle that passes shows that the list has no need of the text above it.
        if (!find.fault && !find.isAnnounced && !m_above.namesRule && !m_isGathering)
            m_above = {.rule = m_above.rule};
        m_ready.emplace_back(find.fault ? StreamItem(BadEntry{*std::move(find.fault)})
                                        : std::move(find.puzzle));
    }
}

std::optional<StreamItem> Assembler::next()
{
    if (m_ready.empty())
        return std::nullopt;
    m_hasSent = true;
    StreamItem item = std::move(m_ready.front());
    m_ready.pop_front();
    return item;
}

} // namespace ninefold::formats
