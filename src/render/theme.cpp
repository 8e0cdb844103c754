#include "render/theme.h"

#include <algorithm>

namespace ninefold {
namespace {

template <typename Key>
Table<Key, QColor> fills(const std::array<QRgb, Key::capacity>& colors)
{
    Table<Key, QColor> table;
    std::ranges::copy(colors, table.begin());
    return table;
}

/// These serve light and dark themes alike, since the digit on them is always dark.
constexpr std::array<QRgb, Color::capacity> brightFills{
    0xff8f87, 0xffb04d, 0xf5e23d, 0xb0dd4a, 0x55d695, 0x5cd3ee, 0xb7a6ff, 0xff9be0, 0xbcc0c8};

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{
        .window = 0xf4f5f8,
        .surface = 0xffffff,
        .border = 0xd9dde5,
        .cell = 0xffffff,
        .peer = 0xeef2fa,
        .extraCell = 0xdbf4e1,
        .extraPeer = 0xc8e6dc,
        .regionCells = fills<RegionTint>({0xeef8ff, 0xfff6ea, 0xf7f2ff, 0xf6fbee, 0xffffff}),
        .regionPeers = fills<RegionTint>({0xd9e6f2, 0xe6e6ec, 0xe7e3f1, 0xdfe8ea, 0xe0e6f0}),
        .sameDigit = 0xd6e4ff,
        .errorFill = 0xfde7e4,
        .hintFill = 0xfff0b8,
        .spotFill = 0xffdd75,
        .playerFills = fills<Color>({0xffd9d4, 0xffe0b5, 0xfbf19c, 0xdbf2a5, 0xb9f0c9, 0xb2eff0,
                                     0xe4defe, 0xfdd8f1, 0xe1e2e4}),
        .noteFills = fills<Color>(brightFills),
        .penInks = fills<Color>({0xe0352b, 0xdb6e00, 0xa38a00, 0x559c00, 0x009468, 0x008dbd,
                                 0x8257f0, 0xd433a1, 0x707a8c}),
        .thinLine = 0xc3c9d4,
        .thickLine = 0x1c2330,
        .extraLine = 0x6fb396,
        .hintLine = 0xcf6a00,
        .hintDisc = 0xffc233,
        .glow = 0x2f7bff,
        .fog = QColor::fromRgba(0x5c5f6f8f),
        .clueFill = 0xcbd0da,
        .clueLine = 0x8a94a8,
        .litClueFill = 0xeec95f,
        .given = 0x1c2330,
        .entry = 0x1d4fc4,
        .note = 0x566070,
        .noteOverClue = 0x39414f,
        .coloredNote = 0x0a0b0d,
        .error = 0xb3261e,
        .premise = 0x9f4900,
        .tried = 0x7b2cbf,
        .success = 0x17703a,
        .hues = {0x0b55c9, 0xa34700, 0x0a6e24, 0x8c22c2, 0x00686e, 0xb3126e},
    };
    return theme;
}

const Theme& Theme::dark()
{
    static const Theme theme{
        .window = 0x15181e,
        .surface = 0x252932,
        .border = 0x353b47,
        .cell = 0x1e2229,
        .peer = 0x262c37,
        .extraCell = 0x17362a,
        .extraPeer = 0x22453c,
        .regionCells = fills<RegionTint>({0x18242f, 0x292321, 0x262033, 0x20251f, 0x1b1e24}),
        .regionPeers = fills<RegionTint>({0x283643, 0x31343d, 0x303346, 0x2d373c, 0x2c3340}),
        .sameDigit = 0x2b3f63,
        .errorFill = 0x472624,
        .hintFill = 0x3c2470,
        .spotFill = 0x4e2f92,
        .playerFills = fills<Color>({0x7a1c28, 0x6b3200, 0x4a4400, 0x0a4f08, 0x00493c, 0x004a63,
                                     0x452a8c, 0x6e1f60, 0x424244}),
        .noteFills = fills<Color>(brightFills),
        .penInks = fills<Color>(brightFills),
        .thinLine = 0x3c4350,
        .thickLine = 0x8c96a8,
        .extraLine = 0x47806f,
        .hintLine = 0xffc933,
        .hintDisc = 0xffc933,
        .glow = 0x6ba3ff,
        .fog = QColor::fromRgba(0x479aa6bd),
        .clueFill = 0x575f6f,
        .clueLine = 0x828da2,
        .litClueFill = 0x7d5f0c,
        .dotPlate = 0x8c96a8,
        .given = 0xe8eaee,
        .entry = 0x8ab4ff,
        .note = 0xaab2c0,
        .noteOverClue = 0xd5dae3,
        .coloredNote = 0x0a0b0d,
        .error = 0xff9c8f,
        .premise = 0xffd152,
        .tried = 0xd9a3ff,
        .success = 0x6fd394,
        .hues = {0x7ab8ff, 0xffab57, 0x74dd8a, 0xd9a3ff, 0x56dde0, 0xff9bd0},
    };
    return theme;
}

const Theme& Theme::highContrastLight()
{
    static const Theme theme = [] {
        Theme stark = light();
        stark.border = stark.thinLine = 0x596273;
        stark.thickLine = stark.given = Qt::black;
        stark.peer = 0xe2e8f5;
        stark.sameDigit = 0xc2d8ff;
        stark.entry = 0x002b9e;
        stark.note = stark.noteOverClue = 0x22272f;
        stark.clueLine = 0x6b7588;
        stark.error = 0x800000;
        stark.hintLine = 0xb85400;
        stark.premise = 0x6b2f00;
        stark.tried = 0x5e0a8a;
        stark.success = 0x004714;
        stark.hues = {0x003591, 0x6b2d00, 0x004714, 0x5e0a8a, 0x004347, 0x780546};
        return stark;
    }();
    return theme;
}

const Theme& Theme::highContrastDark()
{
    static const Theme theme = [] {
        Theme stark = dark();
        stark.window = Qt::black;
        stark.cell = stark.surface = 0x0a0b0d;
        stark.border = stark.thinLine = 0x8c96a8;
        stark.thickLine = stark.given = Qt::white;
        stark.entry = 0xb5e4ff;
        stark.note = stark.noteOverClue = 0xe8eaee;
        stark.clueLine = 0x8c96a8;
        stark.error = 0xffd6cf;
        stark.premise = 0xffe36b;
        stark.tried = 0xedd1ff;
        stark.success = 0xaaf5b9;
        stark.hues = {0xb8dbff, 0xffd4a3, 0xaaf5b9, 0xedd1ff, 0x9ef5f7, 0xffcfe8};
        return stark;
    }();
    return theme;
}

const Theme& Theme::paper()
{
    static const Theme theme = [] {
        Theme plain;
        for (QColor* fill :
             {&plain.window, &plain.surface, &plain.cell, &plain.peer, &plain.sameDigit,
              &plain.errorFill, &plain.hintFill, &plain.spotFill, &plain.hintDisc, &plain.glow})
            *fill = Qt::white;
        plain.extraCell = plain.extraPeer = 0xe4e4e4;
        plain.fog = QColor::fromRgba(0x30000000);
        plain.extraLine = Qt::darkGray;
        plain.clueFill = plain.litClueFill = 0xc8c8c8;
        plain.clueLine = 0x6e6e6e;
        plain.cluesHaveHues = false;
        plain.isPrinted = true;
        plain.regionCells.fill(Qt::white);
        plain.regionPeers.fill(Qt::white);
        plain.playerFills.fill(Qt::white);
        plain.hues.fill(Qt::black);
        plain.noteFills.fill(Qt::white);
        // Black would pass for a box's line.
        plain.penInks.fill(plain.clueLine);
        for (QColor* ink :
             {&plain.border, &plain.thinLine, &plain.thickLine, &plain.given, &plain.entry,
              &plain.note, &plain.noteOverClue, &plain.coloredNote, &plain.error, &plain.premise,
              &plain.tried, &plain.hintLine, &plain.success})
            *ink = Qt::black;
        return plain;
    }();
    return theme;
}

const Theme& Theme::coloredPaper()
{
    static const Theme theme = [] {
        Theme colored = paper();
        colored.cluesHaveHues = true;
        colored.playerFills = light().playerFills;
        colored.penInks = light().penInks;
        return colored;
    }();
    return theme;
}

} // namespace ninefold
