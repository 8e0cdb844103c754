#pragma once

#include "core/position.h"

#include <QString>

#include <memory>

namespace ninefold {

/// A puzzle as a file holds it. Small where it has no progress, so that long lists fit in memory.
class Puzzle {
public:
    /// A longer title or author is cut off.
    static constexpr int longestTitle = 200;

    Puzzle() = default;
    explicit Puzzle(const Grid& givens, QString title = {}, qint64 line = 0);
    explicit Puzzle(const Position& position, QString title = {}, qint64 line = 0);

    [[nodiscard]] const Grid& givens() const { return m_givens; }
    [[nodiscard]] Position position() const;
    /// Another position, under the same title and author.
    [[nodiscard]] Puzzle with(const Position& position) const;
    /// With the digits 1 to G that commands and exports use, even if the source had 0 to F.
    [[nodiscard]] Puzzle countedFromOne() &&;
    /// Without its setter's words, drawings and fog. It must not be one that is played as drawn.
    [[nodiscard]] Puzzle bare() const;
    [[nodiscard]] bool hasProgress() const { return m_progress != nullptr; }
    /// Its givens and entries, or the full grid that came with it. For judging, never for showing.
    [[nodiscard]] Grid digitsToValidate() const;
    /// Its only solution where reading had to find that, or else null.
    [[nodiscard]] const Grid* provenSolution() const { return m_provenSolution.get(); }
    /// Someone else's words, on one line: show them as plain text. Often empty.
    [[nodiscard]] const QString& title() const { return m_title; }
    /// Like the title, it must be shown as plain text.
    [[nodiscard]] const QString& author() const { return m_author; }
    /// Where it starts in its input, from 1.
    [[nodiscard]] qint64 line() const { return m_line; }

    void setTitle(QString title);
    void setAuthor(QString author);
    void setWithheldDigits(const Grid& digits);
    void setProvenSolution(const Grid& solution);
    void setLine(qint64 line) { m_line = line; }

private:
    [[nodiscard]] Puzzle on(const LayoutPlan& plan) const;

    Grid m_givens;
    std::shared_ptr<const Position> m_progress;
    std::shared_ptr<const Grid> m_withheldDigits;
    std::shared_ptr<const Grid> m_provenSolution;
    QString m_title;
    QString m_author;
    qint64 m_line = 0;
};

/// Someone else's words, without the characters that could upset a terminal or a label.
[[nodiscard]] QString safeText(QString text);

} // namespace ninefold
