#pragma once

#include "core/grid.h"
#include "render/paper/paper_options.h"

#include <QList>
#include <QRectF>

namespace ninefold {

/// A longer address would need a code too large to leave room for six boards.
inline constexpr int longestQrAddress = 120;

/// Whether it is a whole address, with its scheme, and at most `longestQrAddress` characters long
/// once percent-encoded.
[[nodiscard]] bool isQrAddress(const QString& address);

struct QrCode {
    /// Why a code that was asked for is left out.
    enum class Obstacle : std::uint8_t { TooDense, LargeBoard, Rules, Fog };

    /// The white border that a scanner needs, in modules.
    static constexpr int quietZone = 4;

    /// Modules a side; 0 where there is no code.
    int size = 0;
    /// The dark modules, in runs along each row. A module is one unit wide.
    QList<QRectF> runs{};
    /// The host that it leads to. Empty where it holds no link.
    QString site{};
    /// Only where there is no code.
    Obstacle obstacle = Obstacle::TooDense;
};

/// With error correction M. There is none for a Sudoku above 9x9 or under fog, where it would need
/// more than `largestSize` modules a side, or where the choice cannot state the board's rules.
[[nodiscard]] QrCode qrCodeOf(const Grid& digits, const QrChoice& choice, int largestSize);

} // namespace ninefold
