#include "service/notation.h"

#include <charconv>

namespace ninefold::service {

std::optional<Cell> cellFromCoordinate(QStringView text)
{
    if (text.size() != 2)
        return std::nullopt;
    const char16_t letter = text.front().unicode();
    const int row = letter - (letter >= u'a' ? u'a' : u'A');
    const std::optional<Digit> column = digitFromText(text.last(1));
    if (row < 0 || row >= boardSide || !column)
        return std::nullopt;
    return Cell::at(row, column->index());
}

std::optional<Digit> digitFromText(QStringView text)
{
    return text.size() == 1 ? Digit::tryFrom(text.front().unicode() - u'0') : std::nullopt;
}

std::optional<std::uint64_t> numberFromText(const QString& text)
{
    const std::string digits = text.toStdString();
    const char* const end = digits.data() + digits.size();
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), end, value);
    return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

QStringList keywordsOf(Conflicts conflicts)
{
    QStringList keywords;
    if (conflicts.row)
        keywords.append("row");
    if (conflicts.column)
        keywords.append("column");
    if (conflicts.box)
        keywords.append("region");
    return keywords;
}

} // namespace ninefold::service
