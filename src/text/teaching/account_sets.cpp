// Sue de Coq and the techniques made of almost locked sets.

#include "text/teaching/account.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// "Set A (r1c2 and r1c3) has only 1, 2 and 5."
QString contentsOf(std::size_t index, CellSet cells, DigitSet digits)
{
    return say(Words::tr("Set %1 (%2) has only %3."), letterAt(index), cells, digits);
}

/// Draws a set in the state that follows from its losing a digit.
void drawWithout(Drawing& drawing, const AlmostLockedSet& set, Digit lost, DigitSet needed,
                 const CandidateBoard& board)
{
    drawing.shaded = set.cells;
    drawing.mark(board, set.cells, {lost}, Role::SupposedWrong);
    drawing.mark(board, set.cells, needed, Role::Premise);
}

QString withoutDigit(std::size_t index, const AlmostLockedSet& set, Digit lost)
{
    return Words::paragraph(
        {contentsOf(index, set.cells, set.digits),
         say(Words::tr("Without the %1, it must hold %2."), lost, set.digits.without(lost))});
}

QString likewise(DigitSet digits)
{
    return digits.empty() ? QString() : say(Words::tr("The same goes for %1."), digits);
}

void drawTie(Drawing& drawing, CellSet from, CellSet to, Digit digit, const CandidateBoard& board)
{
    drawing.link(from & board.places(digit), to & board.places(digit), digit, Link::Kind::Weak);
}

std::vector<Passage> setBySet(const AlsChainPattern& chain, Digit goal, Drawing sofar,
                              const CandidateBoard& board)
{
    std::vector<Passage> passages;
    Digit lost = goal;
    for (std::size_t index = 0; index < chain.sets.size(); ++index) {
        const AlmostLockedSet& set = chain.sets[index];
        const bool isLast = index == chain.restricted.size();
        const Digit kept = isLast ? goal : chain.restricted[index];
        drawWithout(sofar, set, lost, {kept}, board);
        passages.push_back({withoutDigit(index, set, lost), sofar});
        if (isLast)
            break;

        const CellSet next = chain.sets[index + 1].cells;
        sofar.shaded |= next;
        sofar.mark(board, next, {kept}, Role::SupposedWrong);
        drawTie(sofar, set.cells, next, kept, board);
        passages.push_back({say(Words::tr("Every %1 in set %2 sees every %1 in set %3. So if %2 "
                                          "holds the %1, then %3 cannot."),
                                kept, letterAt(index), letterAt(index + 1)),
                            sofar});
        passages.back().drawing.links.back().hasArrow = true;
        lost = kept;
    }
    return passages;
}

QString patternOf(const AlsChainPattern& chain, DigitSet ties)
{
    const auto& sets = chain.sets;
    if (sets.size() > 2)
        return say(
            Words::tr(
                "Each set from A to %1 has just one digit to spare: if it loses one, it needs all "
                "the rest. Each is tied to the next by a digit that only one of the two can hold."),
            letterAt(sets.size() - 1));
    return Words::paragraph(
        {contentsOf(0, sets[0].cells, sets[0].digits), contentsOf(1, sets[1].cells, sets[1].digits),
         say(Words::tr("Each can spare just one digit, and they cannot both hold %1."),
             Words::anyOf(ties))});
}

} // namespace

Account accountOf(const SueDeCoqPattern& pattern, const Finding& finding)
{
    const auto& [line, box, crossing, inLine, inBox] = pattern;
    const CellSet area = cellsOf(line) | cellsOf(box);
    Account account{
        .where = say(Words::tr("Look at the candidates where %1 crosses %2."), line, box),
        .area = area,
        .drawing = {.shaded = area},
        .reason =
            say(Words::tr("These %1 cells have just %1 digits and none can repeat, so all are "
                          "used: those of B in %2, those of C in %3, and any others in both."),
                (crossing.cells | inLine.cells | inBox.cells).size(), line, box)};
    QStringList sentences;
    for (const CellGroup& group : {crossing, inLine, inBox}) {
        const std::size_t index = account.drawing.outlines.size();
        sentences.append(contentsOf(index, group.cells, group.digits));
        account.drawing.outlines.push_back({group.cells, letterAt(index)});
        account.drawing.mark(finding.board, group.cells, ~inBox.digits, Role::Premise);
        account.drawing.mark(finding.board, group.cells, inBox.digits, Role::Contrast);
    }
    sentences.append(Words::tr("B and C share no digit."));
    account.pattern = Words::paragraph(sentences);
    return account;
}

