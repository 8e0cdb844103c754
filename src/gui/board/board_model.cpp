#include "gui/board/board_model.h"

#include "game/candidate_marks.h"
#include "game/move.h"
#include "game/pen_marks.h"
#include "gui/board/cell_speech.h"
#include "text/names.h"

#include <QAccessible>

#include <algorithm>
#include <iterator>

namespace ninefold {
namespace {

/// Cells whose links differ between the scenes.
CellSet relinkedCells(const Scene& before, const Scene& after)
{
    std::vector<NoteLink> links;
    std::ranges::set_symmetric_difference(shownLinks(before.position), shownLinks(after.position),
                                          std::back_inserter(links));
    CellSet cells;
    for (const NoteLink& link : links)
        cells |= {link.first.cell, link.second.cell};
    if (before.linkStart != after.linkStart) {
        for (const auto& start : {before.linkStart, after.linkStart}) {
            if (start)
                cells.insert(start->cell);
        }
    }
    return cells;
}

} // namespace

void BoardModel::setScene(Scene scene)
{
    scene.position = inView(scene.position);
    if (scene.position.layout().cells() != boardLayout().cells()) {
        beginResetModel();
        m_scene = std::move(scene);
        endResetModel();
        return;
    }
    const Scene before = std::exchange(m_scene, std::move(scene));
    if (&before.position.layout() != &boardLayout() || before.draftRegions != m_scene.draftRegions
        || before.litClues != m_scene.litClues) {
        emit dataChanged(indexOf(Cell()), index(rowCount() - 1, columnCount() - 1));
        // An entry that lifts fog is announced like any other.
        if (!boardLayout().hasFog())
            return;
    }
    CellSet changed = relinkedCells(before, m_scene) | (before.emphasized ^ m_scene.emphasized);
    const bool isRedrawn = before.position.penMarks != m_scene.position.penMarks;
    if (isRedrawn)
        changed |= cellsUnder(
            moveBetween(before.position, m_scene.position, Move::Kind::Edit).toggledPenMarks,
            boardLayout());
    if (before.filter != m_scene.filter)
        changed |= m_scene.filtered;
    for (const Cell cell : boardLayout().cells()) {
        if (!changed.contains(cell) && lookOf(before, cell) == lookOf(m_scene, cell))
            continue;
        QList<int> roles{Qt::DisplayRole, DigitRole, GivenRole, NotesRole, FillRole, TriedRole};
        // Wording a cell costs more than all the rest, so it is done only for a screen reader.
        if (QAccessible::isActive()
            && CellSpeech::ofMarks(before, cell) != CellSpeech::ofMarks(m_scene, cell))
            roles << Qt::AccessibleTextRole;
        emit dataChanged(indexOf(cell), indexOf(cell), roles);
    }
    // Links cross other cells, and bend around whatever notes those have. Pen marks reach
    // beyond their cells too.
    const bool hasLinks = !before.position.links.empty() || !m_scene.position.links.empty();
    if (isRedrawn
        || (hasLinks
            && (before.position != m_scene.position || before.noteStyle != m_scene.noteStyle)))
        emit dataChanged(indexOf(Cell()), index(rowCount() - 1, columnCount() - 1), {NotesRole});
}

int BoardModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : boardLayout().rowCount();
}

int BoardModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : boardLayout().columnCount();
}

QVariant BoardModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const CellLook look = lookOf(m_scene, cellOf(index));
    switch (role) {
    case Qt::DisplayRole:
        return look.digit ? Names::digit(m_scene.position.layout(), *look.digit) : QString();
    case Qt::AccessibleTextRole:
        return CellSpeech::of(m_scene, cellOf(index));
    case DigitRole:
        return QVariant::fromValue(look.digit);
    case GivenRole:
        return look.isGiven;
    case NotesRole:
        return QVariant::fromValue(look.notes);
    case FillRole:
        return QVariant::fromValue(look.fill);
    case TriedRole:
        return look.isTried;
    case SymbolsRole:
        return QVariant::fromValue(look.symbols);
    default:
        return {};
    }
}

} // namespace ninefold
