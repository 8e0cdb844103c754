#pragma once

#include "gui/cards/card_model.h"

#include <functional>
#include <vector>

namespace ninefold {

/// A list of saved games or drafts, and what can be done with them.
struct Shelf {
    /// That of a game or a draft.
    enum class Id : long long {};

    struct Item {
        Id id{};
        PuzzleKind kind;
    };

    QString name;
    /// The most recent first.
    std::vector<Item> items;
    /// Reads the item.
    std::function<PuzzleCard(Id)> cardOf;
    /// "3 games"
    std::function<QString(int)> counted;
    /// The label of the button that calls `open`.
    QString verb;
    std::function<void(Id)> open;
    /// What stands in place of an empty list.
    QString whenEmpty;
    /// Why an item whose card has no board does not open.
    QString whenUnreadable;
    /// False where the file cannot be changed. Unless it is set, nothing can be deleted.
    std::function<bool(const std::vector<Id>&)> remove{};
};

} // namespace ninefold
