#include "render/art/clue_art.h"

#include "render/art/outside.h"
#include "render/art/routes.h"
#include "render/art/setter_art.h"

#include <algorithm>

namespace ninefold {
namespace art {
namespace {

/// A disc lies in the middle of a cell, and a ring runs along its edges too.
enum class Takes : std::uint8_t { Nothing, Top, Edges, Middle, Disc, Ring };

struct Look {
    ClueKind kind;
    DrawClue* draw = nullptr;
    Takes room = Takes::Nothing;
    /// That which setters use, or 0 for gray.
    QRgb hue = 0;
    Meeting meeting = Meeting::Apart;
};

constexpr std::array<Look, allClueKinds.size()> looks{{
    {ClueKind::Cage, drawCage, Takes::Top},
    {ClueKind::FallingDiagonal, drawDiagonal},
    {ClueKind::RisingDiagonal, drawDiagonal},
    {ClueKind::Windows, drawWindows},
    {ClueKind::DisjointGroups, drawDisjointGroups, Takes::Top},
    {ClueKind::ExtraRegion, drawExtraRegion, Takes::Top, 0x40c080},
    {ClueKind::AntiKnight},
    {ClueKind::AntiKing},
    {ClueKind::Thermometer, drawThermometer, Takes::Disc, 0, Meeting::Joined},
    {ClueKind::SlowThermometer, drawHollowThermometer, Takes::Disc, 0x4090e0, Meeting::Joined},
    {ClueKind::Arrow, drawArrow, Takes::Ring, 0, Meeting::AtEnds},
    {ClueKind::DoubleArrow, drawDoubleArrow, Takes::Ring, 0xd06090, Meeting::AtEnds},
    {ClueKind::WhiteDot, drawDot, Takes::Edges},
    {ClueKind::BlackDot, drawDot, Takes::Edges},
    {ClueKind::NonConsecutive},
    {ClueKind::NegativeRatio},
    {ClueKind::Xv, drawXv, Takes::Edges},
    {ClueKind::NegativeXv},
    {ClueKind::Whispers, drawSolidLine, Takes::Middle, 0x40c468, Meeting::Joined},
    {ClueKind::Renban, drawHollowLine, Takes::Middle, 0xc060d8},
    {ClueKind::Sandwich, drawPlainNumber},
    {ClueKind::Odd, drawParity, Takes::Disc},
    {ClueKind::Even, drawParity, Takes::Middle},
    {ClueKind::PencilMarks, drawPencilMarks, Takes::Top},
    {ClueKind::Minimum, drawExtremum, Takes::Edges},
    {ClueKind::Maximum, drawExtremum, Takes::Edges},
    {ClueKind::Palindrome, drawBarredLine, Takes::Middle},
    {ClueKind::Clone, drawClone, Takes::Top, 0xe09050},
    {ClueKind::BetweenLine, drawBetweenLine, Takes::Ring, 0, Meeting::AtEnds},
    {ClueKind::Lockout, drawLockout, Takes::Middle, 0x5080e0, Meeting::AtEnds},
    {ClueKind::Quadruple, drawQuadruple, Takes::Edges},
    {ClueKind::LittleKiller, drawNumberWithArrow},
    {ClueKind::RegionSumLine, drawDashedLine, Takes::Middle, 0x30b0f0},
    {ClueKind::EntropicLine, drawBeadedLine, Takes::Middle, 0xf89050},
    {ClueKind::ModularLine, drawWavyLine, Takes::Middle, 0x38b8b8},
    {ClueKind::ZipperLine, drawToothedLine, Takes::Middle, 0x9868e8},
    {ClueKind::XSum, drawCircledNumber},
    {ClueKind::Skyscraper, drawBoxedNumber},
    {ClueKind::RowIndexer, drawIndexer, Takes::Edges, 0x40a0e0},
    {ClueKind::ColumnIndexer, drawIndexer, Takes::Edges, 0xe06060},
    {ClueKind::Nabner, drawPiercedLine, Takes::Middle, 0xb8a860},
}};

static_assert(std::ranges::equal(looks, allClueKinds, {}, &Look::kind));

const Look& lookOfKind(ClueKind kind)
{
    return looks[static_cast<std::size_t>(kind)];
}

} // namespace
} // namespace art

Artwork artworkOf(const LayoutPlan& plan)
{
    std::vector<art::Route> routes =
        art::routesOf(plan.clues, [](ClueKind kind) { return art::lookOfKind(kind).meeting; });
    art::Sheet sheet{plan};
    for (std::size_t index = 0; index < plan.clues.size(); ++index) {
        const Clue& clue = plan.clues[index];
        if (const art::Look& look = art::lookOfKind(clue.kind); look.draw)
            look.draw({sheet, static_cast<ClueId>(index), clue,
                       look.hue == 0 ? QColor() : QColor(look.hue), std::move(routes[index])});
    }
    std::ranges::stable_sort(sheet.pieces, {}, &art::Piece::layer);
    return std::move(sheet.pieces);
}

Artwork artworkOf(const Layout& layout)
{
    art::Sheet sheet{layout.plan()};
    if (layout.isDrawnBySetter()) {
        for (const ClueId id : layout.clueIds())
            art::drawHalo({sheet, id, layout.clue(id), {}, {}});
    } else {
        sheet.pieces = artworkOf(layout.plan());
    }
    if (const auto drawn = art::setterArtOf(layout))
        std::ranges::copy(drawn->pieces, std::back_inserter(sheet.pieces));
    std::ranges::stable_sort(sheet.pieces, {}, &art::Piece::layer);
    return std::move(sheet.pieces);
}

QMarginsF marginsAround(const Layout& layout)
{
    const auto drawn = art::setterArtOf(layout);
    // A halo takes more room than one of our own numbers.
    const QMarginsF own = art::marginsOf(layout.plan()) * (layout.isDrawnBySetter() ? 1.2 : 1);
    return drawn ? own | drawn->margins : own;
}

bool isDrawn(ClueKind kind)
{
    return art::lookOfKind(kind).draw != nullptr;
}

Crowding crowdingOf(const Layout& layout)
{
    const auto drawn = art::setterArtOf(layout);
    const PuzzleKind kind = layout.kind();
    Crowding crowding = drawn ? drawn->crowding : Crowding();
    if (!kind.hasRules() || layout.isDrawnBySetter())
        return crowding;
    for (const art::Look& look : art::looks) {
        const art::Takes room = kind.has(ruleOf(look.kind)) ? look.room : art::Takes::Nothing;
        crowding.top |= room == art::Takes::Top;
        crowding.edges |= room == art::Takes::Edges || room == art::Takes::Ring;
        crowding.middle |= room >= art::Takes::Middle;
        crowding.hasCircles |= room >= art::Takes::Disc;
    }
    return crowding;
}

} // namespace ninefold
