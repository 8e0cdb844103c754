#include "formats/recognition/readers.h"

#include <QHash>

#include <span>

namespace ninefold::formats::recognition {
namespace {

struct OutsideNumber {
    Writing* writing = nullptr;
    int value = 0;
    /// The way that an arrow in its text points.
    Offset step{};
};

/// By the places of the margin that hold them. One that holds several has none.
std::map<Offset, OutsideNumber> numbersAround(Reading& reading)
{
    static const QHash<QChar, Offset> arrows{
        {u'↖', {-1, -1}}, {u'↗', {-1, 1}}, {u'↘', {1, 1}}, {u'↙', {1, -1}}};
    std::map<Offset, OutsideNumber> numbers;
    std::set<Offset> crowded;
    for (Writing& writing : reading.sketch.writings) {
        if (writing.isRead || cellAt(writing.place, reading.plan.side))
            continue;
        OutsideNumber number{&writing};
        QString text = writing.text;
        for (const auto& [arrow, step] : arrows.asKeyValueRange()) {
            if (text.contains(arrow))
                number.step = step;
            text.remove(arrow);
        }
        bool isNumber = false;
        number.value = text.toUShort(&isNumber);
        if (isNumber && !numbers.emplace(placeOf(writing.place), number).second)
            crowded.insert(placeOf(writing.place));
    }
    std::erase_if(numbers, [&](const auto& each) { return crowded.contains(each.first); });
    return numbers;
}

/// None unless the step leads onto the board.
Cells rayBeyond(Offset place, Offset step, int side)
{
    const auto first = Cell().moved({place.rows + step.rows, place.columns + step.columns}, side);
    return first ? rayFrom(*first, step, side) : Cells();
}

bool isDiagonal(Offset step)
{
    return step.rows != 0 && step.columns != 0;
}

/// Returns the places of the margin that have an arrow, whatever it means.
std::set<Offset> readLittleKillers(Reading& reading, const std::map<Offset, OutsideNumber>& numbers)
{
    const int side = reading.plan.side;
    Clues clues;
    std::vector<bool*> marks;
    std::set<Offset> places;
    const auto add = [&](Offset place, Offset step) {
        const auto number = numbers.find(place);
        const Cells ray = isDiagonal(step) ? rayBeyond(place, step, side) : Cells();
        if (number == numbers.end() || ray.empty())
            return false;
        places.insert(place);
        clues.push_back({ClueKind::LittleKiller, ray, number->second.value});
        marks.push_back(&number->second.writing->isRead);
        return true;
    };
    for (Pointer& arrow : reading.sketch.pointers) {
        // It points at the corner between its number and its first cell.
        const Offset step = stepOf(arrow.tip - arrow.tail);
        const QPointF corner = arrow.tip.toPoint();
        if (!arrow.isRead && add(placeOf(corner - QPointF(step.columns, step.rows) / 2), step))
            marks.push_back(&arrow.isRead);
    }
    for (const auto& [place, number] : numbers)
        add(place, number.step);
    reading.read(Figure::OutsideArrow, clues, marks);
    return places;
}

} // namespace

void readOutsideClues(Reading& reading)
{
    const int side = reading.plan.side;
    const std::map<Offset, OutsideNumber> numbers = numbersAround(reading);
    const std::set<Offset> withArrows = readLittleKillers(reading, numbers);
    ColorClasses<Writing> plain;
    Clues clues;
    for (const auto& [place, number] : numbers) {
        for (const Offset step :
             withArrows.contains(place) ? std::span<const Offset>() : sideSteps) {
            if (const Cells ray = rayBeyond(place, step, side); !ray.empty()) {
                clues.push_back({.cells = ray, .value = number.value});
                plain.classes[drawn::black].push_back(number.writing);
            }
        }
    }
    plain.readAs(Figure::OutsideNumber, reading,
                 [&](const auto& /*writings*/, const Meaning& meaning) {
                     for (Clue& clue : clues)
                         clue.kind = meaning.kind;
                     return std::optional(clues);
                 });
    // A ring stands around an X-sum, and a box around a skyscraper's number.
    for (Writing& frame : reading.sketch.writings) {
        const auto number = numbers.find(placeOf(frame.place));
        frame.isRead |= (frame.text == u"◯" || frame.text == u"▯") && number != numbers.end()
                        && number->second.writing->isRead;
    }
}

} // namespace ninefold::formats::recognition
