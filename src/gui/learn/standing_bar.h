#pragma once

#include "game/study.h"

#include <QCoreApplication>
#include <QWidget>

namespace ninefold {

/// A dash for each position that it takes to learn a technique, and the count in words.
class StandingBar : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ninefold::StandingBar)

public:
    explicit StandingBar(const Standing& standing, QWidget* parent);

    /// "Learned", "3 of 5 solved", or nothing before the first try.
    [[nodiscard]] static QString wordsFor(const Standing& standing);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Standing m_standing;
};

} // namespace ninefold
