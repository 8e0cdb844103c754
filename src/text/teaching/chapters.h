#pragma once

#include "game/course/syllabus.h"

#include <QCoreApplication>
#include <QString>

namespace ninefold {

class Chapters {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Chapters)

public:
    [[nodiscard]] static QString titleOf(const Chapter& chapter);
    [[nodiscard]] static QString titleOf(Track track);
    /// "Hard", or "Expert to Master"
    [[nodiscard]] static QString levelsOf(const Chapter& chapter);
};

} // namespace ninefold
