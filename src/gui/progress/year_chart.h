#pragma once

#include "game/game.h"

#include <QCoreApplication>
#include <QWidget>

#include <map>

namespace ninefold {

/// The last year as a column for each week. A day is stronger the more puzzles were solved on it.
class YearChart : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ninefold::YearChart)

public:
    YearChart(std::map<Day, int> wins, Day today, QWidget* parent);

    /// "214 puzzles on 143 days", of the days that it shows.
    [[nodiscard]] QString summary() const;

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF squareOf(Day day) const;
    [[nodiscard]] int winsOn(Day day) const;

    std::map<Day, int> m_wins;
    Day m_today;
    Day m_first;
};

} // namespace ninefold
