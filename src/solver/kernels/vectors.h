#pragma once

#include <cstdint>

// The kernels are one source, compiled once for each instruction set into a namespace of its own.
// This file holds all that differs between them.
#ifdef NINEFOLD_COMPILING_AVX2
#include <immintrin.h>
#define NINEFOLD_KERNEL_NAMESPACE ninefold::kernels::avx2
#else
#define NINEFOLD_KERNEL_NAMESPACE ninefold::kernels::portable
#endif

/// A *band* is three rows, in one word. The spare bit above each row stops the carries, so that
/// one addition or subtraction works on the three rows at once.
///
///     bit   29  28 ...... 20   19  18 ...... 10    9   8 ....... 0
///          [ *  ihg fed cba ] [ *  ihg fed cba ] [ *  ihg fed cba ]     a to i: columns
///               third row          second row         first row         *: guard
///
/// A *layer* is a set of cells, in 128 bits. A board has one for each digit: where it may go.
///
///          [ top band | middle band | bottom band | 0 ]
///
/// A vector holds one layer, or two side by side:
///
///     portable   [1] [2] [3] [4] [5] [6] [7] [8] [9]
///     AVX2       [1 2]   [3 4]   [5 6]   [7 8]   [9 -]
namespace NINEFOLD_KERNEL_NAMESPACE {

using Band = std::uint32_t;

inline constexpr int bandCount = 3;
inline constexpr int bandBits = 32;
inline constexpr int rowStride = 10;
inline constexpr int wordsPerLayer = 4;

/// Repeats the bits of a row in all three.
inline constexpr Band eachRow = 1U | 1U << rowStride | 1U << 2 * rowStride;
inline constexpr Band wholeRow = 0777;
inline constexpr Band wholeBand = wholeRow * eachRow;
inline constexpr Band guards = 01000 * eachRow;

/// One layer, in the form that suits scalar code.
using Halves [[gnu::vector_size(16)]] = std::uint64_t;

#ifdef NINEFOLD_COMPILING_AVX2

inline constexpr int layersPerVector = 2;
using Layers [[gnu::vector_size(32)]] = Band;

/// For each word, which of the vector's layers it is part of.
inline constexpr Layers layerNumbers = {0, 0, 0, 0, 1, 1, 1, 1};

constexpr Layers inEveryLayer(Band top, Band middle, Band bottom)
{
    return Layers{top, middle, bottom, 0, top, middle, bottom, 0};
}

inline Layers inEveryLayer(Halves layer)
{
    return reinterpret_cast<Layers>(__builtin_shufflevector(layer, layer, 0, 1, 0, 1));
}

/// Gives each band the content of the one below it, and the bottom band that of the top.
inline Layers nextBand(Layers layers)
{
    return __builtin_shufflevector(layers, layers, 1, 2, 0, 3, 5, 6, 4, 7);
}

/// Gives each layer the content of the one beside it.
inline Layers neighbor(Layers layers)
{
    return __builtin_shufflevector(layers, layers, 4, 5, 6, 7, 0, 1, 2, 3);
}

inline bool isEmpty(Layers layers)
{
    const auto bits = reinterpret_cast<__m256i>(layers);
    return _mm256_testz_si256(bits, bits) != 0;
}

#else

inline constexpr int layersPerVector = 1;
using Layers [[gnu::vector_size(16)]] = Band;

inline constexpr Layers layerNumbers = {};

constexpr Layers inEveryLayer(Band top, Band middle, Band bottom)
{
    return Layers{top, middle, bottom, 0};
}

inline Layers inEveryLayer(Halves layer)
{
    return reinterpret_cast<Layers>(layer);
}

inline Layers nextBand(Layers layers)
{
    return __builtin_shufflevector(layers, layers, 1, 2, 0, 3);
}

inline Layers neighbor(Layers)
{
    return Layers{};
}

inline bool isEmpty(Layers layers)
{
    const auto halves = reinterpret_cast<Halves>(layers);
    return (halves[0] | halves[1]) == 0;
}

#endif

inline constexpr Layers allCells = inEveryLayer(wholeBand, wholeBand, wholeBand);

inline Halves firstLayer(Layers layers)
{
    return reinterpret_cast<Halves>(__builtin_shufflevector(layers, layers, 0, 1, 2, 3));
}

/// All ones in the words that are equal, and 0 in the others.
inline Layers whereEqual(Layers layers, Band word)
{
    return reinterpret_cast<Layers>(layers == word);
}

} // namespace NINEFOLD_KERNEL_NAMESPACE
