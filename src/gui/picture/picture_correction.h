#pragma once

#include "core/candidate.h"
#include "game/draft.h"
#include "gui/background.h"
#include "gui/picture/picture_reader.h"
#include "gui/session/message.h"

#include <memory>

namespace ninefold {

class Changes;

/// What was read, with any regions that are unfinished.
[[nodiscard]] Draft draftOf(const vision::Scan& scan);

/// All that helps to check a draft against the picture that it was read from.
class PictureCorrection {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PictureCorrection)

public:
    explicit PictureCorrection(Changes& changes) : m_changes(changes) {}

    /// Call it whenever the draft changes. Where nothing was read, it asks for the grid's corners.
    void follow(const std::shared_ptr<const PictureReading>& reading, const Draft& draft,
                CellSet checked);

    /// Null where the draft has no picture.
    [[nodiscard]] const PictureReading* reading() const { return m_reading.get(); }
    /// The cells in doubt that still hold what was read, and have not been checked.
    [[nodiscard]] CellSet doubtful() const;
    /// It wraps around, and is the cell itself where none is in doubt.
    [[nodiscard]] Cell doubtAfter(Cell cell) const;
    /// It speaks of the doubt at the cursor, if there is one.
    [[nodiscard]] std::optional<Message> advice(Cell cursor,
                                                std::function<void(Candidate)> repair) const;
    [[nodiscard]] bool isBusy() const { return m_repairing.isRunning(); }

    /// The rules that the picture marks, until the draft has them or they are declined.
    [[nodiscard]] std::vector<ClueKind> suggestedRules() const;
    void declineSuggestion() { m_isSuggestionDeclined = true; }
    /// Nobody has said yet that the picture's puzzle has no rules besides the draft's.
    [[nodiscard]] bool mayLackRules() const { return m_reading && !m_hasAllRules; }
    void confirmRules() { m_hasAllRules = true; }

    /// Those of the reading, until they are moved or turned.
    [[nodiscard]] const QPolygonF& corners() const { return m_corners; }
    [[nodiscard]] bool isMovingCorners() const { return m_isMovingCorners; }
    void beginMovingCorners() { m_isMovingCorners = true; }
    void moveCorners(const QPolygonF& corners) { m_corners = corners; }
    /// A quarter turn clockwise.
    void turn() { m_corners.prepend(m_corners.takeLast()); }
    /// Puts the corners back where the reading has them.
    void resetCorners();

private:
    /// Null where nothing was read.
    [[nodiscard]] const vision::Scan* scan() const;
    [[nodiscard]] QString adviceAt(Cell cell) const;

    Changes& m_changes;
    std::shared_ptr<const PictureReading> m_reading;
    Draft m_asRead;
    Draft m_draft;
    CellSet m_checked;
    bool m_isSuggestionDeclined = false;
    bool m_hasAllRules = false;
    QPolygonF m_corners;
    bool m_isMovingCorners = false;
    std::optional<Candidate> m_repair;
    BackgroundJob m_repairing;
};

} // namespace ninefold
