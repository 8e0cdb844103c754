#include "gui/panel/step_list.h"

#include "gui/activities/step_listing.h"
#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/kit/labels.h"
#include "render/shapes.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace ninefold {
namespace {

constexpr int stepRole = Qt::UserRole;
constexpr int stepNumberRole = Qt::UserRole + 1;
constexpr int stepDetailRole = Qt::UserRole + 2;
constexpr int hardestRole = Qt::UserRole + 3;

QTreeWidgetItem* itemFor(const StepListing::Line& line)
{
    auto* item = new QTreeWidgetItem({line.name});
    item->setData(0, stepRole, QVariant::fromValue(line.step));
    item->setData(0, stepNumberRole, line.number);
    item->setData(0, stepDetailRole, line.detail);
    item->setData(0, hardestRole, line.isHardest);
    item->setData(0, Qt::AccessibleTextRole, line.spoken);
    item->setToolTip(0, line.spoken);
    return item;
}

std::size_t stepAt(const QTreeWidgetItem* item)
{
    return item->data(0, stepRole).value<std::size_t>();
}

void paintChevron(QPainter& painter, const QRectF& place, bool isOpen)
{
    const Smooth smooth(painter);
    const qreal arm = place.width() / 5;
    painter.translate(place.center());
    painter.rotate(isOpen ? 90 : 0);
    painter.setPen(
        QPen(currentTheme().note, arm / 2.2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-arm / 2, -arm}, {arm / 2, 0}, {-arm / 2, arm}}));
}

/// A chevron or a star, the number, the name, and as much of the detail as there is room for.
class StepDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const Theme& theme = currentTheme();
        if (option.state.testFlag(QStyle::State_Selected)) {
            const bool hasFocus = option.state.testFlag(QStyle::State_HasFocus);
            drawRounded(*painter, option.rect, theme.sameDigit,
                        hasFocus ? QPen(theme.entry, 2) : Qt::NoPen);
        }
        const bool isHardest = index.data(hardestRole).toBool();
        const int em = option.fontMetrics.height();
        QRect rest = option.rect.adjusted(index.parent().isValid() ? em * 2 / 3 : 2, 0, -em / 3, 0);
        const auto write = [&](const QString& text, int width, const QColor& ink,
                               Qt::Alignment alignment) {
            painter->setPen(ink);
            const QRect place(rest.topLeft(), QSize(std::min(width, rest.width()), rest.height()));
            painter->drawText(
                place, static_cast<int>(Qt::AlignVCenter | alignment),
                painter->fontMetrics().elidedText(text, Qt::ElideRight, place.width()));
            rest.setLeft(place.right() + 1);
        };

        painter->setFont(option.font);
        if (option.state.testFlag(QStyle::State_Children))
            paintChevron(*painter, QRect(rest.topLeft(), QSize(em, rest.height())),
                         option.state.testFlag(QStyle::State_Open));
        write(isHardest ? QString("★") : QString(), em, theme.premise, Qt::AlignHCenter);
        if (const QString number = index.data(stepNumberRole).toString(); !number.isEmpty()) {
            const int width =
                option.fontMetrics.horizontalAdvance(number.rightJustified(2, '0').fill('0'));
            write(number, width + em / 3, theme.note, Qt::AlignLeft);
        }
        const QString name = index.data().toString();
        const QString detail = index.data(stepDetailRole).toString();
        // A count is short enough to stay whole. A result gives way to the name.
        const int kept = detail.size() > 4 ? 0 : option.fontMetrics.horizontalAdvance(detail) + 2;
        write(name,
              std::min(option.fontMetrics.horizontalAdvance(name) + em / 2, rest.width() - kept),
              isHardest ? theme.premise : theme.given, Qt::AlignLeft);
        if (rest.width() >= std::min(3 * em, option.fontMetrics.horizontalAdvance(detail)))
            write(detail, rest.width(), isHardest ? theme.premise : theme.note, Qt::AlignRight);
    }

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option,
                                 const QModelIndex& /*index*/) const override
    {
        return {0, option.fontMetrics.height() * 3 / 2};
    }
};

