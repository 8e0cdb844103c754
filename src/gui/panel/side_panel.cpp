#include "gui/panel/side_panel.h"

#include "gui/activities/display.h"
#include "gui/appearance.h"
#include "gui/panel/panel_metrics.h"
#include "ui_side_panel.h"

#include <QEvent>
#include <algorithm>

namespace ninefold {
namespace {

QList<QPushButton*> rowButtons(const Ui::SidePanel& ui)
{
    return {ui.undo, ui.redo, ui.erase, ui.check, ui.hint, ui.print};
}

} // namespace

SidePanel::SidePanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::SidePanel>())
{
    m_ui->setupUi(this);
    m_ui->halves->setSizeConstraint(QLayout::SetNoConstraint);
    m_ui->controls->setStretchFactor(m_ui->steps, 1);
    m_ui->controls->addStretch(1);
    m_ui->title->setMinimumWidth(1);
    m_ui->subtitle->setMinimumWidth(1);
    m_ui->rules->setLook(PageButton::Look::Link);
    m_ui->rules->setFocusPolicy(Qt::TabFocus);
    setInk(m_ui->subtitle, Ink::Quiet);
    setInk(m_ui->clock, Ink::Quiet);
}

SidePanel::~SidePanel() = default;

void SidePanel::arrange(const PanelMetrics& metrics)
{
    const bool below = metrics.isBelow;
    m_metrics = metrics;

    const int gap = metrics.gap();
    m_ui->halves->setDirection(below ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_ui->halves->setSpacing(below ? 2 * gap : gap);
    for (QLayout* layout : std::initializer_list<QLayout*>{
             m_ui->controls, m_ui->cards, m_ui->header, m_ui->editRow, m_ui->helpRow})
        layout->setSpacing(gap);

    scaleFonts(metrics);
    m_ui->pause->setFixedSize(metrics.tall(30), metrics.tall(30));
    m_ui->modes->setFixedHeight(metrics.tall(38));
    fitPad();
    m_ui->marks->arrange(metrics.scaled(34), gap * 3 / 4);
    for (QPushButton* button : rowButtons(*m_ui))
        button->setFixedHeight(metrics.tall(37));
    fitButtons();
    fitControls();
}

void SidePanel::showHeading(const Heading& heading)
{
    m_ui->title->setText(heading.title);
    m_ui->subtitle->setText(heading.subtitle);
    m_ui->subtitle->setVisible(!heading.subtitle.isEmpty());
    m_ui->clock->setText(heading.time);
    m_ui->rules->setVisible(heading.kind.hasRules());
    if (const bool hasCages = heading.kind.has(Rule::Killer);
        std::exchange(m_hasCages, hasCages) != hasCages)
        fitPad();
}

void SidePanel::showCards(const Display& display, const std::optional<Message>& notice)
{
    m_showsControls = display.showsControls;
    m_ui->steps->showListing(display.listing);
    if (display.listing && display.listedStep)
        m_ui->steps->showStep(*display.listedStep);
    m_ui->win->showSummary(display.win);
    m_ui->notice->showMessage(notice);
    m_ui->card->showMessage(display.spokenCard());

    // Filling the room, the card keeps its buttons in place whatever the length of a page.
    const bool fillsRoom = m_ui->card->fillsRoom();
    m_ui->cards->setStretchFactor(m_ui->card, fillsRoom ? 1 : 0);
    m_ui->cards->setStretch(m_ui->cards->count() - 1, fillsRoom ? 0 : 1);
    fitControls();
}

void SidePanel::setMarksShown(bool shown)
{
    if (std::exchange(m_showsMarks, shown) != shown)
        fitControls();
}

void SidePanel::scaleFonts(const PanelMetrics& metrics)
{
    const qreal size = metrics.textSize;
    setFont(metrics.buttonFont());
    m_titleFont = metrics.titleFont();
    m_ui->clock->setFont(pixelFont(size * (size > 20 ? 1.1 : 1.35), QFont::Normal));
    for (QWidget* small : std::initializer_list<QWidget*>{
             m_ui->subtitle, m_ui->rules, m_ui->autoNotes, m_ui->notice, m_ui->card})
        small->setFont(metrics.smallFont());
}

/// A low pad makes room for a long page, and for the card of its cage that a killer always has.
void SidePanel::fitPad()
{
    if (!m_metrics)
        return;
    const bool isLow = m_metrics->isCompact() || m_hasCages || m_hasLongPage;
    m_ui->pad->arrange(isLow ? DigitPad::Shape::TwoRows : DigitPad::Shape::ThreeRows,
                       m_metrics->tall(isLow ? 48 : 54), m_metrics->gap());
}

/// The buttons of a row are equally wide, unless a label needs more.
void SidePanel::fitButtons()
{
    for (QPushButton* button : rowButtons(*m_ui)) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(button->text()) + 14);
    }
}

