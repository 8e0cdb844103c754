#include "formats/recognition/color_names.h"
#include "formats/recognition/readers.h"

#include <QHash>
#include <QtMath>

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

constexpr double largestDot = 0.55;

/// The two cells that share the edge at that point, or none.
Cells pairAt(QPointF point, int side)
{
    const std::optional<Spot> spot = Spot::around(point);
    const Cells cells = spot ? spot->cells(side) : Cells();
    return cells.size() == 2 ? cells : Cells();
}

/// A thermometer of two cells says the same as a sign that points to the first.
std::optional<Clue> inequalityOf(const Cells& pair, QPointF direction)
{
    if (pair.empty())
        return std::nullopt;
    if (stepOf(direction) == pair[1].offsetTo(pair[0]))
        return Clue{ClueKind::Thermometer, pair};
    if (stepOf(direction) == pair[0].offsetTo(pair[1]))
        return Clue{ClueKind::Thermometer, {pair[1], pair[0]}};
    return std::nullopt;
}

std::optional<Clue> inequalityOf(const Writing& sign, const Reading& reading)
{
    static const QHash<QString, double> angles{{">", 0},   {"＞", 0},   {"›", 0},   {"∨", 90},
                                               {"˅", 90},  {"⌄", 90},   {"v", 90},  {"V", 90},
                                               {"<", 180}, {"＜", 180}, {"‹", 180}, {"∧", 270},
                                               {"˄", 270}, {"⌃", 270},  {"^", 270}, {"Λ", 270}};
    const bool mayBeFive =
        sign.text.toUpper() == u"V"
        && (reading.text.speaksOf(Figure::Letter) || !reading.text.speaksOf(Figure::Sign));
    if (!angles.contains(sign.text) || mayBeFive)
        return std::nullopt;
    const double angle = qDegreesToRadians(angles[sign.text] + std::remainder(sign.angle, 360));
    return inequalityOf(pairAt(sign.place, reading.plan.side), {std::cos(angle), std::sin(angle)});
}

void readSigns(Reading& reading)
{
    const int side = reading.plan.side;
    Clues clues;
    std::vector<bool*> marks;
    for (Writing& sign : reading.sketch.writings) {
        if (const auto clue = sign.isRead ? std::nullopt : inequalityOf(sign, reading)) {
            clues.push_back(*clue);
            marks.push_back(&sign.isRead);
        }
    }
    for (Pointer& sign : reading.sketch.pointers) {
        if (sign.isRead || !sign.isChevron || placeOf(sign.tail) == placeOf(sign.tip))
            continue;
        if (const auto clue =
                inequalityOf(pairAt((sign.tail + sign.tip) / 2, side), sign.tip - sign.tail)) {
            clues.push_back(*clue);
            marks.push_back(&sign.isRead);
        }
    }
    reading.read(Figure::Sign, clues, marks);
}

void readLetters(Reading& reading)
{
    const std::set<Meaning> stated = reading.text.meaningsOf(Figure::Letter);
    Clues clues;
    std::vector<bool*> marks;
    for (Writing& letter : reading.sketch.writings) {
        const QString text = letter.text.toUpper();
        const Meaning meaning{ClueKind::Xv, text == u"X" ? 10 : 5};
        const Cells pair = pairAt(letter.place, reading.plan.side);
        if (letter.isRead || pair.empty() || (text != u"X" && text != u"V") || letter.angle != 0
            || (!stated.empty() && !stated.contains(meaning)))
            continue;
        clues.push_back({meaning.kind, pair, meaning.value});
        marks.push_back(&letter.isRead);
    }
    reading.read(Figure::Letter, clues, marks);
}

/// SudokuPad draws most fills at half strength, at which a black dot is still meant as black.
drawn::Rgba colorOfDot(const Shape& dot)
{
    if (isBlank(dot.fill))
        return drawn::white;
    const bool isBlack =
        std::max({dot.fill.red, dot.fill.green, dot.fill.blue}) < 64 && dot.fill.alpha > 112;
    return isBlack ? drawn::black : dot.fill;
}

void readDots(Reading& reading)
{
    const int side = reading.plan.side;
    std::map<Cells, Writing*> labels;
    for (Writing& writing : reading.sketch.writings)
        labels[pairAt(writing.place, side)] = &writing;
    const auto labelOf = [&](const Shape& dot) {
        const auto label = labels.find(pairAt(dot.center, side));
        return label == labels.end() ? nullptr : label->second;
    };
    ColorClasses<Shape> dots;
    for (Shape& dot : reading.sketch.shapes) {
        if (dot.isRead || dot.size > largestDot || pairAt(dot.center, side).empty())
            continue;
        const Writing* label = labelOf(dot);
        const bool hasNumber = label && label->text.toInt() > 0;
        if (label && !hasNumber)
            dot.isRead = label->isRead && isBlank(dot.fill);
        else if (dot.form == Shape::Form::Round)
            dots.classes[colorOfDot(dot)].push_back(&dot);
    }
    dots.readAs(Figure::Dot, reading,
                [&](const std::vector<Shape*>& shapes, const Meaning& meaning) {
                    Clues clues;
                    for (const Shape* dot : shapes) {
                        const Writing* label = labelOf(*dot);
                        clues.push_back({meaning.kind, pairAt(dot->center, side),
                                         label ? label->text.toInt() : meaning.value});
                    }
                    return std::optional(clues);
                });
    for (const auto& each : dots.classes) {
        for (const Shape* dot : each.second) {
            if (Writing* label = labelOf(*dot))
                label->isRead = dot->isRead;
        }
    }
}

} // namespace

void readEdgeMarks(Reading& reading)
{
    readSigns(reading);
    readLetters(reading);
    readDots(reading);
}

void readAbsentMarks(Reading& reading)
{
    using enum ClueKind;
    const RulesText& text = reading.text;
    // "All dots are given" is about the dots that the words explain, or else about both sorts.
    const auto explains = [&](Figure figure, const Meaning& meaning) {
        return !text.speaksOf(figure) || text.meaningsOf(figure).contains(meaning);
    };
    const auto hasUsualValues = [&](ClueKind kind) {
        return std::ranges::none_of(reading.plan.clues, [&](const Clue& clue) {
            return clue.kind == kind && clue.value
                   && clue.value != usualValueOf(kind, reading.plan.side);
        });
    };
    for (const auto& [kind, isMeant] :
         {std::pair(NonConsecutive,
                    explains(Figure::Dot, {WhiteDot, 1}) && hasUsualValues(WhiteDot)),
          std::pair(NegativeRatio,
                    explains(Figure::Dot, {BlackDot, 2}) && hasUsualValues(BlackDot)),
          std::pair(NegativeXv,
                    explains(Figure::Letter, {Xv, 10}) && explains(Figure::Letter, {Xv, 5}))}) {
        if (isMeant && text.states(Figure::Absence, kind))
            reading.plan.clues.push_back({kind});
    }
}

} // namespace ninefold::formats::recognition
