#pragma once

#include "game/draft.h"

#include <QWidget>

#include <array>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLabel;

namespace ninefold {

class Draft;
class DraftBoard;
struct PanelMetrics;

/// The head of Make's panel: its title, and the draft's size and rules.
class KindFields : public QWidget {
    Q_OBJECT

public:
    KindFields(DraftBoard& board, QWidget* parent);

    void arrange(const PanelMetrics& metrics);
    void showDraft(const Draft& draft);

private:
    QLabel* m_title;
    QComboBox* m_size;
    /// Names the rules that neither the board nor a box shows.
    QLabel* m_unseenRules;
    QGridLayout* m_grid;
    std::array<QCheckBox*, draftRules.size()> m_rules{};
};

} // namespace ninefold
