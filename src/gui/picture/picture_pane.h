#pragma once

#include "core/candidate.h"
#include "gui/background.h"
#include "gui/picture/picture_reader.h"
#include "gui/session/message.h"

#include <QWidget>

#include <memory>

namespace ninefold {

namespace Ui {
class PicturePane;
}

/// The picture beside the entry dialog's board, and all that helps to check what was read in it.
class PicturePane : public QWidget {
    Q_OBJECT

public:
    explicit PicturePane(QWidget* parent = nullptr);
    ~PicturePane() override;
    Q_DISABLE_COPY_MOVE(PicturePane)

    /// Where nothing was read, it asks for the grid's corners.
    void startFrom(const PictureReading& reading);
    /// Call it whenever the board changes.
    void follow(const Position& position, Cell cursor);

    /// Those in doubt that still hold what was read.
    [[nodiscard]] CellSet doubtful() const;
    /// That of the buttons and words under the picture.
    [[nodiscard]] int footerHeight() const;
    [[nodiscard]] bool isBusy() const { return m_reading.isRunning() || m_repairing.isRunning(); }

signals:
    void puzzleRead(const ninefold::vision::Scan& scan);
    void cellChosen(ninefold::Cell cell);
    /// Between given and entry, for the selected cells.
    void switchWanted();
    void repairChosen(ninefold::Candidate repair);
    void noticeChanged(const std::optional<ninefold::Message>& notice);

private:
    void setMovingCorners(bool isMoving);
    void readAgain();
    void goToNextDoubt();
    void showNotice();
    [[nodiscard]] std::optional<Message> notice();

    std::unique_ptr<Ui::PicturePane> m_ui;
    vision::Scan m_scan;
    Position m_position;
    Cell m_cursor;
    std::optional<Candidate> m_repair;
    BackgroundJob m_reading;
    BackgroundJob m_repairing;
};

} // namespace ninefold
