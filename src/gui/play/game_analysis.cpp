#include "gui/play/game_analysis.h"

#include "gui/session/session.h"

namespace ninefold {
namespace {

std::optional<Technique> techniqueAt(const Review::Moment& moment)
{
    const auto* pause = std::get_if<Review::Pause>(&moment.what);
    return pause ? pause->technique() : std::nullopt;
}

} // namespace

void GameAnalysis::start()
{
    const Document& document = m_session.document;
    m_review.reset();
    m_job.start(
        [game = document.game(), key = document.answerKey()](const std::stop_token& stop) {
            return reviewOf(game, *key, stop);
        },
        [this, id = document.game().id, won = document.game().win.value_or(Win()).day](
            std::optional<Review> review) { take(id, won, std::move(review).value_or(Review())); });
}

void GameAnalysis::take(GameId game, Day won, Review review)
{
    GameStore& store = m_session.autosave.store();
    bool hasPauses = false;
    for (const Review::Moment& moment : review.moments) {
        if (const auto technique = techniqueAt(moment)) {
            store.note({game, *technique, Encounter::Kind::PausedOn, won});
            hasPauses = true;
        }
    }

    // These read every game, and only a pause is compared with them.
    const auto plays = hasPauses ? store.plays() : std::vector<Play>();
    const auto encounters = hasPauses ? store.encounters() : std::vector<Encounter>();
    m_holdUps.clear();
    for (const Review::Moment& moment : review.moments) {
        const auto technique = techniqueAt(moment);
        m_holdUps.push_back(technique ? holdUpsBy(*technique, plays, encounters) : HoldUps());
    }
    m_review = std::make_shared<const Review>(std::move(review));
    m_session.changes.announce();
}

} // namespace ninefold
