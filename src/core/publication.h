#pragma once

#include "core/drawing.h"
#include "core/sets.h"

#include <memory>

namespace ninefold {

/// The solution that came with a puzzle. It says nothing of a cell that is in neither of its parts.
struct StoredSolution {
    Table<Cell, std::optional<Digit>> digits{};
    CellSet emptyCells{};

    bool operator==(const StoredSolution&) const = default;
};

/// It hides the drawings and givens of every cell that is not lit.
struct Fog {
    /// It shines once each of its triggers holds the right entry.
    struct Lamp {
        CellSet triggers;
        CellSet lights;

        bool operator==(const Lamp&) const = default;
    };

    CellSet litAtFirst{};
    std::vector<Lamp> lamps{};

    bool operator==(const Fog&) const = default;
};

/// What a setter published besides the givens. Its texts are UTF-8, and are shown as plain text.
struct Publication {
    enum class Format : std::uint8_t { Scl, FPuzzles };

    /// The JSON that it was read from, so that it can be passed on whole.
    std::string source{};
    Format format = Format::Scl;

    std::string rules{};
    /// For whoever solves it.
    std::string message{};
    /// In the order of their layers.
    std::vector<drawn::Element> drawings{};
    /// The drawings show the regions and the clues. Otherwise they only add to Ninefold's own.
    bool drawsAll = true;
    /// It names a picture on the web as its background, which is never loaded.
    bool lacksPicture = false;
    std::optional<StoredSolution> solution{};
    std::optional<Fog> fog{};

    bool operator==(const Publication&) const = default;
};

/// A publication or none, which copies of a plan share.
class SharedPublication {
public:
    SharedPublication() = default;
    explicit SharedPublication(Publication publication)
        : m_publication(std::make_shared<const Publication>(std::move(publication)))
    {
    }

    [[nodiscard]] const Publication* get() const { return m_publication.get(); }

    bool operator==(const SharedPublication& other) const
    {
        return get() == other.get() || (get() && other.get() && *get() == *other.get());
    }
    /// By their sources, from which the rest follows.
    std::strong_ordering operator<=>(const SharedPublication& other) const
    {
        if (get() == other.get() || !get() || !other.get())
            return (get() != nullptr) <=> (other.get() != nullptr);
        return get()->source <=> other.get()->source;
    }

private:
    std::shared_ptr<const Publication> m_publication;
};

} // namespace ninefold
