#include "text/notation.h"

#include "core/any_mix.h"
#include "core/conflict_ids.h"

#include <charconv>

namespace ninefold {

QStringList ruleIds(RulesFor purpose)
{
    QStringList ids;
    for (const Rule rule : allRules) {
        if (purpose == RulesFor::Reading ? !needsClues(rule) : isDealt(rule))
            ids << QString::fromUtf8(idOf(rule));
    }
    return ids;
}

std::optional<Cell> cellFromCoordinate(const QString& text, int side)
{
    const std::optional<int> column = ordinalFromText(text.mid(1), side);
    if (!column)
        return std::nullopt;
    const char16_t letter = text.front().unicode();
    const int row = letter - (letter >= u'a' ? u'a' : u'A');
    return row >= 0 && row < side ? std::optional(Cell::at(row, *column - 1)) : std::nullopt;
}

std::optional<int> ordinalFromText(const QString& text, int side)
{
    const int number = text.toInt();
    const bool fits = number >= 1 && number <= side && text == QString::number(number);
    return fits ? std::optional(number) : std::nullopt;
}

std::optional<Digit> digitFromText(const QString& text, int side)
{
    for (const Digit digit : DigitSet::lowest(side)) {
        if (text == QString::number(digit.value()) || text.toUpper() == QChar(digit.symbol()))
            return digit;
    }
    return std::nullopt;
}

Result<PuzzleKind, QString> kindFromOptions(const std::optional<QString>& size,
                                            const std::optional<QString>& rules, RulesFor purpose)
{
    PuzzleKind kind;
    if (size) {
        kind.side = ordinalFromText(*size, largestSide).value_or(0);
        if (kind.side < smallestSide)
            return "--size must be 4, 6, 9, 12 or 16, not '" + *size + "'.";
    }
    for (const QString& word : rules ? rules->split(u',') : QStringList()) {
        const std::optional<Rule> rule = ruleFromId(word.trimmed().toLower().toStdString());
        if (!rule)
            return "--rules must be among " + ruleIds(purpose).join(", ") + ", not '" + word + "'.";
        kind = kind.with(*rule);
    }
    return kind;
}

std::optional<std::uint64_t> numberFromText(const QString& text)
{
    const std::string digits = text.toStdString();
    const char* const end = digits.data() + digits.size();
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

QStringList keywordsOf(const Conflicts& conflicts)
{
    QStringList keywords;
    for (const std::string_view id : idsOf(conflicts))
        keywords.append(QString::fromUtf8(id));
    return keywords;
}

} // namespace ninefold
