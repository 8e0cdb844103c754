#include "gui/activities/question_activity.h"

#include "gui/session/session.h"

namespace ninefold {

QuestionActivity::QuestionActivity(Session& session, Question question, std::function<void()> onYes)
    : Activity(session, Kind::Question), m_question(std::move(question)), m_onYes(std::move(onYes))
{
}

void QuestionActivity::present(Display& display)
{
    display.win.reset();
    display.listing = nullptr;
    display.card = {.tone = Message::Tone::Advice,
                    .title = m_question.title,
                    .body = m_question.body,
                    .choices = {{m_question.yes, [this] { answer(true); }, m_question.suggestsYes},
                                {m_question.no, [this] { end(); }, !m_question.suggestsYes}}};
}

bool QuestionActivity::handle(Command command)
{
    if (command == Command::Confirm || command == Command::Escape)
        answer(command == Command::Confirm && m_question.suggestsYes);
    return true;
}

void QuestionActivity::answer(bool yes)
{
    const Changes::Batch batch(session().changes);
    end();
    if (yes)
        m_onYes();
}

} // namespace ninefold
