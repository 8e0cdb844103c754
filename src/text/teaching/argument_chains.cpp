#include "logic/clues/rivals.h"
#include "text/teaching/argument.h"
#include "text/teaching/sight.h"
#include "text/teaching/words.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace ninefold {
namespace {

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
    if (link.clue)
        drawing.clues.push_back(*link.clue);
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
        passage.drawing.clues = link.clue ? std::vector{*link.clue} : std::vector<ClueId>();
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

bool rulesOutPlainly(const Layout& layout, const ChainNode& node, Candidate candidate)
{
    return node.digit == candidate.digit ? layout.seeingAll(node.cells).contains(candidate.cell)
                                         : node.cells == CellSet{candidate.cell};
}

/// The clue by which the node's first cell rules out the candidate, where no house or cell does.
std::optional<ClueId> clueRulingOut(const Layout& layout, const ChainNode& node,
                                    Candidate candidate)
{
    return clueAgainst(layout, {node.cells.first(), node.digit}, candidate);
}

/// Clues take part only where neither node is a group.
bool bothRuleOut(const Layout& layout, const ChainNode& one, const ChainNode& other,
                 Candidate candidate)
{
    const bool mayUseClues = one.cells.isSingle() && other.cells.isSingle();
    return std::ranges::all_of(std::array{one, other}, [&](const ChainNode& node) {
        return rulesOutPlainly(layout, node, candidate)
               || (mayUseClues && clueRulingOut(layout, node, candidate));
    });
}

/// For a candidate that a clue helps one of two nodes to rule out. Highlights that clue.
QString sentenceOnRivals(const Layout& layout, const ChainNode& one, const ChainNode& other,
                         Candidate lost, Drawing& drawing)
{
    QStringList ways;
    for (const ChainNode& node : {one, other}) {
        const Candidate rival{node.cells.first(), node.digit};
        if (const std::optional<ClueId> clue = clueRulingOut(layout, node, lost))
            drawing.clues.push_back(*clue);
        ways << (rival.cell == lost.cell
                     ? say(layout, Words::tr("the %1 in the same cell"), rival.digit)
                     : say(layout, Words::tr("the %1 at %2 %3"), rival.digit, rival.cell,
                           howItSees(rival, lost, layout)));
    }
    return say(layout, Words::tr("Each rules out the %1 at %2: %3."), lost.digit, lost.cell,
               ways.join(Words::tr(", and ")));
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
        const QString either =
            say(Words::tr("The loop is closed, so either %1 or %2."),
                Words::claim(layout, from, true), Words::claim(layout, to, true));
        for (const Candidate gone : step.eliminations) {
            if (!bothRuleOut(layout, from, to, gone))
                continue;
            if (!rulesOutPlainly(layout, from, gone) || !rulesOutPlainly(layout, to, gone)) {
                Drawing own = argument.drawing;
                own.shaded = drawing.shaded;
                own.marks.push_back({gone, Role::Eliminated});
                const QString rivals = sentenceOnRivals(layout, from, to, gone, own);
                argument.links.push_back({Words::paragraph({either, rivals}), own});
                continue;
            }
            cells.insert(gone.cell);
            digits.insert(gone.digit);
            drawing.marks.push_back({gone, Role::Eliminated});
        }
        if (!cells.empty())
            argument.links.push_back(
                {Words::paragraph({either, say(Words::tr("Either way, there is no %1 at %2."),
                                               Words::anyOf(layout, digits), Words::anyOf(cells))}),
                 drawing});
    }
}

/// A strong link: what is not so at its start, and what that leaves.
QString hopAt(const Layout& layout, const ChainPattern& chain, std::size_t index)
{
    const ChainNode& to = chain.nodes[index + 1];
    QString effect = say(layout, Words::tr("it can only be %1"), to.digit);
    if (const std::optional<House> house = chain.links[index].house) {
        // Only lines have their numbers on the board.
        const QString name = allLines.contains(*house)
                                 ? Words::on(layout, *house)
                                 //: %1 is "box", "region" or "window".
                                 : say(Words::tr("the same %1"), Words::kindOf(layout, *house));
        effect = say(layout, Words::tr("the %1 of %2 must be at %3"), to.digit, name,
                     Words::anyOf(to.cells));
    }
    const QString cause = Words::claim(layout, chain.nodes[index], false);
    if (index == 0)
        return say(Words::tr("If %1, %2."), cause, effect);
    if (const std::optional<ClueId> clue = chain.links[index - 1].clue)
        //: %1 is a kind of clue, or "knight’s move".
        return say(Words::tr("By the %1, %2, so %3."), Words::nounOf(layout.clue(*clue)), cause,
                   effect);
    return say(Words::tr("Then %1, so %2."), cause, effect);
}

