#include "gui/chooser/level_list.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/session/play_clock.h"
#include "text/names.h"

#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace ninefold {
namespace {

constexpr int levelRole = Qt::UserRole;
constexpr int needsRole = Qt::UserRole + 1;
constexpr int bestRole = Qt::UserRole + 2;
constexpr int levelCount = allLevels.size();
constexpr int gap = 14;
constexpr int inset = 3;

QFont strong(QFont font)
{
    font.setWeight(QFont::DemiBold);
    return font;
}

int nameWidth(const QFont& font)
{
    int widest = 0;
    for (const Level level : allLevels)
        widest =
            std::max(widest, QFontMetrics(strong(font)).horizontalAdvance(Names::level(level)));
    return widest;
}

class LevelDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        const QRect row = option.rect.adjusted(inset, inset, -inset, -inset);
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
            drawRounded(*painter, row, theme.sameDigit,
                        hasFocus ? QPen(theme.entry, 2) : Qt::NoPen);
        }
        QRect text = option.rect.adjusted(gap, 0, -gap, 0);
        painter->setPen(theme.given);
        painter->setFont(strong(option.font));
        painter->drawText(text, Qt::AlignVCenter, index.data().toString());

        QRect best;
        painter->setPen(theme.note);
        painter->setFont(option.font);
        painter->drawText(text, Qt::AlignVCenter | Qt::AlignRight, index.data(bestRole).toString(),
                          &best);
        text.adjust(nameWidth(option.font) + gap, 0, -best.width() - gap, 0);
        painter->drawText(text, Qt::AlignVCenter | Qt::TextWordWrap,
                          index.data(needsRole).toString());
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, option.widget->height() / levelCount};
    }
};

} // namespace

LevelList::LevelList(QWidget* parent) : QListWidget(parent)
{
    setItemDelegate(new LevelDelegate(this));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

void LevelList::showLevels(std::span<const Row> rows, Level wanted)
{
    const QSignalBlocker unfinished(this);
    clear();
    for (const Row& row : rows) {
        const QString best = row.best ? tr("best %1").arg(clockText(*row.best)) : QString();
        auto* item = new QListWidgetItem(Names::level(row.level), this);
        item->setData(levelRole, static_cast<int>(row.level));
        item->setData(needsRole, row.needs);
        item->setData(bestRole, best);
        item->setData(Qt::AccessibleDescriptionRole, (row.needs + ' ' + best).trimmed());
        if (row.level <= wanted || count() == 1)
            setCurrentItem(item);
    }
}

Level LevelList::level() const
{
    return static_cast<Level>(currentItem()->data(levelRole).toInt());
}

QSize LevelList::sizeHint() const
{
    // Two lines a row, since in a large font the text wraps.
    const int line = fontMetrics().height();
    return {nameWidth(font()) + 17 * line + 4 * gap, levelCount * std::max(44, 2 * line)};
}

void LevelList::paintEvent(QPaintEvent* event)
{
    {
        QPainter painter(viewport());
        drawRounded(painter, viewport()->rect(), currentTheme().surface, currentTheme().border);
    }
    QListWidget::paintEvent(event);
}

void LevelList::resizeEvent(QResizeEvent* event)
{
    QListWidget::resizeEvent(event);
    scheduleDelayedItemsLayout();
}

} // namespace ninefold
