#pragma once

#include "game/review.h"
#include "gui/session/message.h"

#include <QCoreApplication>

namespace ninefold {

/// What the card says of a review.
class ReviewWords {
    Q_DECLARE_TR_FUNCTIONS(ninefold::ReviewWords)

public:
    [[nodiscard]] static Message about(const Review& review, std::size_t moment, HoldUps holdUps,
                                       const Layout& layout);
    [[nodiscard]] static Message withoutMoments(const Review& review);

private:
    [[nodiscard]] static QString wayOn(const Review::Pause& pause);
    [[nodiscard]] static Message aboutMistake(const Review::Moment& moment, const Layout& layout);
};

} // namespace ninefold
