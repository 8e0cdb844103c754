#pragma once

#include "core/random.h"

#include <QImage>

namespace ninefold::test {

/// The page as a poor camera sees it on a table: turned by `degrees`, from the side, out of focus,
/// in uneven light and with noise.
QImage photographed(const QImage& page, double degrees, Random& random);

} // namespace ninefold::test
