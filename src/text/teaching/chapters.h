#pragma once

#include "logic/technique.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace ninefold {

/// The puzzles that a run of chapters is for.
enum class Track : std::uint8_t { Classic, Killer, OtherRules };

struct Chapter {
    Track track = Track::Classic;
    QString title;
    /// Easiest first.
    std::vector<Technique> techniques;
};

class Chapters {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Chapters)

public:
    /// In the order of learning. Each technique is in exactly one.
    [[nodiscard]] static std::vector<Chapter> all();
    [[nodiscard]] static Chapter of(Technique technique);
    [[nodiscard]] static QString titleOf(Track track);
    /// "Hard", or "Expert to Master"
    [[nodiscard]] static QString levelsOf(const Chapter& chapter);
};

} // namespace ninefold
