#pragma once

#include "core/random.h"

#include <QImage>

namespace ninefold::test {

/// The page as a poor camera sees it on a table: turned by `degrees`, from the side, out of focus,
/// in uneven light and with noise.
QImage photographed(const QImage& page, double degrees, Random& random);

/// The page as it lies in an open book, so that its lines curve.
QImage bent(const QImage& page, Random& random);

} // namespace ninefold::test
