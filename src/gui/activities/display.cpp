#include "gui/activities/display.h"

#include "render/hint/dressed_scene.h"

namespace ninefold {

void Display::showOnly(const Position& own, const Position& asShown)
{
    // What Check has flagged stays true for as long as the digits are the same.
    const CellSet flagged = asShown.digits() == position.digits() ? scene.flagged : CellSet();
    position = own;
    scene = {.position = asShown, .flagged = flagged, .noteStyle = scene.noteStyle};
    frame.reset();
    moments.reset();
    cover.clear();
    showsCursor = true;
    win.reset();
    listing = nullptr;
    listedStep.reset();
}

void Display::draw(const Frame& drawn)
{
    const CellSet flagged = scene.flagged;
    scene = dressedFor(scene, drawn);
    scene.flagged |= flagged;
    frame = drawn;
}

std::optional<Message> Display::spokenCard() const
{
    std::optional<Message> spoken = card;
    if (spoken && frame && !frame->spoken.isEmpty())
        spoken->spokenBody = QString(spoken->body).replace(frame->text, frame->spoken);
    return spoken;
}

void Display::coverWith(const QString& words)
{
    // The clues go too, like the givens.
    const LayoutPlan& plan = position.layout().plan();
    const auto noDrawings = plan.asDrawn ? SharedPublication(Publication()) : SharedPublication();
    showOnly(position,
             {Grid(*Layout::make(
                 {plan.side, plan.regions, {}, plan.symbols, noDrawings, plan.asDrawn}))});
    cover = words;
    showsCursor = false;
}

} // namespace ninefold
