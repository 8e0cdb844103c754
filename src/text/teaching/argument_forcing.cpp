#include "logic/open_cage.h"
#include "text/clue_names.h"
#include "text/teaching/argument.h"
#include "text/teaching/cell_sum.h"
#include "text/teaching/words.h"

#include <map>

namespace ninefold {
namespace {

using Reason = Inference::Reason;

/// With more links than this, a picture of them all explains nothing.
constexpr std::size_t mostLinksDrawn = 18;

ChainNode nodeOf(const Claim& claim)
{
    return {{claim.candidate.cell}, claim.candidate.digit};
}

CellSet areaOf(const Layout& layout, const Requirement& requirement)
{
    return requirement.house ? layout.cellsOf(*requirement.house) : CellSet{requirement.cell};
}

/// The sentence for a cell or house that has lost several of its choices.
QString lastChoice(const Layout& layout, const Inference& inference)
{
    CellSet cells;
    DigitSet digits;
    for (const Claim& premise : inference.premises) {
        cells.insert(premise.candidate.cell);
        digits.insert(premise.candidate.digit);
    }
    if (inference.reason == Reason::LastInCell)
        return say(layout, Words::tr("With %1 ruled out, the cell has one candidate left: %2."),
                   digits, inference.claim);
    return say(layout, Words::tr("With %1 ruled out, the %2 of %3 has one place left: %4."), cells,
               digits, *inference.house, inference.claim);
}

/// The few ways to fill the cage that the premises leave. Empty where they settle all but one cell.
QString waysLeftBy(const Inference& inference, CandidateBoard board)
{
    const Cage& cage = *board.layout().cageOf(inference.claim.candidate.cell);
    for (const auto& [candidate, holds] : inference.premises) {
        if (holds)
            board.place(candidate);
        else
            board.eliminate(candidate);
    }
    const auto open = OpenCage::of(board, cage);
    if (!open || open->cells().isSingle())
        return {};
    return CellSum{board, open->cells(), open->sum(), open->workableSets()}.waysInOrder();
}

/// The premises, with all that one cell is not in one clause.
QStringList factsOf(const Layout& layout, const Inference& inference)
{
    QStringList facts;
    std::map<Cell, DigitSet> ruledOut;
    for (const Claim& premise : inference.premises) {
        if (premise.holds)
            facts.append(Words::on(layout, premise));
        else
            ruledOut[premise.candidate.cell].insert(premise.candidate.digit);
    }
    for (const auto& [cell, digits] : ruledOut)
        facts.append(say(Words::tr("%1 is not %2"), cell, Words::anyOf(layout, digits)));
    return facts;
}

/// The clue that an inference rests on, unless it is a cage.
std::optional<ClueId> clueBehind(const Layout& layout, const Inference& inference)
{
    if (inference.reason == Reason::ClueTaken)
        return layout.clueParting(inference.claim.candidate.cell,
                                  inference.premises.front().candidate.cell);
    return inference.constraint ? std::optional(layout.constraint(*inference.constraint).clue)
                                : std::nullopt;
}

QString byClue(const Layout& layout, const Inference& inference, ClueId clue)
{
    const QStringList facts = factsOf(layout, inference);
    return Words::paragraph({facts.empty() ? say(layout, Words::tr("By the %1, %2."),
                                                 Words::nounOf(layout.clue(clue)), inference.claim)
                                           : say(layout, Words::tr("If %1, then %2."),
                                                 Words::allOf(facts), inference.claim),
                             ClueNames::ruleOf(layout, layout.clue(clue))});
}

/// The sentence for what a cage's sum implies, given what is known of its cells.
QString bySum(const Layout& layout, const Inference& inference)
{
    const int sum = layout.cageOf(inference.claim.candidate.cell)->sum.value();
    const QStringList facts = factsOf(layout, inference);
    if (facts.empty())
        return say(layout, Words::tr("Its cage must add up to %1, so %2."), sum, inference.claim);
    return say(layout, Words::tr("If %1, then %2: the cage must add up to %3."),
               Words::allOf(facts), inference.claim, sum);
}

CellSet areaOf(const Layout& layout, const Inference& inference)
{
    const Cell cell = inference.claim.candidate.cell;
    if (inference.reason == Reason::CageTaken || inference.reason == Reason::CageSum)
        return layout.cageOf(cell)->cells;
    if (inference.constraint)
        return setOf(layout.constraint(*inference.constraint).cells);
    return areaOf(layout, Requirement{.house = inference.house, .cell = cell});
}

/// The candidates that an inference rests on.
DigitSet digitsOf(const Layout& layout, const Inference& inference)
{
    if (inference.reason == Reason::LastInHouse)
        return {inference.claim.candidate.digit};
    const bool restsOnAll = inference.reason == Reason::LastInCell
                            || inference.reason == Reason::CageSum
                            || inference.reason == Reason::ClueDemand;
    return restsOnAll ? layout.digits() : DigitSet();
}

DigitSet digitsOf(const Layout& layout, const Requirement& requirement)
{
    return requirement.house ? DigitSet{requirement.digit} : layout.digits();
}

QString sentenceFor(const CandidateBoard& board, const Inference& inference, bool isNested)
{
    const Layout& layout = board.layout();
    if (const std::optional<ClueId> clue = clueBehind(layout, inference))
        return byClue(layout, inference, *clue);
    switch (inference.reason) {
    case Reason::Assumed:
        return say(layout,
                   isNested ? Words::tr("To get further, suppose for a moment that %1 as well.")
                            : Words::tr("Suppose that %1."),
                   inference.claim);
    case Reason::Refuted:
        return say(
            layout,
            Words::tr("So that extra assumption is wrong. Drop it, and continue knowing that %1."),
            inference.claim);
    case Reason::CageTaken:
        return say(layout, Words::tr("If %1, then %2: a cage cannot repeat a digit."),
                   inference.premises.front(), inference.claim);
    case Reason::CageSum:
        return Words::paragraph({bySum(layout, inference), waysLeftBy(inference, board)});
    default:
        break;
    }
    if (inference.premises.empty() && inference.house)
        return say(layout, Words::tr("The %1 of %2 has just one place, so %3."),
                   inference.claim.candidate.digit, *inference.house, inference.claim);
    if (inference.premises.empty())
        return say(layout, Words::tr("The cell has just one candidate, so %1."), inference.claim);
    if (inference.premises.size() > 1)
        return lastChoice(layout, inference);
    return Words::link(
        layout, nodeOf(inference.premises.front()), nodeOf(inference.claim),
        {inference.claim.holds ? LinkKind::Strong : LinkKind::Weak, inference.house});
}

/// "no candidate for r5c5"
QString lackOf(const Layout& layout, const Requirement& unmet)
{
    return unmet.house
               ? say(layout, Words::tr("no place for the %1 of %2"), unmet.digit, *unmet.house)
               : say(Words::tr("no candidate for the cell %1"), unmet.cell);
}

void draw(Drawing& drawing, const Inference& inference, std::optional<Hue> hue)
{
    const auto [candidate, holds] = inference.claim;
    drawing.marks.push_back({candidate, holds ? Role::SupposedRight : Role::SupposedWrong, hue});
    if (inference.reason == Reason::Refuted)
        return;
    for (const Claim& premise : inference.premises) {
        drawing.links.push_back({premise.candidate, candidate,
                                 holds ? Link::Kind::Strong : Link::Kind::Weak, true, hue});
    }
}

/// Each passage shows all that is supposed so far, but only its own arrows. An assumption within
/// another has the next hue.
void follow(const CandidateBoard& board, const Branch& branch, Drawing sofar,
            std::optional<Hue> hue, std::vector<Passage>& passages)
{
    const Layout& layout = board.layout();
    const bool isNested = !sofar.marks.empty();
    for (const Inference& inference : branch.inferences) {
        sofar.links.clear();
        for (const Branch& refutation : inference.refutation)
            follow(board, refutation, sofar, Hue{hue ? hue->index + 1 : 0}, passages);
        draw(sofar, inference, hue);
        sofar.shaded = areaOf(layout, inference);
        passages.push_back({sentenceFor(board, inference, isNested), sofar});
        passages.back().drawing.show(sofar.shaded, digitsOf(layout, inference));
        if (const std::optional<ClueId> clue = clueBehind(layout, inference))
            passages.back().drawing.clues = {*clue};
    }
    if (const auto& contradiction = branch.contradiction) {
        sofar.links.clear();
        sofar.shaded = areaOf(layout, contradiction->unmet);
        passages.push_back({say(Words::tr("That leaves %1, which is impossible."),
                                lackOf(layout, contradiction->unmet)),
                            sofar});
        passages.back().drawing.show(sofar.shaded, digitsOf(layout, contradiction->unmet));
    }
}

Claim assumptionOf(const Branch& branch)
{
    return branch.inferences.front().claim;
}

/// Draws one case into the overview, and follows it link by link. Returns the mark of its start.
Mark tellCase(Argument& argument, const Branch& branch, Hue hue, const FoundStep& found)
{
    const Claim assumed = assumptionOf(branch);
    const QChar letter = found.letterAt(hue.index);
    for (const Inference& inference : branch.inferences)
        draw(argument.drawing, inference, hue);

    std::vector<Passage> passages;
    follow(found.board, branch, {}, hue, passages);
    passages.front().text =
        say(found.layout(), Words::tr("Case %1: suppose that %2."), letter, assumed);
    passages.back().text = Words::paragraph(
        {passages.back().text, say(Words::tr("That is where case %1 ends."), letter)});
    for (Passage& passage : passages) {
        passage.drawing.marks.front().letter = letter;
        argument.links.push_back(std::move(passage));
    }
    return {assumed.candidate, Role::Contrast, hue, letter};
}

void tellCases(Argument& argument, const ForcingPattern& forcing, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const Layout& layout = board.layout();
    const Claim end = forcing.branches.front().inferences.back().claim;
    QStringList letters;
    std::vector<Mark> starts;
    for (const Branch& branch : forcing.branches) {
        starts.push_back(tellCase(argument, branch, Hue{starts.size()}, found));
        letters.append(*starts.back().letter);
    }
    // The end belongs to every case, and so has no hue.
    std::vector<Mark>& marks = argument.drawing.marks;
    marks.push_back({end.candidate, end.holds ? Role::SupposedRight : Role::SupposedWrong});
    marks.insert(marks.end(), starts.begin(), starts.end());

    const Requirement& cases = *forcing.cases;
    argument.area = areaOf(layout, cases);
    argument.areaDigits = digitsOf(layout, cases);
    argument.drawing.show(argument.area, argument.areaDigits);
    QString choices;
    if (cases.house) {
        argument.where = Words::lookAtPlaces(layout, cases.digit, {*cases.house});
        choices = Words::onlyPlaces(layout, *cases.house, cases.digit,
                                    board.places(cases.digit, *cases.house));
    } else {
        argument.where = say(Words::tr("Look at the candidates of %1."), cases.cell);
        choices = say(Words::tr("The cell %1 must be %2."), cases.cell,
                      Words::anyOf(layout, board.candidates(cases.cell)));
    }
    argument.drawing.shaded = argument.area;
    argument.pattern = Words::paragraph(
        {choices, say(Words::tr("Call these cases %1. Suppose each in turn, follow what it forces, "
                                "and see whether they agree on something."),
                      Words::allOf(letters))});
    argument.reason = say(layout,
                          Words::tr("Cases %1 all lead to the same end: %2. One of the cases is "
                                    "right, so that much is certain."),
                          Words::allOf(letters), end);
}

void tellContradiction(Argument& argument, const Branch& branch, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const Claim assumed = assumptionOf(branch);
    for (const Inference& inference : branch.inferences)
        draw(argument.drawing, inference, {});
    argument.drawing.marks.push_back({assumed.candidate, Role::Contrast});
    follow(found.board, branch, {}, {}, argument.links);

    const Requirement& unmet = branch.contradiction->unmet;
    const auto length = static_cast<int>(argument.links.size());
    argument.area = {assumed.candidate.cell};
    argument.areaDigits = layout.digits();
    argument.drawing.show(areaOf(layout, unmet), digitsOf(layout, unmet));
    argument.where = say(Words::tr("Try the candidates of %1. One of them leads to a dead end."),
                         assumed.candidate.cell);
    argument.drawing.shaded = argument.area;
    argument.drawing.outlines = {{areaOf(layout, unmet)}};
    if (found.step.technique == Technique::Nishio) {
        argument.digit = assumed.candidate.digit;
        argument.pattern = say(layout,
                               Words::tr("Suppose that %1, and follow where the other %2s could "
                                         "still go. That takes %3 small steps."),
                               assumed, assumed.candidate.digit, length);
    } else {
        argument.pattern = say(layout,
                               Words::tr("Suppose that %1, and follow all that this forces. That "
                                         "takes %2 small steps, each resting on earlier ones."),
                               assumed, length);
    }
    argument.reason =
        say(layout,
            Words::tr("In the end there is %1. That is impossible, so the assumption is wrong."),
            lackOf(layout, unmet));
}

} // namespace

Argument argumentOf(const ForcingPattern& forcing, const FoundStep& found)
{
    Argument argument;
    if (forcing.cases)
        tellCases(argument, forcing, found);
    else
        tellContradiction(argument, forcing.branches.front(), found);
    if (argument.drawing.links.size() > mostLinksDrawn)
        argument.drawing.links.clear();
    return argument;
}

} // namespace ninefold
