#pragma once

#include "render/theme.h"
#include "text/clue_names.h"

#include <QFont>
#include <QRectF>

class QPainter;

namespace ninefold {

/// Rules, one below the other, each beside a picture of its clue. Lengths are in the font's pixels.
class Legend {
public:
    Legend(std::vector<StatedRule> rules, const QFont& font);

    [[nodiscard]] static bool hasPicture(const StatedRule& rule);
    [[nodiscard]] qreal heightFor(qreal width) const;
    /// From the top of `place`. The text takes the painter's pen. No text in a picture is smaller
    /// than `leastText`.
    void paint(QPainter& painter, const QRectF& place, const Theme& theme, qreal thinLine,
               qreal leastText = 0) const;

private:
    struct Row {
        QRectF picture;
        QRectF text;
    };

    [[nodiscard]] std::vector<Row> rowsIn(const QRectF& place) const;

    std::vector<StatedRule> m_rules;
    QFont m_font;
};

} // namespace ninefold
