#include "gui/activities/rule_card.h"

#include "core/rules.h"
#include "game/hint/mistakes.h"
#include "render/art/clue_art.h"
#include "text/names.h"

#include <algorithm>

namespace ninefold {
namespace {

StatedRule statedRuleOf(const Layout& layout, const Clue& clue)
{
    QString text = ClueNames::ruleOf(layout, clue);
    if (shapeOf(clue.kind) == ClueShape::Outside) {
        const QString line = Names::house(layout, layout.houseAround(clue.area()));
        text = RuleCard::tr("In %1: %2").arg(line, text);
    }
    return {text, ClueNames::pictureOf(layout, clue), layout.side()};
}

} // namespace

std::optional<Message> RuleCard::aboutBreach(const Scene& scene, Cell cursor)
{
    if (!scene.flagged.contains(cursor))
        return std::nullopt;
    std::vector<ClueId> broken;
    for (const Breach& breach : breachesOf(scene.position.digits())) {
        if (breach.cells.contains(cursor))
            broken.push_back(breach.clue);
    }
    if (broken.empty())
        return std::nullopt;
    return stating(scene.position.layout(), broken,
                   {Message::Tone::Bad, tr("This digit breaks a rule")});
}

void RuleCard::markBreach(Scene& scene, CellSet cells)
{
    const std::optional<WrongDigit> wrong = ruleBreakerAmong(scene.position.digits(), cells);
    if (wrong && wrong->clash) {
        scene.shaded = {wrong->clash->second};
    } else if (wrong && wrong->breach) {
        scene.shaded = wrong->breach->cells;
        if (isDrawn(scene.position.layout().clue(wrong->breach->clue).kind))
            scene.litClues = {wrong->breach->clue};
    }
}

std::optional<Message> RuleCard::about(const Layout& layout, Cell cursor,
                                       std::optional<Message> sums)
{
    std::vector<ClueId> clues = layout.cluesAt(cursor);
    // The card of the sums says all that there is to say of its own cage.
    if (const Cage* cage = layout.cageOf(cursor); cage && sums) {
        std::erase_if(clues, [&](ClueId id) {
            const Clue& clue = layout.clue(id);
            return clue.kind == ClueKind::Cage && Cage{clue.area(), clue.value} == *cage;
        });
    }
    if (clues.empty() && !sums)
        std::ranges::copy_if(layout.clueIds(), std::back_inserter(clues),
                             [&](ClueId id) { return !isDrawn(layout.clue(id).kind); });
    if (clues.empty())
        return sums;
    if (sums)
        return stating(layout, clues, *sums);

    const ClueKind kind = layout.clue(clues.front()).kind;
    Message card{.title = ClueNames::titleOf(kind)};
    if (!isDrawn(kind))
        card.title = tr("On the whole board");
    else if (std::ranges::any_of(clues, [&](ClueId id) { return layout.clue(id).kind != kind; }))
        card.title = tr("Rules at this cell");
    return stating(layout, clues, card);
}

Message RuleCard::ofSetter(const Layout& layout, std::optional<Message> sums)
{
    Message card = std::move(sums).value_or(Message{.title = tr("Rules")});
    card.body = withSetterRules(card.body, layout);
    return card;
}

QString RuleCard::withSetterRules(const QString& text, const Layout& layout)
{
    const QString rules = ClueNames::setterRulesOf(layout);
    if (text.isEmpty() || rules.isEmpty())
        return text + rules;
    return text + "\n\n" + tr("The rules:") + '\n' + rules;
}

Message RuleCard::stating(const Layout& layout, const std::vector<ClueId>& clues, Message card)
{
    QStringList lines;
    if (!card.body.isEmpty()) {
        lines << card.body;
        card.legend.push_back({card.body});
    }
    for (const ClueId id : clues) {
        if (StatedRule rule = statedRuleOf(layout, layout.clue(id)); !lines.contains(rule.text)) {
            lines << rule.text;
            card.legend.push_back(std::move(rule));
        }
    }
    card.body = lines.join('\n');
    return card;
}

} // namespace ninefold
