#pragma once

#include "game/hint/walk.h"

#include <QCoreApplication>

#include <span>
#include <vector>

namespace ninefold {

/// The words of a list of steps: those of a whole solution, or all that one position allows.
class StepListing {
    Q_DECLARE_TR_FUNCTIONS(ninefold::StepListing)

public:
    struct Line {
        /// The waypoint that it leads to.
        std::size_t step = 0;
        QString number;
        QString name;
        QString detail;
        /// The line in words, for a screen reader and a tool tip.
        QString spoken;
        bool isHardest = false;
    };

    /// A line that can be unfolded, or a step that stands alone.
    struct Group {
        Line heading;
        std::vector<Line> steps{};
    };

    /// An empty list of the steps at hand, to which techniques are added as they are searched.
    StepListing() = default;
    explicit StepListing(std::span<const Waypoint> walk);

    /// The steps of one technique, or a mistake.
    void add(std::span<const Waypoint> alike);
    void finish() { m_isFinished = true; }

    [[nodiscard]] bool isWalk() const { return m_isWalk; }
    [[nodiscard]] bool isFinished() const { return m_isFinished; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString caption() const;
    [[nodiscard]] const std::vector<Group>& groups() const { return m_groups; }

private:
    [[nodiscard]] Line lineOfWalk(const Waypoint& waypoint, std::size_t step) const;

    std::vector<Group> m_groups;
    std::size_t m_stepCount = 0;
    std::optional<std::size_t> m_hardest;
    bool m_isWalk = false;
    bool m_isFinished = false;
};

} // namespace ninefold
