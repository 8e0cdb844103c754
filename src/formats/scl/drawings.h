#pragma once

#include "formats/scl/contents.h"

namespace ninefold::formats::scl {

/// All that SudokuPad would draw but the grid and the givens, in the order of its layers.
[[nodiscard]] std::vector<drawn::Element> drawingsOf(const Contents& contents,
                                                     const Cutout& cutout);

/// For a given that is no digit of the board, or that stands outside it.
[[nodiscard]] drawn::Element drawingOfGiven(const QString& symbol, Offset place);

} // namespace ninefold::formats::scl