class StepTree : public QTreeWidget {
public:
    explicit StepTree(QWidget* parent) : QTreeWidget(parent)
    {
        setItemDelegate(new StepDelegate(this));
        setHeaderHidden(true);
        setIndentation(0);
        setUniformRowHeights(true);
        setExpandsOnDoubleClick(false);
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        viewport()->setAutoFillBackground(false);
    }

    /// Letters are the game's keys.
    void keyboardSearch(const QString& /*search*/) override {}

protected:
    /// Without the style's square highlight, which would show around the delegate's round one.
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override
    {
        QStyleOptionViewItem plain = option;
        plain.palette.setColor(QPalette::Highlight, Qt::transparent);
        QTreeWidget::drawRow(painter, plain, index);
    }
};

} // namespace

StepList::StepList(QWidget* parent)
    : QWidget(parent), m_caption(new QLabel(this)), m_play(new QPushButton(this)),
      m_tree(new StepTree(this))
{
    m_caption->setObjectName("stepsCaption");
    m_caption->setTextFormat(Qt::PlainText);
    m_caption->setWordWrap(true);
    setInk(m_caption, Ink::Quiet);
    m_play->setFocusPolicy(Qt::TabFocus);
    setFocusProxy(m_tree);
    setTabOrder(m_tree, m_play);

    connect(m_play, &QPushButton::clicked, this, &StepList::playWanted);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && !m_isFollowing)
            emit stepChosen(stepAt(item));
    });
    connect(m_tree, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_caption, 1);
    heading->addWidget(m_play);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(heading);
    column->addWidget(m_tree, 1);
    hide();
}

void StepList::showListing(const StepListing* listing)
{
    const QScopedValueRollback following(m_isFollowing, true);
    if (std::exchange(m_shown, listing) != listing)
        m_tree->clear();
    if (!listing) {
        hide();
        return;
    }
    m_unfoldsToShow = !listing->isWalk();
    m_caption->setText(listing->caption());
    m_play->setText(tr("Play from here"));
    m_play->setVisible(listing->isWalk());
    m_tree->setAccessibleName(listing->title());
    m_tree->setAccessibleDescription(listing->caption());
    const auto shown = static_cast<std::size_t>(m_tree->topLevelItemCount());
    for (const StepListing::Group& group : std::span(listing->groups()).subspan(shown)) {
        QTreeWidgetItem* heading = itemFor(group.heading);
        for (const StepListing::Line& line : group.steps)
            heading->addChild(itemFor(line));
        m_tree->addTopLevelItem(heading);
    }
    if (isHidden()) {
        show();
        m_tree->setFocus();
    }
}

void StepList::setLow(bool isLow)
{
    const int twoRows = 3 * fontMetrics().height() + 1;
    m_caption->setVisible(!isLow && !hasLargeText());
    m_tree->setMinimumHeight(twoRows);
    m_tree->setMaximumHeight(isLow ? twoRows : QWIDGETSIZE_MAX);
}

void StepList::showStep(std::size_t step)
{
    QTreeWidgetItem* item = nullptr;
    for (int row = 0;
         row < m_tree->topLevelItemCount() && stepAt(m_tree->topLevelItem(row)) <= step; ++row)
        item = m_tree->topLevelItem(row);
    // The focus makes the first row current, but does not select it.
    const QTreeWidgetItem* chosen = m_tree->selectedItems().value(0);
    if (!item || (chosen && stepAt(chosen) == step))
        return;
    const auto offset = static_cast<int>(step - stepAt(item));
    if (item->isExpanded() || (m_unfoldsToShow && offset > 0))
        item = item->childCount() > 0 ? item->child(offset) : item;
    const QScopedValueRollback following(m_isFollowing, true);
    m_tree->setCurrentItem(item);
}

} // namespace ninefold
