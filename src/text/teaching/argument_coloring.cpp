#include "text/teaching/argument.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// Colors have letters and shapes too, so that nothing depends on telling hues apart.
void drawColor(const FoundStep& found, Drawing& drawing, CellSet cells, Digit digit,
               std::size_t color)
{
    drawing.mark(cells, digit, color % 2 == 0 ? Role::Premise : Role::Contrast, Hue{color});
    drawing.outlines.push_back(found.outlineAt(color, cells));
}

/// Colors one network pair by pair, on top of what the argument has drawn so far.
void tellCluster(const FoundStep& found, Argument& argument, const ColorCluster& cluster,
                 Digit digit, std::size_t firstColor)
{
    const auto colorOf = [&](Cell cell) {
        return firstColor + (cluster.colors[0].contains(cell) ? 0 : 1);
    };
    CellSet colored;
    for (const auto [from, to, house] : cluster.links) {
        for (const Cell cell : CellSet{from, to} - colored)
            drawColor(found, argument.drawing, {cell}, digit, colorOf(cell));
        colored |= {from, to};
        argument.drawing.show(found.layout().cellsOf(house), {digit});
        argument.drawing.link({from}, {to}, digit, Link::Kind::Strong);

        Passage passage{
            Words::paragraph(
                {Words::onlyPlaces(found.layout(), house, digit, {from, to}),
                 say(Words::tr("With color %1 at %2, the opposite color %3 goes to %4."),
                     found.letterAt(colorOf(from)), from, found.letterAt(colorOf(to)), to)}),
            argument.drawing};
        passage.drawing.shaded = found.layout().cellsOf(house);
        argument.links.push_back(std::move(passage));
    }
}

QString patternOf(const FoundStep& found, const ColoringPattern& coloring)
{
    const auto color = [&](std::size_t index) { return found.letterAt(index); };
    if (coloring.clusters.size() == 1)
        return say(
            found.layout(),
            Words::tr(
                "Where the %1 has just two places in a %2, color one %3 and the other %4, and "
                "continue from pair to pair. Then either every %3 is %1, or every %4 is."),
            coloring.digit, Words::anyHouse(found.layout()), color(0), color(1));
    return say(
        found.layout(),
        Words::tr("Color the pairs of places for %1 with opposite colors. They form two networks: "
                  "either every %2 is %1 or every %3 is, and either every %4 or every %5."),
        coloring.digit, color(0), color(1), color(2), color(3));
}

QString recapOf(const FoundStep& found, const ColoringPattern& coloring)
{
    QStringList choices;
    for (std::size_t first = 0; first < 2 * coloring.clusters.size(); first += 2)
        choices << say(found.layout(), Words::tr("either every %2 is %1 or every %3 is"),
                       coloring.digit, found.letterAt(first), found.letterAt(first + 1));
    return say(found.layout(), Words::tr("The places for %1 pair up in opposite colors: %2."),
               coloring.digit, choices.join(Words::tr("; ")));
}

QString reasonOf(const FoundStep& found, const ColoringPattern& coloring)
{
    using enum ColoringPattern::Rule;
    const Layout& layout = found.layout();
    const auto color = [&](std::size_t index) { return found.letterAt(index); };
    const Digit digit = coloring.digit;
    if (coloring.rule == Trap)
        return say(layout,
                   Words::tr("Whichever color is right, a cell that sees both %2 and %3 sees a "
                             "cell that is %1, and so cannot be %1 itself."),
                   digit, color(0), color(1));

    const auto [first, second, house] = coloring.contacts.front();
    if (coloring.rule == Wrap)
        return say(layout,
                   Words::tr("Both %1 have color %4, but %2 has room for only one %3. So %4 is the "
                             "wrong color."),
                   CellSet{first, second}, house, digit, color(0));
    if (coloring.rule == Bridge)
        return say(layout,
                   Words::tr("%3 and %5 meet in %1, so they cannot both be right. Then %4 or %6 "
                             "is, and a cell that sees both %4 and %6 cannot be %2."),
                   house, digit, color(0), color(1), color(2), color(3));
    return say(layout,
               Words::tr("%3 meets %4 in %1, and %5 in %2. Colors that meet cannot both be right. "
                         "Since %4 or %5 is right, %3 must be wrong."),
               house, coloring.contacts.back().house, color(0), color(2), color(3));
}

} // namespace

Argument argumentOf(const ColoringPattern& coloring, const FoundStep& found)
{
    const Layout& layout = found.layout();
    Argument argument{
        .digit = coloring.digit,
        .where = say(layout, Words::tr("Look for each %2 in which the %1 has just two places."),
                     coloring.digit, Words::anyHouse(layout)),
        .areaDigits = {coloring.digit},
        .pattern = patternOf(found, coloring),
        .recap = recapOf(found, coloring),
        .reason = reasonOf(found, coloring)};
    std::size_t firstColor = 0;
    for (const ColorCluster& cluster : coloring.clusters) {
        tellCluster(found, argument, cluster, coloring.digit, firstColor);
        argument.area |= cluster.colors[0] | cluster.colors[1];
        firstColor += cluster.colors.size();
    }
    for (const CellPair& contact : coloring.contacts) {
        argument.drawing.link({contact.first}, {contact.second}, coloring.digit, Link::Kind::Weak);
        argument.drawing.shaded |= layout.cellsOf(contact.house);
    }
    return argument;
}

} // namespace ninefold
