#pragma once

#include "render/paper/page_rules.h"

namespace ninefold {

enum class PictureFormat : std::uint8_t { Svg, Png };

/// Without the dot.
[[nodiscard]] QString suffixOf(PictureFormat format);

/// What a picture says besides the puzzle's own title and author.
struct PictureLabel {
    bool statesLevel = false;
    /// In its list, by which a puzzle and its solution can be matched. 0 for none.
    int number = 0;
};

/// One board as it is on paper, cut to size for someone else's page. A puzzle that has a title or
/// an author is headed by them, and any but a classic one has its rules below it.
class PuzzlePicture {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PuzzlePicture)

public:
    /// One with no solution or several says so, whatever its label.
    [[nodiscard]] static PuzzlePicture ofPuzzle(const Puzzle& puzzle, PictureLabel label,
                                                const std::stop_token& stop);
    /// Where there is no single solution, it has the givens and says why.
    [[nodiscard]] static PuzzlePicture ofSolution(const Puzzle& puzzle, PictureLabel label,
                                                  const std::stop_token& stop);

    /// A sentence on why there is no single solution, if that is known. `subject` begins it.
    [[nodiscard]] std::optional<QString> flawOf(const QString& subject) const;
    /// The whole file. Empty if there is no memory for it.
    [[nodiscard]] QByteArray encoded(PictureFormat format) const;

private:
    /// A text of the heading, with its place in dots.
    struct Line {
        QString text;
        QFont font;
        QRectF place;
    };

    PuzzlePicture(Figure figure, int number, PaperPage::Kind kind, bool isHeaded);

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
    [[nodiscard]] QByteArray toSvg() const;
    [[nodiscard]] QByteArray toPng() const;
    void paint(QPainter& painter) const;

    Figure m_figure;
    PageRules m_rules;
    QFont m_rulesFont;
    std::vector<Line> m_heading;
    /// In millimeters. It is square, so it may reach past a board that is not.
    QRectF m_boardPlace;
    // In dots.
    QRectF m_rulesPlace;
    QSize m_size;
};

} // namespace ninefold
