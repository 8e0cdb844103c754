#pragma once

#include "core/position.h"
#include "gui/session/message.h"

#include <QCoreApplication>

namespace ninefold {

struct CageSets;

/// What the card shows in a killer while nobody has anything to say.
class SumCard {
    Q_DECLARE_TR_FUNCTIONS(ninefold::SumCard)

public:
    using Toggle = std::function<void(StruckSet)>;

    /// The sets of the cage that the cells lie in, or else their sum. The position is as shown.
    [[nodiscard]] static std::optional<Message> about(const Position& position, CellSet selected,
                                                      const Toggle& toggle);
    [[nodiscard]] static Message aboutCage(const Position& position, const Cage& cage,
                                           const Toggle& toggle = {});

private:
    [[nodiscard]] static QString remarkOn(const CageSets& sets);
    [[nodiscard]] static std::optional<Message> aboutSelection(const Grid& digits,
                                                               CellSet selected);
};

} // namespace ninefold
