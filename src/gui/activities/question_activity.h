#pragma once

#include "gui/activities/activity.h"

#include <functional>

namespace ninefold {

/// Asks before something that the player may regret. Nothing else can be done until they answer.
class QuestionActivity : public Activity {
public:
    struct Question {
        QString title;
        QString body;
        QString yes;
        QString no;
        /// What Enter answers. Esc always answers no.
        bool suggestsYes = false;
    };

    QuestionActivity(Session& session, Question question, std::function<void()> onYes);

    void present(Display& display) override;
    bool handle(Command command) override;
    [[nodiscard]] Permits forbidden() const override { return allPermits; }

private:
    void answer(bool yes);

    Question m_question;
    std::function<void()> m_onYes;
};

} // namespace ninefold
