// Sue de Coq and the techniques made of almost locked sets.

#include "text/teaching/argument.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

/// "Set A (r1c2 and r1c3) has only 1, 2 and 5."
QString contentsOf(const FoundStep& found, std::size_t index, CellSet cells, DigitSet digits)
{
    return say(found.layout(), Words::tr("Set %1 has only %2."), found.nameOfSet(index, cells),
               digits);
}

/// Draws a set in the state that follows from its losing a digit.
void drawWithout(Drawing& drawing, const Outline& set, Digit lost, DigitSet needed,
                 const CandidateBoard& board)
{
    drawing.show(set.cells, board.layout().digits());
    drawing.mark(board, set.cells, {lost}, Role::SupposedWrong, set.hue);
    drawing.mark(board, set.cells, needed, Role::Premise, set.hue);
}

QString withoutDigit(const FoundStep& found, std::size_t index, const AlmostLockedSet& set,
                     Digit lost)
{
    return Words::paragraph({contentsOf(found, index, set.cells, set.digits),
                             say(found.layout(), Words::tr("Without the %1, it must hold %2."),
                                 lost, set.digits.without(lost))});
}

QString likewise(const Layout& layout, DigitSet digits)
{
    return digits.empty() ? QString() : say(layout, Words::tr("The same goes for %1."), digits);
}

void drawTie(Drawing& drawing, CellSet from, CellSet to, Digit digit, const CandidateBoard& board)
{
    drawing.link(from & board.places(digit), to & board.places(digit), digit, Link::Kind::Weak);
}

/// Each set appears when the argument reaches it.
std::vector<Passage> setBySet(const AlsChainPattern& chain, Digit goal, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    Drawing sofar{.outlines = {found.outlineAt(0, chain.sets.front().cells)}};
    std::vector<Passage> passages;
    Digit lost = goal;
    for (std::size_t index = 0; index < chain.sets.size(); ++index) {
        const AlmostLockedSet& set = chain.sets[index];
        const bool isLast = index == chain.restricted.size();
        const Digit kept = isLast ? goal : chain.restricted[index];
        drawWithout(sofar, sofar.outlines.back(), lost, {kept}, board);
        passages.push_back({withoutDigit(found, index, set, lost), sofar});
        if (isLast)
            break;

        const CellSet next = chain.sets[index + 1].cells;
        sofar.outlines.push_back(found.outlineAt(index + 1, next));
        sofar.show(next, found.layout().digits());
        sofar.mark(board, next, {kept}, Role::SupposedWrong, Hue{index + 1});
        drawTie(sofar, set.cells, next, kept, board);
        passages.push_back({say(found.layout(),
                                Words::tr("Every %1 in set %2 sees every %1 in set %3. So if %2 "
                                          "holds the %1, then %3 cannot."),
                                kept, found.letterAt(index), found.letterAt(index + 1)),
                            sofar});
        passages.back().drawing.links.back().hasArrow = true;
        lost = kept;
    }
    return passages;
}

QString patternOf(const FoundStep& found, const AlsChainPattern& chain, DigitSet ties)
{
    const auto& sets = chain.sets;
    if (sets.size() > 2)
        return say(
            Words::tr(
                "Each set from %2 to %1 has just one digit to spare: if it loses one, it needs all "
                "the rest. Each is tied to the next by a digit that only one of the two can hold."),
            found.letterAt(sets.size() - 1), found.letterAt(0));
    return Words::paragraph(
        {contentsOf(found, 0, sets[0].cells, sets[0].digits),
         contentsOf(found, 1, sets[1].cells, sets[1].digits),
         ties.isSingle() ? say(found.layout(),
                               Words::tr("Each can spare one digit. Their %1s see each other, so "
                                         "only one set can hold the %1."),
                               ties)
                         : say(found.layout(),
                               Words::tr("Each can spare one digit. Their %1s see each other, as "
                                         "do their %2s, so each goes to one set only."),
                               ties.first(), ties.withoutFirst())});
}

