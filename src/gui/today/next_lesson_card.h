#pragma once

#include "game/study.h"
#include "gui/background.h"
#include "gui/today/offer_card.h"

namespace ninefold {

struct Session;

/// Offers a newcomer the two-minute lesson, and anyone else the technique to learn next.
class NextLessonCard : public OfferCard {
    Q_OBJECT

public:
    NextLessonCard(Session& session, QWidget* parent);

    /// It hides where no technique is left to suggest.
    void refresh(bool hasSolvedDaily);

private:
    [[nodiscard]] static QString reasonFor(const Standing& standing);
    void showExample(Technique technique);

    Session& m_session;
    QLabel* m_reason;
    /// Nothing stands for the two-minute lesson.
    std::optional<Technique> m_technique;
    BackgroundJob m_example;
};

} // namespace ninefold
