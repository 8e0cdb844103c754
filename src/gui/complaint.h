#pragma once

#include "platform/console.h"

#include <QString>

namespace ninefold {

/// A line on standard error.
inline void complain(const QString& reason)
{
    platform::writeTo(platform::Stream::Error, "ninefold: " + reason.toStdString() + '\n');
}

} // namespace ninefold
