#include "formats/recognition/color_names.h"
#include "formats/recognition/paths.h"
#include "formats/recognition/readers.h"

#include <algorithm>

namespace ninefold::formats::recognition {
namespace {

CellSet areaOf(const Network& network)
{
    CellSet area;
    for (const Cells& piece : network.pieces)
        area |= setOf(piece);
    return area;
}

/// Of a line that branches, each two parts that meet across a border make a clue.
Clues regionSumsOf(const Network& network, const LayoutPlan& plan)
{
    std::vector<std::pair<Cell, Cell>> crossings;
    Table<Cell, CellSet> parts{};
    for (const Cell cell : areaOf(network))
        parts[cell] = {cell};
    for (const Cells& piece : network.pieces) {
        for (std::size_t index = 1; index < piece.size(); ++index) {
            const CellSet both = parts[piece[index - 1]] | parts[piece[index]];
            if (std::ranges::none_of(plan.regions,
                                     [=](CellSet region) { return region.containsAll(both); })) {
                crossings.emplace_back(piece[index - 1], piece[index]);
                continue;
            }
            for (const Cell cell : both)
                parts[cell] = both;
        }
    }
    Clues clues;
    for (const auto& [from, to] : crossings) {
        Cells cells = listOf(parts[from]);
        std::ranges::copy(parts[to], std::back_inserter(cells));
        clues.push_back({ClueKind::RegionSumLine, cells});
    }
    return clues;
}

std::optional<Clues> cluesOfLine(const Network& network, const Meaning& meaning,
                                 const LayoutPlan& plan)
{
    using enum ClueKind;
    const auto [kind, value] = meaning;
    const std::optional<Cells>& path = network.path;
    const CellSet area = areaOf(network);
    if (kind == Renban || kind == Nabner)
        return Clues{{kind, path && std::ssize(*path) == area.size() ? *path : listOf(area)}};
    const bool needsEnds = kind == Palindrome || kind == ZipperLine;
    if (path && (!needsEnds || path->front() != path->back()))
        return Clues{{kind, *path, value}};
    if (needsEnds)
        return std::nullopt;
    if (kind == RegionSumLine)
        return regionSumsOf(network, plan);
    Clues clues;
    for (const Cells& piece : network.pieces)
        clues.push_back({kind, piece, value});
    return clues;
}

/// A zipper or a palindrome may have a spot of its own color on its middle.
void markMiddlesAsRead(Reading& reading, drawn::Rgba color)
{
    std::set<Spot> middles;
    for (const Clue& clue : reading.plan.clues) {
        if (clue.kind != ClueKind::ZipperLine && clue.kind != ClueKind::Palindrome)
            continue;
        const Cell before = clue.cells[(clue.cells.size() - 1) / 2];
        const Cell after = clue.cells[clue.cells.size() / 2];
        middles.insert(Spot::around((middleOf(before) + middleOf(after)) / 2).value());
    }
    for (Shape& shape : reading.sketch.shapes) {
        const std::optional<Spot> spot = Spot::around(shape.center);
        shape.isRead |= spot && middles.contains(*spot) && shape.size < 0.7 && !isBlank(shape.fill)
                        && haveOneHue(shape.fill, color);
    }
}

void readLinesBetween(Shape::Form form, Figure figure, Reading& reading)
{
    const auto isEnd = [form](const Shape& shape) {
        return shape.form == form && shape.cells.isSingle() && shape.size >= 0.45;
    };
    CellSet ends;
    for (const Shape& shape : reading.sketch.shapes)
        ends |= isEnd(shape) ? shape.cells : CellSet();
    std::map<std::pair<drawn::Rgba, double>, Strokes> styles;
    for (Stroke& stroke : reading.sketch.strokes) {
        if (!stroke.isRead && !stroke.hasHead && !ends.empty())
            styles[{stroke.color, stroke.width}].push_back(&stroke);
    }
    const auto joinsEnds = [ends](const Network& line) {
        return line.path && line.path->front() != line.path->back()
               && ends.containsAll({line.path->front(), line.path->back()});
    };
    ColorClasses<Stroke> lines;
    for (const auto& [style, strokes] : styles) {
        if (std::ranges::all_of(networksOf(strokes, ends), joinsEnds))
            std::ranges::copy(strokes, std::back_inserter(lines.classes[style.first]));
    }
    lines.readAs(figure, reading, [&](const Strokes& strokes, const Meaning& meaning) {
        Clues clues;
        for (const Network& line : networksOf(strokes, ends)) {
            if (!joinsEnds(line))
                return std::optional<Clues>();
            if (line.path->size() > 2)
                clues.push_back({meaning.kind, *line.path, meaning.value});
        }
        return std::optional(clues);
    });
    CellSet used;
    for (const auto& each : lines.classes) {
        for (const Stroke* stroke : each.second)
            used |= stroke->isRead ? setOf(stroke->cells) : CellSet();
    }
    for (Shape& shape : reading.sketch.shapes)
        shape.isRead |= isEnd(shape) && used.intersects(shape.cells);
}

} // namespace

void readLinesWithEnds(Reading& reading)
{
    readLinesBetween(Shape::Form::Diamond, Figure::DiamondLine, reading);
    readLinesBetween(Shape::Form::Round, Figure::RingedLine, reading);
}

void readPlainLines(Reading& reading)
{
    CellSet bulbs;
    for (const Shape& shape : reading.sketch.shapes) {
        if (!shape.isRead && shape.form != Shape::Form::Square && shape.size >= 0.7)
            bulbs |= shape.cells;
    }
    ColorClasses<Stroke> lines;
    for (Stroke& stroke : reading.sketch.strokes) {
        if (!stroke.isRead && !stroke.hasHead && !isBlank(stroke.color))
            lines.classes[stroke.color].push_back(&stroke);
    }
    // Lines that end in bulbs are some other clue, unless the words name their color.
    std::erase_if(lines.classes, [&](const auto& each) {
        return !reading.text.namesColor(Figure::Line, each.first)
               && std::ranges::any_of(each.second, [bulbs](const Stroke* stroke) {
                      return bulbs.intersects({stroke->cells.front(), stroke->cells.back()});
                  });
    });
    lines.readAs(Figure::Line, reading, [&](const Strokes& strokes, const Meaning& meaning) {
        Clues clues;
        for (const Network& network : networksOf(strokes)) {
            const std::optional<Clues> more = cluesOfLine(network, meaning, reading.plan);
            if (!more)
                return more;
            clues.insert(clues.end(), more->begin(), more->end());
        }
        return std::optional(clues);
    });
    for (const auto& [color, strokes] : lines.classes) {
        if (strokes.front()->isRead)
            markMiddlesAsRead(reading, color);
    }
}

void readDiagonals(Reading& reading)
{
    ColorClasses<DiagonalLine> diagonals;
    for (DiagonalLine& line : reading.sketch.diagonals) {
        if (!line.isRead)
            diagonals.classes[line.color].push_back(&line);
    }
    // A rule of the whole board is always in view, which would tell where the fog hides a diagonal.
    const int side = reading.plan.side;
    const bool isHidden =
        reading.hasFog
        && (reading.basis == Reading::Basis::Convention || reading.sketch.diagonals.size() < 2);
    diagonals.readAs(Figure::Diagonal, reading, [=](const auto& lines, const Meaning& /*meaning*/) {
        Clues clues;
        for (const DiagonalLine* line : lines) {
            const Cells cells = line->kind == ClueKind::FallingDiagonal
                                    ? rayFrom(Cell(), {1, 1}, side)
                                    : rayFrom(Cell::at(side - 1, 0), {-1, 1}, side);
            clues.push_back(isHidden ? Clue{ClueKind::ExtraRegion, cells} : Clue{line->kind});
        }
        return std::optional(clues);
    });
}

} // namespace ninefold::formats::recognition
