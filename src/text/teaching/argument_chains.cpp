#include "text/teaching/argument.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {
namespace {

/// A longer chain is told on a card by its ends alone.
constexpr std::size_t mostNodesTold = 12;

void drawNode(Drawing& drawing, const ChainNode& node, Role role)
{
    drawing.mark(node.cells, node.digit, role);
    for (CellSet rest = node.cells; !rest.empty(); rest = rest.withoutFirst())
        drawing.link({rest.first()}, rest, node.digit, Link::Kind::Group);
}

void drawLink(const Layout& layout, Drawing& drawing, const ChainNode& from, const ChainNode& to,
              const ChainLink& link)
{
    // A strong link rests on there being no third choice, which must be plain to see.
    if (link.kind == LinkKind::Strong && link.house)
        drawing.show(layout.cellsOf(*link.house), {from.digit});
    else if (link.kind == LinkKind::Strong)
        drawing.show(from.cells, layout.digits());
    const auto kind = link.kind == LinkKind::Strong ? Link::Kind::Strong : Link::Kind::Weak;
    if (from.digit == to.digit)
        drawing.link(from.cells, to.cells, from.digit, kind);
    else
        drawing.links.push_back(
            {{from.cells.first(), from.digit}, {to.cells.first(), to.digit}, kind});
}

const ChainNode& nodeAfter(const ChainPattern& chain, std::size_t link)
{
    return chain.nodes[(link + 1) % chain.nodes.size()];
}

Drawing wholeChain(const Layout& layout, const ChainPattern& chain)
{
    Drawing drawing;
    for (const ChainNode& node : chain.nodes)
        drawNode(drawing, node, Role::Premise);
    for (std::size_t index = 0; index < chain.links.size(); ++index)
        drawLink(layout, drawing, chain.nodes[index], nodeAfter(chain, index), chain.links[index]);
    if (!chain.isLoop()) {
        for (const ChainNode& end : {chain.nodes.front(), chain.nodes.back()}) {
            drawing.shaded |= end.cells;
            drawing.mark(end.cells, end.digit, Role::Contrast);
        }
    }
    return drawing;
}

std::vector<Passage> linkByLink(const Layout& layout, const ChainPattern& chain)
{
    std::vector<Passage> passages;
    Drawing sofar;
    drawNode(sofar, chain.nodes.front(), Role::SupposedWrong);
    for (std::size_t index = 0; index < chain.links.size(); ++index) {
        const ChainNode& from = chain.nodes[index];
        const ChainNode& to = nodeAfter(chain, index);
        const ChainLink& link = chain.links[index];
        drawNode(sofar, to,
                 link.kind == LinkKind::Strong ? Role::SupposedRight : Role::SupposedWrong);
        drawLink(layout, sofar, from, to, link);

        Passage passage{Words::link(layout, from, to, link), sofar};
        passage.drawing.shaded = link.house ? layout.cellsOf(*link.house) : to.cells;
        passage.drawing.links.back().hasArrow = true;
        passages.push_back(std::move(passage));
    }
    return passages;
}

/// "In row 1, the 5 fits only at r1c2 and r1c7."
QString strongLinkAt(const Layout& layout, const ChainPattern& chain, std::size_t index)
{
    const ChainNode& from = chain.nodes[index];
    return Words::onlyPlaces(layout, *chain.links[index].house, from.digit,
                             from.cells | nodeAfter(chain, index).cells);
}

void tellTwoPairs(const Layout& layout, Argument& argument, const ChainPattern& chain)
{
    const auto& nodes = chain.nodes;
    const Digit digit = nodes[0].digit;
    const House first = *chain.links[0].house;
    const House second = *chain.links[2].house;
    argument.area = layout.cellsOf(first) | layout.cellsOf(second);
    argument.areaDigits = {digit};
    argument.drawing.shaded = argument.area;
    argument.drawing.outlines = {{layout.cellsOf(*chain.links[1].house)}};
    argument.where = Words::lookAtPlaces(layout, digit, {first, second});
    argument.pattern =
        Words::paragraph({strongLinkAt(layout, chain, 0), strongLinkAt(layout, chain, 2)});
    argument.reason = say(layout,
                          Words::tr("Since %1 share %2, they cannot both be %3. So %4 is %3, and a "
                                    "cell that sees both cannot be %3."),
                          nodes[1].cells | nodes[2].cells, *chain.links[1].house, digit,
                          Words::anyOf(nodes[0].cells | nodes[3].cells));
}

void tellEmptyRectangle(const Layout& layout, Argument& argument, const ChainPattern& chain)
{
    tellTwoPairs(layout, argument, chain);
    const auto& nodes = chain.nodes;
    const Digit digit = nodes[0].digit;
    const House box = *chain.links[2].house;
    const House nearArm = *chain.links[1].house;
    const Cell far = nodes[3].cells.first();
    const House farArm =
        nearArm.kind() == HouseKind::Row ? House::columnOf(far) : House::rowOf(far);
    argument.drawing.outlines.push_back({layout.cellsOf(farArm)});
    argument.pattern = Words::paragraph(
        {strongLinkAt(layout, chain, 0), say(layout, Words::tr("In %1, all its places lie in %2."),
                                             box, HouseSet{nearArm, farArm})});
    argument.reason = say(layout,
                          Words::tr("Either %1 is %2, or %3 is, which pushes the %2 of %4 into %5. "
                                    "So a cell of %5 that sees %1 cannot be %2."),
                          nodes[0].cells, digit, nodes[1].cells, box, farArm);
}

void tellWWing(const Layout& layout, Argument& argument, const ChainPattern& chain)
{
    const auto& nodes = chain.nodes;
    const CellSet ends = nodes[0].cells | nodes[5].cells;
    const Digit goal = nodes[0].digit;
    const Digit bridge = nodes[1].digit;
    argument.area = ends;
    argument.drawing.outlines = {{layout.cellsOf(*chain.links[2].house)}};
    argument.where = say(Words::tr("Look at %1, which have the same two candidates."), ends);
    argument.pattern =
        Words::paragraph({say(layout, Words::tr("Each of %1 is %2."), ends,
                              Words::anyOf(layout, DigitSet{goal, bridge})),
                          strongLinkAt(layout, chain, 2),
                          Words::tr("Each of those places sees one of the two cells.")});
    argument.reason =
        say(layout,
            Words::tr("If %1 were both %2, there would be no place for the %2 of %3. "
                      "So one of them is %4, and a cell that sees both cannot be %4."),
            ends, bridge, *chain.links[2].house, goal);
}

void tellRemotePair(const Layout& layout, Argument& argument, const ChainPattern& chain)
{
    const DigitSet digits{chain.nodes[0].digit, chain.nodes[1].digit};
    QStringList path;
    argument.area = {};
    for (std::size_t index = 0; index < chain.nodes.size(); index += 2) {
        path.append(Words::of(chain.nodes[index].cells));
        argument.area |= chain.nodes[index].cells;
    }
    argument.where =
        say(layout, Words::tr("Look at the cells whose only candidates are %1."), digits);
    argument.pattern = say(layout, Words::tr("Each of %1 is %2, and each sees the next."),
                           Words::allOf(path), Words::anyOf(layout, digits));
    argument.reason = say(
        layout,
        Words::tr("The digits %1 must alternate along the path. It has an even number of cells, so "
                  "its ends, %2, hold one each. A cell that sees both can be neither."),
        digits, chain.nodes.front().cells | chain.nodes.back().cells);
}

bool rulesOut(const Layout& layout, const ChainNode& node, Candidate candidate)
{
    return node.digit == candidate.digit ? layout.seeingAll(node.cells).contains(candidate.cell)
                                         : node.cells == CellSet{candidate.cell};
}

/// What each weak link of a loop eliminates.
void tellLoopResults(const Layout& layout, Argument& argument, const ChainPattern& chain,
                     const Step& step)
{
    for (std::size_t index = 1; index < chain.links.size(); index += 2) {
        const ChainNode& from = chain.nodes[index];
        const ChainNode& to = nodeAfter(chain, index);
        Drawing drawing = argument.drawing;
        drawing.shaded = from.cells | to.cells;
        CellSet cells;
        DigitSet digits;
        for (const Candidate gone : step.eliminations) {
            if (!rulesOut(layout, from, gone) || !rulesOut(layout, to, gone))
                continue;
            cells.insert(gone.cell);
            digits.insert(gone.digit);
            drawing.marks.push_back({gone, Role::Eliminated});
        }
        if (!cells.empty())
            argument.links.push_back(
                {say(Words::tr("The loop is closed, so either %1 or %2. Either "
                               "way, there is no %3 at %4."),
                     Words::claim(layout, from, true), Words::claim(layout, to, true),
                     Words::anyOf(layout, digits), Words::anyOf(cells)),
                 drawing});
    }
}

/// What follows if the first node is wrong. Without a picture, each link is told after this.
QString courseOf(const FoundStep& found, const ChainPattern& chain)
{
    const Layout& layout = found.layout();
    const QString start = Words::claim(layout, chain.nodes.front(), false);
    if (!found.hasPicture || chain.nodes.size() > mostNodesTold)
        return say(Words::tr("A chain of %1 links shows that if %2, then %3."),
                   static_cast<int>(chain.links.size()), start,
                   Words::claim(layout, chain.nodes.back(), true));
    QStringList forced;
    for (std::size_t index = 1; index < chain.nodes.size(); index += 2)
        forced << Words::claim(layout, chain.nodes[index], true);
    //: Between two claims, of which the first forces the second.
    return say(Words::tr("Follow the lines: if %1, then %2."), start,
               forced.join(Words::tr(", so ")));
}

QString reasonOfOpenChain(const FoundStep& found, const ChainNode& first, const ChainNode& last)
{
    const Layout& layout = found.layout();
    const QString end = Words::claim(layout, last, true);
    if (first == last)
        return say(Words::tr("That contradicts itself, so %1 after all."), end);
    if (first.digit == last.digit)
        return say(layout, Words::tr("So %1 is %2, and a cell that sees both ends cannot be %2."),
                   Words::anyOf(first.cells | last.cells), first.digit);
    QStringList losses;
    for (const auto [cell, digit] : found.step.eliminations)
        losses << say(layout, Words::tr("the %1 at %2"), digit, cell);
    return say(
        Words::tr("So either %1, or %2. Each rules out %3, by taking its cell or by seeing it."),
        Words::claim(layout, first, true), end, Words::allOf(losses));
}

void tellAnyChain(const FoundStep& found, Argument& argument, const ChainPattern& chain)
{
    const Layout& layout = found.layout();
    const ChainNode& first = chain.nodes.front();
    argument.linksRestateReason = false;
    argument.area = first.cells;
    argument.where = say(Words::tr("Suppose that %1, and see what follows."),
                         Words::claim(layout, first, false));
    argument.pattern = courseOf(found, chain);
    if (!chain.isLoop()) {
        argument.reason = reasonOfOpenChain(found, first, chain.nodes.back());
        return;
    }
    argument.pattern = Words::paragraph(
        {argument.pattern, Words::tr("That rules out the start again, so the chain is a loop.")});
    argument.reason =
        found.hasPicture
            ? Words::tr("Around it, right and wrong must alternate. So one end of each dashed line "
                        "is right, and what both its ends rule out can go.")
            : Words::tr("Around the loop, right and wrong must alternate, so what both ends of a "
                        "link rule out can go.");
    tellLoopResults(layout, argument, chain, found.step);
}

} // namespace

Argument argumentOf(const ChainPattern& chain, const FoundStep& found)
{
    const Layout& layout = found.layout();
    Argument argument{.areaDigits = layout.digits(),
                      .drawing = wholeChain(layout, chain),
                      .links = linkByLink(layout, chain),
                      .linksRestateReason = true};
    const Digit digit = chain.nodes.front().digit;
    if (std::ranges::all_of(chain.nodes, [digit](const auto& node) { return node.digit == digit; }))
        argument.digit = digit;

    switch (found.step.technique) {
    case Technique::Skyscraper:
    case Technique::TwoStringKite:
    case Technique::TurbotFish:
        tellTwoPairs(layout, argument, chain);
        break;
    case Technique::EmptyRectangle:
        tellEmptyRectangle(layout, argument, chain);
        break;
    case Technique::WWing:
        tellWWing(layout, argument, chain);
        break;
    case Technique::RemotePair:
        tellRemotePair(layout, argument, chain);
        break;
    default:
        tellAnyChain(found, argument, chain);
    }
    return argument;
}

} // namespace ninefold
