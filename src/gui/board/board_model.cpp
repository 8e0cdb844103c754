#include "gui/board/board_model.h"

#include "text/names.h"

namespace ninefold {
namespace {

QString spelled(DigitSet digits)
{
    QStringList parts;
    for (const Digit digit : digits)
        parts << QString::number(digit.value());
    return parts.join(' ');
}

} // namespace

void BoardModel::setScene(const Scene& scene)
{
    const Scene before = std::exchange(m_scene, scene);
    for (const Cell cell : every<Cell>) {
        const CellLook was = lookOf(before, cell);
        const CellLook is = lookOf(m_scene, cell);
        if (was == is)
            continue;
        QList<int> roles{lookRole};
        if (describe(cell, was) != describe(cell, is))
            roles << Qt::DisplayRole << Qt::AccessibleTextRole;
        emit dataChanged(indexOf(cell), indexOf(cell), roles);
    }
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : boardSide;
}

int BoardModel::columnCount(const QModelIndex& parent) const
{
    return rowCount(parent);
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const CellLook look = lookOf(m_scene, cellOf(index));
    switch (role) {
    case Qt::DisplayRole:
        return look.digit ? QString::number(look.digit->value()) : QString();
    case Qt::AccessibleTextRole:
        return describe(cellOf(index), look);
    case lookRole:
        return QVariant::fromValue(look);
    default:
        return {};
    }
}

QString BoardModel::describe(Cell cell, const CellLook& look)
{
    QStringList parts{Names::cell(cell)};
    if (look.digit)
        parts << (look.isGiven ? tr("given %1") : tr("entered %1")).arg(look.digit->value());
    else
        parts << tr("empty");
    if (look.tint == CellLook::Tint::Error)
        parts << tr("flagged as wrong");
    if (!look.placedNotes.empty())
        parts << tr("notes %1").arg(spelled(look.placedNotes));
    if (!look.cornerNotes.empty())
        parts << tr("corner notes %1").arg(spelled(look.cornerNotes));
    if (!look.centerNotes.empty())
        parts << tr("center notes %1").arg(spelled(look.centerNotes));
    if (look.color)
        parts << tr("color %1").arg(look.color->value());
    return parts.join(", ");
}

} // namespace ninefold
