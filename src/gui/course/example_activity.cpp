#include "gui/course/example_activity.h"

#include "game/attempt.h"
#include "gui/course/exercises.h"
#include "gui/session/session.h"
#include "text/teaching/explain.h"
#include "text/teaching/lesson_rules.h"
#include "text/teaching/lessons.h"

#include <algorithm>
#include <utility>

namespace ninefold {

ExampleActivity::ExampleActivity(Session& session, Position position, NextStep step)
    : Activity(session, Kind::Example), m_position(std::move(position)), m_step(std::move(step))
{
}

void ExampleActivity::enter()
{
    writePages();
}

bool ExampleActivity::isOverDrill() const
{
    return session().activities.has(Kind::Practice);
}

Permits ExampleActivity::forbidden() const
{
    return isOverDrill() ? allPermits : ~Permits(Permit::Replay);
}

void ExampleActivity::writePages()
{
    // Beyond this, the links are a proof to look up, and no longer an example.
    constexpr std::size_t mostLinks = 12;
    constexpr qsizetype mostWordsBesideIdea = 2;
    const Technique technique = m_step.step.technique;
    const Lesson lesson = Lessons::of(technique);
    Explanation explanation = explain(m_step);
    explanation.stages.back() = proofOf(m_step);
    // Its words ask for a digit, which cannot be typed here.
    if (placesDigit(technique)) {
        Frame& question = explanation.stages.at(1);
        for (QString* words : {&question.text, &question.spoken}) {
            if (!words->isEmpty())
                *words += "\n\n" + tr("Work it out in your head. Next shows the answer.");
        }
    }

    m_titleAsWritten = tr("The idea");
    m_pages.clear();
    QStringList words = newWords();
    if (introducesRules(technique)) {
        m_pages.push_back(LessonRules::pageFor(m_step.board.digits()));
        words.removeAll(Lessons::whatACageIs());
    }
    QStringList spotting{lesson.spotting};
    if (words.removeAll(Lessons::howToHighlight()) > 0)
        spotting << Lessons::howToHighlight();
    if (words.size() > mostWordsBesideIdea)
        m_pages.push_back({tr("New words"), std::exchange(words, {}).join("\n\n")});
    m_pages.push_back({m_titleAsWritten, (QStringList{lesson.idea} + words).join("\n\n")});
    for (Frame& page : m_pages)
        page.namesLines = true;
    std::ranges::copy(explanation.links.size() <= mostLinks ? explanation.inReadingOrder()
                                                            : explanation.stages,
                      std::back_inserter(m_pages));
    Frame last = m_pages.back();
    last.title = tr("How to spot it");
    last.text = spotting.join("\n\n");
    last.spoken.clear();
    m_pages.push_back(std::move(last));
    m_page = std::min(m_page, m_pages.size() - 1);
}

QStringList ExampleActivity::newWords() const
{
    const Technique technique = m_step.step.technique;
    const Course course = courseOf(session());
    QStringList words = Lessons::glossaryFor(technique);
    for (const Technique other : allTechniques) {
        if (other == technique || !course.progressOf(other).hasSeenExample)
            continue;
        for (const QString& told : Lessons::glossaryFor(other))
            words.removeAll(told);
    }
    return words;
}

void ExampleActivity::present(Display& display)
{
    if (m_titleAsWritten != tr("The idea"))
        writePages();
    const Frame& page = m_pages[m_page];
    const Message::Choice myDrill{
        .label = tr("My drill"), .act = [this] { end(); }, .key = Qt::Key_L};
    display.showOnly(m_position, m_position);
    display.draw(page);
    display.showsCursor = false;
    display.showsControls = false;
    display.card = {
        .tone = Message::Tone::Advice,
        .title = page.title,
        .body = page.text,
        .choices = {{.label = tr("Back"), .act = [this] { back(); }, .isEnabled = m_page > 0},
                    {isOnLastPage() ? tr("Try it") : tr("Next"), [this] { forward(); }, true},
                    isOverDrill() ? myDrill : ownGameChoice(session())},
        .counter = tr("Example %1/%2").arg(m_page + 1).arg(m_pages.size()),
        .isPaged = true};
}

bool ExampleActivity::handle(Command command)
{
    if (command == Command::Back || command == Command::Left)
        back();
    else if (command == Command::Confirm || command == Command::Forward
             || command == Command::Right)
        forward();
    else if (command == Command::Escape && isOverDrill())
        end();
    else
        return false;
    return true;
}

void ExampleActivity::back()
{
    m_page -= m_page > 0 ? 1 : 0;
    session().changes.announce();
}

void ExampleActivity::forward()
{
    if (isOnLastPage()) {
        if (isOverDrill())
            end();
        else
            goOnWith(session(), m_step.step.technique);
        return;
    }
    ++m_page;
    if (isOnLastPage())
        noteInExercise(session(), Encounter::Kind::ExampleSeen);
    session().changes.announce();
}

} // namespace ninefold
