#pragma once

#include "text/teaching/argument.h"

// The end of a step on a clue that fills its cell.

namespace ninefold {

/// Adds what rules out the other digits that the clue would allow in the cell.
[[nodiscard]] Argument withLastDigit(Argument argument, const FoundStep& found);

/// What a player can work out from the pattern of a step on a clue, before being told.
[[nodiscard]] QString questionAfter(const Argument& argument, const FoundStep& found);

} // namespace ninefold
