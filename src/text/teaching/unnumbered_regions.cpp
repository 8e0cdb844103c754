#include "text/teaching/unnumbered_regions.h"

#include "text/teaching/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace ninefold {

Frame pointingAtRegions(Frame frame, const Layout& layout)
{
    if (layout.boxShape())
        return frame;
    const Drawing& drawing = frame.drawing;
    const HouseSet regions = layout.houses() & housesOfKind(HouseKind::Box);
    HouseSet framed;
    HouseSet shaded;
    HouseSet outlined;
    for (const House region : regions) {
        const CellSet cells = layout.cellsOf(region);
        framed.assign(region, drawing.framed.containsAll(cells));
        shaded.assign(region, drawing.shaded.containsAll(cells));
        outlined.assign(region, std::ranges::count(drawing.outlines, cells, &Outline::cells) > 0);
    }

    const QString numbered = frame.text;
    const auto rename = [&](HouseSet named, const QString& one, const QString& several = {}) {
        if (!named.empty())
            frame.text.replace(
                QRegularExpression(QRegularExpression::escape(Words::on(layout, named))
                                   + "(?!\\d)"),
                named.isSingle() ? one : several);
    };
    rename(framed, Words::tr("the framed region"),
           say(Words::tr("the %1 framed regions"), framed.size()));
    rename(shaded, Words::tr("the shaded region"), Words::tr("the shaded regions"));
    rename(outlined, Words::tr("the outlined region"), Words::tr("the outlined regions"));
    const CellSet named = Words::cellsIn(numbered);
    for (const House region : regions) {
        const CellSet cells = layout.cellsOf(region);
        rename({region}, say(Words::tr("the region of %1"),
                             (cells.intersects(named) ? cells & named : cells).first()));
    }
    if (frame.text != numbered)
        frame.spoken = numbered;
    return frame;
}

} // namespace ninefold
