#include "gui/board/cell_speech.h"

#include "game/candidate_marks.h"
#include "gui/board/clue_speech.h"
#include "gui/board/drawing_speech.h"
#include "gui/board/pen_speech.h"
#include "text/names.h"

namespace ninefold {

QString CellSpeech::of(const Scene& scene, Cell cell)
{
    const Layout& layout = scene.position.layout();
    return (ofMarks(scene, cell) + ClueSpeech::at(layout, cell) + DrawingSpeech::at(layout, cell))
        .join(", ");
}

QStringList CellSpeech::ofMarks(const Scene& scene, Cell cell)
{
    const Layout& layout = scene.position.layout();
    const CellLook look = lookOf(scene, cell);
    QStringList parts{Names::cell(cell)};
    if (look.digit)
        parts << (look.isGiven ? tr("given %1") : tr("entered %1"))
                     .arg(Names::digit(layout, *look.digit));
    else
        parts << tr("empty");
    if (look.fill.tint == CellFill::Tint::Error)
        parts << tr("flagged as wrong");
    if (!look.notes.placed.empty())
        parts << tr("notes %1").arg(Names::spelled(layout, look.notes.placed));
    if (!look.notes.corner.empty())
        parts << tr("corner notes %1").arg(Names::spelled(layout, look.notes.corner));
    if (!look.notes.center.empty())
        parts << tr("center notes %1").arg(Names::spelled(layout, look.notes.center));
    for (const Color color : look.fill.colors)
        parts << tr("color %1").arg(color.value());
    parts << PenSpeech::at(scene.position, cell);
    return parts + ofExpertMarks(scene, cell);
}

QStringList CellSpeech::ofExpertMarks(const Scene& scene, Cell cell)
{
    const Layout& layout = scene.position.layout();
    QStringList parts;
    if (scene.tried.contains(cell))
        parts << tr("tried since the bookmark");
    if (scene.filtered.contains(cell)) {
        const std::optional<Digit> digit = digitOf(scene.filter);
        parts << (digit ? tr("%1 can go here").arg(Names::digit(layout, *digit))
                        : tr("two candidates"));
    }
    const CellNotes notes = lookOf(scene, cell).notes;
    for (const Digit digit : notes.all()) {
        if (const auto color = notes.colors[digit])
            parts << tr("%1 in color %2").arg(Names::digit(layout, digit)).arg(color->value());
    }
    for (const NoteLink& link : shownLinks(scene.position)) {
        const auto [here, there] = link.first.cell == cell ? std::pair(link.first, link.second)
                                                           : std::pair(link.second, link.first);
        if (here.cell == cell)
            parts << (link.strength == NoteLink::Strength::Strong
                          ? tr("strong link from %1 to %2 in %3")
                          : tr("weak link from %1 to %2 in %3"))
                         .arg(Names::digit(layout, here.digit), Names::digit(layout, there.digit),
                              Names::cell(there.cell));
    }
    if (scene.linkStart && scene.linkStart->cell == cell)
        parts << tr("link begun at %1").arg(Names::digit(layout, scene.linkStart->digit));
    return parts;
}

} // namespace ninefold
