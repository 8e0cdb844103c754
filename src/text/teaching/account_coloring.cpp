#include "text/teaching/account.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// Colors go by letters, so that nothing depends on telling hues apart.
void drawColor(Drawing& drawing, CellSet cells, Digit digit, std::size_t color)
{
    drawing.mark(cells, digit, color % 2 == 0 ? Role::Premise : Role::Contrast);
    drawing.outlines.push_back({cells, letterAt(color)});
}

/// Colors one network pair by pair, on top of what the account has drawn so far.
void tellCluster(Account& account, const ColorCluster& cluster, Digit digit, std::size_t firstColor)
{
    const auto colorOf = [&](Cell cell) {
        return firstColor + (cluster.colors[0].contains(cell) ? 0 : 1);
    };
    CellSet colored;
    for (const auto [from, to, house] : cluster.links) {
        for (const Cell cell : CellSet{from, to} - colored)
            drawColor(account.drawing, {cell}, digit, colorOf(cell));
        colored |= {from, to};
        account.drawing.link({from}, {to}, digit, Link::Kind::Strong);

        Passage passage{
            Words::paragraph(
                {Words::onlyPlaces(house, digit, {from, to}),
                 say(Words::tr("With color %1 at %2, the opposite color %3 goes to %4."),
                     letterAt(colorOf(from)), from, letterAt(colorOf(to)), to)}),
            account.drawing};
        passage.drawing.shaded = cellsOf(house);
        account.links.push_back(std::move(passage));
    }
}

QString patternOf(const ColoringPattern& coloring)
{
    if (coloring.clusters.size() == 1)
        return say(Words::tr("Where the %1 has just two places in a row, column or box, color one "
                             "A and the other B, and carry on from pair to pair. Then either every "
                             "A is %1, or every B is."),
                   coloring.digit);
    return say(
        Words::tr("Color the pairs of places for %1 with opposite colors. They form two networks: "
                  "either every A is %1 or every B is, and either every C or every D."),
        coloring.digit);
}

QString reasonOf(const ColoringPattern& coloring)
{
    using enum ColoringPattern::Rule;
    const Digit digit = coloring.digit;
    if (coloring.rule == Trap)
        return say(Words::tr("Whichever color is right, a cell that sees both an A and a B sees a "
                             "cell that is %1, and so cannot be %1 itself."),
                   digit);

    const auto [first, second, house] = coloring.contacts.front();
    const CellSet cells{first, second};
    if (coloring.rule == Wrap)
        return say(
            Words::tr(
                "Both %1 have color A, but %2 has room for only one %3. So A is the wrong color."),
            cells, house, digit);
    if (coloring.rule == Bridge)
        return say(Words::tr("A and C meet in %1, so they cannot both be right. Then B or D is, "
                             "and a cell that sees both a B and a D cannot be %2."),
                   house, digit);
    return say(Words::tr("A meets C in %1, and D in %2. Since C or D is right, A must be wrong."),
               house, coloring.contacts.back().house);
}

} // namespace

Account accountOf(const ColoringPattern& coloring, const Finding& /*finding*/)
{
    Account account{
        .digit = coloring.digit,
        .where = say(
            Words::tr("Look for the rows, columns and boxes in which the %1 has just two places."),
            coloring.digit),
        .pattern = patternOf(coloring),
        .reason = reasonOf(coloring)};
    std::size_t firstColor = 0;
    for (const ColorCluster& cluster : coloring.clusters) {
        tellCluster(account, cluster, coloring.digit, firstColor);
        account.area |= cluster.colors[0] | cluster.colors[1];
        firstColor += cluster.colors.size();
    }
    for (const CellPair& contact : coloring.contacts) {
        account.drawing.link({contact.first}, {contact.second}, coloring.digit, Link::Kind::Weak);
        account.drawing.shaded |= {contact.first, contact.second};
    }
    return account;
}

} // namespace ninefold
