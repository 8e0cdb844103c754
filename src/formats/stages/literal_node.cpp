#include "formats/stages/literal_node.h"

#include "core/rules.h"
#include "formats/marks.h"
#include "formats/stages/line_forms.h"
#include "formats/stages/titles.h"
#include "formats/stages/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold::formats {
namespace {

using Kind = Node::Kind;

/// NumPy prints a whole number as `5.`.
QStringView tokenOf(const Node& node)
{
    const QStringView text = QStringView(node.text).trimmed();
    return node.kind == Kind::Word && text.size() == 2 && text.endsWith(u'.') ? text.chopped(1)
                                                                              : text;
}

bool isValue(const Node& node)
{
    return node.kind != Kind::Brackets && node.key.isEmpty();
}

/// Empty if the node is no row: a list of values, or a string of cells.
Tokens rowOf(const Node& node)
{
    constexpr qsizetype shortest = 4;
    Tokens row;
    if (node.kind == Kind::String) {
        for (const QStringView word : wordsOf(node.text))
            std::ranges::copy(symbolsOf(word), std::back_inserter(row));
        if (node.text.size() == boardSide && std::ranges::all_of(node.text, [](QChar symbol) {
                return digitOf(symbol) || symbol == u' ';
            })) {
            row = symbolsOf(node.text);
            std::ranges::replace(row, QStringView(u" "), QStringView());
        }
        if (node.text.contains(u"---") && std::ssize(row) != boardSide)
            return {};
    } else if (std::ranges::all_of(node.children, isValue)) {
        std::ranges::transform(node.children, std::back_inserter(row), tokenOf);
    }
    const bool isRow = std::ssize(row) >= shortest && std::ssize(row) < 3 * boardSide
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
    constexpr qsizetype tolerance = 2 * boardSide;
    const auto& children = list.children;
    if (std::abs(std::ssize(children) - Cell::count) > tolerance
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
    if (std::ranges::count_if(tokens, isPlainCell) + boardSide < std::ssize(tokens))
        return {};
    const bool isInRows =
        2 * std::ranges::count(rows, std::size_t{boardSide}, &Tokens::size) > boardSide;
    return {Find(isInRows ? readRows(rows) : readTokens(tokens), list.line)};
}

Finds findInString(const Node& node)
{
    if (node.text.size() < Cell::count / 2)
        return {};
    const Line line(node.line, QString(node.text).replace(u'\n', u' '));
    Finds finds = findInLine(line);
    if (finds.empty()) {
        if (std::optional<Find> fault = diagnoseLine(line))
            finds.push_back(*std::move(fault));
    }
    return finds;
}

std::optional<Digit> digitIn(const Node* node)
{
    return node ? Digit::tryFrom(node->text.toInt()) : std::nullopt;
}

/// The `marks` that Ninefold writes. False if they are damaged.
bool addMarks(Position& position, const Node& list)
{
    bool isSound = true;
    const auto digit = [&](const Node* node) {
        isSound = isSound && (!node || digitIn(node));
        return digitIn(node);
    };
    const auto digits = [&](const Node* node) {
        DigitSet set;
        for (std::size_t index = 0; node && index < node->children.size(); ++index)
            set.insert(digit(&node->children[index]).value_or(Digit()));
        return set;
    };
    for (const Node& item : list.children) {
        const std::optional<Digit> row = digitIn(item.child(u"row"));
        const std::optional<Digit> column = digitIn(item.child(u"column"));
        if (!row || !column)
            return false;
        const Cell cell = Cell::at(row->index(), column->index());
        const Node* isComplete = item.child(u"notesAreComplete");
        const CellMarks marks{.entry = digit(item.child(u"entry")),
                              .notes = digits(item.child(u"notes")),
                              .cornerNotes = digits(item.child(u"cornerNotes")),
                              .excluded = digits(item.child(u"excluded")),
                              .notesAreComplete = isComplete && isComplete->text == u"true",
                              .color = digit(item.child(u"color"))};
        if (position.isGiven(cell) && (marks.entry || !(marks.notes | marks.cornerNotes).empty()))
            return false;
        position.marks[cell] = marks;
    }
    return isSound;
}

/// Sudoku Coach joins 81 masks with hyphens; bit k stands for digit k.
bool addMasks(Position& position, const QString& text)
{
    const QList<QStringView> masks = QStringView(text).split(u'-');
    if (masks.size() != Cell::count)
        return text.isEmpty();
    for (const Cell cell : position.digits().blankCells())
        position.marks[cell].notes = DigitSet::fromBits(masks[cell.index()].toUInt() >> 1U);
    return true;
}

bool hasOnePuzzle(const Node& node)
{
    return node.finds.size() == 1 && !node.finds[0].fault;
}

PositionResult withProgress(Position position, const Node& record)
{
    static const QRegularExpression state("^(?:user|current|state|progress|entries|board|grid)",
                                          QRegularExpression::CaseInsensitiveOption);
    for (const Node& member : record.children) {
        if (!hasOnePuzzle(member) || !state.match(member.key).hasMatch())
            continue;
        const Grid& digits = member.finds[0].puzzle.givens();
        if (digits.isFull() || digits == position.givens)
            continue;
        if (extends(digits, position.givens)
            || !digits.filledCells().intersects(position.givens.filledCells()))
            setEntries(position, digits);
    }
    const Node* marks = record.child(u"marks");
    const Node* masks = record.child(u"userCellCandidates");
    const bool areOurs = marks && !marks->children.empty() && marks->children[0].child(u"row");
    if ((areOurs && !addMarks(position, *marks)) || (masks && !addMasks(position, masks->text)))
        return ReadError{.code = Code::BadProgress, .draft = position.givens};
    return position;
}

std::optional<ReadError> refuseVariant(const Node& record)
{
    if (const Node* size = record.child(u"gridSize");
        size && size->text.toInt() != boardSide && size->text.toInt() > 0)
        return ReadError{.code = Code::OtherSize, .line = size->line, .found = size->text.toInt()};
    for (const QStringView key : std::initializer_list<QStringView>{
             u"givenConstraints", u"constraints", u"cages", u"thermos", u"arrows"}) {
        const Node* rules = record.child(key);
        if (rules && !rules->children.empty()) {
            const Node* type = rules->children[0].child(u"type");
            return ReadError{.code = Code::Variant,
                             .line = rules->line,
                             .detail = type ? type->text.left(40) : rules->key};
        }
    }
    return std::nullopt;
}

/// The member that holds the givens: by its name, or as the grid that all the others extend.
const Node* puzzleMember(const Node& record)
{
    static const QRegularExpression name(
        "^(?:puzzle|givens?|givenDigits|quiz(?:zes)?|question|mission|initial|original)$",
        QRegularExpression::CaseInsensitiveOption);
    std::vector<const Node*> members;
    for (const Node& member : record.children) {
        if (member.finds.size() == 1 && !member.key.isEmpty())
            members.push_back(&member);
        else if (!member.finds.empty())
            return nullptr;
    }
    for (const Node* member : members) {
        if (name.match(member->key).hasMatch())
            return member;
    }
    if (members.size() > 1 && !std::ranges::all_of(members, namesSolution, &Node::key))
        std::erase_if(members, [](const Node* member) { return namesSolution(member->key); });
    const auto isExtendedByAll = [&](const Node* member) {
        return std::ranges::all_of(members, [&](const Node* other) {
            return other == member
                   || (hasOnePuzzle(*member) && hasOnePuzzle(*other)
                       && extends(other->finds[0].puzzle.givens(),
                                  member->finds[0].puzzle.givens()));
        });
    };
    const auto found = members.size() <= boardSide ? std::ranges::find_if(members, isExtendedByAll)
                                                   : members.end();
    return found == members.end() ? nullptr : *found;
}

Finds findInRecord(const Node& record)
{
    const Node* member = puzzleMember(record);
    if (std::optional<ReadError> refusal =
            member || record.child(u"gridSize") ? refuseVariant(record) : std::nullopt)
        return {*std::move(refusal)};
    if (!member)
        return {};
    const Find& find = member->finds[0];
    if (find.fault)
        return {find};
    if (const Node* puzzle = record.child(u"puzzle");
        puzzle && puzzle != member && namesSolution(member->key))
        return {ReadError{.code = Code::NoPuzzle, .line = puzzle->line}};
    QString title = find.puzzle.title();
    for (const QStringView key : std::initializer_list<QStringView>{u"id", u"name", u"title"}) {
        if (const Node* named = record.child(key))
            title = named->text;
    }
    return {Find(withProgress(find.puzzle.position(), record), record.line, title)};
}

} // namespace

const Node* Node::child(QStringView name) const
{
    const auto found = std::ranges::find(children, name, &Node::key);
    return found == children.end() ? nullptr : &*found;
}

void collectFinds(Node& node)
{
    if (node.kind != Kind::Brackets) {
        node.finds = findInString(node);
        return;
    }
    node.finds = findInRecord(node);
    if (node.finds.empty()) {
        for (Node& child : node.children)
            std::ranges::move(child.finds, std::back_inserter(node.finds));
    }
    if (node.finds.empty())
        node.finds = findRows(node);
    if (node.finds.empty())
        node.finds = findFlatList(node);
    if (!node.finds.empty())
        node.children = {};
}

} // namespace ninefold::formats
