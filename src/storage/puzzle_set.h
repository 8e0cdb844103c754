#pragma once

#include "core/line.h"
#include "storage/layout_text.h"

#include <set>

namespace ninefold {

/// Puzzles by their givens and layout. It keeps them as they are stored, since a `Layout` is large.
class PuzzleSet {
public:
    void insert(const Grid& givens) { m_texts.insert(textOf(givens)); }
    void insert(const QString& givens, const QString& layout) { m_texts.insert(givens + layout); }
    [[nodiscard]] bool contains(const Grid& givens) const
    {
        return m_texts.contains(textOf(givens));
    }

private:
    [[nodiscard]] static QString textOf(const Grid& givens)
    {
        return QString::fromStdString(toLine(givens)) + layoutToText(givens.layout());
    }

    std::set<QString> m_texts;
};

} // namespace ninefold
