#pragma once

#include "core/position.h"
#include "gui/session/message.h"

#include <QCoreApplication>
#include <QObject>

#include <array>
#include <cstdint>
#include <optional>

namespace ninefold {

struct Session;

/// Two colors are at hand, since coloring goes back and forth between two.
enum class MarkTool : std::uint8_t { FirstColor, SecondColor, StrongLink, WeakLink };

/// Colors and links candidates. While one of its tools is chosen, a typed digit picks a candidate
/// and writes nothing.
class CandidateMarker : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::CandidateMarker)

public:
    explicit CandidateMarker(Session& session);

    [[nodiscard]] std::optional<MarkTool> tool() const { return m_tool; }
    void setTool(std::optional<MarkTool> tool);
    [[nodiscard]] bool isColoring() const;

    /// For one of the two color tools.
    [[nodiscard]] Color colorOf(MarkTool tool) const;
    /// Of the color tool in hand.
    void setColor(Color color);

    /// The first end of a link whose second has yet to be picked.
    [[nodiscard]] std::optional<Candidate> linkStart() const { return m_linkStart; }

    /// Uses the tool on the digit in those of the cells that show it as a note.
    void mark(CellSet cells, Digit digit);
    /// With the link tool in hand. It takes off a link that is already there.
    void link(Candidate one, Candidate other);
    void clear(CellSet cells);
    /// False where no link was begun.
    bool dropLinkStart();
    /// It stands while a link is half drawn.
    [[nodiscard]] std::optional<Message> linkCard();

private:
    void pickEnds(CellSet cells, Digit digit);
    void setLinkStart(std::optional<Candidate> start);
    [[nodiscard]] QString toolName() const;
    void explainTool();

    Session& m_session;
    std::optional<MarkTool> m_tool;
    /// Orange and cyan, which most color-blind players can tell apart.
    std::array<Color, 2> m_colors{Color(2), Color(6)};
    std::optional<Candidate> m_linkStart;
};

} // namespace ninefold
