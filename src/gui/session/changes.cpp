#include "gui/session/changes.h"

#include <utility>

namespace ninefold {

Changes::Batch::~Batch()
{
    m_changes.m_isPending = true;
    // What a receiver changes is signaled after it has returned, so no receiver is entered twice.
    while (m_changes.m_openBatches == 1 && std::exchange(m_changes.m_isPending, false))
        emit m_changes.happened();
    --m_changes.m_openBatches;
}

} // namespace ninefold
