#pragma once

#include "gui/print/booklet_recipe.h"

#include <QWidget>

#include <vector>

class QComboBox;
class QPushButton;
class QSpinBox;

namespace ninefold {

/// The kind, size, level and number of one row of a booklet. It offers only what can be made.
class BookletRowFields : public QWidget {
    Q_OBJECT

public:
    explicit BookletRowFields(QWidget* parent);

    /// Offers them among its kinds, unless it does already.
    void addRules(PuzzleKind rules);
    [[nodiscard]] const std::vector<PuzzleKind>& rules() const { return m_rules; }
    /// Its rules must be among those offered.
    void setRow(const BookletRow& row);
    [[nodiscard]] const BookletRow& row() const { return m_row; }
    /// From 1. It tells a screen reader which row a field is in.
    void setNumber(int number);
    void setRemovable(bool removable);
    /// In the order of Tab.
    [[nodiscard]] QList<QWidget*> fields() const;

signals:
    /// By the player.
    void changed();
    void removalWanted();

private:
    /// With the nearest size and level that it has.
    void chooseKind(PuzzleKind kind);

    BookletRow m_row;
    /// One for each item of the list of kinds, each at 9x9.
    std::vector<PuzzleKind> m_rules;
    QComboBox* m_kind;
    QComboBox* m_size;
    QComboBox* m_level;
    QSpinBox* m_count;
    QPushButton* m_remove;
};

} // namespace ninefold