void SidePanel::fitControls()
{
    if (!m_metrics)
        return;
    // The modes, Auto notes and two rows of buttons, the heading, and the gaps between them.
    const int taken = m_ui->pad->minimumHeight() + 4 * m_ui->modes->minimumHeight()
                      + m_ui->title->height() + 7 * m_ui->controls->spacing()
                      + (m_ui->notice->isHidden() ? 0 : m_ui->notice->sizeHint().height());
    const bool isBelow = m_metrics.value().isBelow;
    const bool isCramped = !isBelow && m_ui->card->isPaged()
                           && height() - taken < 9 * m_ui->card->fontMetrics().lineSpacing();
    const bool listsSteps = !m_ui->steps->isHidden();
    const bool isPlaying = m_showsControls && !listsSteps;

    // A list takes its share of the height; the controls take only what they need.
    m_ui->halves->setStretch(0, isBelow || listsSteps ? 1 : 0);
    m_ui->controls->setStretch(m_ui->controls->count() - 1, listsSteps ? 0 : 1);

    for (QWidget* input : std::initializer_list<QWidget*>{m_ui->modes, m_ui->pad, m_ui->autoNotes,
                                                          m_ui->undo, m_ui->redo, m_ui->erase})
        input->setVisible(isPlaying && !isCramped);
    for (QWidget* help : {m_ui->check, m_ui->hint, m_ui->print})
        help->setVisible(isPlaying);
    m_ui->marks->setVisible(m_showsMarks && isPlaying && !m_ui->card->isPaged());
    m_ui->clock->setVisible(m_showsControls && !m_ui->clock->text().isEmpty());
    m_ui->pause->setVisible(m_showsControls);
    m_ui->win->setCompact(height() < 30 * font().pixelSize() || !m_ui->card->isHidden());
    fitTitle();
    shareRoom();

    // The pad then stays low to the end of the series, so the buttons move only once.
    const int room = height() - m_ui->controls->heightForWidth(width()) - m_ui->halves->spacing();
    const bool isLong = m_ui->card->isPaged() && !isCramped
                        && (m_hasLongPage || m_ui->card->sizeHint().height() > room);
    if (std::exchange(m_hasLongPage, isLong) != isLong)
        fitPad();
}

/// A long title is set smaller before it wraps.
void SidePanel::fitTitle()
{
    int room = m_metrics.value().isBelow ? (width() - m_ui->halves->spacing()) / 2 : width();
    for (const QWidget* other : std::initializer_list<QWidget*>{m_ui->clock, m_ui->pause}) {
        if (!other->isHidden())
            room -=
                other->sizeHint().boundedTo(other->maximumSize()).width() + m_ui->header->spacing();
    }
    const int needed = QFontMetrics(m_titleFont).horizontalAdvance(m_ui->title->text()) + 4;
    QFont fitting = m_titleFont;
    if (needed > room)
        fitting.setPixelSize(std::max(font().pixelSize(), m_titleFont.pixelSize() * room / needed));
    m_ui->title->setFont(fitting);
}

/// Where both cards do not fit, a notice leaves the activity's card up to half of the room.
void SidePanel::shareRoom()
{
    int least = 0;
    if (!m_ui->notice->isHidden() && !m_ui->card->isHidden()) {
        const int above = m_metrics.value().isBelow ? 0 : m_ui->controls->heightForWidth(width());
        least = std::clamp((height() - above) / 2 - m_ui->cards->spacing(), 0,
                           m_ui->card->sizeHint().height());
    }
    m_ui->card->setMinimumHeight(least);
}

void SidePanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        fitButtons();
    }
    QWidget::changeEvent(event);
}

void SidePanel::resizeEvent(QResizeEvent* /*event*/)
{
    fitControls();
}

} // namespace ninefold
