#include "text/teaching/chapters.h"

#include "text/names.h"

#include <algorithm>

namespace ninefold {

QString Chapters::titleOf(const Chapter& chapter)
{
    switch (chapter.name) {
    case ChapterName::FirstSteps:
        return tr("First steps");
    case ChapterName::Intersections:
        return tr("Notes and intersections");
    case ChapterName::Subsets:
        return tr("Pairs and triples");
    case ChapterName::Fish:
        return tr("Fish and kites");
    case ChapterName::Wings:
        return tr("Wings");
    case ChapterName::Rectangles:
        return tr("Rectangles");
    case ChapterName::Chains:
        return tr("Colors and chains");
    case ChapterName::AlmostLockedSets:
        return tr("Almost locked sets");
    case ChapterName::ForcingChains:
        return tr("Forcing chains");
    case ChapterName::Cages:
        return tr("Cages and sums");
    case ChapterName::RuleOf45:
        return tr("The rule of 45");
    case ChapterName::HarderSums:
        return tr("Harder sums");
    case ChapterName::Clashes:
        return tr("Cages that clash");
    case ChapterName::Thermometers:
        return tr("Thermometers");
    case ChapterName::Arrows:
        return tr("Arrows");
    case ChapterName::Dots:
        return tr("Kropki dots");
    case ChapterName::Xv:
        return tr("X and V");
    case ChapterName::Whispers:
        return tr("Whispers lines");
    case ChapterName::Renbans:
        return tr("Renban lines");
    case ChapterName::Sandwiches:
        return tr("Sandwiches");
    case ChapterName::Knights:
        return tr("Knight’s moves");
    case ChapterName::HarderClues:
        return tr("Harder clues");
    case ChapterName::Jigsaws:
        return tr("Jigsaws and windokus");
    }
    Q_UNREACHABLE();
}

QString Chapters::titleOf(Track track)
{
    if (track == Track::OtherRules)
        return tr("Other rules");
    return track == Track::Killer ? KindNames::rule(Rule::Killer) : KindNames::of({});
}

int Chapters::numberOf(const Chapter& chapter)
{
    return static_cast<int>(std::ranges::count_if(allChapters(), [&chapter](const Chapter& other) {
        return other.track() == chapter.track() && other.name <= chapter.name;
    }));
}

QString Chapters::placeOf(const Chapter& chapter)
{
    return tr("Chapter %1 of %2")
        .arg(numberOf(chapter))
        .arg(std::ranges::count(allChapters(), chapter.track(), &Chapter::track));
}

} // namespace ninefold
