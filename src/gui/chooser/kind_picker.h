#pragma once

#include "core/puzzle_kind.h"

#include <QWidget>

#include <map>
#include <utility>
#include <vector>

class QAbstractButton;
class QBoxLayout;

namespace ninefold {

/// A picture for each set of rules that is dealt, and below them its sizes.
class KindPicker : public QWidget {
    Q_OBJECT

public:
    explicit KindPicker(QWidget* parent = nullptr);

    [[nodiscard]] PuzzleKind kind() const { return m_kind; }
    /// Where the rules do not come in that size, it takes 9x9.
    void setKind(PuzzleKind kind);
    /// Moves to the picture that many places to the right, wrapping.
    void stepRules(int places);

signals:
    void kindChanged();

private:
    QBoxLayout* makeTiles();
    QBoxLayout* makeSizes();

    PuzzleKind m_kind;
    /// By their kinds at 9x9, in the order of the row.
    std::vector<std::pair<PuzzleKind, QAbstractButton*>> m_tiles;
    std::map<int, QAbstractButton*> m_sizes;
};

} // namespace ninefold
