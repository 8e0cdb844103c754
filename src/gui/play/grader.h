#pragma once

#include "gui/background.h"
#include "logic/rating/rating.h"

#include <optional>

namespace ninefold {

class Document;

/// Finds the level and the rating of each puzzle that reaches the board, in the background.
class Grader : public QObject {
    Q_OBJECT

public:
    explicit Grader(Document& document);

    [[nodiscard]] std::optional<Rating> rating() const { return m_rating; }

signals:
    void graded();

private:
    void grade();
    void rate();

    Document& m_document;
    std::optional<Rating> m_rating;
    BackgroundJob m_job;
};

} // namespace ninefold
