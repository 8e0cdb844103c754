#include "formats/recognition/clauses.h"

#include "formats/recognition/color_names.h"
#include "formats/recognition/phrasings.h"

#include <algorithm>
#include <set>

namespace ninefold::formats::recognition {
namespace {

struct Match {
    const Phrasing* phrasing = nullptr;
    bool isDescribed = false;

    bool operator==(const Match&) const = default;
};

using Matches = std::vector<Match>;

Matches matchesIn(const Words& words)
{
    Matches matches;
    for (const Phrasing& phrasing : allPhrasings()) {
        const bool isDescribed = phrasing.isDescribedIn(words);
        if (isDescribed || phrasing.isNamedIn(words))
            matches.push_back({&phrasing, isDescribed});
    }
    return matches;
}

bool describesClue(const Words& words)
{
    return std::ranges::any_of(allPhrasings(), [&](const Phrasing& phrasing) {
        return phrasing.kind && phrasing.isDescribedIn(words);
    });
}

/// A sentence parts at each conjunction that has a whole rule on either side.
QList<Words> partedByRules(const Words& sentence)
{
    // No sentence that is longer can be plain, and trying each of its conjunctions would be slow.
    constexpr qsizetype longest = 80;
    QList<Words> parts;
    qsizetype start = 0;
    for (qsizetype index = 0; index < sentence.size() && sentence.size() <= longest; ++index) {
        if (hasAnyOf({sentence[index]}, "and while whereas")
            && describesClue(sentence.mid(start, index - start))
            && describesClue(sentence.mid(index + 1))) {
            parts << sentence.mid(start, index - start);
            start = index + 1;
        }
    }
    return parts << sentence.mid(start);
}

/// Setters may take two sentences for the rule of a line: how it is divided, and what its parts do.
QList<Words> joinedByRules(const QList<Words>& sentences)
{
    const auto isHalf = [](const Words& words) {
        return words.contains(u"line") && matchesIn(words).empty();
    };
    QList<Words> joined;
    for (const Words& sentence : sentences) {
        if (!joined.isEmpty() && isHalf(joined.back()) && sentence.contains(u"segment")
            && describesClue(joined.back() + sentence))
            joined.back() += sentence;
        else
            joined << sentence;
    }
    return joined;
}

std::set<int> numbersIn(const Words& words)
{
    std::set<int> numbers;
    for (const QString& word : words) {
        if (word.startsWith(u'#'))
            numbers.insert(word.mid(1).toInt());
    }
    return numbers;
}

std::optional<Meaning> meaningIn(const Words& words, const Phrasing& phrasing, int side)
{
    const ClueKind kind = phrasing.kind.value();
    std::set<int> numbers = numbersIn(words);
    // A quadruple's digits appear in "at least one" cell.
    if (kind == ClueKind::Quadruple && !numbers.empty() && numbers != std::set{1})
        return std::nullopt;
    const std::optional<int> usual = usualValueOf(kind, side);
    if (!usual || phrasing.value)
        return Meaning{kind, phrasing.value};
    if (kind == ClueKind::WhiteDot && words.contains(u"consecutive"))
        numbers.insert(1);
    if (numbers.size() > 1)
        return std::nullopt;
    if (numbers.empty())
        return Meaning{kind, *usual - (words.contains(u"dutch") ? 1 : 0)};
    return Meaning{kind, *numbers.begin()};
}

/// An empty one stands for any color. White is that of all the cells that a rule is not about.
Words colorsIn(const Words& words, Figure figure)
{
    Words colors;
    for (const QString& word : words) {
        if (isColorName(word) && (word != u"white" || figure == Figure::Dot))
            colors << word;
    }
    colors.removeDuplicates();
    return colors.isEmpty() ? Words{QString()} : colors;
}

/// The figures that this leaves out can have several rules at once.
bool mayHaveRivals(Figure figure)
{
    using enum Figure;
    return figure != Board && figure != Absence && figure != Cage && figure != Chevrons;
}

/// Whether it gives one drawing two rules, so that the player would have to find out which holds.
bool offersChoice(const Words& words, const Matches& matches)
{
    const auto areRivals = [&](const Match& one, const Match& other) {
        const Figure figure = one.phrasing->figure;
        if (!mayHaveRivals(figure) || !mayHaveRivals(other.phrasing->figure)
            || one.phrasing->kind == other.phrasing->kind)
            return false;
        if (!one.isDescribed)
            return !other.isDescribed && words.contains(u"or") && !words.contains(u"partial");
        return figure == other.phrasing->figure && (other.isDescribed || figure != Figure::Dot);
    };
    return std::ranges::any_of(matches, [&](const Match& one) {
        return std::ranges::any_of(matches,
                                   [&](const Match& other) { return areRivals(one, other); });
    });
}

bool accountFor(const Matches& matches, const Words& words)
{
    Words vocabulary;
    for (const Match& match : matches)
        vocabulary += match.phrasing->vocabulary();
    return std::ranges::all_of(words, [&](const QString& word) {
        return isFiller(word) || isColorName(word)
               || vocabulary.contains(word.startsWith(u'#') ? word.first(1) : word);
    });
}

/// A clause that is not plain may say anything of the drawings that it mentions.
void addUnknownRules(Clause& clause)
{
    for (const Figure figure : enumeratorsUpTo<Figure::OutsideArrow>()) {
        if (!mentions(clause.words, figure)
            || std::ranges::count(clause.statements, figure, &Statement::figure) > 0)
            continue;
        for (const QString& color : colorsIn(clause.words, figure))
            clause.statements.push_back({figure, std::nullopt, color});
    }
}

/// Thanks, credits and jokes speak of nothing that a rule could.
bool isAside(const Words& words)
{
    const auto isMentioned = [&](Figure figure) { return mentions(words, figure); };
    const auto isOfBoard = [](const QString& word) {
        return isColorName(word) || word.contains(u'#')
               || std::ranges::any_of(word, [](QChar each) { return each.isDigit(); });
    };
    return !hasAnyOf(words,
                     "digit cell clue rule constraint grid apply row column box region sum "
                     "given all each every everything nothing they them their these those it "
                     "its not same differ different distinct mayrepeat adjacent color")
           && matchesIn(words).empty() && std::ranges::none_of(words, isOfBoard)
           && std::ranges::none_of(enumeratorsUpTo<Figure::OutsideArrow>(), isMentioned);
}

Clause clauseOf(const Words& words, const Matches& matches, const Matches& context, int side)
{
    Clause clause{.words = words, .isPlain = accountFor(context, words)};
    clause.isAside = !clause.isPlain && isAside(words);
    const bool isInDoubt = offersChoice(words, matches)
                           || (!clause.isPlain && hasAnyOf(words, "either unless except some"));
    for (const auto& [phrasing, isDescribed] : matches) {
        if (!phrasing->kind)
            continue;
        const std::optional<Meaning> meaning =
            isInDoubt ? std::nullopt : meaningIn(words, *phrasing, side);
        clause.isPlain &= meaning.has_value();
        // "Kropki" names the dots of both colors, whichever of them the clause goes on about.
        const bool hasColor = isDescribed || phrasing->figure != Figure::Dot;
        for (const QString& color : colorsIn(hasColor ? words : Words(), phrasing->figure))
            clause.statements.push_back({phrasing->figure, meaning, color, isDescribed});
    }
    if (!clause.isPlain)
        addUnknownRules(clause);
    return clause;
}

} // namespace

std::vector<Clause> clausesOf(const QString& text, int side)
{
    std::vector<Clause> clauses;
    Matches topic;
    for (const Words& sentence : joinedByRules(sentencesOf(text, side))) {
        for (const Words& words : partedByRules(sentence)) {
            const Matches matches = matchesIn(words);
            const auto isOfClue = [](const Match& match) {
                return match.phrasing->kind.has_value();
            };
            // A clause without a rule of its own goes on about the last one.
            Matches context = matches;
            if (std::ranges::any_of(matches, isOfClue))
                topic = matches;
            else
                context.insert(context.end(), topic.begin(), topic.end());
            clauses.push_back(clauseOf(words, matches, context, side));
        }
    }
    return clauses;
}

} // namespace ninefold::formats::recognition
