#include "text/teaching/account.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

using Reason = Inference::Reason;

/// With more links than this, a picture of them all explains nothing.
constexpr std::size_t mostLinksDrawn = 18;

ChainNode nodeOf(const Claim& claim)
{
    return {{claim.candidate.cell}, claim.candidate.digit};
}

CellSet areaOf(const Requirement& requirement)
{
    return requirement.house ? cellsOf(*requirement.house) : CellSet{requirement.cell};
}

/// The sentence for a cell or house that has lost several of its choices.
QString lastChoice(const Inference& inference)
{
    CellSet cells;
    DigitSet digits;
    for (const Claim& premise : inference.premises) {
        cells.insert(premise.candidate.cell);
        digits.insert(premise.candidate.digit);
    }
    if (inference.reason == Reason::LastInCell)
        return say(Words::tr("With %1 ruled out, the cell has one candidate left: %2."), digits,
                   inference.claim);
    return say(Words::tr("With %1 ruled out, the %2 of %3 has one place left: %4."), cells, digits,
               *inference.house, inference.claim);
}

QString sentenceFor(const Inference& inference, bool isNested)
{
    switch (inference.reason) {
    case Reason::Assumed:
        return say(isNested ? Words::tr("To get further, suppose for a moment that %1 as well.")
                            : Words::tr("Suppose that %1."),
                   inference.claim);
    case Reason::Refuted:
        return say(
            Words::tr("So that extra supposition fails. We drop it, and go on knowing that %1."),
            inference.claim);
    default:
        break;
    }
    if (inference.premises.empty())
        return say(Words::tr("The board itself shows that %1."), inference.claim);
    if (inference.premises.size() > 1)
        return lastChoice(inference);
    return Words::link(
        nodeOf(inference.premises.front()), nodeOf(inference.claim),
        {inference.claim.holds ? LinkKind::Strong : LinkKind::Weak, inference.house});
}

/// "no candidate for r5c5"
QString lackOf(const Requirement& unmet)
{
    return unmet.house ? say(Words::tr("no place for the %1 of %2"), unmet.digit, *unmet.house)
                       : say(Words::tr("no candidate for the cell %1"), unmet.cell);
}

void draw(Drawing& drawing, const Inference& inference)
{
    const auto [candidate, holds] = inference.claim;
    drawing.marks.push_back({candidate, holds ? Role::SupposedRight : Role::SupposedWrong});
    if (inference.reason == Reason::Refuted)
        return;
    for (const Claim& premise : inference.premises) {
        drawing.links.push_back(
            {premise.candidate, candidate, holds ? Link::Kind::Strong : Link::Kind::Weak, true});
    }
}

/// Each passage shows all that is supposed so far, but only its own arrows.
void follow(const Branch& branch, Drawing sofar, bool isNested, std::vector<Passage>& passages)
{
    for (const Inference& inference : branch.inferences) {
        sofar.links.clear();
        for (const Branch& refutation : inference.refutation)
            follow(refutation, sofar, true, passages);
        draw(sofar, inference);
        sofar.shaded =
            areaOf(Requirement{.house = inference.house, .cell = inference.claim.candidate.cell});
        passages.push_back({sentenceFor(inference, isNested), sofar});
    }
    if (const auto& contradiction = branch.contradiction) {
        sofar.links.clear();
        sofar.shaded = areaOf(contradiction->unmet);
        passages.push_back(
            {say(Words::tr("That leaves %1, which is impossible."), lackOf(contradiction->unmet)),
             sofar});
    }
}

Drawing overviewOf(const ForcingPattern& forcing)
{
    Drawing drawing;
    for (const Branch& branch : forcing.branches) {
        for (const Inference& inference : branch.inferences)
            draw(drawing, inference);
    }
    if (drawing.links.size() > mostLinksDrawn)
        drawing.links.clear();
    for (const Branch& branch : forcing.branches)
        drawing.marks.push_back({branch.inferences.front().claim.candidate, Role::Contrast});
    return drawing;
}

void tellCases(Account& account, const ForcingPattern& forcing, const CandidateBoard& board)
{
    const Requirement& cases = *forcing.cases;
    account.area = areaOf(cases);
    QString choices;
    if (cases.house) {
        account.where = Words::lookAtPlaces(cases.digit, {*cases.house});
        choices =
            Words::onlyPlaces(*cases.house, cases.digit, board.places(cases.digit, *cases.house));
    } else {
        account.where = say(Words::tr("Look at the candidates of %1."), cases.cell);
        choices = say(Words::tr("The cell %1 must be %2."), cases.cell,
                      Words::anyOf(board.candidates(cases.cell)));
    }
    account.drawing.shaded = account.area;
    account.pattern =
        Words::paragraph({choices, Words::tr("Suppose each in turn, follow what it forces, and see "
                                             "whether the cases agree on something.")});
    account.reason = say(Words::tr("All %1 cases lead to the same end: %2. One of the cases is "
                                   "right, so that much is certain."),
                         static_cast<int>(forcing.branches.size()),
                         forcing.branches.front().inferences.back().claim);
}

void tellContradiction(Account& account, const Branch& branch, Technique technique)
{
    const Claim assumed = branch.inferences.front().claim;
    const Requirement& unmet = branch.contradiction->unmet;
    const auto length = static_cast<int>(account.links.size());
    account.area = {assumed.candidate.cell};
    account.where =
        say(Words::tr(
                "No simpler pattern is left, so a candidate must be put to the test. Look at %1."),
            assumed.candidate.cell);
    account.drawing.shaded = account.area;
    account.drawing.outlines = {{areaOf(unmet)}};
    if (technique == Technique::Nishio) {
        account.digit = assumed.candidate.digit;
        account.pattern = say(Words::tr("Suppose that %1, and follow where the other %2s could "
                                        "still go. That takes %3 small steps."),
                              assumed, assumed.candidate.digit, length);
    } else {
        account.pattern = say(Words::tr("Suppose that %1, and follow all that this forces. That "
                                        "takes %2 small steps, each resting on earlier ones."),
                              assumed, length);
    }
    account.reason = say(
        Words::tr("Supposing that %1 leaves %2. That is impossible, so the supposition is wrong."),
        assumed, lackOf(unmet));
}

} // namespace

Account accountOf(const ForcingPattern& forcing, const Finding& finding)
{
    Account account{.drawing = overviewOf(forcing)};
    for (const Branch& branch : forcing.branches)
        follow(branch, {}, false, account.links);
    if (forcing.cases)
        tellCases(account, forcing, finding.board);
    else
        tellContradiction(account, forcing.branches.front(), finding.step.technique);
    return account;
}

} // namespace ninefold