/// Takes the loss of the goal from the first set through every other.
QString reasonOf(const FoundStep& found, const AlsChainPattern& chain, Digit goal)
{
    QStringList handovers;
    for (std::size_t index = 1; index < chain.sets.size(); ++index) {
        const Digit needed = index < chain.restricted.size() ? chain.restricted[index] : goal;
        handovers.append(say(found.layout(), Words::tr("%1 loses %2 and needs %3"),
                             found.letterAt(index), chain.restricted[index - 1], needed));
    }
    //: %4 is one or more of "B loses 3 and needs 7".
    return say(found.layout(),
               Words::tr("If %1 has no %2, it needs its %3. Then %4. So %1 or %5 holds the %2, and "
                         "a cell that sees every %2 in both cannot be %2."),
               found.letterAt(0), goal, chain.restricted.front(), handovers.join(Words::tr("; ")),
               found.letterAt(chain.sets.size() - 1));
}

QString reasonOf(const SueDeCoqPattern& pattern, const FoundStep& found)
{
    const auto& [line, box, crossing, inLine, inBox] = pattern;
    const QChar ofLine = found.letterAt(1);
    const QChar ofBox = found.letterAt(2);
    const DigitSet shared = inLine.digits & inBox.digits;
    return Words::paragraph(
        {shared.empty()
             ? say(Words::tr("%1 and %2 share no digit, so none can repeat."), ofLine, ofBox)
             : say(found.layout(), Words::tr("Only %3 can come twice, in %1 and in %2."), ofLine,
                   ofBox, shared),
         say(found.layout(),
             Words::tr("That is just enough digits for %1 cells, so all are used: those of %4 in "
                       "%2, those of %5 in %3, and any others in both."),
             (crossing.cells | inLine.cells | inBox.cells).size(), line, box, ofLine, ofBox)});
}

} // namespace

Argument argumentOf(const SueDeCoqPattern& pattern, const FoundStep& found)
{
    const Layout& layout = found.layout();
    const auto& [line, box, crossing, inLine, inBox] = pattern;
    const CellSet area = layout.cellsOf(line) | layout.cellsOf(box);
    Argument argument{
        .where = say(layout, Words::tr("Look at the candidates where %1 crosses %2."), line, box),
        .area = area,
        .areaDigits = layout.digits(),
        .drawing = {.shaded = area},
        .reason = reasonOf(pattern, found)};
    Drawing& drawing = argument.drawing;
    QStringList sentences;
    for (const CellGroup& group : {crossing, inLine, inBox}) {
        const std::size_t index = drawing.outlines.size();
        sentences.append(contentsOf(found, index, group.cells, group.digits));
        drawing.outlines.push_back(found.outlineAt(index, group.cells));
        drawing.show(group.cells, layout.digits());
    }
    // A digit of the crossing takes the hue of the set that has it too.
    drawing.mark(found.board, crossing.cells, crossing.digits, Role::Premise, Hue{0});
    drawing.mark(found.board, crossing.cells | inLine.cells, inLine.digits, Role::Premise, Hue{1});
    drawing.mark(found.board, crossing.cells | inBox.cells, inBox.digits, Role::Contrast, Hue{2});
    argument.recap = Words::paragraph(sentences);
    sentences.append(say(layout, Words::tr("%1 shares %4 with %2, and %5 with %3."),
                         found.letterAt(0), found.letterAt(1), found.letterAt(2), line, box));
    argument.pattern = Words::paragraph(sentences);
    return argument;
}

