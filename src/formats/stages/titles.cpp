#include "formats/stages/titles.h"

#include "formats/stages/words.h"

#include <QRegularExpression>

namespace ninefold::formats {
namespace {

constexpr qsizetype longestHeading = 80;

QStringView trimmed(QStringView text, QStringView marks)
{
    const auto isMark = [&](QChar character) {
        return character.isSpace() || marks.contains(plainCharacter(character));
    };
    while (!text.isEmpty() && isMark(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isMark(text.back()))
        text.chop(1);
    return text;
}

/// Undoes CSV's quoting, and the apostrophe that keeps a field from being a formula.
QString fieldText(QStringView text)
{
    constexpr QStringView separators = u",;:#|";
    // The quotes that enclose the puzzle itself.
    if (text.size() > 1 && text.front() == u'"' && separators.contains(text[1]))
        text = text.sliced(1);
    text = trimmed(text, separators);
    if (text.size() < 2 || text.front() != u'"' || text.back() != u'"')
        return trimmed(text, u",;:#|\"'`+").toString();
    text = text.sliced(1, text.size() - 2);
    if (text.size() > 1 && text[0] == u'\'' && QStringView(u"=+-@").contains(text[1]))
        text = text.sliced(1);
    return text.toString().replace(QStringLiteral("\"\""), QStringLiteral("\""));
}

bool endsSentence(QStringView text)
{
    return !text.isEmpty() && QStringView(u".!?:,").contains(plainCharacter(text.back()));
}

} // namespace

QString titleBesidePuzzle(const Line& line)
{
    constexpr qsizetype longestLabel = 24;
    if (line.text.contains(u"://") || line.text.startsWith(u':'))
        return {};
    const QStringView raw = line.raw;
    Tokens fields = wordsOf(raw);
    std::erase_if(fields,
                  [](QStringView word) { return countCellSymbols(word) < classic::cellCount; });
    if (fields.empty())
        return {};
    const QStringView before(raw.begin(), fields.front().begin());
    const QStringView after(fields.back().end(), raw.end());
    const bool isCode = before.contains(u'=') || before.contains(u'(') || before.contains(u'[')
                        || before.contains(u'<');
    if (isCode || (before.size() > longestLabel && before.count(u' ') > 3))
        return {};
    const QString label = fieldText(before);
    return label.isEmpty() ? fieldText(after) : label + u' ' + fieldText(after);
}

QString titleOfHeading(const Line& line)
{
    static const QRegularExpression codeOrColumnNames(R"([,;\t]"?\w|[={}\[|]|^[^\p{L}\d]*$)");
    if (line.raw.startsWith(u"#D"))
        return line.raw.sliced(2);
    const QStringView text = trimmed(line.raw, u"#*,;\"");
    if (text.size() > longestHeading || endsSentence(text))
        return {};
    const QString title = text.toString();
    return codeOrColumnNames.match(title).hasMatch() ? QString() : title;
}

bool isProse(QStringView text)
{
    return text.contains(u':') || endsSentence(text.trimmed());
}

Role roleOf(const QString& label)
{
    static const QRegularExpression solution(
        QStringLiteral("solution|(?<![a-z])soln?(?![a-z])|(?<!un)solved|answer|答案|解答"),
        anyCase);
    static const QRegularExpression progress(
        QStringLiteral("user|player|current|state|progress|entries|entered|进度"), anyCase);
    static const QRegularExpression puzzle(
        "^(?!.*(?:note|mark|colou?r|mask|hint)).*(?:puzzle|given|quiz|question|mission|initial|"
        "original|clue|unsolved)",
        anyCase);
    if (label.isEmpty())
        return Role::Unknown;
    if (label.contains(solution))
        return Role::Solution;
    if (label.contains(puzzle))
        return Role::Puzzle;
    return label.contains(progress) ? Role::Progress : Role::Unknown;
}

} // namespace ninefold::formats
