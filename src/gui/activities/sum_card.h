#pragma once

#include "core/position.h"
#include "gui/session/message.h"

#include <QCoreApplication>

namespace ninefold {

/// What the card shows in a killer while nobody has anything to say.
class SumCard {
    Q_DECLARE_TR_FUNCTIONS(ninefold::SumCard)

public:
    /// The sets of the cage that the cells lie in, or else their sum.
    [[nodiscard]] static std::optional<Message> about(const Position& position, CellSet selected);

private:
    [[nodiscard]] static Message aboutCage(const Position& position, const Cage& cage);
    [[nodiscard]] static Message aboutSelection(const Grid& digits, CellSet selected);
};

} // namespace ninefold
