#include "gui/make/kind_fields.h"

#include "gui/make/draft_board.h"
#include "gui/panel/panel_metrics.h"
#include "text/clue_names.h"
#include "text/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

#include <algorithm>

namespace ninefold {

// A click leaves the focus on the board, where typing goes on.
KindFields::KindFields(DraftBoard& board, QWidget* parent)
    : QWidget(parent), m_title(new QLabel(tr("Make"), this)), m_size(new QComboBox(this)),
      m_unseenRules(new QLabel(this)), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    m_grid->addWidget(m_title, 0, 0);
    m_grid->addWidget(m_size, 0, 1);
    m_size->setObjectName("size");
    m_size->setAccessibleName(tr("Size"));
    m_size->setFocusPolicy(Qt::TabFocus);
    m_size->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_size->setMaxVisibleItems(largestSide);
    for (int side = smallestSide; side <= largestSide; ++side) {
        if (usualBoxShape(side))
            m_size->addItem(KindNames::size(side), side);
    }
    connect(m_size, &QComboBox::currentIndexChanged, this, [this, &board] {
        board.edit([this](GridEditor& editor) { editor.setSide(m_size->currentData().toInt()); });
    });

    const std::array names{tr("&Killer"), tr("&Jigsaw"), tr("Diago&nal"), tr("&Windoku")};
    for (int index = 0; const Rule rule : draftRules) {
        auto* box = m_rules.at(index) = new QCheckBox(names.at(index), this);
        box->setObjectName(QString::fromStdString(std::string(idOf(rule))));
        box->setFocusPolicy(Qt::TabFocus);
        m_grid->addWidget(box, 1 + index / 2, index % 2);
        connect(box, &QCheckBox::clicked, this, [&board, rule](bool applies) {
            board.edit([&](GridEditor& editor) { editor.setRule(rule, applies); });
        });
        ++index;
    }
    m_unseenRules->setObjectName("unseenRules");
    m_unseenRules->setWordWrap(true);
    m_grid->addWidget(m_unseenRules, m_grid->rowCount(), 0, 1, 2);
}

void KindFields::arrange(const PanelMetrics& metrics)
{
    setFont(metrics.smallFont());
    m_title->setFont(metrics.titleFont());
    m_size->setFixedHeight(metrics.tall(36));
    m_grid->setHorizontalSpacing(metrics.gap());
    m_grid->setVerticalSpacing(metrics.gap() / 2);
}

void KindFields::showDraft(const Draft& draft)
{
    const PuzzleKind kind = draft.kind();
    const QSignalBlocker blocker(m_size);
    // A pasted jigsaw may have a size without boxes, which is named but not offered.
    m_size->setPlaceholderText(KindNames::size(kind.side));
    m_size->setCurrentIndex(m_size->findData(kind.side));
    for (std::size_t index = 0; index < draftRules.size(); ++index) {
        const Rule rule = draftRules[index];
        m_rules[index]->setChecked(kind.has(rule));
        m_rules[index]->setEnabled(draft.allows(rule, !kind.has(rule)));
    }
    QStringList unseen;
    for (const Clue& clue : draft.layout().clues()) {
        if (clue.cells.empty() && std::ranges::count(draftRules, ruleOf(clue.kind)) == 0)
            unseen << ClueNames::of(clue.kind);
    }
    //: %1 is a list of rules, such as anti-knight.
    m_unseenRules->setText(tr("Also: %1").arg(unseen.join(u", ")));
    m_unseenRules->setVisible(!unseen.isEmpty());
}

} // namespace ninefold
