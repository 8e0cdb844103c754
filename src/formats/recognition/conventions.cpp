#include "formats/recognition/conventions.h"

#include "formats/recognition/color_names.h"

#include <array>

namespace ninefold::formats::recognition {
namespace {

struct Convention {
    Figure figure;
    ClueKind kind;
    /// Null for any.
    const char* color = nullptr;
    /// Dutch whispers ask for one less than German ones.
    int belowUsualValue = 0;
};

constexpr auto conventions = std::to_array<Convention>({
    {Figure::Thermometer, ClueKind::Thermometer},
    {Figure::Arrow, ClueKind::Arrow},
    {Figure::RingedLine, ClueKind::BetweenLine},
    {Figure::RingedLine, ClueKind::DoubleArrow},
    {Figure::DiamondLine, ClueKind::Lockout},
    {Figure::Line, ClueKind::Whispers, "green"},
    {Figure::Line, ClueKind::Renban, "purple"},
    {Figure::Line, ClueKind::Renban, "pink"},
    {Figure::Line, ClueKind::Palindrome, "gray"},
    {Figure::Line, ClueKind::RegionSumLine, "blue"},
    {Figure::Line, ClueKind::EntropicLine, "peach"},
    {Figure::Line, ClueKind::Whispers, "orange", 1},
    {Figure::Line, ClueKind::ModularLine, "teal"},
    {Figure::Line, ClueKind::ZipperLine, "lavender"},
    {Figure::Line, ClueKind::Nabner, "yellow"},
    {Figure::Diagonal, ClueKind::FallingDiagonal},
    {Figure::Dot, ClueKind::WhiteDot, "white"},
    {Figure::Dot, ClueKind::BlackDot, "black"},
    {Figure::Letter, ClueKind::Xv},
    {Figure::Sign, ClueKind::Thermometer},
    {Figure::Chevrons, ClueKind::Maximum},
    {Figure::Disc, ClueKind::Odd, "gray"},
    {Figure::Square, ClueKind::Even, "gray"},
    {Figure::Quadruple, ClueKind::Quadruple},
    {Figure::Cage, ClueKind::Cage},
    {Figure::Shade, ClueKind::ExtraRegion, "gray"},
    {Figure::Frame, ClueKind::RowIndexer, "green"},
    {Figure::Frame, ClueKind::ColumnIndexer, "red"},
    {Figure::OutsideNumber, ClueKind::Sandwich},
    {Figure::OutsideNumber, ClueKind::XSum},
    {Figure::OutsideNumber, ClueKind::Skyscraper},
    {Figure::OutsideArrow, ClueKind::LittleKiller},
});

} // namespace

std::vector<Meaning> usualMeaningsOf(Figure figure, drawn::Rgba color, int side)
{
    std::vector<Meaning> meanings;
    for (const Convention& each : conventions) {
        if (each.figure != figure || (each.color && !mayBeCalled(color, each.color)))
            continue;
        const std::optional<int> usual = usualValueOf(each.kind, side);
        meanings.push_back({each.kind, usual ? *usual - each.belowUsualValue : usual});
    }
    return meanings;
}

bool speaksForItself(Figure figure)
{
    using enum Figure;
    return figure != Line && figure != RingedLine && figure != DiamondLine && figure != Shade
           && figure != Frame && figure != OutsideNumber;
}

} // namespace ninefold::formats::recognition
