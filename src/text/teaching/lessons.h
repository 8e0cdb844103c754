#pragma once

#include "logic/technique.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <vector>

namespace ninefold {

class TechniqueNames {
    Q_DECLARE_TR_FUNCTIONS(ninefold::TechniqueNames)

public:
    /// "X-Wing"
    [[nodiscard]] static QString of(Technique technique);
};

/// A technique in general, apart from any board.
struct Lesson {
    Technique technique{};
    /// The pattern, and why it proves what it does.
    QString idea;
    /// How to find one.
    QString spotting;
};

class Lessons {
    Q_DECLARE_TR_FUNCTIONS(ninefold::Lessons)

public:
    [[nodiscard]] static Lesson of(Technique technique);
    /// The pattern in one line, with no full stop.
    [[nodiscard]] static QString summaryOf(Technique technique);
    /// The words and marks that the lesson and its example use, a sentence or two for each.
    [[nodiscard]] static QStringList glossaryFor(Technique technique);
    // Two of those, which an example tells in places of their own.
    [[nodiscard]] static QString whatACageIs();
    [[nodiscard]] static QString howToHighlight();

private:
    static std::vector<Lesson> basics();
    static std::vector<Lesson> fish();
    static std::vector<Lesson> shortChains();
    static std::vector<Lesson> uniqueness();
    static std::vector<Lesson> longChains();
    static std::vector<Lesson> sets();
    static std::vector<Lesson> forcing();
    static std::vector<Lesson> variants();
    static std::vector<Lesson> oneRule();
    static std::vector<Lesson> anyClue();
};

} // namespace ninefold
