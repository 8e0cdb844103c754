#include "gui/print/booklet_recipe.h"

#include "generator/generator.h"
#include "render/paper/booklet.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <mutex>
#include <numeric>
#include <span>
#include <unordered_map>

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

QString prefixOf(PuzzleKind kind, Edition edition)
{
    if (kind == PuzzleKind() && edition == Edition::First)
        return {};
    QString prefix = lettersOf(kind) + QString::number(kind.side);
    if (edition != Edition::First)
        prefix += editionLetter + QString::number(static_cast<int>(edition));
    return prefix + u'-';
}

BookletRecipe recipeOfPrefix(const QString& prefix)
{
    PuzzleKind kind{
        prefix.section(editionLetter, 0, 0).remove(QRegularExpression("[A-Z]")).toInt()};
    for (const auto& [rule, letter] : ruleLetters)
        kind = kind.with(rule, prefix.contains(letter));
    return {.kind = prefix.contains(mixLetter) ? anyMix(kind.side) : kind,
            .edition =
                std::max(Edition::First, Edition{prefix.section(editionLetter, 1).toUShort()})};
}

} // namespace

QString BookletRecipe::code() const
{
    const QString head =
        prefixOf(kind, edition) + QString::number(static_cast<std::uint64_t>(seed));
    QString tail;
    for (const int count : counts)
        tail += u'-' + QString::number(count);
    while (tail.endsWith("-0"))
        tail.chop(2);
    return head + checkDigitsOf(head + tail) + tail;
}

std::optional<BookletRecipe> BookletRecipe::fromCode(const QString& code)
{
    // Normalizing turns a Chinese keyboard's full-width digits into plain ones.
    QStringList parts = code.normalized(QString::NormalizationForm_KC)
                            .toUpper()
                            .split(QRegularExpression(R"([\s\p{P}])"), Qt::SkipEmptyParts);
    const QString typed = parts.join(u'-');
    const bool hasPrefix = !typed.isEmpty() && typed.front().isLetter();
    BookletRecipe recipe = recipeOfPrefix(hasPrefix ? parts.takeFirst() : "C9");
    const QString head = parts.value(0);
    recipe.seed = Seed{head.left(head.size() - checkLength).toULongLong()};
    for (int level = 0; level < std::ssize(recipe.counts); ++level)
        recipe.counts[level] = std::min(parts.value(level + 1).toInt(), mostOfOneLevel);
    // Whatever was misread above makes another code.
    return recipe.code() == typed && recipe.canBeMade() ? std::optional(recipe) : std::nullopt;
}

bool BookletRecipe::canBeMade() const
{
    const std::size_t levelCount = levelsOf(kind).size();
    return levelCount > 0
           && std::ranges::none_of(std::span(counts).subspan(levelCount), std::identity());
}

Seed freshBookletSeed()
{
    constexpr int smallest = 100'000;
    return static_cast<Seed>(smallest + Random(freshSeed()).below(9 * smallest));
}

class NewPuzzles::Stock {
public:
    explicit Stock(const BookletRecipe& recipe) : m_seed(recipe.seed), m_kind(recipe.kind) {}

    [[nodiscard]] bool serves(const BookletRecipe& recipe) const
    {
        return m_seed == recipe.seed && m_kind == recipe.kind;
    }

    std::optional<Puzzle> take(Level level, int index, const std::stop_token& stop)
    {
        // Each level has its own numbers, so that no two puzzles share a solution.
        const std::uint64_t number = index * allLevels.size() + static_cast<std::size_t>(level);
        std::unique_lock lock(m_mutex);
        if (const auto made = m_made.find(number); made != m_made.end())
            return Puzzle(made->second);
        lock.unlock();

        const auto puzzle = generatePuzzle(handsomeRequest(level, m_kind), m_seed, number, stop);
        if (!puzzle)
            return std::nullopt;
        lock.lock();
        m_made.emplace(number, puzzle->givens);
        return Puzzle(puzzle->givens);
    }

private:
    Seed m_seed;
    PuzzleKind m_kind;
    std::mutex m_mutex;
    std::unordered_map<std::uint64_t, Grid> m_made;
};

PuzzleList NewPuzzles::list(const BookletRecipe& recipe)
{
    if (!m_stock || !m_stock->serves(recipe))
        m_stock = std::make_shared<Stock>(recipe);
    return {
        .count = std::reduce(recipe.counts.begin(), recipe.counts.end()),
        .hasIntricate = isIntricate(recipe.kind),
        .bookletCode = recipe.code(),
        .at = [stock = m_stock, counts = recipe.counts](int index, const std::stop_token& stop) {
            std::size_t level = 0;
            while (index >= counts.at(level))
                index -= counts[level++];
            return stock->take(allLevels[level], index, stop);
        }};
}

} // namespace ninefold
