#pragma once

#include "render/scene.h"

#include <QSizeF>
#include <QString>

#include <array>
#include <cstdint>

class QLocale;
class QPageSize;

namespace ninefold {

enum class Paper : std::uint8_t { A4, Letter };

/// Letter where the locale's country uses it, otherwise A4.
[[nodiscard]] Paper paperOf(const QLocale& locale);
/// The same for this user, who may have chosen paper apart from language.
[[nodiscard]] Paper usualPaper();
[[nodiscard]] QPageSize pageSizeOf(Paper paper);
[[nodiscard]] QSizeF millimetersOf(Paper paper);

/// What a puzzle's QR code holds.
struct QrChoice {
    enum class Kind : std::uint8_t { Link, Digits, Address, None };

    Kind kind = Kind::Link;
    /// For `Address`: what comes before the 81 digits. It must pass `isQrAddress`.
    QString address;

    bool operator==(const QrChoice&) const = default;
};

inline constexpr std::array perPageChoices{1, 2, 4, 6};

/// How much larger than usual the words of a page are.
[[nodiscard]] constexpr qreal textScaleOf(bool largePrint)
{
    return largePrint ? 1.35 : 1;
}

/// How puzzles are put on paper.
struct PaperOptions {
    Paper paper = Paper::A4;
    /// One of `perPageChoices`.
    int perPage = 1;
    bool largePrint = false;
    bool withProgress = false;
    bool withSolutions = false;
    /// Blanks for a name and a date, above the puzzles.
    bool withNameLine = false;
    /// Drawn as typed. Where it is empty, the pages are headed "Sudoku".
    QString title;
    QrChoice qr;
    NoteStyle noteStyle = NoteStyle::FixedPlaces;

    bool operator==(const PaperOptions&) const = default;
};

} // namespace ninefold
