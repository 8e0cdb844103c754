#pragma once

#include "gui/today/day_button.h"

#include <QDate>

class QLabel;

namespace ninefold {

/// One month, with a button for each of its days. The week begins as the system's locale has it.
class MonthGrid : public QWidget {
    Q_OBJECT

public:
    explicit MonthGrid(QWidget* parent);

    [[nodiscard]] static int titleHeight();

    /// The month that begins with `first`.
    void showMonth(QDate first, const DayMarks& marks);
    /// Six weeks. Those outside the month are hidden.
    [[nodiscard]] const QList<DayButton*>& buttons() const { return m_buttons; }

private:
    QLabel* m_title;
    QList<DayButton*> m_buttons;
};

} // namespace ninefold
