#include "game/lazy_answer_key.h"

namespace ninefold {

const AnswerKey* LazyAnswerKey::get(const std::stop_token& stop)
{
    const std::scoped_lock lock(m_making);
    if (!m_isMade && !stop.stop_requested()) {
        m_key = AnswerKey::of(m_givens, stop);
        m_isMade = !stop.stop_requested();
    }
    return ifMade();
}

} // namespace ninefold
