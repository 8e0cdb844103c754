#include "gui/activities/play_activity.h"

#include "game/candidate_marks.h"
#include "game/clue_allowance.h"
#include "gui/activities/hint_search.h"
#include "gui/activities/rule_card.h"
#include "gui/activities/sum_card.h"
#include "gui/session/session.h"

namespace ninefold {

void PlayActivity::present(Display& display)
{
    display.position = session().document.position();
    display.scene = scene();
    display.card = card(display.scene);
}

bool PlayActivity::handle(Command command)
{
    const bool mayHelp = session().activities.allows(Permit::Help);
    if (command == Command::Confirm && mayHelp)
        session().checker.confirm();
    else if (command == Command::AskHint && mayHelp)
        session().activities.start<HintSearch>(HintActivity::Mode::ShortWay);
    else if (command == Command::AskAboutCell && mayHelp)
        session().activities.start<HintSearch>(HintActivity::Mode::ShortWay,
                                               session().selection().cursor);
    else if (command == Command::Space)
        session().input.nextMode();
    else if (command == Command::Escape)
        escape();
    else
        return false;
    return true;
}

bool PlayActivity::handleClick(Cell cell)
{
    session().input.clickCell(cell);
    return true;
}

void PlayActivity::escape()
{
    if (session().input.marker().dropLinkStart() || session().input.pen().dropStroke())
        return;
    if (session().input.hasPen() && !session().notices.current()
        && session().selection().cells.isSingle())
        session().input.putDownTools();
    if (!session().notices.current())
        session().grader.dismiss();
    session().notices.clear();
    session().filter.set(Filter::None);
    session().input.dropHeldDigit();
    session().select({session().selection().cursor});
}

std::optional<Message> PlayActivity::card(const Scene& shown) const
{
    if (auto link = session().input.marker().linkCard())
        return link;
    if (auto doubt = session().grader.card())
        return doubt;
    const auto& [cursor, selected] = session().selection();
    auto following =
        SumCard::about(shown.position, selected,
                       [&input = session().input](StruckSet set) { input.toggleSet(set); });
    const Layout& layout = shown.position.layout();
    const std::optional<Message>& notice = session().notices.current();
    // A notice that is about the rules would only be repeated, and any other matters more.
    const bool followsCursor = selected.isSingle() && !notice;
    if (auto breach = followsCursor ? RuleCard::aboutBreach(shown, cursor) : std::nullopt)
        return breach;
    if (!ClueNames::setterRulesOf(layout).isEmpty() && (!notice || notice->legend.empty()))
        following = RuleCard::ofSetter(layout, std::move(following));
    else if (followsCursor)
        following = RuleCard::about(layout, cursor, std::move(following));
    if (following)
        following->isQuiet = true;
    return following;
}

Scene PlayActivity::scene() const
{
    const Position& position = session().document.position();
    const Preferences& preferences = session().settings.get();
    const auto& [cursor, selected] = session().selection();
    Scene scene{.position = session().document.asShown(position),
                .highlightedDigit = session().input.heldDigit(),
                .flagged = session().checker.flagged(),
                .noteStyle = preferences.noteStyle};
    if (preferences.shadesHouses)
        scene.related =
            position.layout().housePeersOf(cursor) | position.layout().cluePeersOf(cursor);
    if (const Cage* cage = position.layout().cageOf(cursor);
        cage && cage->cells.containsAll(selected))
        scene.emphasized = cage->cells;
    else if (selected.isSingle())
        scene.emphasized = equalCellsOf(position.layout(), cursor);
    // The board shows what Check's notice speaks of, or else the card of the cursor.
    if (const auto& notice = session().notices.current();
        notice && notice->tone == Message::Tone::Bad)
        RuleCard::markBreach(scene, scene.flagged);
    else if (RuleCard::aboutBreach(scene, cursor))
        RuleCard::markBreach(scene, {cursor});
    addExpertMarks(scene);
    if (!scene.highlightedDigit)
        scene.highlightedDigit = position.digitAt(cursor);
    return scene;
}

void PlayActivity::addExpertMarks(Scene& scene) const
{
    scene.filter = session().filter.filter();
    scene.filtered = cellsPassing(scene.filter, scene.position);
    if (!scene.highlightedDigit)
        scene.highlightedDigit = digitOf(scene.filter);
    if (const auto& bookmark = session().document.game().bookmark)
        scene.tried = triedCells(*bookmark, scene.position);

    scene.position = session().input.pen().previewed(scene.position);
    const CandidateMarker& marker = session().input.marker();
    scene.linkStart = marker.linkStart();
    // A link, like a click on a note, needs the note to have a place of its own.
    if (marker.tool() || !shownLinks(scene.position).empty())
        scene.noteStyle = NoteStyle::FixedPlaces;
}

} // namespace ninefold
