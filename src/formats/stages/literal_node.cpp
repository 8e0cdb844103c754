#include "formats/stages/literal_node.h"

#include "formats/stages/line_forms.h"
#include "formats/stages/links.h"
#include "formats/stages/named_rules.h"
#include "formats/stages/own_marks.h"
#include "formats/stages/relations.h"
#include "formats/stages/titles.h"
#include "formats/stages/words.h"
#include "formats/strict/boards.h"
#include "formats/strict/other_sizes.h"

#include <algorithm>

namespace ninefold::formats {
namespace {

bool isWord(const Node& node, QStringView word)
{
    return node.kind == Node::Kind::Word && node.text.compare(word, Qt::CaseInsensitive) == 0;
}

bool startsWithTruth(const Node& node)
{
    return node.children.empty() ? isWord(node, u"true") || isWord(node, u"false")
                                 : startsWithTruth(node.children[0]);
}

/// NumPy prints a whole number as `5.`.
QStringView tokenOf(const Node& node)
{
    if (node.children.empty() && startsWithTruth(node))
        return isWord(node, u"true") ? u"1" : u"0";
    const QStringView text = QStringView(node.text).trimmed();
    return node.kind == Node::Kind::Word && text.size() == 2 && text.endsWith(u'.')
               ? text.chopped(1)
               : text;
}

bool isValue(const Node& node)
{
    return node.kind != Node::Kind::Brackets && node.key.isEmpty();
}

/// Empty if the node is no row: a list of values, or a string of cells.
Tokens rowOf(const Node& node)
{
    constexpr qsizetype shortest = 4;
    Tokens row;
    if (node.kind == Node::Kind::String) {
        for (const QStringView word : wordsOf(node.text))
            std::ranges::copy(symbolsOf(word), std::back_inserter(row));
        if (node.text.size() == classic::side && std::ranges::all_of(node.text, [](QChar symbol) {
                return digitOf(symbol) || symbol == u' ';
            })) {
            row = symbolsOf(node.text);
            std::ranges::replace(row, QStringView(u" "), QStringView());
        }
        if (node.text.contains(u"---") && std::ssize(row) != classic::side)
            return {};
    } else if (std::ranges::all_of(node.children, isValue)) {
        std::ranges::transform(node.children, std::back_inserter(row), tokenOf);
    }
    const bool isRow = std::ssize(row) >= shortest && std::ssize(row) < 3 * classic::side
                       && 2 * std::ranges::count_if(row, isPlainCell) > std::ssize(row);
    return isRow ? row : Tokens();
}

Finds findRows(const Node& list)
{
    std::vector<Tokens> rows;
    std::vector<qint64> lines;
    for (const Node& child : list.children) {
        if (Tokens row = rowOf(child); !row.empty()) {
            rows.push_back(std::move(row));
            lines.push_back(child.line);
        }
    }
    if (std::ssize(rows) < 4)
        return {};
    Find find(readRows(rows), list.line);
    if (find.fault) {
        const int row = find.fault->cell ? find.fault->cell->row() + 1 : find.fault->row;
        find.fault->line = row > 0 ? lines[row - 1] : list.line;
        find.isDoubtful = !resemblesPuzzle(rows);
    }
    return {find};
}

/// A flat list that is laid out in rows of nine must keep to them.
Finds findFlatList(const Node& list)
{
    constexpr qsizetype tolerance = 2 * classic::side;
    const auto& children = list.children;
    if (std::ssize(children) > classic::cellCount + tolerance
        && std::ssize(children) <= Cell::capacity) {
        QString cells;
        for (const Node& child : children)
            cells.append(tokenOf(child)).append(u' ');
        const auto large = readSizedLine(cells, Trust::IfProper);
        return large ? Finds{Find(*large, list.line)} : Finds();
    }
    if (std::abs(std::ssize(children) - classic::cellCount) > tolerance
        || !std::ranges::all_of(children, isValue))
        return {};
    Tokens tokens;
    std::vector<Tokens> rows;
    for (std::size_t index = 0; index < children.size(); ++index) {
        if (index == 0 || children[index].rowBreaks != children[index - 1].rowBreaks)
            rows.emplace_back();
        tokens.push_back(tokenOf(children[index]));
        rows.back().push_back(tokens.back());
    }
    if (std::ranges::count_if(tokens, isPlainCell) + classic::side < std::ssize(tokens))
        return {};
    const bool isInRows =
        2 * std::ranges::count(rows, std::size_t{classic::side}, &Tokens::size) > classic::side;
    return {Find(isInRows ? readRows(rows) : readTokens(tokens), list.line)};
}

/// A record's only puzzle takes its title and marks.
void describe(Find& find, const Node& record)
{
    QString title = find.puzzle.title();
    for (const QStringView key : std::initializer_list<QStringView>{u"id", u"name", u"title"}) {
        if (const Node* named = record.child(key))
            title = named->text;
    }
    Position position = find.puzzle.position();
    const Node* marks = record.child(u"marks");
    const bool areOurs = marks && !marks->children.empty() && marks->children[0].child(u"row");
    if (areOurs && !addMarks(position, *marks))
        find.fault = {.code = Code::BadProgress, .line = record.line, .draft = position.givens};
    find.puzzle = Puzzle(position, title, record.line);
}

/// Whether it lists the usual boxes, by each cell's label or by each box's cells.
bool listsBoxes(const Node& node)
{
    Numbers values;
    for (const QChar label : node.text)
        values.push_back(label.unicode());
    for (const Node& box : node.children) {
        for (const Node& cell : box.children)
            values.push_back(cell.children.size() == 2
                                 ? cell.children[0].text.toInt() * classic::side
                                       + cell.children[1].text.toInt()
                                 : cell.text.toInt());
    }
    if (node.finds.size() == 1 && !node.finds[0].fault
        && node.finds[0].puzzle.givens().layout().isClassic()) {
        const classic::Bytes bytes = node.finds[0].puzzle.givens().bytes();
        values.assign(bytes.begin(), bytes.end());
    }
    if (std::ssize(values) != classic::cellCount)
        return false;
    Numbers labels(values.size(), -1);
    for (int place = 0; place < classic::cellCount; ++place) {
        if (values[place] >= 0 && values[place] < classic::cellCount)
            labels[values[place]] = place / classic::side;
    }
    const auto& boxes = Layout::classic()->plan().regions;
    return std::ranges::is_permutation(groupsByLabel(values, classic::side), boxes)
           || std::ranges::is_permutation(groupsByLabel(labels, classic::side), boxes);
}

QString ruleOf(const Node& member)
{
    const QString list = QStringLiteral("[");
    QString rule = ruleDeclaredBy(member.key, member.finds.empty() ? member.text : list);
    for (const Node& item : member.children) {
        const bool isData = !item.children.empty() || (item.key.isEmpty() && item.text.toInt() > 0);
        if (rule.isEmpty() && (isData || item.key.isEmpty()))
            rule = ruleDeclaredBy(member.key, isData ? list : item.text);
    }
    if (member.text.size() == classic::cellCount && labelsRegions(member.text, classic::side))
        rule = QStringLiteral("regions");
    if (!rule.isEmpty() && listsBoxes(member))
        return {};
    return member.rule.isEmpty() ? rule : member.rule;
}

/// Whether it is large enough to be a puzzle in some form that was not understood.
Unread unreadIn(const Node& member)
{
    if (!member.finds.empty())
        return Unread::Nothing;
    if (member.children.size() >= fewestGivens && member.children[0].key.isEmpty())
        return Unread::Cells;
    const bool isLarge =
        member.children.size() > classic::boxSide || member.text.size() >= 2 * fewestGivens
        || (roleOf(member.key) == Role::Puzzle && member.text.size() >= classic::side);
    return isLarge ? Unread::Text : Unread::Nothing;
}

/// The name of a member that lists groups of cells, other than the usual boxes; else empty.
QString shapesIn(const Node& record)
{
    for (const Node& member : record.children) {
        const bool isTable = member.children.empty()
                                 ? member.finds.size() == 1 && member.finds[0].fault
                                 : !member.children[0].children.empty();
        if (isTable && mayNameShapes(member.key) && !listsBoxes(member))
            return member.key;
    }
    return {};
}

/// Among strings that are puzzles, a scrap of one is a spoiled entry, and must not vanish.
void countScraps(Node& list)
{
    std::vector<Find*> finds;
    for (Node& entry : list.children) {
        if (entry.kind == Node::Kind::String && entry.finds.size() == 1)
            finds.push_back(&entry.finds.front());
    }
    if (std::ranges::all_of(finds, &Find::isDoubtful))
        return;
    for (Find* find : finds)
        find->isDoubtful = false;
}

/// The members of a record speak of one another, but the entries of a list do not.
void gather(Node& node)
{
    const bool hasKeys = !std::ranges::all_of(node.children, &QString::isEmpty, &Node::key);
    for (const Node& member : node.children) {
        if (node.rule.isEmpty() && !member.key.isEmpty())
            node.rule = ruleOf(member);
    }
    const auto hasFinds = [](const Node& child) { return !child.finds.empty(); };
    const qsizetype holders = std::ranges::count_if(node.children, hasFinds);
    if (holders == 0)
        return;
    const Unread unread = unreadIn(*std::ranges::max_element(node.children, {}, unreadIn));
    const QString shapes = shapesIn(node);
    if (!hasKeys && !node.isCall)
        countScraps(node);
    for (std::size_t index = 0; Node & child : node.children) {
        const Role role = child.finds.empty() ? Role::Unknown : roleOf(child.key);
        ++index;
        for (Find& find : child.finds) {
            find.source = index;
            find.role = find.role == Role::Unknown ? role : find.role;
            find.mentionedRule = shapes.isEmpty() ? find.mentionedRule : shapes;
            node.finds.push_back(std::move(find));
        }
    }
    // A call has a puzzle, its solution and perhaps its progress. A longer tuple is a list.
    if (hasKeys || (node.isCall && holders <= 3))
        relate(node.finds, unread);
    else
        relatePairs(node.finds);
    if (hasKeys && node.finds.size() == 1 && !node.finds[0].fault)
        describe(node.finds[0], node);
    if (!node.rule.isEmpty() && !node.finds.empty()) {
        // A table of cages or regions looks like a faulty grid.
        const auto others =
            std::ranges::remove_if(node.finds.begin() + 1, node.finds.end(),
                                   [](const Find& find) { return find.fault.has_value(); });
        node.finds.erase(others.begin(), others.end());
        for (Find& find : node.finds) {
            find.declaredRule = node.rule;
            find.isDoubtful = false;
        }
        node.rule.clear();
    }
}

} // namespace

const Node* Node::child(QStringView name) const
{
    const auto found = std::ranges::find(children, name, &Node::key);
    return found == children.end() ? nullptr : &*found;
}

Finds findInString(const QString& text, const QString& key, qint64 lineNumber)
{
    constexpr qsizetype shortest = qsizetype{smallestSide} * smallestSide;
    const bool isShort = text.size() < classic::cellCount / 2;
    if (text.size() < shortest || (isShort && !isAllCellSymbols(text) && !text.contains(u':')))
        return {};
    Line line(lineNumber, QString(text).replace(u'\n', u' '));
    if (std::optional<Find> code = findCode(line))
        return {*std::move(code)};
    if (const auto sized =
            readSizedLine(line.text, roleOf(key) == Role::Puzzle ? Trust::Always : Trust::IfProper))
        return {Find(*sized, lineNumber)};
    Finds finds = findInLine(line);
    if (std::optional<Find> fault = finds.empty() && !isShort ? diagnoseLine(line) : std::nullopt) {
        fault->isDoubtful = fault->isDoubtful && roleOf(key) != Role::Puzzle;
        finds.push_back(*std::move(fault));
    }
    return finds;
}

void collectFinds(Node& node)
{
    if (node.kind != Node::Kind::Brackets) {
        node.finds = findInString(node.text, node.key, node.line);
        return;
    }
    gather(node);
    if (node.finds.empty()) {
        node.finds = findRows(node);
        if (node.finds.empty())
            node.finds = findFlatList(node);
        if (!node.finds.empty() && startsWithTruth(node))
            node.finds[0].role = Role::Mask;
    }
    if (!node.finds.empty())
        node.children = {};
}

} // namespace ninefold::formats
