#pragma once

#include "formats/stages/find.h"

#include <QString>

#include <vector>

namespace ninefold::formats {

/// A value of JSON or of source code: a word, a string, or anything in brackets.
struct Node {
    enum class Kind : std::uint8_t { Word, String, Brackets };

    Kind kind = Kind::Word;
    /// The name before its `:` or `=`, if it has one.
    QString key{};
    QString text{};
    qint64 line = 0;
    /// Counts the line breaks and semicolons before it, which may part the rows of a flat list.
    qint64 rowBreaks = 0;
    /// Dropped once puzzles are found in them, so that a long document needs little memory.
    std::vector<Node> children{};
    Finds finds{};
    /// A rule that it declares for the puzzle beside it.
    QString rule{};
    /// Its children are arguments or statements, rather than the entries of a list.
    bool isCall = false;

    [[nodiscard]] const Node* child(QStringView name) const;
};

/// The puzzles in a value that is text.
[[nodiscard]] Finds findInString(const QString& text, const QString& key, qint64 lineNumber);

/// Fills `node.finds` from its text, or from its children, whose own finds are complete.
void collectFinds(Node& node);

} // namespace ninefold::formats
