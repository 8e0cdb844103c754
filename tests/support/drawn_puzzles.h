#pragma once

#include "support/paths.h"

#include <QFile>

#include <array>

namespace ninefold::test {

/// The solution of each 4x4 among them.
inline constexpr const char* drawnSolution = "1234341221434321";
inline constexpr std::array drawnSamples{"every-drawing", "ring", "oblong",
                                         "no-solution",   "fog",  "fog-keys"};

/// A puzzle with its setter's words and drawings, as JSON.
inline QString drawnSample(const QString& name)
{
    QFile file(fixturePath("formats/scl/" + name + ".json"));
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace ninefold::test
