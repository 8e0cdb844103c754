#include "render/paper/figure_words.h"

#include "text/names.h"

namespace ninefold {

QString FigureWords::numberOf(int number)
{
    return tr("No. %1").arg(number);
}

QStringList FigureWords::remarksOn(const Figure& figure)
{
    QStringList parts;
    if (figure.isGivenUp)
        parts += tr("Too hard to solve");
    if (figure.lacksStoredSolution)
        return {tr("No solution came with it")};
    if (figure.verdict == Verdict::None)
        parts += tr("No solution");
    if (figure.verdict == Verdict::Several)
        parts += tr("Several solutions");
    if (const PuzzleKind kind = figure.position.layout().kind(); figure.level)
        parts += KindNames::withLevel(kind, *figure.level);
    else if (kind != PuzzleKind())
        parts += KindNames::of(kind);
    if (!figure.position.layout().foggedCells().empty())
        parts += tr("Fog does not lift on paper");
    return parts;
}

QString FigureWords::creditOf(const Figure& figure)
{
    if (figure.author.isEmpty())
        return figure.title;
    return figure.title.isEmpty() ? tr("By %1").arg(figure.author)
                                  : tr("%1, by %2").arg(figure.title, figure.author);
}

} // namespace ninefold
