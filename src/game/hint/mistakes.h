#pragma once

#include "game/hint/hint.h"

#include <stop_token>

namespace ninefold {

class AnswerKey;

/// A wrong digit or, failing that, a missing candidate.
[[nodiscard]] std::optional<Hint> mistakeIn(const Position& position, const AnswerKey& key,
                                            const std::stop_token& stop = {});

} // namespace ninefold
