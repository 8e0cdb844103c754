#include "text/teaching/clues/draft.h"

#include "text/clue_names.h"
#include "text/teaching/words.h"

#include <algorithm>

namespace ninefold {

ClueDraft::ClueDraft(const FoundStep& step, std::vector<ClueId> ids, CellSet area)
    : found(step), layout(step.layout()), board(step.board), options(board.options()),
      clues(std::move(ids)), cells(area), argument{.area = area,
                                                   .cluesOfArea = clues,
                                                   .pattern = rulesOf(clues, layout),
                                                   .drawing = {.shaded = area, .clues = clues}},
      reasons(step.step.eliminations, board)
{
}

QString ClueDraft::nameOf(ClueId id) const
{
    const QString name = found.nameOf(id);
    const bool hasNamesake = std::ranges::any_of(argument.drawing.clues, [&](ClueId other) {
        return other != id && found.nameOf(other) == name;
    });
    return hasNamesake ? Words::on(layout, id) : name;
}

QString ClueDraft::name() const
{
    if (found.hasPicture && clues.size() > 1)
        return Words::tr("the highlighted clues");
    QStringList names;
    for (const ClueId id : clues)
        names << found.nameOf(id);
    return Words::allOf(names);
}

QString ClueDraft::rangeOf(DigitSet digits) const
{
    return digits.size() < 2 ? Words::on(layout, digits)
                             : say(Words::tr("%1 to %2"), digits.first(), digits.last());
}

std::vector<Mark> ClueDraft::witnessesIn(CellSet some) const
{
    std::vector<Mark> marks;
    for (const Cell cell : some - board.blankCells())
        marks.push_back({{cell, options[cell].first()}, Role::Witness});
    return marks;
}

void ClueDraft::ask(const QString& question)
{
    // A rule of the whole board is nothing to look at.
    const bool isDrawn =
        std::ranges::none_of(clues, [this](ClueId id) { return layout.clue(id).cells.empty(); });
    const QString look = say(Words::tr("Look at %1."), isDrawn ? name() : Words::of(cells));
    argument.where = Words::paragraph({look, question});
    if (!found.hasPicture)
        argument.pattern = Words::paragraph({look, argument.pattern});
}

void ClueDraft::addToPattern(const QString& sentence)
{
    argument.pattern = Words::paragraph({argument.pattern, sentence});
    if (!argument.recap.isEmpty())
        argument.recap = Words::paragraph({argument.recap, sentence});
}

void ClueDraft::display(CellSet some)
{
    argument.drawing.show(some & board.blankCells(), layout.digits());
    for (const Mark& mark : witnessesIn(some)) {
        if (std::ranges::count(argument.drawing.marks, mark.candidate, &Mark::candidate) == 0)
            argument.drawing.marks.push_back(mark);
    }
}

Argument ClueDraft::finished()
{
    CellSet named = Words::cellsIn(argument.pattern + argument.reason);
    CellSet losing;
    for (const auto& [text, losses, witnesses] : reasons.entries()) {
        named |= Words::cellsIn(text);
        for (const Candidate lost : losses)
            losing.insert(lost.cell);
    }
    display((named | losing) & cells);
    if (losing.isSingle())
        argument.drawing.asked = losing - Words::cellsIn(argument.pattern);
    reasons.addTo(argument, {argument.recap.isEmpty() ? argument.pattern : argument.recap}, found);
    return std::move(argument);
}

QString rulesOf(const std::vector<ClueId>& clues, const Layout& layout)
{
    QStringList rules;
    for (const ClueId id : clues)
        rules << ClueNames::ruleOf(layout, layout.clue(id));
    rules.removeDuplicates();
    return Words::paragraph(rules);
}

} // namespace ninefold
