#include "text/teaching/argument.h"

#include "text/teaching/words.h"

namespace ninefold {

DigitSet FoundStep::eliminatedDigits() const
{
    DigitSet digits;
    for (const Candidate candidate : step.eliminations)
        digits.insert(candidate.digit);
    return digits;
}

QString FoundStep::nameOf(const Cage& cage, Shown shown) const
{
    if (!hasPicture)
        return Words::of(cage);
    //: %1 is the sum of the cage.
    const QString name = cage.sum ? say(Words::tr("%1 cage"), *cage.sum) : Words::tr("cage");
    //: %1 is "17 cage" or "cage".
    return say(shown == Shown::Shaded ? Words::tr("the shaded %1") : Words::tr("the outlined %1"),
               name);
}

QString FoundStep::nameOf(ClueId clue) const
{
    const Clue& stated = layout().clue(clue);
    //: %1 is a kind of clue.
    return hasPicture && !stated.cells.empty()
               ? say(Words::tr("the highlighted %1"), Words::nounOf(stated))
               : Words::on(layout(), clue);
}

QString FoundStep::nameOfSet(std::size_t index, CellSet cells) const
{
    //: The letter of a set, and its cells.
    return hasPicture ? letterAt(index) : say(Words::tr("%1 (%2)"), letterAt(index), cells);
}

} // namespace ninefold
