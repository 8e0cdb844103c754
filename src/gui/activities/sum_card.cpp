#include "gui/activities/sum_card.h"

#include "core/rules.h"
#include "game/sums.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {
namespace {

/// No cage of a 9x9 board has more. Of a longer list, the sets that are ruled out are left off.
constexpr std::size_t mostSetsInFull = 12;
/// No cage of three cells has more, and nobody works through a longer list.
constexpr std::size_t mostSetsListed = 32;

std::vector<CageSet> listedAmong(std::vector<CageSet> sets)
{
    std::ranges::sort(sets, std::ranges::lexicographical_compare, &CageSet::digits);
    if (sets.size() > mostSetsInFull)
        std::erase_if(sets, [](const CageSet& set) { return !set.isPossible && !set.isStruck; });
    // What was struck can always be brought back.
    if (sets.size() > mostSetsListed)
        std::erase_if(sets, [](const CageSet& set) { return !set.isStruck; });
    return sets;
}

Message::Chip::State stateOf(const CageSet& set)
{
    using enum Message::Chip::State;
    if (set.isStruck)
        return Struck;
    return set.isPossible ? Open : RuledOut;
}

} // namespace

std::optional<Message> SumCard::about(const Position& position, CellSet selected,
                                      const Toggle& toggle)
{
    if (position.layout().cages().empty())
        return std::nullopt;
    const Cage* cage = position.layout().cageOf(selected.first());
    if (cage && cage->sum && (selected.isSingle() || selected == cage->cells))
        return aboutCage(position, *cage, toggle);
    return selected.isSingle() ? std::nullopt : aboutSelection(position.digits(), selected);
}

Message SumCard::aboutCage(const Position& position, const Cage& cage, const Toggle& toggle)
{
    const int sum = cage.sum.value();
    Message message{.title = tr("%1 in %n cell(s)", nullptr, cage.cells.size()).arg(sum)};
    const bool isFull = !cage.cells.intersects(position.digits().blankCells());
    if (const int toGo = sum - sumOf(position.digits(), cage.cells);
        toGo > 0 && toGo < sum && !isFull)
        message.counter = tr("%1 to go").arg(toGo);

    const CageSets sets = setsOf(position, cage);
    const std::vector<CageSet> listed = listedAmong(sets.all);
    for (const CageSet& set : listed)
        message.chips.push_back({Names::spelled(position.layout(), set.digits), stateOf(set)});
    if (toggle && !isFull)
        message.toggleChip = [toggle, listed, cell = cage.cells.first()](std::size_t chip) {
            toggle({cell, listed.at(chip).digits});
        };

    message.body = remarkOn(sets);
    // It is said only as a game begins, so that the card stays calm.
    if (message.body.isEmpty() && listed.size() > 1 && position.struckSets.empty()
        && position.enteredCells().empty())
        message.body = tr("To strike a set, click it or press K.");
    return message;
}

QString SumCard::remarkOn(const CageSets& sets)
{
    const auto open = static_cast<int>(std::ranges::count_if(sets.all, &CageSet::isOpen));
    if (open == 0)
        return std::ranges::any_of(sets.all, &CageSet::isStruck)
                   ? tr("No set is left, so there is a mistake on the board or in what you struck.")
                   : tr("No set fits, so there is a mistake on the board.");
    if (std::ranges::none_of(listedAmong(sets.all), &CageSet::isOpen))
        return tr("%n set(s) fit. They are listed once digits or notes have narrowed them down.",
                  nullptr, open);
    if (sets.overlooksNotes)
        return tr("Your notes make no set yet.");
    return open < std::ssize(sets.all) ? tr("%n set(s) still fit.", nullptr, open) : QString();
}

std::optional<Message> SumCard::aboutSelection(const Grid& digits, CellSet selected)
{
    const auto [sum, unknownCells] = totalOf(digits, selected);
    if (unknownCells == selected.size())
        return std::nullopt;
    Message message{.title = tr("Sum: %1").arg(sum),
                    .counter = tr("%n cell(s)", nullptr, selected.size())};
    if (unknownCells > 0) {
        message.title = tr("Sum: %1 + %n empty cell(s)", nullptr, unknownCells).arg(sum);
        const std::optional<int> all =
            digits.layout().isAsDrawn() ? std::nullopt : sumAsHouses(digits.layout(), selected);
        message.body = all && *all > sum
                           ? tr("All of them make %1, which leaves %2.").arg(*all).arg(*all - sum)
                           : tr("Only whole cages and digits are added up.");
    }
    return message;
}

} // namespace ninefold
