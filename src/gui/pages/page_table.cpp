#include "gui/pages/page_table.h"

#include "gui/learn/learn_page.h"
#include "gui/make/make_page.h"
#include "gui/new_game/new_page.h"
#include "gui/progress/progress_page.h"
#include "gui/today/today_page.h"

#include <QCoreApplication>
#include <QPainter>

namespace ninefold {
namespace {

void drawGrid(QPainter& painter)
{
    painter.drawRoundedRect(QRectF(-9, -9, 18, 18), 2.5, 2.5);
    painter.drawLines({QLineF(-3, -9, -3, 9), {3, -9, 3, 9}, {-9, -3, 9, -3}, {-9, 3, 9, 3}});
}

void drawSun(QPainter& painter)
{
    painter.drawEllipse(QPointF(), 4, 4);
    for (int ray = 0; ray < 8; ++ray) {
        painter.drawLine(QLineF(7.5, 0, 9.7, 0));
        painter.rotate(45);
    }
}

void drawPlus(QPainter& painter)
{
    painter.drawEllipse(QPointF(), 9, 9);
    painter.drawLines({QLineF(-4, 0, 4, 0), QLineF(0, -4, 0, 4)});
}

void drawCap(QPainter& painter)
{
    painter.drawPolygon(QPolygonF({{0, -8}, {10, -3}, {0, 2}, {-10, -3}}));
    painter.drawPolyline(QPolygonF({{-6, -0.5}, {-6, 5}, {-2.5, 7}, {2.5, 7}, {6, 5}, {6, -0.5}}));
}

void drawBars(QPainter& painter)
{
    painter.drawLines({QLineF(-7, 8, -7, 2), {0, 8, 0, -3}, {7, 8, 7, -8}});
}

void drawPencil(QPainter& painter)
{
    painter.drawPolygon(QPolygonF({{4, -8.5}, {8.5, -4}, {-3, 7.5}, {-8.5, 8.5}, {-7.5, 3}}));
    painter.drawLine(QLineF(1.3, -5.8, 5.8, -1.3));
}

template <typename Built>
Page* build(Session& session, [[maybe_unused]] Dialogs& dialogs, QWidget* parent)
{
    if constexpr (std::is_constructible_v<Built, Session&, Dialogs&, QWidget*>)
        return new Built(session, dialogs, parent);
    else
        return new Built(session, parent);
}

class PageTitles {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PageTitles)
};

} // namespace

std::vector<PageEntry> pageTable()
{
    using enum PageName;
    //: The page with the board.
    const QString play = PageTitles::tr("Play");
    return {
        {Play, "playPage", play, {}, drawGrid},
        {Today, "todayPage", PageTitles::tr("Today"), Qt::CTRL | Qt::Key_D, drawSun,
         build<TodayPage>},
        {New, "newPage", PageTitles::tr("New"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, drawPlus,
         build<NewPage>},
        {Learn, "learnPage", PageTitles::tr("Learn"), Qt::CTRL | Qt::Key_K, drawCap,
         build<LearnPage>},
        {Progress, "progressPage", PageTitles::tr("Progress"), Qt::CTRL | Qt::Key_T, drawBars,
         build<ProgressPage>},
        {Make, "makePage", PageTitles::tr("Make"), Qt::CTRL | Qt::Key_E, drawPencil,
         build<MakePage>},
    };
}

} // namespace ninefold
