#pragma once

#include "core/drawing.h"
#include "formats/recognition/clauses.h"

#include <set>

namespace ninefold::formats::recognition {

/// The colors in which one figure is drawn.
using Palette = std::set<drawn::Rgba>;

/// What a setter's words say of each figure.
class RulesText {
public:
    RulesText(const QString& text, int side);

    /// It says nothing but rules that are known.
    [[nodiscard]] bool isPlain() const { return m_isPlain; }
    /// It speaks of liars, doublers or the like, so that no clue can be taken at its word.
    [[nodiscard]] bool castsDoubt() const { return m_castsDoubt; }
    [[nodiscard]] bool letsCagesRepeat() const { return m_letsCagesRepeat; }
    [[nodiscard]] bool speaksOfClues() const { return !m_statements.empty(); }
    [[nodiscard]] bool speaksOf(Figure figure) const;
    [[nodiscard]] bool states(Figure figure, ClueKind kind) const;
    [[nodiscard]] bool namesColor(Figure figure, drawn::Rgba color) const
    {
        return !nearestNameOf(figure, color).isEmpty();
    }
    /// Whatever their colors.
    [[nodiscard]] std::set<Meaning> meaningsOf(Figure figure) const;
    /// Nothing unless it is one rule that is known.
    [[nodiscard]] std::optional<Meaning> meaningOf(Figure figure, drawn::Rgba color,
                                                   const Palette& palette) const;

private:
    void noteRepeats(const std::vector<Clause>& clauses);
    void mergeNames();
    [[nodiscard]] QString nearestNameOf(Figure figure, drawn::Rgba color) const;
    [[nodiscard]] QString nameOf(Figure figure, drawn::Rgba color, const Palette& palette) const;

    int m_side;
    std::vector<Statement> m_statements;
    bool m_isPlain = true;
    bool m_castsDoubt = false;
    bool m_letsCagesRepeat = false;
};

} // namespace ninefold::formats::recognition
