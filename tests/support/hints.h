#pragma once

#include "game/hint/walk.h"

namespace ninefold::test {

/// What a hint would show first.
inline Hint firstHintOn(const Position& position)
{
    return wayFrom(position).at(0).hint;
}

} // namespace ninefold::test
