#pragma once

#include "text/clue_names.h"

#include <QHash>
#include <QLabel>

namespace ninefold {

/// Plain, wrapped text that may be shown as rules beside pictures of their clues. A screen reader
/// hears the text either way.
class LegendLabel : public QLabel {
public:
    explicit LegendLabel(QWidget* parent = nullptr);

    /// The rules must say what the text does. Without any picture, the text is shown.
    void setLegend(std::vector<StatedRule> rules);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<StatedRule> m_rules;
    /// By width. Layouts ask again and again with each move of the cursor.
    mutable QHash<int, int> m_heights;
};

} // namespace ninefold
