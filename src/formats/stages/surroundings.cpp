#include "formats/stages/cells.h"
#include "formats/stages/judge.h"

namespace ninefold::formats {
namespace {

/// The groups are in the order of `allRules`.
QRegularExpressionMatch matchRuleName(const QString& text)
{
    static const QRegularExpression name(
        QStringLiteral(
            R"((killer|(?<![a-z])cages|杀手)|(jigsaw|irregular|squiggly|nonomino|锯齿|不规则))"
            R"(|(diagonal(?!.{0,3}symm)|\bx[-_ ]?sudoku|sudoku[-_ ]?x(?![-\w])|对角线))"
            R"(|(windoku|hyper(?:sudoku|\b)|窗口数独)|thermo(?:meter)?|anti.?k(?:night|ing))"
            R"(|k(?:night|ing)['’]?s.move|kropki|sandwich|renban|whisper|palindrome|consecutive)"
            R"(|samurai|disjoint.?groups|(?:arrow|skyscraper).?sudoku|kenken|mathdoku|calcudoku)"
            R"(|str8ts|futoshiki|even.?odd\b(?<!evenodd)|odd.even)"),
        anyCase);
    return name.match(text);
}

bool isUnset(const QString& value)
{
    static const QRegularExpression unset(R"(^\W*(?:null|none|nil|false|no|off|0)?\W*$)", anyCase);
    return value.contains(unset);
}

QString ruleStatedBy(const QString& key, const QString& value)
{
    static const QRegularExpression namesKind(
        "^(?!.*symm).*(?:variant|variation|constraint|type|kind|mode|rule|规则|类型)s?$", anyCase);
    static const QRegularExpression isOn(R"(^\W*(?:true|yes|on|1)\W*$|^[\[{]\W*\d)", anyCase);
    if (key == u"boxes" && value.startsWith(u"false"))
        return QStringLiteral("boxes: false");
    if (key.endsWith(u"cages", Qt::CaseInsensitive))
        return isUnset(value) && !value.isEmpty() ? QString() : QStringLiteral("cages");
    if (key.contains(namesKind))
        return value == u"X" ? QStringLiteral("diagonal")
                             : matchRuleName(value).captured().toLower();
    return value.contains(isOn) ? matchRuleName(key).captured().toLower() : QString();
}

/// Captures the key, and the value up to where the next field may begin.
const QRegularExpression& fieldPattern()
{
    static const QRegularExpression field(
        R"((?<![\p{L}\d_])([\p{L}_][\p{L}\d_]{0,40}+)["']?\s*+[:=]\s*+(?=([^&;:=]{0,80})))");
    return field;
}

qsizetype countNumbers(QStringView text)
{
    qsizetype count = 0;
    for (qsizetype index = 0; index < text.size(); ++index)
        count += isNumeral(text[index]) && (index == 0 || !isNumeral(text[index - 1])) ? 1 : 0;
    return count;
}

} // namespace

void Surroundings::add(const Surroundings& other)
{
    if (unused.isEmpty() || (other.namesRule && !namesRule))
        unused = other.unused;
    if (rule.isEmpty())
        rule = other.rule;
    namesRule = namesRule || other.namesRule;
    numbers += other.numbers;
}

Surroundings Surroundings::ofData(const QString& text)
{
    constexpr qsizetype longestQuote = 48;
    const QRegularExpressionMatch name = matchRuleName(text);
    const qsizetype start = std::max<qsizetype>(name.capturedEnd() - longestQuote, 0);
    Surroundings data{.unused = text.sliced(start).trimmed().left(longestQuote),
                      .namesRule = name.hasMatch(),
                      .numbers = countNumbers(text)};
    for (auto fields = fieldPattern().globalMatch(text); fields.hasNext() && data.rule.isEmpty();) {
        const QRegularExpressionMatch field = fields.next();
        data.rule = ruleStatedBy(field.captured(1), field.captured(2));
    }
    return data;
}

Surroundings Surroundings::ofComment(const QString& text)
{
    return matchRuleName(text).hasMatch() ? ofData(text) : Surroundings();
}

Surroundings Surroundings::ofTitle(const QString& text)
{
    static const QRegularExpression cells(
        R"([A-Za-z]{32}|[A-Za-z\d]{72}|(?:\w=\d+\W+){6}|[rR]\d+[cC]\d)");
    const bool isBulky = countNumbers(text) >= manyNumbers || text.contains(cells);
    return isBulky ? ofData(text) : ofComment(text);
}

Surroundings Surroundings::ofField(const QString& key, const QString& value)
{
    static const QRegularExpression describes(
        "(?:^|_)(?:uu?|)id$|(?-i:Id$)|name|title|difficult|level|rating|grade|date|created|time"
        "|author|source|origin$|publisher|copyright|version|url|comment|symmetry|clues|seed"
        "|^number|^size$|^boxes$|难度",
        anyCase);
    static const QRegularExpression isClassic(
        R"(^\W*(?:classic|standard|normal|default(?:\d+x\d+)?|(?:http.*/)?sudoku(?:#1)?)\W*$)",
        anyCase);
    const QString text = key + QStringLiteral(": ") + value;
    Surroundings field;
    if (!isUnset(value) && !value.contains(isClassic))
        field = key.contains(describes) ? ofTitle(text) : ofData(text);
    field.add({.rule = ruleStatedBy(key, value),
               .numbers = key == u"puzzle" && value.size() >= classic::side ? manyNumbers : 0});
    return field;
}

Surroundings Surroundings::ofLine(const QString& text)
{
    static const QRegularExpression field(R"(^\W*(\p{L}[\p{L}\w /]{0,40}?)["']?\s*[:=]\s*(.+))");
    if (const QRegularExpressionMatch match = field.match(text); match.hasMatch())
        return ofField(match.captured(1), match.captured(2));
    const auto isWord = [](QChar character) { return character.isLetterOrNumber(); };
    return std::ranges::any_of(text, isWord) ? ofData(text) : Surroundings();
}

bool namesRuleOf(const QString& text, const PuzzleKind& kind)
{
    const int group = matchRuleName(text).lastCapturedIndex();
    return group > 0 && group <= 4 && kind.has(allRules.at(group - 1));
}

} // namespace ninefold::formats
