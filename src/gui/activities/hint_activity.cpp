#include "gui/activities/hint_activity.h"

#include "game/cursor.h"
#include "game/edits.h"
#include "game/finished.h"
#include "game/scoring.h"
#include "gui/activities/hint_search.h"
#include "gui/activities/rule_card.h"
#include "gui/session/session.h"
#include "text/names.h"
#include "text/teaching/explain.h"

#include <algorithm>
#include <iterator>

namespace ninefold {
namespace {

/// Past this, a player may well want the digit without its proof.
constexpr std::size_t mostStepsToRead = 8;

/// The one cell that a frame tells the player to fill or correct.
std::optional<Cell> targetOf(const Drawing& drawing)
{
    const auto placed = std::ranges::find(drawing.marks, Role::Placed, &Mark::role);
    if (placed != drawing.marks.end())
        return placed->candidate.cell;
    const CellSet meant = drawing.flagged | drawing.asked;
    return meant.isSingle() ? std::optional(meant.first()) : std::nullopt;
}

Frame prefaceOf(const Position& position, Cell asked, Cell goal)
{
    const QString text =
        position.digitAt(asked)
            ? HintActivity::tr(
                  "The cell at %1 has its digit. The easiest one that is still empty is at %2.")
            : HintActivity::tr("The cell at %1 is hard to reach from here. The one at %2 is "
                               "easier, so fill that first.");
    return {.title = position.digitAt(asked) ? HintActivity::tr("This cell is done")
                                             : HintActivity::tr("Another cell is easier"),
            .text = text.arg(Names::cell(asked), Names::cell(goal)),
            .drawing = {.shaded = {goal}},
            .namesLines = true,
            .namedLines = {House::rowOf(goal), House::columnOf(goal)}};
}

} // namespace

HintActivity::HintActivity(Session& session, Mode mode, std::vector<Waypoint> waypoints,
                           std::optional<Candidate> asked, std::optional<Resumption> resumed)
    : Activity(session, Kind::Hinting), m_mode(mode), m_waypoints(std::move(waypoints)),
      m_asked(asked), m_resumed(resumed),
      m_hasPreface(asked && goalOf(m_waypoints).value_or(asked->cell) != asked->cell)
{
}

void HintActivity::enter()
{
    if (m_mode != Mode::LookBack && !m_resumed && canApply(m_waypoints.front().hint)) {
        m_forfeitsTime = isTimed(session().document.game());
        // The lesson asks for a hint, which says nothing of what the player finds hard.
        const bool isAskedFor = session().activities.has(Kind::Tutorial);
        const std::size_t told = m_mode == Mode::ShortWay ? m_waypoints.size() : 1;
        session().document.countHint(
            isAskedFor ? std::nullopt : hardestTechniqueOf(std::span(m_waypoints).first(told)));
        if (m_mode == Mode::Walk) {
            m_listing.emplace(m_waypoints);
        } else if (m_mode == Mode::AllSteps) {
            m_listing.emplace();
            addToListing(std::exchange(m_waypoints, {}));
        }
    }
    // The digit that a hint names can then be typed.
    session().input.putDownTools();
    turnTo(stepsApplied());
    if (offersCell())
        moveToOpenCell();
    if (m_resumed && m_resumed->showsResult)
        showFrame(m_frames.size() - 1);
}

void HintActivity::present(Display& display)
{
    const Position& position = m_waypoints[m_step].position;
    const CellSet tried = position == display.position ? display.scene.tried : CellSet();
    const Frame& frame = m_frames[m_frame];
    // Later steps of a walk rest on what the earlier ones ruled out, so that stays in view.
    display.showOnly(position,
                     session().document.asShown(m_mode == Mode::Walk ? withExclusionsNoted(position)
                                                                     : position));
    display.scene.tried = tried;
    display.draw(frame);
    display.listing = m_listing ? &*m_listing : nullptr;
    display.listedStep = m_step;
    display.card = {.tone = Message::Tone::Advice,
                    .title = frame.title,
                    .body = frame.text,
                    .choices = choices(),
                    .asides = asides(),
                    .counter = counter(),
                    .close = [this] { end(); },
                    .isPaged = true};
}

bool HintActivity::handle(Command command)
{
    if (command == Command::Confirm)
        confirm();
    else if (command == Command::Escape)
        end();
    else if (command == Command::Back)
        back();
    else if (command == Command::Forward || command == Command::AskHint
             || (command == Command::AskAboutCell && m_asked
                 && m_asked->cell == session().selection().cursor))
        forward();
    else
        return false;
    return true;
}

bool HintActivity::handleWriting(const Writing& writing)
{
    const CellSet cells = writing.cells;
    const Digit digit = writing.digit;
    // A drill judges each move itself.
    if (m_mode != Mode::ShortWay || m_step != stepsApplied()
        || session().activities.has(Kind::Practice))
        return false;
    // Whoever is told to put a digit there, and types it, means no note.
    const std::vector<Mark>& marks = m_frames[m_frame].drawing.marks;
    if (const auto placed = std::ranges::find(marks, Role::Placed, &Mark::role);
        writing.isNote && placed != marks.end() && cells.isSingle()
        && placed->candidate == Candidate{cells.first(), digit} && offersApply()) {
        apply();
        return true;
    }
    const auto isCrossed = [&](const Mark& mark) {
        return mark.role == Role::Blocked && mark.candidate == Candidate{cells.first(), digit};
    };
    if (!writing.isNote && cells.isSingle() && std::ranges::any_of(marks, isCrossed)) {
        session().notices.mention(
            {.title = tr("Not there"),
             .body = tr("A cross marks a cell where the %1 cannot go.")
                         .arg(Names::digit(session().input.layout(), digit))});
        return true;
    }
    Waypoint& waypoint = m_waypoints[m_step];
    // Until the result is drawn, only a note that is there can be meant to go.
    const Position shown = session().document.asShown(waypoint.position);
    const auto isNoted = [&](Cell cell) { return shown.marks[cell].allNotes().contains(digit); };
    const std::optional<Waypoint> rest = afterRemoving(cells, digit, waypoint);
    if (!rest || (!isOnLastFrame() && !(writing.isNote && std::ranges::all_of(cells, isNoted))))
        return false;
    if (std::get<NextStep>(rest->hint).step.eliminations.empty()) {
        apply();
        return true;
    }
    waypoint = *rest;
    session().document.edit(rest->position, Move::Kind::Advice);
    resume({m_step, isOnLastFrame()});
    return true;
}

/// Each technique is a job of its own, so the quick ones show while the slow ones are searched.
void HintActivity::addToListing(std::vector<Waypoint> alike)
{
    const Changes::Batch batch(session().changes);
    const auto technique = alike.empty() ? std::nullopt : techniqueOf(alike.front().hint);
    if (!alike.empty())
        m_listing->add(alike);
    for (const Waypoint& waypoint : alike) {
        if (const auto* next = std::get_if<NextStep>(&waypoint.hint))
            m_listed.add(*next);
    }
    std::ranges::move(alike, std::back_inserter(m_waypoints));
    if (!technique) {
        m_listing->finish();
        return;
    }
    const Document& document = session().document;
    job().start(
        [listed = m_listed, position = document.position(), key = document.answerKey(),
         options = hintOptionsFor(document.game())](const std::stop_token& stop) {
            return stepsAfter(listed, position, *key, options, stop);
        },
        [this](std::vector<Waypoint> next) { addToListing(std::move(next)); });
}

void HintActivity::forward()
{
    if (!isOnLastFrame())
        showFrame(m_frame + 1);
    else if (m_step + 1 < m_waypoints.size())
        turnTo(m_step + 1);
}

void HintActivity::back()
{
    if (m_frame > 0) {
        showFrame(m_frame - 1);
    } else if (m_step > 0) {
        turnTo(m_step - 1);
        showFrame(m_frames.size() - 1);
    }
}

void HintActivity::confirm()
{
    if (offersApply())
        apply();
    else if (offersCell() && !session().document.position().digitAt(session().selection().cursor))
        reveal();
    else if (isAtEnd() && m_mode != Mode::Walk)
        end();
    else
        forward();
}

void HintActivity::turnTo(std::size_t step)
{
    m_step = step;
    const Waypoint& waypoint = m_waypoints.at(step);
    m_explanation = explain(waypoint.hint);
    if (m_mode != Mode::ShortWay || step < stepsApplied())
        m_explanation = onOneCard(std::move(m_explanation));
    if (m_hasPreface && step == 0)
        m_explanation.stages.insert(
            m_explanation.stages.begin(),
            prefaceOf(waypoint.position, m_asked->cell, goalOf(m_waypoints).value()));
    if (m_forfeitsTime && step == 0)
        m_explanation.stages.front().text += '\n' + tr("With a hint, this game sets no best time.");
    if (offersCell())
        m_explanation.stages.front().text +=
            "\n\n" + tr("You can have the digit of any empty cell: move there, and reveal it.");
    else if (waypoint.hint == Hint(NoStep::AsDrawn) && !waypoint.position.layout().storedSolution())
        m_explanation.stages.front().text +=
            "\n\n" + tr("It came without its solution, so no cell can be revealed either.");
    // The player has only the rules to go by, and this card takes their place.
    if (waypoint.hint == Hint(NoStep::AsDrawn) || offersCell())
        m_explanation.stages.front().text = RuleCard::withSetterRules(
            m_explanation.stages.front().text, waypoint.position.layout());
    m_frames = m_explanation.stages;
    showFrame(0);
}

void HintActivity::openLinks()
{
    m_frames = m_explanation.inReadingOrder();
    // Back from the first link must lead to the step that it belongs to.
    if (m_explanation.stages.size() == 1)
        m_frames.insert(m_frames.begin(), m_explanation.stages.front());
    showFrame(m_frames.size() - 1 - m_explanation.links.size());
}

void HintActivity::showFrame(std::size_t frame)
{
    const Changes::Batch batch(session().changes);
    m_frame = frame;
    session().notices.clear();
    // A digit that is typed next then lands where the hint says.
    if (const auto target = targetOf(m_frames[frame].drawing))
        session().select({*target});
    // A struck set flags no cell, but its cage's card should follow the hint.
    const auto* missing = std::get_if<MissingCandidate>(&m_waypoints[m_step].hint);
    if (missing && missing->struckSet && frame > 0)
        session().select({missing->candidate.cell});
}

void HintActivity::playFromHere()
{
    const Changes::Batch batch(session().changes);
    end();
    const Position& there = m_waypoints.at(m_step).position;
    const CellSet filled = there.enteredCells() - session().document.position().enteredCells();
    session().document.countMoreHints(filled.size() - 1);
    session().document.edit(there, Move::Kind::Advice);
}

/// The waypoint's position has the steps before it, on which it rests.
void HintActivity::apply()
{
    const Waypoint& waypoint = m_waypoints[m_step];
    end();
    session().document.edit(
        withHint(waypoint.position, waypoint.hint, session().settings.get().peerNotes()),
        Move::Kind::Advice);
    // What the game has to say of the move comes first.
    if (session().document.isComplete() || session().notices.current())
        return;
    if (m_listing)
        session().activities.start<HintSearch>(Mode::AllSteps);
    else if (m_step + 1 < m_waypoints.size())
        resume({m_step + 1});
}

void HintActivity::resume(Resumption resumption)
{
    session().activities.start<HintActivity>(m_mode, m_waypoints,
                                             m_hasPreface ? std::nullopt : m_asked, resumption);
}

bool HintActivity::offersCell() const
{
    const Hint& hint = m_waypoints[m_step].hint;
    return (hint == Hint(NoStep::AsDrawn) || hint == Hint(NoStep::InFog)
            || hint == Hint(NoStep::BeyondTechniques))
           && m_mode != Mode::LookBack && m_waypoints.size() == 1
           && session().document.answerKey()->ifMade();
}

void HintActivity::moveToOpenCell()
{
    const Position& position = session().document.position();
    const Cell cursor = session().selection().cursor;
    CellSet open = cellsToGo(position);
    if (open.empty())
        open = session().document.answerKey()->ifMade()->cellsStillWanted(position.digits());
    if (position.digitAt(cursor) && !open.empty())
        session().select({nextAmong(position.layout(), open, cursor, Direction::Right)});
}

void HintActivity::reveal()
{
    if (offersCell())
        session().checker.revealCell(session().selection().cursor);
    else
        session().checker.revealCell(m_asked ? m_asked->cell : goalOf(m_waypoints).value());
}

bool HintActivity::offersApply() const
{
    return (m_mode == Mode::ShortWay || m_mode == Mode::AllSteps) && m_step >= stepsApplied()
           && !isOnPreface() && canApply(m_waypoints[m_step].hint);
}

QString HintActivity::counter() const
{
    const std::size_t firstLink = m_frames.size() - 1 - m_explanation.links.size();
    if (linksAreOpen() && m_frame >= firstLink && !isOnLastFrame())
        return tr("link %1 of %2").arg(m_frame - firstLink + 1).arg(m_explanation.links.size());
    // The last waypoint of a walk is its end, and no step.
    const std::size_t steps = m_waypoints.size() - (m_mode == Mode::Walk ? 1 : 0);
    if (m_mode == Mode::AllSteps || steps < 2 || m_step == steps || isOnPreface())
        return {};
    return tr("step %1 of %2").arg(m_step + 1).arg(steps);
}

/// Back and Next keep their places, so the mouse can stay on one of them.
std::vector<Message::Choice> HintActivity::choices()
{
    if (offersCell()) {
        Message::Choice cell = choice(tr("Reveal my cell"), &HintActivity::reveal);
        cell.isPrimary = true;
        cell.isEnabled = !session().document.position().digitAt(session().selection().cursor);
        cell.key = Qt::Key_R;
        return {cell};
    }
    if (m_mode != Mode::Walk && !canApply(m_waypoints[m_step].hint))
        return {};
    Message::Choice previous = choice(tr("Back"), &HintActivity::back);
    previous.isEnabled = m_step > 0 || m_frame > 0;
    Message::Choice next = choice(tr("Next"), &HintActivity::forward);
    next.isEnabled = !isAtEnd();
    // A click on the main button should not skip the explanation.
    next.isPrimary = !offersApply() || (!isOnLastFrame() && m_mode == Mode::ShortWay);
    if (m_mode == Mode::Walk || m_mode == Mode::LookBack) {
        if (isAtEnd())
            next = choice(tr("Close"), &HintActivity::end);
        next.isPrimary = true;
        return {previous, next};
    }
    Message::Choice take =
        choice(m_step < stepsApplied() ? tr("Applied") : tr("Apply"), &HintActivity::apply);
    take.isEnabled = offersApply();
    take.isPrimary = !next.isPrimary;
    return {previous, next, take};
}

std::vector<Message::Choice> HintActivity::asides()
{
    std::vector<Message::Choice> offered;
    const std::size_t nudge = m_hasPreface && m_step == 0 ? 1 : 0;
    const bool hidesTechnique =
        m_mode == Mode::ShortWay && m_step >= stepsApplied() && m_frame <= nudge;
    if (const auto technique = m_explanation.technique; technique && !hidesTechnique) {
        offered.push_back(
            {.label = tr("Learn more"),
             .act = [this, technique] { session().navigation.show(PageName::Learn, *technique); },
             .key = Qt::Key_L});
        if (!linksAreOpen() && !m_explanation.links.empty()) {
            offered.push_back(choice(tr("Each link"), &HintActivity::openLinks));
            offered.back().key = Qt::SHIFT | Qt::Key_K;
        }
    }
    if (m_asked && !offersCell()
        && session().document.position().digitAt(m_asked->cell) != m_asked->digit
        && (!m_hasPreface || isOnPreface())) {
        offered.push_back(choice(tr("Reveal my cell"), &HintActivity::reveal));
        offered.back().key = Qt::Key_R;
    } else if (!m_asked && m_mode == Mode::ShortWay && m_waypoints.size() > mostStepsToRead
               && goalOf(m_waypoints)) {
        offered.push_back(choice(tr("Skip to the digit"), &HintActivity::reveal));
        offered.back().key = Qt::Key_R;
    }
    return offered;
}

Message::Choice HintActivity::choice(const QString& label, void (HintActivity::*act)())
{
    return {label, [this, act] {
                const Changes::Batch batch(session().changes);
                (this->*act)();
            }};
}

} // namespace ninefold
