#pragma once

#include "logic/technique.h"

#include <QCoreApplication>
#include <QString>

#include <vector>

namespace ninefold {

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
    /// The few words that lessons and hints take for granted.
    [[nodiscard]] static QString glossary();

private:
    static std::vector<Lesson> basics();
    static std::vector<Lesson> fish();
    static std::vector<Lesson> shortChains();
    static std::vector<Lesson> uniqueness();
    static std::vector<Lesson> longChains();
    static std::vector<Lesson> sets();
    static std::vector<Lesson> forcing();
};

} // namespace ninefold
