#pragma once

#include <QMarginsF>
#include <QRectF>

#include <vector>

/// Where things go on a page. All lengths are in millimeters.
namespace ninefold {

inline constexpr qreal singleBoardSide = 140;

struct PageRequest {
    QSizeF paper;
    /// What the printer cannot reach.
    QMarginsF unprintable;
    /// 1, 2, 4, 6 or 12.
    int figureCount = 1;
    /// Modules a side of the largest QR code; 0 for none.
    int codeSize = 0;
    bool largePrint = false;
    bool withNameLine = false;
    qreal rulesHeight = 0;
    /// They take the whole width of the page, even under a single board.
    bool hasWideRules = false;
    /// A single board grows past its usual size for this, as far as the paper lets it.
    qreal leastBoardSide = 0;
    qreal footerHeight = 9;
};

struct FigurePlace {
    QRectF caption;
    QRectF board;
    /// Without its quiet zone, which nothing else enters.
    QRectF code;
    QRectF codeCaption;
    qreal quietZone = 0;
};

struct PageLayout {
    QRectF nameLine;
    QRectF title;
    /// In reading order.
    std::vector<FigurePlace> figures;
    /// For the 81-character line; empty unless the page has one board.
    QRectF line;
    QRectF rules;
    QRectF footer;
};

/// The most modules a side that a QR code can have on such a page and still be scanned.
[[nodiscard]] int largestCodeSize(int figureCount, bool largePrint);

/// All within the margins.
[[nodiscard]] QRectF printedAreaOf(const PageRequest& request);
/// It does not depend on the rules' height.
[[nodiscard]] qreal rulesWidthOf(const PageRequest& request);

[[nodiscard]] PageLayout layOutPage(const PageRequest& request);
[[nodiscard]] qreal boardSideOf(const PageRequest& request);
/// Large print gives its words more room, but keeps nearly the boards that usual print has with
/// so many classic puzzles on that paper.
[[nodiscard]] qreal leastLargePrintSide(PageRequest request, int perPage);

} // namespace ninefold
