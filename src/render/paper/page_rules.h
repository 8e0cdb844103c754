#pragma once

#include "render/paper/booklet.h"
#include "render/theme.h"
#include "text/clue_names.h"

#include <QCoreApplication>
#include <QFont>

class QPainter;

namespace ninefold {

/// The rules of a page's puzzles, with a picture of each clue. Lengths are in the font's pixels.
class PageRules {
    Q_DECLARE_TR_FUNCTIONS(ninefold::PageRules)

public:
    /// No rule is left out, so they may shrink as far as this.
    static constexpr int leastPoints = 4;

    /// A page of classic puzzles or of solutions has none.
    PageRules(const PaperPage& page, bool largePrint);

    /// The pages that the rules of one page's figures fill, or none if they fit below them. This
    /// goes by their lengths alone, so that a booklet's pages can be counted without a font.
    [[nodiscard]] static std::vector<std::vector<StatedRule>>
    overleafFor(const std::vector<Figure>& figures, const PaperOptions& options);

    [[nodiscard]] bool isEmpty() const { return m_rules.empty(); }
    [[nodiscard]] qreal heightFor(qreal width, const QFont& font) const;
    /// The largest font of at most `mostPoints` in which they fit the room, or else a tiny one.
    [[nodiscard]] QFont fontToFit(QSizeF room, qreal mostPoints) const;
    void paint(QPainter& painter, const QRectF& place, const QFont& font, const Theme& theme) const;

private:
    struct Column {
        std::vector<StatedRule> rules;
        qreal left = 0;
        qreal width = 0;
        qreal height = 0;
    };

    [[nodiscard]] static std::vector<StatedRule> rulesOf(const std::vector<Figure>& figures);
    void paintColumns(QPainter& painter, const QRectF& place, const QFont& font,
                      const Theme& theme) const;
    /// One or two, whichever is lower.
    [[nodiscard]] std::vector<Column> columnsFor(qreal width, const QFont& font) const;

    std::vector<StatedRule> m_rules;
    bool m_isLarge;
};

} // namespace ninefold
