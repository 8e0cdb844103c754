#pragma once

#include "formats/stages/find.h"

#include <stop_token>

namespace ninefold::formats {

/// Whether it has exactly one solution. The search cannot be stopped, so the board must be at most
/// 9x9 and have no rules.
[[nodiscard]] bool isProper(const Grid& grid);

/// The test that every find passes on its way out, once it has the rules that the user asked for.
/// A rule that a field states must be on the board, or need no clues and leave exactly one
/// solution. So must a grid beside data that was not used, since that may be a rule. A puzzle
/// with its setter's words or drawings is played as drawn unless it has one. Nothing else is
/// solved.
[[nodiscard]] Find judged(Find find, const PuzzleKind& asked, const std::stop_token& stop);

} // namespace ninefold::formats
