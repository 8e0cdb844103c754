#include "gui/play/known_rules_card.h"

#include "game/finished.h"
#include "text/names.h"
#include "text/teaching/words.h"

namespace ninefold {
namespace {

constexpr Qt::Key finishingKey = Qt::Key_M;

} // namespace

Message KnownRulesCard::about(const Position& position, CellSet repeating,
                              const std::function<void()>& finish)
{
    const Layout& layout = position.layout();
    const bool isFull = cellsToGo(position).empty();
    Message card{.title =
                     layout.houses().empty() ? tr("Nothing to check") : tr("No repeats so far"),
                 .body = whatIsChecked(layout)};
    if (!repeating.empty()) {
        card.tone = Message::Tone::Bad;
        card.title = tr("%n digit(s) repeated", nullptr, repeating.size());
    } else if (isFull) {
        card.title = tr("The grid is full");
    }
    // Without regions that cover the grid, some of its cells may be meant to stay empty.
    const bool mayHaveGaps =
        !layout.cellsOfAll(layout.houses() & allBoxes).containsAll(layout.cellsToFill());
    if (isFull || (mayHaveGaps && !position.enteredCells().empty())) {
        card.body = Words::paragraph({card.body, tr("Whether it is solved is for you to say.")});
        card.choices = {{.label = tr("Mark as finished"),
                         .act = finish,
                         .isPrimary = isFull && repeating.empty(),
                         .key = finishingKey}};
    }
    return card;
}

bool KnownRulesCard::suggestsFinishing(const Message& notice)
{
    return !notice.choices.empty() && notice.choices.front().isPrimary
           && notice.choices.front().key == finishingKey;
}

QString KnownRulesCard::whatIsChecked(const Layout& layout)
{
    QStringList rules;
    if (layout.houses().intersects(allLines))
        rules << tr("rows") << tr("columns");
    if (layout.houses().intersects(allBoxes))
        rules << (layout.boxShape() ? tr("boxes") : tr("regions"));
    for (const Clue& clue : layout.clues())
        rules << KindNames::of(PuzzleKind().with(ruleOf(clue.kind))).toLower();
    rules.removeDuplicates();
    if (rules.isEmpty())
        return tr("This puzzle came without its solution, and Ninefold knows none of its rules.");
    return tr("This puzzle came without its solution, so Ninefold can check only the rules that it "
              "knows: %1.")
        .arg(Words::allOf(rules));
}

} // namespace ninefold