Account accountOf(const AlsChainPattern& chain, const Finding& finding)
{
    const CandidateBoard& board = finding.board;
    Account account{.where = Words::tr("Look for a set of cells with just one digit to spare, such "
                                       "as two cells with three candidates between them.")};
    for (std::size_t index = 0; index < chain.sets.size(); ++index) {
        account.area |= chain.sets[index].cells;
        account.drawing.outlines.push_back({chain.sets[index].cells, letterAt(index)});
    }
    const Drawing outlines = account.drawing;
    account.drawing.shaded = account.area;

    DigitSet ties;
    const auto tie = [&](std::size_t index, Digit digit) {
        const CellSet from = chain.sets[index].cells;
        const CellSet to = chain.sets[index + 1].cells;
        ties.insert(digit);
        account.drawing.mark(board, from | to, {digit}, Role::Premise);
        drawTie(account.drawing, from, to, digit, board);
    };
    for (std::size_t index = 0; index < chain.restricted.size(); ++index)
        tie(index, chain.restricted[index]);
    if (chain.secondRestricted)
        tie(0, *chain.secondRestricted);
    account.pattern = patternOf(chain, ties);

    const DigitSet goals = finding.eliminatedDigits();
    const CellSet ends = chain.sets.front().cells | chain.sets.back().cells;
    if (chain.secondRestricted) {
        account.drawing.mark(board, ends, goals - ties, Role::Contrast);
        account.reason = say(
            Words::tr("Neither set can spare both %1, so each takes one, and needs all its other "
                      "digits. A candidate that sees every place of such a digit is wrong."),
            ties);
        return account;
    }
    account.drawing.mark(board, ends, goals, Role::Contrast);
    account.links = setBySet(chain, goals.first(), outlines, board);
    account.linksRestateReason = chain.sets.size() == 2;
    account.reason = Words::paragraph(
        {say(Words::tr("If A has no %1, it needs its %2. That in turn leaves %3 without its %4, so "
                       "%3 needs its %1. So a cell that sees every %1 in A and %3 cannot be %1."),
             goals.first(), chain.restricted.front(), letterAt(chain.sets.size() - 1),
             chain.restricted.back()),
         likewise(goals.withoutFirst())});
    return account;
}

Account accountOf(const DeathBlossomPattern& blossom, const Finding& finding)
{
    const CandidateBoard& board = finding.board;
    const DigitSet goals = finding.eliminatedDigits();
    Account account{
        .where = say(Words::tr("Look at %1, and at what each of its candidates would do to the "
                               "cells that it sees."),
                     blossom.stem),
        .area = {blossom.stem},
        .pattern =
            say(Words::tr("The stem, %1, is %2. Each choice takes that digit from one petal: a set "
                          "of cells with just one digit to spare, which then needs all the rest."),
                blossom.stem, Words::anyOf(board.candidates(blossom.stem))),
        .drawing = {.shaded = {blossom.stem}},
        .reason =
            Words::paragraph({say(Words::tr("Whatever %1 is, one of the petals must hold %2. So a "
                                            "cell that sees every %2 in the petals cannot be %2."),
                                  blossom.stem, goals.first()),
                              likewise(goals.withoutFirst())})};

    for (std::size_t index = 0; index < blossom.petals.size(); ++index) {
        const auto& [digit, set] = blossom.petals[index];
        const Outline outline{set.cells, letterAt(index)};
        account.drawing.outlines.push_back(outline);
        account.drawing.mark(board, set.cells.with(blossom.stem), {digit}, Role::Premise);
        account.drawing.mark(board, set.cells, goals, Role::Contrast);
        drawTie(account.drawing, {blossom.stem}, set.cells, digit, board);

        Passage passage{Words::paragraph({say(Words::tr("If %1 is %2, set %3 loses its %2."),
                                              blossom.stem, digit, letterAt(index)),
                                          withoutDigit(index, set, digit)}),
                        {.outlines = {outline}, .links = {account.drawing.links.back()}}};
        passage.drawing.links.back().hasArrow = true;
        passage.drawing.mark({blossom.stem}, digit, Role::SupposedRight);
        drawWithout(passage.drawing, set, digit, goals, board);
        account.links.push_back(std::move(passage));
    }
    return account;
}

} // namespace ninefold
