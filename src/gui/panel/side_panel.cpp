#include "gui/panel/side_panel.h"

#include "gui/appearance.h"
#include "gui/play/finish.h"
#include "ui_side_panel.h"

#include <QEvent>

#include <algorithm>

namespace ninefold {
namespace {

QList<QPushButton*> rowButtons(const Ui::SidePanel& ui)
{
    return {ui.undo, ui.redo,       ui.erase,   ui.autoNotes, ui.check,
            ui.hint, ui.nextPuzzle, ui.newGame, ui.print};
}

} // namespace

SidePanel::SidePanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::SidePanel>())
{
    m_ui->setupUi(this);
    m_ui->halves->setSizeConstraint(QLayout::SetNoConstraint);
    m_ui->title->setMinimumWidth(1);
    setInk(m_ui->subtitle, Ink::Quiet);
    setInk(m_ui->clock, Ink::Quiet);
}

SidePanel::~SidePanel() = default;

void SidePanel::arrange(Place place, qreal scale)
{
    m_place = place;
    // The text grows with the window, and follows the desktop's size where that is the larger.
    const qreal fitting = 14 * std::max(scale, 0.9);
    const qreal textSize = std::max(fitting, qreal(QFontInfo(QFont()).pixelSize()));
    const auto scaled = [scale](int pixels) { return qRound(pixels * scale); };
    const auto tall = [&](int pixels) {
        return std::max(scaled(pixels), qRound(pixels * textSize / 24));
    };
    const bool below = place == Place::Below;
    const bool compact = below || scale < 0.9 || textSize > 1.2 * fitting;
    const int gap = scaled(8);

    m_ui->halves->setDirection(below ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_ui->halves->setSpacing(compact && !below ? gap : 2 * gap);
    for (QLayout* layout :
         std::initializer_list<QLayout*>{m_ui->controls, m_ui->results, m_ui->header, m_ui->editRow,
                                         m_ui->helpRow, m_ui->cardSpace, m_ui->gameRow})
        layout->setSpacing(gap);

    scaleFonts(textSize);
    m_ui->pause->setFixedSize(tall(32), tall(32));
    m_ui->modes->setFixedHeight(tall(38));
    m_ui->pad->arrange(compact ? DigitPad::Shape::TwoRows : DigitPad::Shape::ThreeRows,
                       tall(compact ? 50 : 58), gap);
    m_ui->marks->arrange(scaled(34), gap * 3 / 4);
    for (QPushButton* button : rowButtons(*m_ui))
        button->setFixedHeight(tall(38));
    fitButtons();
    fitHeading();
}

void SidePanel::showHeading(const QString& title, const QString& subtitle)
{
    m_ui->title->setText(title);
    m_ui->subtitle->setText(subtitle);
    fitHeading();
}

void SidePanel::showClock(const QString& time)
{
    const bool changesWidth = time.size() != m_ui->clock->text().size();
    m_ui->clock->setText(time);
    if (changesWidth)
        fitHeading();
}

void SidePanel::showMessage(const std::optional<Message>& message)
{
    m_ui->card->showMessage(message);
    // Filling the room, it keeps its buttons in place whatever the length of a page.
    m_ui->cardSpace->setStretch(0, m_ui->card->fillsRoom() ? 1 : 0);
    m_ui->cardSpace->setStretch(2, m_ui->card->fillsRoom() ? 0 : 1);
    fitControls();
}

void SidePanel::showWin(const std::optional<WinSummary>& win)
{
    if (win)
        m_ui->win->showSummary(*win);
    m_ui->win->setVisible(win.has_value());
    m_ui->win->announce();
    m_winLeadsBack = win && win->leadsBack;
    fitButtons();
    fitHeading();
}

void SidePanel::showSteps(const StepListing* listing)
{
    m_ui->steps->showListing(listing);
    fitControls();
}

void SidePanel::setMarksShown(bool shown)
{
    if (std::exchange(m_showsMarks, shown) != shown)
        fitControls();
}

void SidePanel::scaleFonts(qreal size)
{
    setFont(pixelFont(size, QFont::Medium));
    m_ui->title->setFont(pixelFont(size * (size > 20 ? 1.3 : 1.55), QFont::DemiBold));
    m_ui->subtitle->setFont(pixelFont(size, QFont::Normal));
    m_ui->clock->setFont(pixelFont(size * (size > 20 ? 1.2 : 1.4), QFont::Normal));
    m_ui->card->setFont(pixelFont(size * 0.96, QFont::Normal));
}

/// The buttons of a row are equally wide, unless a label needs more.
void SidePanel::fitButtons()
{
    m_ui->nextPuzzle->setText(m_winLeadsBack ? tr("Back to your game") : tr("Next puzzle"));
    for (QPushButton* button : rowButtons(*m_ui)) {
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(button->text()) + 14);
    }
}

