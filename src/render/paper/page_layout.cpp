#include "render/paper/page_layout.h"

#include "render/paper/qr_code.h"

#include <algorithm>

namespace ninefold {
namespace {

constexpr qreal pageMargin = 12;
constexpr qreal nameLineHeight = 8;
constexpr qreal nameLineGap = 5;
/// A phone at reading distance does not resolve a finer QR code.
constexpr qreal smallestModule = 0.5;

struct CodeRoom {
    qreal side = 0;
    qreal quietZone = 0;

    [[nodiscard]] qreal total() const { return side + quietZone; }
};

CodeRoom codeRoomOf(const PageRequest& request)
{
    if (request.codeSize == 0)
        return {};
    const qreal wanted = request.figureCount <= 2 ? 32 : request.figureCount <= 4 ? 23 : 19;
    const qreal module = std::max(smallestModule, wanted / request.codeSize);
    return {.side = module * request.codeSize, .quietZone = module * (QrCode::quietZone + 1)};
}

qreal captionHeightOf(const PageRequest& request)
{
    const qreal usual = request.figureCount == 1 ? 10 : request.figureCount <= 6 ? 7.5 : 6;
    return usual * textScaleOf(request.largePrint);
}

/// The board in the middle of the paper; above it the title and, to the right, the code.
PageLayout layOutSingle(const PageRequest& request, const QRectF& body)
{
    constexpr qreal lineHeight = 8;
    constexpr qreal leastTitleHeight = 24;
    constexpr qreal titleToBoard = 56;
    const CodeRoom code = codeRoomOf(request);
    const qreal captionHeight = captionHeightOf(request);
    const qreal titleHeight = std::max(leastTitleHeight, code.total());
    const qreal head = titleHeight + captionHeight;

    const qreal room = std::min(body.width(), body.height() - head - lineHeight);
    const qreal side = request.largePrint
                           ? room
                           : std::min(room, std::max(singleBoardSide, request.leastBoardSide));
    const qreal centered =
        std::min((request.paper.height() - side) / 2, body.bottom() - lineHeight - side);
    const QRectF board(body.center().x() - side / 2, std::max(centered, body.top() + head), side,
                       side);
    const qreal top = std::max(body.top(), board.top() - std::max(head, titleToBoard));
    // A board that gives way to many rules leaves the title and the code their width.
    const qreal width = std::max(side, std::min(body.width(), singleBoardSide));
    const qreal left = body.center().x() - width / 2;
    const qreal codeLeft = left + width - code.side;
    // In large print, the name of a site is wider than its code.
    const qreal overhang = request.largePrint ? 2 * code.quietZone : 0;
    const FigurePlace figure{.caption = {board.left(), board.top() - captionHeight,
                                         left + width - code.total() - overhang - board.left(),
                                         captionHeight},
                             .board = board,
                             .code = {codeLeft, top, code.side, code.side},
                             .codeCaption = {codeLeft - overhang, top + code.total(),
                                             code.side + overhang, captionHeight}};
    return {.title = {left, top, width - code.total(), titleHeight},
            .figures = {figure},
            .line = {board.left(), board.bottom(), side, lineHeight}};
}

/// The code goes above the board or beside it, whichever leaves the larger board.
FigurePlace largestFigure(const PageRequest& request, QSizeF room)
{
    const CodeRoom code = codeRoomOf(request);
    const qreal caption = captionHeightOf(request);
    const qreal head = std::max(caption, code.quietZone + code.total());
    const qreal below = std::min(room.width(), room.height() - head);
    const qreal beside = std::min(room.width() - code.total(), room.height() - caption);
    if (below >= beside) {
        return {.caption = {0, head - caption, below - code.total(), caption},
                .board = {0, head, below, below},
                .code = {below - code.side, code.quietZone, code.side, code.side},
                .codeCaption = {0, code.quietZone, below - code.total(),
                                head - caption - code.quietZone}};
    }
    return {.caption = {0, 0, beside, caption},
            .board = {0, caption, beside, beside},
            .code = {beside + code.quietZone, caption, code.side, code.side},
            .codeCaption = {beside + code.quietZone, caption + code.total(), code.side,
                            beside - code.total()}};
}

/// Equal things in a row, with gaps that take up some of the spare room.
struct Spread {
    static constexpr qreal leastGap = 7;
    static constexpr qreal widestGap = 14;

