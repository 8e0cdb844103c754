#pragma once

#include "core/cell.h"

#include <QObject>

#include <optional>

namespace ninefold {

class PlayArea;
struct Controllers;
struct Frame;
struct Message;
struct Scene;
struct Session;

/// Keeps the board and the panel showing the session as it is.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(Session& session, Controllers& controllers, PlayArea& area);

    void showAll();

private:
    [[nodiscard]] Scene sceneOfPlay() const;
    [[nodiscard]] Scene sceneOfReplay() const;
    /// Those of the lesson, practice or a review, which show while nothing else does.
    [[nodiscard]] std::optional<Frame> standingFrame() const;
    [[nodiscard]] std::optional<Message> standingMessage() const;
    void addExpertMarks(Scene& scene) const;
    void showBoard();
    void showReplay();
    void showHint();
    void showSteps();
    void showControls();
    [[nodiscard]] QString title() const;
    [[nodiscard]] QString subtitle() const;
    void showHeading();
    void showClock();
    void showCard();
    void showSums();
    void showWin();
    void celebrate();

    Session& m_session;
    Controllers& m_controllers;
    PlayArea& m_area;
    std::optional<Cell> m_cursorBeforeReplay;
};

} // namespace ninefold
