#pragma once

#include "core/digit.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace ninefold {

struct KeyGroup {
    struct Row {
        QString keys;
        QString effect;
    };

    QString title;
    std::vector<Row> rows;
};

/// Every key, as Help lists it.
class KeyGroups {
    Q_DECLARE_TR_FUNCTIONS(ninefold::KeyGroups)

public:
    /// The keys that write and erase depend on the symbols of the board.
    [[nodiscard]] static std::vector<KeyGroup> all(Symbols symbols);
};

} // namespace ninefold
