#include "text/teaching/chapters.h"

#include "text/names.h"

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

QString Chapters::levelsOf(const Chapter& chapter)
{
    const Level lowest = levelOf(chapter.lessons.front());
    const Level highest = levelOf(chapter.lessons.back());
    if (lowest == highest)
        return Names::level(lowest);
    //: Two levels.
    return tr("%1 to %2").arg(Names::level(lowest), Names::level(highest));
}

} // namespace ninefold
