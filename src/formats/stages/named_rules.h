#pragma once

#include "core/puzzle_kind.h"
#include "formats/stages/find.h"
#include "formats/stages/line_source.h"

#include <QStringList>

#include <optional>
#include <stop_token>
#include <utility>

/// Keeps a variant from being read as a classic puzzle, where its text says what it is.
namespace ninefold::formats {

/// The words for variants that come up in the text.
[[nodiscard]] QStringList rulesNamedIn(const QString& text);
/// Nothing if the word is for none of Ninefold's rules.
[[nodiscard]] std::optional<Rule> ruleCalled(const QString& word);

/// The rule that a field states, as `variant: diagonal` and `cages: [` do; else empty. A value of
/// `[` stands for any list that is not empty.
[[nodiscard]] QString ruleDeclaredBy(const QString& key, const QString& value);
/// The same for the fields on a line of markup, source code or text.
[[nodiscard]] QString ruleDeclaredIn(const QString& text);

/// Whether a field's name suits groups of cells, as `areas` and `extraHouses` do.
[[nodiscard]] bool mayNameShapes(const QString& key);

/// Holds each puzzle to the rules that the text so far has named, or that the user asked for.
class RuleWatch {
public:
    void ask(const PuzzleKind& kind) { m_asked = kind; }
    void stopOn(std::stop_token stop) { m_stop = std::move(stop); }

    /// A line that holds no puzzle speaks for all that follow it.
    void note(const Line& line);
    /// A rule that is declared must be on the board. One that is only mentioned may be, unless
    /// the puzzle has one solution without it.
    [[nodiscard]] Find checked(Find find);

    [[nodiscard]] bool isIdle() const { return !m_asked.hasRules() && !m_declared && !m_mentioned; }
    /// A rule that no puzzle has followed is about one that came before.
    [[nodiscard]] std::optional<ReadError> lateRule() const;

private:
    [[nodiscard]] PositionResult withAskedRules(const Position& position) const;
    [[nodiscard]] bool lacks(const Grid& givens, const QString& mentionedRule) const;
    [[nodiscard]] bool completesRegionMap(const Line& line);

    PuzzleKind m_asked;
    std::stop_token m_stop;
    std::optional<ReadError> m_declared;
    std::optional<ReadError> m_mentioned;
    /// The last lines, while each may be a row of a jigsaw's labels.
    QString m_labels;
    /// The puzzle before, unless a rule had been mentioned by then.
    std::optional<Grid> m_unchecked;
    bool m_isFollowed = false;
};

} // namespace ninefold::formats
