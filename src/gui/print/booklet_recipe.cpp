#include "gui/print/booklet_recipe.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <numeric>
#include <span>

namespace ninefold {
namespace {

constexpr int checkLength = 2;

/// A remainder by 97, as in a bank account's number, changes with any one wrong character and
/// with any two neighbors swapped.
QString checkDigitsOf(const QString& text)
{
    int remainder = 0;
    for (const QChar character : text)
        remainder = (remainder * 10 + character.unicode()) % 97;
    return QString::number(remainder).rightJustified(checkLength, u'0');
}

/// These are on paper, so none may ever change. Nor may a rule take one of the three below.
constexpr std::array<std::pair<Rule, char16_t>, 12> ruleLetters{{
    {Rule::Killer, u'K'},
    {Rule::Jigsaw, u'J'},
    {Rule::Diagonal, u'D'},
    {Rule::Windoku, u'W'},
    {Rule::Thermo, u'T'},
    {Rule::Arrow, u'A'},
    {Rule::Kropki, u'P'},
    {Rule::Xv, u'X'},
    {Rule::Whispers, u'G'},
    {Rule::Renban, u'R'},
    {Rule::Sandwich, u'S'},
    {Rule::AntiKnight, u'N'},
}};
constexpr QChar classicLetter = u'C';
constexpr QChar mixLetter = u'M';
constexpr QChar editionLetter = u'V';

QString lettersOf(PuzzleKind kind)
{
    if (!kind.hasRules() || isAnyMix(kind))
        return kind.hasRules() ? mixLetter : classicLetter;
    QString letters;
    for (const auto& [rule, letter] : ruleLetters) {
        if (kind.has(rule))
            letters += letter;
    }
    return letters;
}

/// "K9V2"
QString nameOfKind(const BookletRow& row)
{
    QString name = lettersOf(row.kind) + QString::number(row.kind.side);
    if (row.edition != Edition::First)
        name += editionLetter + QString::number(static_cast<int>(row.edition));
    return name;
}

BookletRow rowOfKindNamed(const QString& name)
{
    PuzzleKind kind{name.section(editionLetter, 0, 0).remove(QRegularExpression("[A-Z]")).toInt()};
    for (const auto& [rule, letter] : ruleLetters)
        kind = kind.with(rule, name.contains(letter));
    return {.kind = name.contains(mixLetter) ? anyMix(kind.side) : kind,
            .edition =
                std::max(Edition::First, Edition{name.section(editionLetter, 1).toUShort()})};
}

/// Rows of one kind, from the easiest up.
struct CodeSection {
    QString kindName;
    QStringList counts{};
};

std::vector<CodeSection> sectionsOf(const std::vector<BookletRow>& rows)
{
    std::vector<CodeSection> sections;
    for (const BookletRow& row : rows) {
        const auto level = static_cast<qsizetype>(row.level);
        if (row.count == 0)
            continue;
        if (sections.empty() || sections.back().kindName != nameOfKind(row)
            || sections.back().counts.size() > level)
            sections.push_back({nameOfKind(row)});
        sections.back().counts.resize(level, "0");
        sections.back().counts << QString::number(row.count);
    }
    if (sections.empty())
        sections.push_back({nameOfKind(rows.front())});
    return sections;
}

/// Takes the counts that `parts` begins with.
LevelCounts takeCounts(QStringList& parts)
{
    LevelCounts counts{};
    for (int& count : counts) {
        if (!parts.isEmpty() && parts.front().front().isDigit())
            count = std::min(parts.takeFirst().toInt(), mostOfOneLevel);
    }
    return counts;
}

} // namespace

bool BookletRow::canBeMade() const
{
    const std::span<const Level> levels = levelsOf(kind);
    return !levels.empty() && (count == 0 || level <= levels.back());
}

std::vector<BookletRow> BookletRecipe::rowsOf(const LevelCounts& counts, const BookletRow& model)
{
    std::vector<BookletRow> rows;
    for (const Level level : allLevels) {
        if (const int count = counts[static_cast<std::size_t>(level)]; count > 0)
            rows.push_back({model.kind, level, count, model.edition});
    }
    return rows.empty() ? std::vector{model} : rows;
}

int BookletRecipe::puzzleCount() const
{
    return std::transform_reduce(rows.begin(), rows.end(), 0, std::plus(),
                                 std::mem_fn(&BookletRow::count));
}

const BookletRow* BookletRecipe::rowOfOtherEdition() const
{
    const auto found = std::ranges::find_if(rows, [](const BookletRow& row) {
        return row.count > 0 && row.edition != editionOf(row.kind);
    });
    return found == rows.end() ? nullptr : &*found;
}

QString BookletRecipe::code() const
{
    QStringList parts;
    for (const CodeSection& section : sectionsOf(rows))
        parts << section.kindName << section.counts;
    const QString firstKind = parts.takeFirst();
    const QString head = (firstKind == nameOfKind({}) ? QString() : firstKind + u'-')
                         + QString::number(static_cast<std::uint64_t>(seed));
    const QString tail = parts.isEmpty() ? QString() : u'-' + parts.join(u'-');
    return head + checkDigitsOf(head + tail) + tail;
}

std::optional<BookletRecipe> BookletRecipe::fromCode(const QString& code)
{
    // A whole footer may have been copied, with words before the code and the page after it.
    static const QRegularExpression footerWords(R"(^\s*(?:\p{L}{4,}\s+)+|·.*)",
                                                QRegularExpression::DotMatchesEverythingOption);
    // Normalizing turns a Chinese keyboard's full-width digits into plain ones.
    QStringList parts = code.normalized(QString::NormalizationForm_KC)
                            .remove(footerWords)
                            .toUpper()
                            .split(QRegularExpression(R"([\s\p{P}])"), Qt::SkipEmptyParts);
    const QString typed = parts.join(u'-');
    if (!typed.isEmpty() && !typed.front().isLetter())
        parts.prepend(nameOfKind({}));
    if (parts.size() < 2)
        return std::nullopt;
    const QString head = parts.takeAt(1);
    BookletRecipe recipe{{}, Seed{head.left(head.size() - checkLength).toULongLong()}};
    while (!parts.isEmpty()) {
        const BookletRow model = rowOfKindNamed(parts.takeFirst());
        std::ranges::copy(rowsOf(takeCounts(parts), model), std::back_inserter(recipe.rows));
    }
    // Whatever was misread above makes another code.
    const bool isSound = std::ssize(recipe.rows) <= mostBookletRows && recipe.code() == typed
                         && std::ranges::all_of(recipe.rows, &BookletRow::canBeMade);
    return isSound ? std::optional(recipe) : std::nullopt;
}

Seed freshBookletSeed()
{
    constexpr int smallest = 100'000;
    return static_cast<Seed>(smallest + Random(freshSeed()).below(9 * smallest));
}

} // namespace ninefold
