#include "gui/activities/sum_card.h"

#include "core/rules.h"
#include "game/sums.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {
namespace {

/// No cage of a 9x9 board has more.
constexpr std::size_t mostSets = 12;

} // namespace

std::optional<Message> SumCard::about(const Position& position, CellSet selected)
{
    if (position.layout().cages().empty())
        return std::nullopt;
    const Cage* cage = position.layout().cageOf(selected.first());
    if (cage && cage->sum && (selected.isSingle() || selected == cage->cells))
        return aboutCage(position, *cage);
    return selected.isSingle() ? std::nullopt
                               : std::optional(aboutSelection(position.digits(), selected));
}

Message SumCard::aboutCage(const Position& position, const Cage& cage)
{
    const int sum = cage.sum.value();
    Message message{.title = tr("%1 in %n cell(s)", nullptr, cage.cells.size()).arg(sum)};
    if (const int toGo = sum - sumOf(position.digits(), cage.cells);
        toGo > 0 && toGo < sum && cage.cells.intersects(position.digits().blankCells()))
        message.counter = tr("%1 to go").arg(toGo);

    std::vector<CageSet> sets = setsOf(position, cage).all;
    const auto possible = static_cast<int>(std::ranges::count_if(sets, &CageSet::isPossible));
    if (possible == 0)
        message.body = tr("No set fits, so there is a mistake on the board.");
    else if (possible < std::ssize(sets))
        message.body = tr("%n set(s) still fit.", nullptr, possible);

    if (sets.size() > mostSets) {
        std::erase_if(sets, [](const CageSet& set) { return !set.isPossible; });
        if (sets.size() > mostSets) {
            sets.resize(mostSets);
            message.body = tr("These are the first of %n possible set(s).", nullptr, possible);
        }
    }
    for (const CageSet& set : sets)
        message.chips.push_back({.text = Names::spelled(position.layout(), set.digits),
                                 .state = set.isPossible ? Message::Chip::State::Open
                                                         : Message::Chip::State::RuledOut});
    return message;
}

Message SumCard::aboutSelection(const Grid& digits, CellSet selected)
{
    const auto [sum, unknownCells] = totalOf(digits, selected);
    Message message{.title = tr("Sum: %1").arg(sum),
                    .counter = tr("%n cell(s)", nullptr, selected.size())};
    if (unknownCells == selected.size()) {
        message.title = tr("Sum unknown");
        message.body = tr("Select whole cages, or cells with digits, to add them up.");
    } else if (unknownCells > 0) {
        message.title = tr("Sum: %1 + %n empty cell(s)", nullptr, unknownCells).arg(sum);
        message.body = tr("Only whole cages and digits are added up.");
    }
    return message;
}

} // namespace ninefold
