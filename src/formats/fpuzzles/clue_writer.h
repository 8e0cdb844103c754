#pragma once

#include "core/layout.h"

#include <QJsonObject>

namespace ninefold::formats::fpuzzles {

/// The keys that state the layout's clues, but for those whose home is a cell, and their twins.
[[nodiscard]] QJsonObject keysFor(const Layout& layout);

} // namespace ninefold::formats::fpuzzles
