#pragma once

#include "game/progress.h"
#include "gui/kit/tile.h"

#include <QCoreApplication>

namespace ninefold {

/// The milestones that were reached, the latest first, and then the next ones. Tab stops here, so
/// that a keyboard can bring it into view and a screen reader reads it.
class MilestonesCard : public Surface {
    Q_DECLARE_TR_FUNCTIONS(ninefold::MilestonesCard)

public:
    MilestonesCard(std::span<const Milestone> reached, QWidget* parent);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] static QString nameOf(const Feat& feat);
};

} // namespace ninefold
