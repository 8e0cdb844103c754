#pragma once

#include <QStringList>

namespace ninefold::formats::recognition {

/// Lowercase, with one word for each idea: "don't" and "never" are "not", and "cannot be repeated"
/// is "distinct". A number that belongs to a rule, as in "at least 5", is written "#5".
using Words = QStringList;

/// The sentences of an English rules text, without their examples. `side` is the highest digit.
[[nodiscard]] QList<Words> sentencesOf(const QString& text, int side);

/// Whether it is one of those that change the meaning of no rule, such as "the" or "digit".
[[nodiscard]] bool isFiller(const QString& word);

} // namespace ninefold::formats::recognition