/// What follows if the first node is wrong, hop by hop as far as there is room.
QString hopsOf(const Layout& layout, const ChainPattern& chain, qsizetype room)
{
    QStringList hops;
    for (std::size_t index = 0; index + 1 < chain.nodes.size(); index += 2)
        hops << hopAt(layout, chain, index);
    const auto fits = [room](const QStringList& some) {
        return Words::widthOf(Words::paragraph(some)) <= room;
    };
    if (fits(hops) || hops.size() <= 2)
        return Words::paragraph(hops);
    const QStringList rest{say(Words::tr("The lines lead on like this, until %1."),
                               Words::claim(layout, chain.nodes.back(), true))};
    hops.removeLast();
    while (hops.size() > 1 && !fits(hops + rest))
        hops.removeLast();
    return Words::paragraph(hops + rest);
}

/// What the whole chain shows. Empty where that is the result itself.
QString upshotOf(const Layout& layout, const ChainPattern& chain)
{
    const ChainNode& first = chain.nodes.front();
    const ChainNode& last = chain.nodes.back();
    if (chain.isLoop())
        return Words::tr("That rules out the start again, so the chain is a loop.");
    if (first == last)
        return {};
    if (first.digit == last.digit)
        return say(layout, Words::tr("So one of the ends, %1, must be %2."),
                   Words::anyOf(first.cells | last.cells), first.digit);
    return say(Words::tr("So either %1, or %2."), Words::claim(layout, first, true),
               Words::claim(layout, last, true));
}

/// Where a clue takes part in an elimination, each is told by itself. Empty elsewhere.
QString reasonByClues(const FoundStep& found, const ChainNode& first, const ChainNode& last,
                      Drawing& drawing)
{
    const Layout& layout = found.layout();
    const std::vector<Candidate>& losses = found.step.eliminations;
    QStringList sentences;
    for (const Candidate lost : losses) {
        if (!rulesOutPlainly(layout, first, lost) || !rulesOutPlainly(layout, last, lost))
            sentences << sentenceOnRivals(layout, first, last, lost, drawing);
    }
    if (sentences.empty())
        return {};
    const qsizetype told = found.hasPicture ? 1 : sentences.size();
    return Words::paragraph(sentences.first(told)
                            << (told < std::ssize(losses)
                                    ? Words::tr("Whatever else both rule out can be removed, too.")
                                    : QString()));
}

QString reasonOfOpenChain(const FoundStep& found, const ChainNode& first, const ChainNode& last,
                          Drawing& drawing)
{
    const Layout& layout = found.layout();
    if (first == last)
        return say(Words::tr("That contradicts itself, so %1 after all."),
                   Words::claim(layout, last, true));
    if (QString byClues = reasonByClues(found, first, last, drawing); !byClues.isEmpty())
        return byClues;
    if (first.digit == last.digit)
        return say(layout, Words::tr("A cell that sees both ends cannot be %1."), first.digit);
    QStringList sentences;
    for (const auto [cell, digit] : found.step.eliminations) {
        if (digit != first.digit && digit != last.digit)
            return Words::tr("Either way, that cell has no room for another digit.");
        const auto& [seen, own] =
            digit == first.digit ? std::tie(first, last) : std::tie(last, first);
        sentences << say(
            layout, Words::tr("Either way, %1 cannot be %2: it is %3, or its %4 has another %2."),
            cell, digit, own.digit, Words::kindShared(layout, cell, seen.cells));
    }
    return Words::paragraph(sentences);
}

QString reasonOfLoop(const FoundStep& found)
{
    return found.hasPicture
               ? Words::tr("Around it, right and wrong must alternate. So one end of each dashed "
                           "line is right, and what both its ends rule out can be removed.")
               : Words::tr("Around the loop, right and wrong must alternate, so what both ends of "
                           "a link rule out can be removed.");
}

void tellAnyChain(const FoundStep& found, Argument& argument, const ChainPattern& chain)
{
    const Layout& layout = found.layout();
    const ChainNode& first = chain.nodes.front();
    const QString start = Words::claim(layout, first, false);
    const QString upshot = upshotOf(layout, chain);
    argument.linksRestateReason = false;
    argument.area = first.cells;
    argument.where = say(Words::tr("Suppose that %1, and see what follows."), start);
    argument.reason = chain.isLoop()
                          ? reasonOfLoop(found)
                          : reasonOfOpenChain(found, first, chain.nodes.back(), argument.drawing);
    if (chain.isLoop())
        tellLoopResults(layout, argument, chain, found.step);

    const auto toldIn = [&](qsizetype room) {
        return Words::paragraph({hopsOf(layout, chain, room - Words::widthOf(upshot)), upshot});
    };
    if (found.hasPicture) {
        argument.pattern = toldIn(roomOnTallCard);
        argument.recap = toldIn(roomOnTallCard - roomForResult - Words::widthOf(argument.reason));
        return;
    }
    // The links are told between the pattern and the reason, so their upshot opens the reason.
    argument.pattern = say(Words::tr("A chain of %1 links shows that if %2, then %3."),
                           static_cast<int>(chain.links.size()), start,
                           Words::claim(layout, chain.nodes.back(), true));
    argument.reason = Words::paragraph({upshot, argument.reason});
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
