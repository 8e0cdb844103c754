#pragma once

#include "formats/puzzle.h"

#include <QImage>

#include <vector>

namespace ninefold::test {

/// Our own A4 page, at 100 dots an inch unless it is `scale` times finer.
QImage printedPage(std::vector<Puzzle> puzzles, int perPage = 1, int scale = 1);

} // namespace ninefold::test
