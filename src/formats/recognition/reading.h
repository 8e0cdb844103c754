#pragma once

#include "formats/recognition/rules_text.h"
#include "formats/recognition/sketch.h"

#include "core/layout_plan.h"

#include <functional>
#include <map>

namespace ninefold::formats::recognition {

using Clues = std::vector<Clue>;

/// A puzzle whose drawings are being turned into clues.
struct Reading {
    /// What the words explain is read first, so that convention gets only what is left.
    enum class Basis : std::uint8_t { Text, Convention };
    /// The clues of a whole class of drawings. Nothing if they cannot have that meaning.
    using CluesOf = std::function<std::optional<Clues>(const Meaning&)>;

    const RulesText& text;
    Sketch sketch;
    LayoutPlan plan;
    /// If there is one, it fills every cell.
    const std::optional<StoredSolution>& solution;
    bool hasFog = false;
    Basis basis = Basis::Text;

    /// Adds the clues of all the drawings of one figure and color, if they have a meaning.
    bool read(Figure figure, drawn::Rgba color, const Palette& palette, const CluesOf& cluesOf);
    /// The same for a figure whose color tells nothing, and whose clues tell their own kinds.
    /// `marks` are the `isRead` of its drawings.
    void read(Figure figure, const Clues& clues, const std::vector<bool*>& marks);
    /// Whether they make a board, on which the stored solution, if any, breaks no rule.
    [[nodiscard]] bool allows(const Clues& clues) const;
};

/// The drawings of one figure, by their colors.
template <typename Drawing>
struct ColorClasses {
    std::map<drawn::Rgba, std::vector<Drawing*>> classes;

    /// `cluesOf` takes a class and a meaning. Those that get one are marked as read.
    template <typename CluesOfClass>
    void readAs(Figure figure, Reading& reading, CluesOfClass cluesOf) const
    {
        // So many colors are a picture, and no clues.
        constexpr std::size_t mostColors = 20;
        if (classes.size() > mostColors)
            return;
        Palette palette;
        for (const auto& each : classes)
            palette.insert(each.first);
        for (const auto& each : classes) {
            const auto ofClass = [&](const Meaning& meaning) {
                return cluesOf(each.second, meaning);
            };
            if (!reading.read(figure, each.first, palette, ofClass))
                continue;
            for (Drawing* drawing : each.second)
                drawing->isRead = true;
        }
    }
};

} // namespace ninefold::formats::recognition
