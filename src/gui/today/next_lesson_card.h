#pragma once

#include "game/course/course.h"
#include "gui/background.h"
#include "gui/today/offer_card.h"

namespace ninefold {

class LessonBar;
struct Session;

/// Offers a newcomer the two-minute lesson, and anyone else a refresher that is due or else the
/// next lesson of the course.
class NextLessonCard : public OfferCard {
    Q_OBJECT

public:
    NextLessonCard(Session& session, QWidget* parent);

    /// It hides where nothing is left to offer.
    void refresh();

private:
    void offerTutorial();
    void offerRefresher(Technique technique, const Course& course);
    void offerLesson(Technique technique, const LessonProgress& progress);
    void showDetails(const QString& reason, const QString& link);
    void showExample(Technique technique);

    Session& m_session;
    LessonBar* m_bar;
    QLabel* m_reason;
    /// Leads to Learn.
    PageButton* m_link;
    /// Nothing stands for the two-minute lesson.
    std::optional<Technique> m_technique;
    BackgroundJob m_example;
};

} // namespace ninefold
