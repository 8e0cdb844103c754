#include "formats/stages/surroundings.h"

#include "formats/stages/cells.h"

namespace ninefold::formats {
namespace {

struct RuleName {
    /// Nothing for a rule or shape that Ninefold lacks.
    std::optional<Rule> rule;
    /// It has no group that captures.
    QStringView pattern;
};

/// Words that seldom mean anything else beside a grid. "Arrow" or "clone" alone might.
constexpr auto ruleNames = std::to_array<RuleName>({
    {Rule::LittleKiller, u"little.?killer"},
    {Rule::Killer, u"killer|(?<![a-z])cages|杀手"},
    {Rule::Jigsaw, u"jigsaw|irregular|squiggly|nonomino|锯齿|不规则"},
    {Rule::Diagonal, uR"(diagonal(?!.{0,3}symm)|\bx[-_ ]?sudoku|sudoku[-_ ]?x(?![-\w])|对角线)"},
    {Rule::Windoku, uR"(windoku|hyper(?:sudoku|\b)|窗口数独)"},
    {Rule::AntiKnight, u"anti.?knight|knight['’]?s.move|无马数独"},
    {Rule::AntiKing, u"anti.?king|king['’]?s.move|无缘数独"},
    {Rule::NonConsecutive, u"non.?consecutive|不连续数独"},
    {Rule::DisjointGroups, u"disjoint.?groups|同位数独"},
    {Rule::ExtraRegions, u"extra.?regions?"},
    {Rule::Thermo, u"thermo(?:meter)?"},
    {Rule::Arrow, u"arrow.?sudoku"},
    {Rule::Kropki, u"kropki"},
    {Rule::Sandwich, u"sandwich"},
    {Rule::Renban, u"renban"},
    {Rule::Whispers, u"whisper"},
    {Rule::Palindrome, u"palindrome"},
    {Rule::Skyscraper, u"skyscraper.?sudoku"},
    {Rule::OddEven, uR"(even.?odd\b(?<!evenodd)|odd.even)"},
    {std::nullopt, u"boxes: false|consecutive|samurai|kenken|mathdoku|calcudoku|str8ts|futoshiki"},
});

/// It has a group for each of `ruleNames`.
const QRegularExpression& ruleNamePattern()
{
    static const QRegularExpression pattern = [] {
        QStringList groups;
        for (const RuleName& name : ruleNames)
            groups << u'(' + name.pattern.toString() + u')';
        return QRegularExpression(groups.join(u'|'), anyCase);
    }();
    return pattern;
}

QRegularExpressionMatch matchRuleName(const QString& text)
{
    return ruleNamePattern().match(text);
}

/// Each once, with commas between them.
QString ruleNamesIn(const QString& text)
{
    QStringList names;
    for (const QRegularExpressionMatch& match : ruleNamePattern().globalMatch(text))
        names << match.captured().toLower();
    names.removeDuplicates();
    return names.join(u", ");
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
        return value == u"X" ? QStringLiteral("diagonal") : ruleNamesIn(value);
    return value.contains(isOn) ? ruleNamesIn(key) : QString();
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
    if (!other.rule.isEmpty() && rule != other.rule) {
        QStringList rules =
            (rule + ", " + other.rule).split(QStringLiteral(", "), Qt::SkipEmptyParts);
        rules.removeDuplicates();
        rule = rules.first(std::min<qsizetype>(rules.size(), std::ssize(ruleNames))).join(u", ");
    }
    namesRule = namesRule || other.namesRule;
    numbers += other.numbers;
}

Surroundings Surroundings::ofData(const QString& text)
{
    constexpr qsizetype longestExcerpt = 48;
    const QRegularExpressionMatch name = matchRuleName(text);
    const qsizetype start = std::max<qsizetype>(name.capturedEnd() - longestExcerpt, 0);
    Surroundings data{.unused = text.sliced(start).trimmed().left(longestExcerpt),
                      .namesRule = name.hasMatch(),
                      .numbers = countNumbers(text)};
    for (const QRegularExpressionMatch& field : fieldPattern().globalMatch(text))
        data.add({.rule = ruleStatedBy(field.captured(1), field.captured(2))});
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

std::optional<PuzzleKind> rulesNamedIn(const QString& text)
{
    PuzzleKind kind;
    for (const QRegularExpressionMatch& match : ruleNamePattern().globalMatch(text)) {
        const std::optional<Rule> rule = ruleNames.at(match.lastCapturedIndex() - 1).rule;
        if (!rule)
            return std::nullopt;
        kind = kind.with(*rule);
    }
    return kind.hasRules() ? std::optional(kind) : std::nullopt;
}

} // namespace ninefold::formats