void SidePanel::fitHeading()
{
    if (!m_place)
        return;
    const bool isWon = !m_ui->win->isHidden();
    m_ui->clock->setVisible(!isWon && !m_ui->clock->text().isEmpty());
    m_ui->pause->setVisible(!isWon);

    int room = m_place == Place::Below ? (width() - m_ui->halves->spacing()) / 2 : width();
    for (const QWidget* other :
         std::initializer_list<QWidget*>{m_ui->title, m_ui->clock, m_ui->pause}) {
        if (!other->isHidden())
            room -=
                other->sizeHint().boundedTo(other->maximumSize()).width() + m_ui->header->spacing();
    }
    QLabel* subtitle = m_ui->subtitle;
    const bool fitsBeside = subtitle->fontMetrics().horizontalAdvance(subtitle->text()) < room;
    m_ui->header->removeWidget(subtitle);
    m_ui->controls->removeWidget(subtitle);
    (fitsBeside ? static_cast<QBoxLayout*>(m_ui->header) : m_ui->controls)
        ->insertWidget(1, subtitle);
    subtitle->setWordWrap(!fitsBeside);
    // Both are centered in the row, so this much margin puts them on one baseline.
    const int sink = m_ui->title->fontMetrics().capHeight() - subtitle->fontMetrics().capHeight();
    subtitle->setContentsMargins(0, fitsBeside ? sink : 0, 0, 0);
    fitControls();
}

void SidePanel::fitControls()
{
    if (!m_place)
        return;
    // The modes and three rows of buttons, the heading, and the gaps between them.
    const int taken = m_ui->pad->minimumHeight() + 4 * m_ui->modes->minimumHeight()
                      + m_ui->header->sizeHint().height() + 7 * m_ui->controls->spacing();
    const bool isCramped = m_place == Place::Beside && m_ui->card->isPaged()
                           && height() - taken < 9 * m_ui->card->fontMetrics().lineSpacing();
    const bool isWon = !m_ui->win->isHidden();
    const bool listsSteps = !m_ui->steps->isHidden();
    const bool isPlaying = !isWon && !listsSteps;
    // A list takes its share of the height; the controls take only what they need.
    const bool isBelow = m_place == Place::Below;
    m_ui->halves->setAlignment(m_ui->controls, listsSteps ? Qt::Alignment() : Qt::AlignTop);
    m_ui->halves->setStretch(0, isBelow || listsSteps ? 1 : 0);
    m_ui->controls->setStretchFactor(m_ui->steps, 1);
    for (QWidget* input : std::initializer_list<QWidget*>{m_ui->modes, m_ui->pad, m_ui->undo,
                                                          m_ui->redo, m_ui->erase})
        input->setVisible(isPlaying && !isCramped);
    for (QWidget* help : {m_ui->autoNotes, m_ui->check, m_ui->hint})
        help->setVisible(isPlaying);
    m_ui->marks->setVisible(m_showsMarks && isPlaying && !m_ui->card->isPaged());
    m_ui->nextPuzzle->setVisible(isWon);
    for (QWidget* leaves : {m_ui->newGame, m_ui->print})
        leaves->setVisible(!listsSteps);
    // The review needs the room more than the time does.
    m_ui->win->setCompact(m_place == Place::Beside && height() < 40 * font().pixelSize());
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
    fitHeading();
}

} // namespace ninefold
