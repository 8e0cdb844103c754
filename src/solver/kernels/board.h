#pragma once

#include "core/classic.h"
#include "solver/kernels/digit_rules.h"

#include <array>

namespace NINEFOLD_KERNEL_NAMESPACE {

inline constexpr int vectorCount = (classic::side + layersPerVector - 1) / layersPerVector;

/// A cell, as the number of its bit in a layer.
using Spot = int;
inline constexpr int spotCount = bandCount * bandBits;

constexpr Spot spotOf(Cell cell)
{
    return cell.row() / classic::boxSide * bandBits + cell.row() % classic::boxSide * rowStride
           + cell.column();
}

inline Layers cellAt(Spot spot)
{
    const auto band = static_cast<Band>(spot / bandBits);
    return whereEqual(inEveryLayer(0, 1, 2), band) & allCells & (Band{1} << spot % bandBits);
}

/// For each word of a board's vector, the digit that it is about.
inline Layers digitsOf(int vector)
{
    return layerNumbers + static_cast<Band>(vector * layersPerVector + 1);
}

/// All cells, but none in the layer that is left over after the ninth.
inline Layers usedCellsOf(int vector)
{
    return allCells & ~whereEqual(digitsOf(vector), classic::side + 1);
}

/// Where each digit may still go. A placed digit is simply the only candidate of its cell.
/// A set of cells goes in and comes out repeated in every layer of a vector.
struct Board {
    std::array<Layers, vectorCount> places;

    /// Assignment, but a vector at a time. The compiler's own copy goes in halves, and reading
    /// them back whole stalls the processor.
    void copyFrom(const Board& other)
    {
        for (int vector = 0; vector < vectorCount; ++vector)
            places[vector] = other.places[vector];
    }

    /// Element n has the cells with more than n candidates.
    template <int Size>
    [[nodiscard]] std::array<Layers, Size> tally() const
    {
        std::array<Layers, Size> own{};
        for (const Layers layers : places) {
            for (int n = Size - 1; n > 0; --n)
                own[n] |= own[n - 1] & layers;
            own[0] |= layers;
        }
        std::array<Layers, Size> total{};
        for (int n = 0; n < Size; ++n) {
            const Layers beside = neighbor(own[n]);
            total[n] |= own[n] | beside;
            for (int sum = n + 1; sum < Size; ++sum)
                total[sum] |= beside & own[sum - n - 1];
        }
        return total;
    }

    /// The cells with several candidates.
    [[nodiscard]] Layers openCells() const { return tally<2>()[1]; }

    /// A cell's candidates, with digit 1 in the lowest bit.
    [[nodiscard]] unsigned digitsAt(Spot spot) const
    {
        unsigned digits = 0;
        for (int index = 0; index < classic::side; ++index) {
            const int word = index % layersPerVector * wordsPerLayer + spot / bandBits;
            digits |= (places[index / layersPerVector][word] >> spot % bandBits & 1) << index;
        }
        return digits;
    }

    void eliminate(Layers cell, Band digit)
    {
        for (int vector = 0; vector < vectorCount; ++vector)
            places[vector] &= ~(cell & whereEqual(digitsOf(vector), digit));
    }

    void place(Layers cell, Band digit)
    {
        for (int vector = 0; vector < vectorCount; ++vector)
            places[vector] &= ~cell | whereEqual(digitsOf(vector), digit);
    }

    /// Sweeps until a sweep settles no cell, keeping `open` equal to `openCells()`. False if the
    /// board has no solution. If it returns true with no cell open, the board is a solution.
    [[nodiscard]] bool propagate(Layers& open)
    {
        for (;;) {
            const Layers before = open;
            if (!sweep(open))
                return false;
            if (isEmpty(before ^ open))
                return true;
        }
    }

private:
    /// Naked singles, locked candidates and hidden singles, once over the whole board.
    [[nodiscard]] bool sweep(Layers& open)
    {
        for (Layers& layers : places)
            layers = clearRowsOf(layers & ~open, layers);
        for (Layers& layers : places)
            layers = narrowAcrossBands(layers);
        for (Layers& layers : places)
            layers = narrowDownStacks(layers);
        return takeHiddenSingles(open);
    }

    /// Rows are enough: narrowing makes a digit that is alone in a column or box alone in its row.
    [[nodiscard]] bool takeHiddenSingles(Layers& open)
    {
        std::array<Layers, vectorCount> singles;
        Layers taken{};
        Layers lacksDigit{};
        for (int vector = 0; vector < vectorCount; ++vector) {
            singles[vector] = aloneInRow(places[vector]);
            taken |= singles[vector];
            lacksDigit |= whereEqual(places[vector], 0) & usedCellsOf(vector);
        }
        taken |= neighbor(taken);
        for (int vector = 0; vector < vectorCount; ++vector)
            places[vector] = (places[vector] & ~taken) | singles[vector];

        const auto moreThan = tally<2>();
        open = moreThan[1];
        const Layers takenTwice = taken & open;
        return isEmpty(lacksDigit | takenTwice | (allCells & ~moreThan[0]));
    }
};

} // namespace NINEFOLD_KERNEL_NAMESPACE
