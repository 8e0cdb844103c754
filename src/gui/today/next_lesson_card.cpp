#include "gui/today/next_lesson_card.h"

#include "game/tutorial.h"
#include "generator/practice.h"
#include "gui/activities/tutorial_activity.h"
#include "gui/kit/labels.h"
#include "gui/kit/thumbnail.h"
#include "gui/session/session.h"
#include "logic/steps.h"
#include "text/teaching/lessons.h"
#include "text/teaching/practice_words.h"

#include <QLabel>

namespace ninefold {
namespace {

/// The worked example, with the cells shaded that its step decides.
Scene exampleSceneOf(Technique technique)
{
    Scene scene{workedExample(technique)};
    const Step step =
        firstStep(CandidateBoard(scene.position), technique, {.uniquenessProven = true}).value();
    for (const Candidate result : step.placements.empty() ? step.eliminations : step.placements)
        scene.shaded.insert(result.cell);
    return scene;
}

bool hasWon(GameStore& store)
{
    return std::ranges::any_of(store.plays(),
                               [](const Play& play) { return play.win.has_value(); });
}

} // namespace

NextLessonCard::NextLessonCard(Session& session, QWidget* parent)
    : OfferCard(parent), m_session(session), m_reason(makeLabel(TextStyle::Body, {}, this))
{
    addDetail(m_reason);
    button().setObjectName("nextLesson");
    connect(&button(), &PageButton::clicked, this, [this] {
        if (m_technique)
            m_session.navigation.show(PageName::Learn, *m_technique);
        else
            TutorialActivity::open(m_session);
    });
}

void NextLessonCard::refresh(bool hasSolvedDaily)
{
    GameStore& store = m_session.autosave.store();
    const std::vector<Encounter> encounters = store.encounters();
    if (!m_session.settings.get().hasFinishedLesson && encounters.empty() && !hasSolvedDaily
        && !hasWon(store)) {
        m_technique.reset();
        m_example.cancel();
        thumbnail().setScene({.position = {tutorial::puzzle()}});
        showWords({tr("New to Sudoku?"), tr("The two-minute lesson"),
                   tr("Learn the rules, notes and hints by playing."), tr("Start the lesson")});
        m_reason->hide();
        show();
        return;
    }

    const std::optional<Technique> technique = suggestedTechnique(encounters);
    setVisible(technique.has_value());
    if (!technique)
        return;
    showWords({tr("Your next lesson"), TechniqueNames::of(*technique),
               Lessons::summaryOf(*technique), tr("Learn it")});
    m_reason->setText(reasonFor(standingWith(*technique, encounters)));
    m_reason->show();
    button().setAccessibleDescription(m_reason->text());
    if (std::exchange(m_technique, technique) != technique)
        showExample(*technique);
}

QString NextLessonCard::reasonFor(const Standing& standing)
{
    if (standing.setbacks() > 0)
        return PracticeWords::setbacks(standing);
    if (standing.solved > 0)
        return tr("You have solved %1 of its %2 practice puzzles.")
            .arg(standing.solved)
            .arg(Standing::drillsToLearn);
    return tr("You have not practiced it yet.");
}

void NextLessonCard::showExample(Technique technique)
{
    thumbnail().setScene({});
    m_example.start(
        [technique](const std::stop_token& /*stop*/) { return exampleSceneOf(technique); },
        [this](const Scene& scene) { thumbnail().setScene(scene); });
}

} // namespace ninefold
