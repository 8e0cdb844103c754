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
    /// From 1 in each track.
    [[nodiscard]] static int numberOf(const Chapter& chapter);
    /// "Chapter 3 of 9"
    [[nodiscard]] static QString placeOf(const Chapter& chapter);
};

} // namespace ninefold