    int count = 1;
    qreal room = 0;

    [[nodiscard]] qreal share() const { return (room - (count - 1) * leastGap) / count; }
    [[nodiscard]] qreal pitch(qreal size) const
    {
        return std::min(size + widestGap, (room - size) / std::max(1, count - 1));
    }
    [[nodiscard]] qreal extent(qreal size) const { return (count - 1) * pitch(size) + size; }
};

PageLayout layOutSeveral(const PageRequest& request, const QRectF& body)
{
    const qreal titleHeight = request.largePrint ? 16 : 13;
    const int columns = request.figureCount == 2 ? 1 : request.figureCount <= 6 ? 2 : 3;
    const Spread across{.count = columns, .room = body.width()};
    const Spread down{.count = request.figureCount / columns, .room = body.height() - titleHeight};

    const FigurePlace figure = largestFigure(request, {across.share(), down.share()});
    const QSizeF size(std::max(figure.board.right(), figure.code.right()), figure.board.bottom());
    const qreal width = across.extent(size.width());
    PageLayout layout{.title = {body.center().x() - width / 2, body.top(), width, titleHeight}};
    for (int index = 0; index < request.figureCount; ++index) {
        const int row = index / columns;
        const QPointF corner = layout.title.bottomLeft()
                               + QPointF(index % columns * across.pitch(size.width()),
                                         row * down.pitch(size.height()));
        layout.figures.push_back({.caption = figure.caption.translated(corner),
                                  .board = figure.board.translated(corner),
                                  .code = figure.code.translated(corner),
                                  .codeCaption = figure.codeCaption.translated(corner)});
    }
    return layout;
}

} // namespace

int largestCodeSize(int figureCount, bool largePrint)
{
    // Any more would come out of the boards.
    const qreal room = figureCount <= 2 && !largePrint ? 66 : 31;
    return static_cast<int>(room / smallestModule);
}

QRectF printedAreaOf(const PageRequest& request)
{
    const QMarginsF& edge = request.unprintable;
    // Equal on both sides, so that boards stay centered.
    const qreal side = std::max({pageMargin, edge.left(), edge.right()});
    return QRectF({}, request.paper)
        .marginsRemoved(
            {side, std::max(pageMargin, edge.top()), side, std::max(pageMargin, edge.bottom())});
}

qreal rulesWidthOf(const PageRequest& request)
{
    const qreal room = printedAreaOf(request).width();
    return request.figureCount == 1 && !request.largePrint && !request.hasWideRules
               ? std::min(room, singleBoardSide)
               : room;
}

PageLayout layOutPage(const PageRequest& request)
{
    const QRectF area = printedAreaOf(request);
    const QRectF body = area.adjusted(0, request.withNameLine ? nameLineHeight + nameLineGap : 0, 0,
                                      -request.footerHeight - request.rulesHeight);
    PageLayout layout =
        request.figureCount == 1 ? layOutSingle(request, body) : layOutSeveral(request, body);
    for (FigurePlace& place : layout.figures)
        place.quietZone = codeRoomOf(request).quietZone;
    if (request.withNameLine) {
        const qreal indent = layout.title.left() - area.left();
        layout.nameLine = {layout.title.left(), area.top(), area.width() - 2 * indent,
                           nameLineHeight};
    }
    layout.footer = area.adjusted(0, area.height() - request.footerHeight, 0, 0);
    const qreal rulesWidth = rulesWidthOf(request);
    layout.rules = {area.center().x() - rulesWidth / 2,
                    layout.line.isEmpty() ? body.bottom() : layout.line.bottom(), rulesWidth,
                    request.rulesHeight};
    return layout;
}

qreal boardSideOf(const PageRequest& request)
{
    return layOutPage(request).figures.front().board.width();
}

qreal leastLargePrintSide(PageRequest request, int perPage)
{
    constexpr qreal leastShare = 0.9;
    // The modules a side that a classic puzzle's link takes.
    constexpr int classicCodeSize = 37;
    request.figureCount = perPage;
    request.codeSize = classicCodeSize;
    request.largePrint = false;
    request.rulesHeight = 0;
    return leastShare * boardSideOf(request);
}

} // namespace ninefold
