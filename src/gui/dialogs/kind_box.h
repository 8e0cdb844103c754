#pragma once

#include "core/puzzle_kind.h"

#include <QComboBox>

#include <optional>
#include <set>
#include <vector>

namespace ninefold {

/// Chooses among kinds of puzzle. It stays hidden for a player who has met only one.
class KindBox : public QComboBox {
    Q_OBJECT

public:
    using QComboBox::QComboBox;

    /// Without `chosen`, the list begins with an entry for all of them, and starts on it.
    void setKinds(const std::set<PuzzleKind>& kinds, std::optional<PuzzleKind> chosen);
    /// Nothing for all kinds.
    [[nodiscard]] std::optional<PuzzleKind> kind() const;

private:
    std::vector<std::optional<PuzzleKind>> m_kinds;
};

} // namespace ninefold
