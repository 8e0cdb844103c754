#include "game/likeness.h"

#include <array>

namespace ninefold {
namespace {

/// Each kind of content goes by the mode that writes it.
std::array<InputMode, 4> contentsToTry(InputMode mode)
{
    using enum InputMode;
    if (mode == Color)
        return {Color, Digit, CenterNote, CornerNote};
    if (mode == CornerNote)
        return {Digit, CornerNote, CenterNote, Color};
    if (mode == Note || mode == CenterNote)
        return {Digit, CenterNote, CornerNote, Color};
    return {Digit, Color, CenterNote, CornerNote};
}

/// Empty unless the cell has some of that content itself.
template <typename ContentOf>
CellSet cellsWithAllOf(const Layout& layout, Cell cell, ContentOf contentOf)
{
    CellSet cells;
    if (const auto wanted = contentOf(cell); !wanted.empty()) {
        for (const Cell other : layout.cells())
            cells.assign(other, contentOf(other).containsAll(wanted));
    }
    return cells;
}

Likeness likenessIn(InputMode content, const Position& shown, Cell cell, CornerMarks corners)
{
    using enum Likeness::Trait;
    if (content == InputMode::Digit) {
        const auto digit = shown.digitAt(cell);
        return {Digit, digit ? shown.digits().cellsWith(*digit) : CellSet()};
    }
    if (content == InputMode::Color)
        return {Colors, cellsWithAllOf(shown.layout(), cell,
                                       [&](Cell other) { return shown.marks[other].colors; })};
    return {Notes, cellsWithAllOf(shown.layout(), cell, [&](Cell other) {
                const CellMarks& marks = shown.marks[other];
                if (shown.digitAt(other))
                    return DigitSet();
                if (corners == CornerMarks::Merged)
                    return marks.allNotes();
                return content == InputMode::CornerNote ? marks.cornerNotes : marks.notes;
            })};
}

} // namespace

std::optional<Likeness> likenessOf(const Position& shown, Cell cell, InputMode mode,
                                   CornerMarks corners)
{
    for (const InputMode content : contentsToTry(mode)) {
        if (const Likeness found = likenessIn(content, shown, cell, corners); !found.cells.empty())
            return found;
    }
    return std::nullopt;
}

} // namespace ninefold