Argument argumentOf(const AlsChainPattern& chain, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    Argument argument{.where =
                          Words::tr("Look for a set of cells with just one digit to spare, such "
                                    "as two cells with three candidates between them."),
                      .areaDigits = found.layout().digits()};
    QStringList letters;
    for (std::size_t index = 0; index < chain.sets.size(); ++index) {
        letters.append(found.letterAt(index));
        argument.area |= chain.sets[index].cells;
        argument.drawing.outlines.push_back(found.outlineAt(index, chain.sets[index].cells));
    }
    argument.drawing.show(argument.area, argument.areaDigits);
    const auto markIn = [&](std::size_t index, DigitSet digits, Role role) {
        argument.drawing.mark(board, chain.sets[index].cells, digits, role, Hue{index});
    };

    DigitSet ties;
    const auto tie = [&](std::size_t index, Digit digit) {
        ties.insert(digit);
        markIn(index, {digit}, Role::Premise);
        markIn(index + 1, {digit}, Role::Premise);
        drawTie(argument.drawing, chain.sets[index].cells, chain.sets[index + 1].cells, digit,
                board);
    };
    for (std::size_t index = 0; index < chain.restricted.size(); ++index)
        tie(index, chain.restricted[index]);
    if (chain.secondRestricted)
        tie(0, *chain.secondRestricted);
    argument.pattern = patternOf(found, chain, ties);
    argument.recap = say(Words::tr("Sets %1 can each spare just one digit, and two that are tied "
                                   "by a digit cannot both hold it."),
                         Words::allOf(letters));

    const DigitSet goals = found.eliminatedDigits();
    for (const std::size_t end : {std::size_t{0}, chain.sets.size() - 1})
        markIn(end, chain.secondRestricted ? goals - ties : goals, Role::Contrast);
    if (chain.secondRestricted) {
        argument.reason = say(
            found.layout(),
            Words::tr("Neither set can spare both %1, so each takes one, and needs all its other "
                      "digits. A candidate that sees every place of such a digit is wrong."),
            ties);
        return argument;
    }
    argument.links = setBySet(chain, goals.first(), found);
    argument.linksRestateReason = chain.sets.size() == 2;
    argument.reason = Words::paragraph(
        {reasonOf(found, chain, goals.first()), likewise(found.layout(), goals.withoutFirst())});
    return argument;
}

Argument argumentOf(const DeathBlossomPattern& blossom, const FoundStep& found)
{
    const CandidateBoard& board = found.board;
    const Layout& layout = board.layout();
    const DigitSet goals = found.eliminatedDigits();
    Argument argument{
        .where = say(Words::tr("Look at %1, and at what each of its candidates would do to the "
                               "cells that it sees."),
                     blossom.stem),
        .area = {blossom.stem},
        .areaDigits = layout.digits(),
        .pattern =
            say(Words::tr("The stem, %1, is %2. Each choice takes that digit from one petal: a set "
                          "of cells with just one digit to spare, which then needs all the rest."),
                blossom.stem, Words::anyOf(layout, board.candidates(blossom.stem))),
        .recap = say(Words::tr("The stem, %1, is %2, and each petal can spare just one digit."),
                     blossom.stem, Words::anyOf(layout, board.candidates(blossom.stem))),
        .drawing = {.shaded = {blossom.stem}}};

    QStringList losses;
    for (std::size_t index = 0; index < blossom.petals.size(); ++index) {
        const auto& [digit, set] = blossom.petals[index];
        const Outline petal = found.outlineAt(index, set.cells);
        losses.append(say(layout, Words::tr("the %1 from %2"), digit, *petal.letter));
        argument.drawing.outlines.push_back(petal);
        argument.drawing.show(set.cells.with(blossom.stem), layout.digits());
        argument.drawing.mark(board, set.cells.with(blossom.stem), {digit}, Role::Premise,
                              petal.hue);
        argument.drawing.mark(board, set.cells, goals, Role::Contrast, petal.hue);
        drawTie(argument.drawing, {blossom.stem}, set.cells, digit, board);
        argument.drawing.links.back().hue = petal.hue;

        Passage passage{
            Words::paragraph({say(layout, Words::tr("If %1 is %2, set %3 loses its %2."),
                                  blossom.stem, digit, *petal.letter),
                              withoutDigit(found, index, set, digit)}),
            {.shaded = {blossom.stem},
             .outlines = {petal},
             .links = {argument.drawing.links.back()}}};
        passage.drawing.links.back().hasArrow = true;
        passage.drawing.mark({blossom.stem}, digit, Role::SupposedRight, petal.hue);
        drawWithout(passage.drawing, petal, digit, goals, board);
        argument.links.push_back(std::move(passage));
    }
    //: %1 is a list of "the 3 from A".
    argument.reason =
        Words::paragraph({say(layout,
                              Words::tr("The stem takes %1. That petal then needs its %2. So a "
                                        "cell that sees every %2 in the petals cannot be %2."),
                              Words::anyOf(losses), goals.first()),
                          likewise(layout, goals.withoutFirst())});
    return argument;
}

} // namespace ninefold
