#include "formats/stages/own_marks.h"

#include "formats/stages/literal_node.h"

#include <span>

namespace ninefold::formats {
namespace {

/// It reads on past damage, and remembers that there was some.
class OwnMarksReader {
public:
    explicit OwnMarksReader(Position& position) : m_position(position) {}

    [[nodiscard]] bool isSound() const { return m_isSound; }

    void read(const Node& item)
    {
        const Cell cell = cellIn(item);
        const Node* entry = item.child(u"entry");
        const Node* color = item.child(u"color");
        CellMarks marks{.entry = entry ? std::optional(digitIn(entry)) : std::nullopt,
                        .notes = digitsIn(item, u"notes"),
                        .cornerNotes = digitsIn(item, u"cornerNotes"),
                        .excluded = digitsIn(item, u"excluded"),
                        .notesAreComplete = isTrue(item, u"notesAreComplete"),
                        .color = color ? std::optional(colorIn(color)) : std::nullopt};
        for (const Node& note : listIn(item, u"noteColors"))
            marks.noteColors.set(digitIn(note.child(u"digit")), colorIn(note.child(u"color")));
        for (const Node& link : listIn(item, u"links"))
            readLink(cell, link);
        m_isSound &= !m_position.isGiven(cell) || (!marks.entry && marks.allNotes().empty());
        m_position.marks[cell] = marks;
    }

private:
    void readLink(Cell cell, const Node& link)
    {
        using enum NoteLink::Strength;
        const Candidate from{cell, digitIn(link.child(u"from"))};
        const Candidate to{cellIn(link), digitIn(link.child(u"to"))};
        m_isSound &= from != to;
        m_position.links.insert(
            NoteLink::between(from, to, isTrue(link, u"strong") ? Strong : Weak));
    }

    static std::span<const Node> listIn(const Node& object, QStringView key)
    {
        const Node* list = object.child(key);
        return list ? std::span(list->children) : std::span<const Node>();
    }

    static bool isTrue(const Node& object, QStringView key)
    {
        const Node* flag = object.child(key);
        return flag && flag->text == u"true";
    }

    template <typename Value>
    Value demand(std::optional<Value> value)
    {
        m_isSound &= value.has_value();
        return value.value_or(Value());
    }

    Digit digitIn(const Node* node)
    {
        return demand(m_position.layout().digitFrom(node ? node->text.toInt() : 0));
    }

    Color colorIn(const Node* node)
    {
        return demand(Color::tryFrom(node ? node->text.toInt() : 0));
    }

    Cell cellIn(const Node& object)
    {
        return Cell::at(digitIn(object.child(u"row")).index(),
                        digitIn(object.child(u"column")).index());
    }

    DigitSet digitsIn(const Node& object, QStringView key)
    {
        DigitSet digits;
        for (const Node& digit : listIn(object, key))
            digits.insert(digitIn(&digit));
        return digits;
    }

    Position& m_position;
    bool m_isSound = true;
};

} // namespace

bool addMarks(Position& position, const Node& list)
{
    OwnMarksReader reader(position);
    for (const Node& item : list.children)
        reader.read(item);
    return reader.isSound();
}

} // namespace ninefold::formats
