#pragma once

#include "logic/technique.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

class TechniqueNames {
    Q_DECLARE_TR_FUNCTIONS(ninefold::TechniqueNames)

public:
    /// "X-Wing"
    [[nodiscard]] static QString of(Technique technique);
};

} // namespace ninefold
