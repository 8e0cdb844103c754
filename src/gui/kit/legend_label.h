#pragma once

#include "text/clue_names.h"

#include <QLabel>

namespace ninefold {

/// Plain, wrapped text that may be shown as rules beside pictures of their clues. A screen reader
/// hears the text either way.
class LegendLabel : public QLabel {
public:
    explicit LegendLabel(QWidget* parent = nullptr);

    /// The rules must say what the text does. Without any picture, the text is shown.
    void setLegend(std::vector<StatedRule> rules);

    [[nodiscard]] int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<StatedRule> m_rules;
};

} // namespace ninefold
