#include "gui/session/session.h"

#include "gui/activities/question_activity.h"
#include "gui/activities/welcome_activity.h"
#include "gui/course/exercises.h"
#include "gui/make/draft_board.h"

#include <utility>

namespace ninefold {

Session::Session(const QString& databasePath, Seed seed)
    : autosave(changes, document, clock, databasePath), random(seed)
{
    // A notice is about the board as it was, and in the language that it was said in.
    QObject::connect(&document, &Document::aboutToChange, &changes, [this] {
        m_awaitsPlayer = false;
        notices.clear();
    });
    QObject::connect(&settings, &Settings::changed, &changes, [this](const Preferences& before) {
        const Changes::Batch batch(changes);
        if (before.language != settings.get().language)
            notices.clear();
        if (before.autoNotes != settings.get().autoNotes
            && !activities.has(Activity::Kind::Tutorial) && !document.game().isOneStep())
            document.setAutoNotes(settings.get().autoNotes);
    });
    QObject::connect(&document, &Document::opened, &changes, [this] { m_selection = {}; });
    QObject::connect(&changes, &Changes::happened, &clock, [this] {
        m_awaitsPlayer = m_awaitsPlayer && navigation.isAtBoard() && m_selection == Selection()
                         && activities.top().outlastsMoves();
        clock.setAllowed(!m_awaitsPlayer && activities.allows(Permit::Clock));
    });
}

Session::~Session() = default;

void Session::begin()
{
    const Changes::Batch batch(changes);
    const std::optional<Technique> lesson = settings.get().openLesson;
    const bool isResumed = games.resumeLast();
    m_awaitsPlayer = isResumed;
    if (!isResumed)
        dealer.dealFirst();
    else if (document.isComplete() && document.game().win && !lesson)
        navigation.show(PageName::Today);
    dealer.stockUp();

    // Someone who has played is no newcomer, whatever the settings say.
    if (!settings.get().wasGreeted && autosave.store().plays().empty())
        activities.start<WelcomeActivity>();
    else
        settings.set(&Preferences::wasGreeted, true);
    if (lesson)
        offerToGoOn(*this, *lesson);
}

void Session::select(const Selection& selection)
{
    if (std::exchange(m_selection, selection) == selection)
        return;
    const Changes::Batch batch(changes);
    notices.withdrawMention();
    activities.followCursor();
}

FrontBoard& Session::frontBoard()
{
    if (navigation.page() == PageName::Make)
        return draftBoard();
    return m_gameBoard;
}

DraftBoard& Session::draftBoard()
{
    if (!m_draftBoard)
        m_draftBoard = std::make_unique<DraftBoard>(*this);
    return *m_draftBoard;
}

void Session::editPuzzle()
{
    const Game& game = document.game();
    const bool isOpenDraft = game.isTrial && game.givens == draftBoard().shown().givens();
    const auto edit = [this, isOpenDraft] {
        navigation.show(PageName::Make, isOpenDraft ? PageTopic() : document.puzzle());
    };
    if (game.position.layout().foggedCells().empty())
        return edit();
    navigation.show(PageName::Play);
    activities.start<QuestionActivity>(
        QuestionActivity::Question{.title = tr("Lift the fog?"),
                                   .body = tr("Make shows all of the puzzle."),
                                   .yes = tr("Edit it"),
                                   .no = tr("Keep playing")},
        edit);
}

} // namespace ninefold
