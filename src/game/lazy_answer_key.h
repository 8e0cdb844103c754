#pragma once

#include "game/answer_key.h"

#include <atomic>
#include <mutex>
#include <optional>
#include <stop_token>

namespace ninefold {

/// A puzzle's answer key, made once, by the first thread that asks. Making it can take seconds.
class LazyAnswerKey {
public:
    explicit LazyAnswerKey(const Grid& givens) : m_givens(givens) {}

    /// Null where there is no solution, or once stopped; the next caller then starts again.
    [[nodiscard]] const AnswerKey* get(const std::stop_token& stop);
    /// Never waits.
    [[nodiscard]] const AnswerKey* ifMade() const { return m_isMade && m_key ? &*m_key : nullptr; }

private:
    Grid m_givens;
    std::mutex m_making;
    std::atomic<bool> m_isMade = false;
    std::optional<AnswerKey> m_key;
};

} // namespace ninefold
