#include "text/clue_names.h"

#include "core/clue_words.h"
#include "formats/fpuzzles/fpuzzles.h"
#include "formats/imprint.h"

#include <algorithm>

namespace ninefold {
namespace {

QString inPlayersLanguage(const Ruling& ruling)
{
    return QString::fromStdString(
        ruling.filledInto(QCoreApplication::translate("Board", ruling.sentence).toStdString()));
}

} // namespace

QString ClueNames::of(ClueKind kind)
{
    return QCoreApplication::translate("Board", nameOf(kind));
}

QString ClueNames::titleOf(ClueKind kind)
{
    const QString name = of(kind);
    return name.first(1).toUpper() + name.sliced(1);
}

QString ClueNames::ruleOf(const Layout& layout, const Clue& clue)
{
    return inPlayersLanguage(rulingOn(clue, layout.plan()));
}

QString ClueNames::ruleOf(const Layout& layout, ClueKind kind)
{
    Clue sample{kind};
    if (takesValue(kind))
        sample.value = usualValueOf(kind, layout.side()).value_or(0);
    return inPlayersLanguage(rulingsOf({layout.side(), layout.plan().regions, {sample}}).at(1));
}

QString ClueNames::setterRulesOf(const Layout& layout)
{
    const Publication* publication = layout.publication();
    QString rules = publication ? QString::fromStdString(publication->rules) : QString();
    if (!layout.isAsDrawn())
        return rules;
    if (rules.isEmpty())
        rules = tr("No rules came with this puzzle. Look for them where you found it.");
    if (publication->lacksPicture)
        rules.prepend(tr("This puzzle has a background picture on the web, which Ninefold does not "
                         "load. Some of its clues may be in that picture.")
                      + "\n\n");
    return rules;
}

std::optional<Clue> ClueNames::pictureOf(const Layout& layout, const std::optional<Clue>& clue)
{
    return layout.isDrawnBySetter() ? std::nullopt : clue;
}

std::vector<StatedRule> ClueNames::rulesOf(const Layout& layout)
{
    std::vector<StatedRule> rules;
    const QString words = setterRulesOf(layout);
    // A puzzle from Make may end its setter's words with our own, which are stated below.
    const std::optional<QString> own = layout.isDrawnBySetter() || words.isEmpty()
                                           ? std::nullopt
                                           : wordsBeforeSentences(words, layout.plan());
    for (const QString& paragraph : own.value_or(words).split(u'\n')) {
        if (!paragraph.trimmed().isEmpty())
            rules.push_back({paragraph.trimmed()});
    }
    const bool hasSetterRules = !rules.empty() && !own;
    if (hasSetterRules && (layout.isDrawnBySetter() || formats::isImprinted(layout)))
        return rules;
    for (const Ruling& ruling : rulingsOf(layout.plan())) {
        // The setter's words do not tell how Ninefold draws a clue.
        if (!hasSetterRules || (ruling.clue && !ruling.clue->cells.empty()))
            rules.push_back(
                {inPlayersLanguage(ruling), pictureOf(layout, ruling.clue), layout.side()});
    }
    if (layout.kind().has(Rule::DisjointGroups))
        rules.push_back({tr("Cells at the same place in their boxes have the same small letter.")});
    if (layout.side() > 9 && !layout.treatsDigitsAlike())
        rules.push_back({tr("A counts as 10, B as 11, and so on.")});
    return rules;
}

QString ClueNames::letterOf(const Layout& layout, const Clue& clue)
{
    return letter(static_cast<int>(std::ranges::count_if(layout.clues(), [&](const Clue& other) {
        return other.kind == clue.kind && other < clue;
    })));
}

QString ClueNames::letter(int index)
{
    constexpr int letters = 26;
    const QChar last = QChar::fromLatin1(static_cast<char>('a' + index % letters));
    return index < letters ? QString(last) : letter(index / letters - 1) + last;
}

} // namespace ninefold
