#include "text/names.h"

#include <QStringList>

namespace ninefold {

QString Names::level(Level level)
{
    switch (level) {
    case Level::Easy:
        return tr("Easy");
    case Level::Medium:
        return tr("Medium");
    case Level::Hard:
        return tr("Hard");
    case Level::Expert:
        return tr("Expert");
    case Level::Master:
        return tr("Master");
    case Level::Extreme:
        return tr("Extreme");
    }
    Q_UNREACHABLE();
}

QString Names::spelled(DigitSet digits)
{
    QStringList symbols;
    for (const Digit digit : digits)
        symbols << QString(QLatin1Char(digit.symbol()));
    return symbols.join(' ');
}

QString Names::cell(Cell cell)
{
    return tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Names::house(const Layout& layout, House house)
{
    switch (house.kind()) {
    case HouseKind::Row:
        return tr("row %1").arg(house.ordinal() + 1);
    case HouseKind::Column:
        return tr("column %1").arg(house.ordinal() + 1);
    case HouseKind::Box:
        return (layout.boxShape() ? tr("box %1") : tr("region %1")).arg(house.ordinal() + 1);
    case HouseKind::Diagonal:
        return house.ordinal() == 0 ? tr("the diagonal from the top left")
                                    : tr("the diagonal from the bottom left");
    case HouseKind::Window:
        return tr("window %1").arg(house.ordinal() + 1);
    case HouseKind::HiddenWindow:
        return tr("the hidden window");
    }
    Q_UNREACHABLE();
}

QString Names::clash(const Layout& layout, const Clash& clash)
{
    return tr("The digit %1 appears twice in %2: at %3 and at %4.")
        .arg(digit(clash.digit), clash.house ? house(layout, *clash.house) : tr("one cage"),
             cell(clash.first), cell(clash.second));
}

} // namespace ninefold
