#include "formats/imprint.h"

#include "formats/fpuzzles/fpuzzles.h"
#include "formats/fpuzzles/words.h"
#include "formats/scl/fitting.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ninefold {
namespace {

using namespace formats;

constexpr QStringView betweenParagraphs = u"\n\n";

QJsonArray numbersOf(const Grid& solution)
{
    QJsonArray numbers;
    for (const Cell cell : solution.layout().cells())
        numbers.append(solution.digitAt(cell).value());
    return numbers;
}

/// Ninefold's sentences alone are no words of a setter, and are shown in the player's language.
Publication publicationWith(const QString& rules)
{
    const scl::Contents contents(QJsonObject{{"metadata", QJsonObject{{"rules", rules}}}});
    Publication publication = scl::publicationOf(contents, contents.whole);
    publication.format = Publication::Format::FPuzzles;
    publication.drawsAll = false;
    return publication;
}

} // namespace

Puzzle withImprint(const Puzzle& puzzle, const Imprint& imprint)
{
    Q_ASSERT(!puzzle.givens().layout().isAsDrawn());
    const Puzzle plain =
        asFPuzzlesStatesIt(puzzle.with({.givens = puzzle.givens()}).bare().countedFromOne());
    LayoutPlan plan = plain.givens().layout().plan();

    const QString words = safeText(imprint.words).trimmed();
    QString rules = words;
    if (!words.isEmpty() && imprint.statesRules)
        rules.append(betweenParagraphs).append(fpuzzles::rulesetFor(plan));
    Publication publication = publicationWith(rules);

    QJsonObject source = fpuzzles::withSignature(toFPuzzlesObject(plain));
    if (!rules.isEmpty())
        source.insert(u"ruleset", rules);
    if (imprint.solution && imprint.solution->isFull()) {
        source.insert(u"solution", numbersOf(*imprint.solution));
        publication.solution.emplace();
        for (const Cell cell : imprint.solution->layout().cells())
            publication.solution->digits[cell] = imprint.solution->digitAt(cell);
    }
    publication.source = QJsonDocument(source).toJson(QJsonDocument::Compact).toStdString();
    plan.publication = SharedPublication(std::move(publication));
    return plain.with({.givens = plain.givens().on(*Layout::make(std::move(plan)))});
}

Imprint imprintOf(const Layout& layout)
{
    if (!layout.publication())
        return {};
    // The rules that are shown have been tidied of what other editors write into them.
    const QString words = isImprinted(layout)
                              ? safeText(fPuzzlesSourceOf(layout).value(u"ruleset").toString())
                              : QString::fromStdString(layout.publication()->rules);
    const std::optional<Position> keyed = keyedPositionOf(layout);
    if (!keyed && layout.isAsDrawn())
        return {.words = words, .statesRules = words.isEmpty()};
    const LayoutPlan& plan = (keyed ? keyed->layout() : layout).plan();
    if (words.isEmpty() || words == fpuzzles::rulesetFor(plan))
        return {};
    const std::optional<QString> own = wordsBeforeSentences(words, plan);
    return {.words = own.value_or(words), .statesRules = own.has_value()};
}

std::optional<QString> wordsBeforeSentences(const QString& rules, const LayoutPlan& plan)
{
    const QString ending = betweenParagraphs.toString() + fpuzzles::rulesetFor(plan);
    return rules.endsWith(ending) ? std::optional(rules.chopped(ending.size())) : std::nullopt;
}

std::optional<Position> keyedPositionOf(const Layout& layout)
{
    return readFPuzzlesKeys(fPuzzlesSourceOf(layout));
}

} // namespace ninefold
