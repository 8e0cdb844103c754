#pragma once

#include "gui/player.h"

namespace ninefold::test {

/// What is wrong with the window, by rules that hold whatever the player does and whatever job is
/// running. They are stated of the widgets, apart from the activities' own tables. Empty if
/// nothing.
[[nodiscard]] QString faultIn(const Player& player);

} // namespace ninefold::test
