#include "gui/new_game/level_list.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/kit/labels.h"
#include "gui/new_game/level_words.h"
#include "gui/session/play_clock.h"
#include "text/names.h"

#include <QLabel>
#include <QPainter>
#include <QScopedValueRollback>

#include <algorithm>

namespace ninefold {
namespace {

constexpr int needsRole = Qt::UserRole;
constexpr int bestRole = Qt::UserRole + 1;
constexpr int levelCount = allLevels.size();
constexpr int rowPadding = 12;

class LevelDelegate : public QAbstractItemDelegate {
public:
    explicit LevelDelegate(LevelList& list) : QAbstractItemDelegate(&list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, m_list.rowHeight()};
    }

private:
    const LevelList& m_list;
};

void LevelDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const
{
    const Theme& theme = currentTheme();
    if (index == m_list.currentIndex())
        drawRounded(*painter, option.rect, theme.sameDigit,
                    m_list.hasFocus() ? QPen(theme.entry, 2) : QPen(theme.sameDigit));
    else if (option.state.testFlag(QStyle::State_MouseOver))
        drawRounded(*painter, option.rect, theme.peer, theme.peer);

    const int line = option.fontMetrics.height();
    const QRect inside = option.rect.adjusted(rowPadding, 0, -rowPadding, 0);
    const QString needs = m_list.isCompact() ? QString() : index.data(needsRole).toString();
    const int below =
        needs.isEmpty() ? 0
                        : option.fontMetrics.boundingRect(inside, Qt::TextWordWrap, needs).height();
    const QRect first(inside.left(), inside.top() + (inside.height() - line - below) / 2,
                      inside.width(), line);
    painter->setPen(theme.given);
    painter->setFont(pixelFont(textUnit() * 1.05, QFont::DemiBold));
    painter->drawText(first, Qt::AlignVCenter | Qt::TextDontClip, index.data().toString());
    painter->setPen(theme.note);
    painter->setFont(option.font);
    painter->drawText(first, Qt::AlignRight, index.data(bestRole).toString());
    painter->drawText(first.adjusted(0, line, 0, below), Qt::TextWordWrap, needs);
}

} // namespace

LevelList::LevelList(QWidget* parent)
    : QListWidget(parent), m_needs(makeLabel(TextStyle::Quiet, {}, this))
{
    setAccessibleName(tr("Level"));
    setItemDelegate(new LevelDelegate(*this));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    viewport()->setAttribute(Qt::WA_Hover);
    m_needs->setContentsMargins(rowPadding, 0, 0, 0);
    m_needs->setAlignment(Qt::AlignTop);
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0)
            return;
        m_needs->setText(needsLineOf(row));
        if (!m_isFilling)
            emit levelChosen(allLevels.at(static_cast<std::size_t>(row)));
    });
}

void LevelList::showLevels(Deal chosen, std::span<const Play> plays)
{
    const QScopedValueRollback filling(m_isFilling, true);
    clear();
    for (const Level level : levelsOf(chosen.kind)) {
        const QString needs = LevelWords::needsOf({chosen.kind, level});
        const std::optional<Duration> time = statisticsOf(plays, chosen.kind, level).best;
        const QString best = time ? tr("best %1").arg(clockText(*time)) : QString();
        auto* row = new QListWidgetItem(Names::level(level), this);
        row->setData(needsRole, needs);
        row->setData(bestRole, best);
        // Left and Right change the kind while the focus stays here, so each row names it.
        row->setData(Qt::AccessibleTextRole, KindNames::withLevel(chosen.kind, level));
        row->setData(Qt::AccessibleDescriptionRole, time ? needs + '\n' + best : needs);
    }
    arrange();
    setCurrentRow(static_cast<int>(chosen.level));
}

QSize LevelList::minimumSizeHint() const
{
    return QSize(8, 5) * fontMetrics().height() + QSize(0, 10);
}

void LevelList::resizeEvent(QResizeEvent* event)
{
    arrange();
    QListWidget::resizeEvent(event);
}

QString LevelList::needsLineOf(int row) const
{
    //: A level, and what it needs.
    return tr("%1: %2").arg(item(row)->text(), item(row)->data(needsRole).toString());
}

void LevelList::arrange()
{
    const int line = fontMetrics().height();
    const auto heightOf = [this](const QString& text, int margins) {
        return fontMetrics()
            .boundingRect({0, 0, width() - margins, 0}, Qt::TextWordWrap, text)
            .height();
    };
    int fullRow = 0;
    int needsLine = 2 * line;
    for (int row = 0; row < count(); ++row) {
        fullRow = std::max(
            fullRow, line + 6 + heightOf(item(row)->data(needsRole).toString(), 2 * rowPadding));
        needsLine = std::max(needsLine, heightOf(needsLineOf(row), rowPadding));
    }
    m_isCompact = height() < count() * fullRow;

    // Three levels stay in view, whatever that leaves for the line below them.
    const int below = m_isCompact ? std::min(needsLine + 4, height() - 3 * (line + 2)) : 0;
    m_rowHeight = m_isCompact
                      ? std::clamp((height() - below) / levelCount, line + 2, 2 * line + 2)
                      : std::clamp(height() / levelCount, fullRow, std::max(fullRow, 4 * line + 2));
    m_needs->setVisible(m_isCompact);
    m_needs->setGeometry(0, std::min(height() - below, count() * m_rowHeight) + 4, width(),
                         needsLine);
    if (viewportMargins().bottom() != below)
        setViewportMargins(0, 0, 0, below);
    scheduleDelayedItemsLayout();
}

} // namespace ninefold
