#pragma once

#include "game/pen_stroke.h"

#include "core/position.h"

#include <QCoreApplication>
#include <QObject>

#include <optional>

namespace ninefold {

struct Session;

/// Turns drags, clicks and keys into pen marks, while the pen is in hand.
class PenInput : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PenInput)

public:
    explicit PenInput(Session& session);

    [[nodiscard]] Color color() const { return m_color; }
    void setColor(Color color);

    /// Says how the pen is used.
    void pickUp();
    void putDown();

    /// All from the press to the release is one move.
    void press(PenTip tip);
    void moveTo(PenTip tip);
    void release();
    /// False where no stroke was begun.
    bool dropStroke();
    /// With the stroke that is under way.
    [[nodiscard]] Position previewed(const Position& position) const;

    /// Draws from the cursor to that neighbor, and takes the cursor along.
    void drawTowards(Offset step);
    /// Marks that side of the cursor's cell or, for a slanting step, its diagonal.
    void markSide(Offset step);
    void markCell();

private:
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isExplained() const;
    void explain();

    Session& m_session;
    Color m_color{7};
    std::optional<PenStroke> m_stroke;
};

} // namespace ninefold
