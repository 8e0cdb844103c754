#include "render/theme.h"

#include <algorithm>

namespace ninefold {
namespace {

Table<Digit, QColor> fills(const std::array<QRgb, Digit::count>& colors)
{
    Table<Digit, QColor> table;
    std::ranges::copy(colors, table.begin());
    return table;
}

} // namespace

const Theme& Theme::light()
{
    static const Theme theme{
        .window = 0xf4f5f8,
        .surface = 0xffffff,
        .border = 0xd9dde5,
        .cell = 0xffffff,
        .peer = 0xeef2fa,
        .sameDigit = 0xd6e4ff,
        .errorFill = 0xfde7e4,
        .hintFill = 0xfff3cf,
        .playerFills = fills({0xffd9d4, 0xffe0b5, 0xfbf19c, 0xdbf2a5, 0xb9f0c9, 0xb2eff0, 0xe4defe,
                              0xfdd8f1, 0xe1e2e4}),
        .thinLine = 0xc3c9d4,
        .thickLine = 0x1c2330,
        .given = 0x1c2330,
        .entry = 0x1d4fc4,
        .note = 0x566070,
        .error = 0xb3261e,
        .premise = 0x7a5200,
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
        .sameDigit = 0x2b3f63,
        .errorFill = 0x472624,
        .hintFill = 0x3a3320,
        .playerFills = fills({0x6b2429, 0x5c340e, 0x474000, 0x2e460e, 0x0e4829, 0x00454c, 0x433077,
                              0x62265a, 0x3c3e43}),
        .thinLine = 0x3c4350,
        .thickLine = 0x8c96a8,
        .given = 0xe8eaee,
        .entry = 0x8ab4ff,
        .note = 0xaab2c0,
        .error = 0xff9c8f,
        .premise = 0xffd166,
    };
    return theme;
}

const Theme& Theme::paper()
{
    static const Theme theme = [] {
        Theme plain;
        for (QColor* fill : {&plain.window, &plain.surface, &plain.cell, &plain.peer,
                             &plain.sameDigit, &plain.errorFill, &plain.hintFill})
            *fill = Qt::white;
        plain.playerFills.fill(Qt::white);
        for (QColor* ink : {&plain.border, &plain.thinLine, &plain.thickLine, &plain.given,
                            &plain.entry, &plain.note, &plain.error, &plain.premise})
            *ink = Qt::black;
        return plain;
    }();
    return theme;
}

} // namespace ninefold
