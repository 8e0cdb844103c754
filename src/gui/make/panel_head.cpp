#include "gui/make/panel_head.h"

#include "gui/calm_controls.h"
#include "gui/kit/segment_row.h"
#include "gui/make/draft_board.h"
#include "gui/make/edit_buttons.h"
#include "gui/make/make_menus.h"
#include "gui/make/tool_words.h"
#include "gui/panel/panel_metrics.h"
#include "gui/session/session.h"
#include "render/art/clue_art.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStyleOption>

namespace ninefold {
namespace {

/// A heading that can be pressed. Its text is someone's own, so it has no mnemonic.
class TitleButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        QPainter painter(this);
        const QRect place = rect().adjusted(4, 0, -4, 0);
        painter.drawText(
            place, Qt::AlignVCenter,
            fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, place.width()));
    }
};

/// It shows that a menu drops from it, where the labels of its whole row leave the room.
class MenuButton : public QPushButton {
public:
    using QPushButton::QPushButton;

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QPushButton::paintEvent(event);
        const int line = fontMetrics().height();
        const auto isNarrow = [line](const QObject* sibling) {
            const auto* other = dynamic_cast<const MenuButton*>(sibling);
            return other
                   && other->width()
                          < other->fontMetrics().size(Qt::TextShowMnemonic, other->text()).width()
                                + 2 * line + 8;
        };
        if (std::ranges::any_of(parentWidget()->children(), isNarrow))
            return;
        QStyleOption option;
        option.initFrom(this);
        QPainter painter(this);
        drawFieldChevron(painter, option, QRectF(width() - line - 4, 0, line, height()),
                         ChevronDirection::Down);
    }
};

} // namespace

/// A click leaves the focus on the board, where typing goes on.
PanelHead::PanelHead(Session& session, QWidget* parent)
    : QWidget(parent), m_board(session.draftBoard()), m_menus(new MakeMenus(session, this)),
      m_title(new TitleButton(this)), m_size(new QComboBox(this)), m_tools(new SegmentRow(this)),
      m_unseenRules(new QLabel(this))
{
    connect(m_menus, &MakeMenus::chosen, this, &PanelHead::focusReleased);
    m_title->setObjectName("draftTitle");
    m_title->setFlat(true);
    m_title->setFocusPolicy(Qt::TabFocus);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_title->setAccessibleName(tr("Title and rules"));
    m_title->setToolTip(m_title->accessibleName());
    connect(m_title, &QPushButton::clicked, m_menus->heading(), &QAction::trigger);
    addSizes();

    auto* menus = new QHBoxLayout;
    const std::array labels{tr("R&ules"), tr("&Assist"), tr("Dra&fts")};
    const std::array names{"rulesMenu", "assistMenu", "draftsMenu"};
    for (std::size_t index = 0;
         QMenu * menu : {m_menus->rules(), m_menus->assist(), m_menus->drafts()}) {
        auto* button = m_menuButtons.at(index) = new MenuButton(labels.at(index), this);
        button->setObjectName(names.at(index++));
        button->setFocusPolicy(Qt::TabFocus);
        menus->addWidget(button, 1);
        // With setMenu, the button would run an event loop of its own.
        connect(button, &QPushButton::clicked, menu,
                [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    }
    addSegments();
    m_unseenRules->setObjectName("unseenRules");
    m_unseenRules->setWordWrap(true);

    auto* first = new QHBoxLayout;
    first->addWidget(m_title, 1);
    first->addWidget(m_size);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addLayout(first);
    rows->addLayout(menus);
    rows->addWidget(m_tools);
    rows->addWidget(m_unseenRules);
}

void PanelHead::openRules()
{
    m_menuButtons.front()->click();
}

void PanelHead::addSizes()
{
    m_size->setObjectName("size");
    m_size->setAccessibleName(tr("Size"));
    m_size->setFocusPolicy(Qt::TabFocus);
    m_size->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_size->setMaxVisibleItems(largestSide);
    for (int side = smallestSide; side <= largestSide; ++side)
        m_size->addItem(KindNames::size(side), side);
    connect(m_size, &QComboBox::currentIndexChanged, this, [this] {
        m_board.edit([this](GridEditor& editor) { editor.setSide(m_size->currentData().toInt()); });
    });
}

void PanelHead::addSegments()
{
    m_digits = m_tools->addSegment();
    m_other = m_tools->addSegment();
    m_digits->setObjectName("digitTool");
    m_other->setObjectName("otherTool");
    m_digits->setText(ToolWords::name(digitTool));
    auto* row = static_cast<QBoxLayout*>(m_tools->layout());
    row->setStretch(0, 1);
    row->setStretch(1, 2);
    for (QPushButton* segment : {m_digits, m_other}) {
        setTabOrder(segment == m_digits ? m_menuButtons.back() : m_digits, segment);
        connect(segment, &QPushButton::clicked, this, [this, segment] {
            emit focusReleased();
            const Tool tool = segment == m_digits ? digitTool : m_otherTool;
            m_board.edit([tool](GridEditor& editor) { editor.setTool(tool); });
        });
    }
}

void PanelHead::arrange(const PanelMetrics& metrics)
{
    for (QBoxLayout* rows : layout()->findChildren<QBoxLayout*>())
        rows->setSpacing(metrics.gap());
    layout()->setSpacing(metrics.gap());
    m_title->setFont(pixelFont(metrics.textSize * 1.25, QFont::DemiBold));
    for (QWidget* part : std::initializer_list<QWidget*>{m_size, m_unseenRules})
        part->setFont(metrics.smallFont());
    m_size->setFixedHeight(metrics.tall(36));
    for (QPushButton* button : m_menuButtons)
        EditButtons::fit(*button, metrics.tall(36));
    m_tools->setFixedHeight(metrics.tall(38));
    showTools();
}

void PanelHead::showState()
{
    const Draft& draft = m_board.editor().draft();
    m_menus->showState();
    showTitle();
    showTools();
    const QSignalBlocker blocker(m_size);
    m_size->setCurrentIndex(m_size->findData(draft.layout().side()));
    QStringList unseen;
    for (const Clue& clue : draft.clues()) {
        if (!isDrawn(clue.kind))
            unseen << ToolWords::name(clue.kind);
    }
    if (m_board.editor().state().symmetry != Symmetry::None)
        unseen << tr("Mirrored givens");
    m_unseenRules->setText(unseen.join(u" · "));
    m_unseenRules->setVisible(!unseen.isEmpty());
}

void PanelHead::resizeEvent(QResizeEvent* /*event*/)
{
    showTools();
}

void PanelHead::showTitle()
{
    const QString own = m_board.editor().state().heading.title.simplified();
    const QString title = own.isEmpty() ? tr("Add a title…") : own;
    if (title == m_title->accessibleDescription())
        return;
    m_title->setAccessibleDescription(title);
    m_title->update();
}

void PanelHead::showTools()
{
    const GridEditor& editor = m_board.editor();
    const Tool tool = editor.tool();
    if (tool != digitTool)
        m_otherTool = tool;
    else if (editor.state().isUntouched && editor.usedTools().size() > 1)
        m_otherTool = editor.usedTools().back();
    m_other->setText(ToolWords::name(m_otherTool));
    const qreal room = width() * 2 / 3. - 16;
    const qreal scale = room / fontMetrics().horizontalAdvance(m_other->text()) / 1.05;
    SegmentRow::showCurrent(*m_digits, tool == digitTool);
    SegmentRow::showCurrent(*m_other, tool != digitTool, std::max(scale, 0.5));
}

} // namespace ninefold
