#include "text/names.h"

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

QString Names::cell(Cell cell)
{
    return tr("row %1, column %2").arg(cell.row() + 1).arg(cell.column() + 1);
}

QString Names::house(House house)
{
    switch (house.kind()) {
    case HouseKind::Row:
        return tr("row %1").arg(house.ordinal() + 1);
    case HouseKind::Column:
        return tr("column %1").arg(house.ordinal() + 1);
    case HouseKind::Box:
        return tr("box %1").arg(house.ordinal() + 1);
    }
    Q_UNREACHABLE();
}

QString Names::clash(const Clash& clash)
{
    return tr("The digit %1 stands twice in %2: at %3 and at %4.")
        .arg(QString::number(clash.digit.value()), house(clash.house), cell(clash.first),
             cell(clash.second));
}

} // namespace ninefold
