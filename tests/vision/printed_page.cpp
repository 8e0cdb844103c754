#include "vision/printed_page.h"

#include "render/paper/page_painter.h"

#include <QPainter>

namespace ninefold::test {

QImage printedPage(std::vector<Puzzle> puzzles, int perPage, int scale)
{
    const Booklet booklet(PuzzleList::of(std::move(puzzles)), {.perPage = perPage});
    QImage page(scale * QSize(827, 1169), QImage::Format_RGB32);
    page.setDotsPerMeterX(3937 * scale);
    page.setDotsPerMeterY(3937 * scale);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.setRenderHint(QPainter::Antialiasing);
    PagePainter(booklet).paint(painter, *booklet.page(1));
    return page;
}

} // namespace ninefold::test
