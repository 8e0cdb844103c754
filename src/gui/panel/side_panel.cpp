#include "gui/panel/side_panel.h"

#include "gui/activities/display.h"
#include "gui/appearance.h"
#include "gui/kit/labels.h"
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
    m_heading = heading;
    m_ui->clock->setText(heading.time);
    m_ui->rules->setVisible(heading.kind.hasRules());
    // The rules that add only houses have no card.
    const bool hasClues = heading.kind.with(Rule::Jigsaw, false)
                              .with(Rule::Diagonal, false)
                              .with(Rule::Windoku, false)
                              .hasRules();
    if (std::exchange(m_hasClues, hasClues) != hasClues)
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
    // A card that merely follows the cursor gives way to a notice whose buttons crowd out its text,
    // but to the rules, which stay while the player looks around, only where the text is very
    // large.
    const bool givesWay = notice && (notice->legend.empty() ? !notice->choices.empty() : isLow())
                          && display.card && display.card->isQuiet && m_metrics
                          && !hasRoomBesideNotice();
    m_ui->card->showMessage(givesWay ? std::nullopt : display.spokenCard());
    const Squeeze unpaged =
        display.asksForOneMove || m_ui->notice->statesRules() ? Squeeze::PadAlone : Squeeze::None;
    if (const Squeeze most = m_ui->card->isPaged() ? Squeeze::NoPad : unpaged;
        std::exchange(m_mostSqueeze, most) != most)
        easeSqueeze();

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
    for (QWidget* small : std::initializer_list<QWidget*>{m_ui->subtitle, m_ui->rules,
                                                          m_ui->autoNotes, m_ui->notice})
        small->setFont(metrics.smallFont());
}

/// A page with the panel to itself is set larger, and its buttons stay near its text.
void SidePanel::fitPage()
{
    constexpr int usualLines = 17;
    const PanelMetrics& metrics = m_metrics.value();
    Card& card = *m_ui->card;
    const bool isRoomy = !m_showsControls && card.isPaged() && !metrics.isCompact();
    card.setFont(isRoomy ? metrics.readingFont() : metrics.smallFont());
    card.setMaximumHeight(
        isRoomy ? std::max(card.sizeHint().height(), usualLines * card.fontMetrics().lineSpacing())
                : QWIDGETSIZE_MAX);
}

/// A low pad makes room for a long card, and for the card that follows the cursor over clues.
void SidePanel::fitPad()
{
    if (!m_metrics)
        return;
    const bool isFlat = m_metrics->isCompact() || m_hasClues || m_squeeze != Squeeze::None;
    m_ui->pad->arrange(isFlat ? DigitPad::Shape::TwoRows : DigitPad::Shape::ThreeRows,
                       m_metrics->tall(isFlat ? 48 : 54), m_metrics->gap());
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
    fitPage();
    showControls();
    fitTitle();
    fitSubtitle();
    // Only in a small window are the rules worth some of the buttons.
    const bool rulesNeedRoom = m_metrics->isCompact() && m_ui->notice->statesRules();
    const Card* longCard = rulesNeedRoom && !m_ui->card->isPaged() ? m_ui->notice : m_ui->card;
    while (m_squeeze < m_mostSqueeze && !m_metrics->isBelow
           && longCard->sizeHint().height() > roomForCards()) {
        m_squeeze = static_cast<Squeeze>(static_cast<int>(m_squeeze) + 1);
        fitPad();
        showControls();
    }
    shareRoom();
}

/// Within a series of cards this is not done, so the buttons do not jump to and fro.
void SidePanel::easeSqueeze()
{
    if (std::exchange(m_squeeze, Squeeze::None) != Squeeze::None)
        fitPad();
}

int SidePanel::roomForCards() const
{
    if (m_metrics.value().isBelow)
        return height();
    // An inner layout learns only at the next layout pass that its widgets have changed.
    for (QLayout* inner :
         std::initializer_list<QLayout*>{m_ui->editRow, m_ui->helpRow, m_ui->controls})
        inner->invalidate();
    return height() - m_ui->controls->heightForWidth(width()) - m_ui->halves->spacing();
}

bool SidePanel::isLow() const
{
    constexpr int fewestLinesForTwo = 22;
    return m_metrics && !m_metrics->isBelow
           && height() < fewestLinesForTwo * m_ui->card->fontMetrics().lineSpacing();
}

bool SidePanel::hasRoomBesideNotice() const
{
    constexpr int fewestLines = 6;
    const int notice = m_ui->notice->sizeHint().height();
    return roomForCards() - notice
           >= std::min(notice, fewestLines * m_ui->card->fontMetrics().lineSpacing());
}

void SidePanel::showControls()
{
    const bool isBelow = m_metrics.value().isBelow;
    const bool listsSteps = !m_ui->steps->isHidden();
    const bool isPlaying = m_showsControls && !listsSteps;

    // A list takes its share of the height; the controls take only what they need.
    m_ui->steps->setLow(isLow());
    m_ui->halves->setStretch(0, isBelow || (listsSteps && !isLow()) ? 1 : 0);
    // Below the board, a page that is only read needs more of the width than its heading.
    const bool isOnlyRead =
        !m_showsControls && !listsSteps && m_ui->win->isHidden() && m_ui->card->isPaged();
    m_ui->halves->setStretch(1, (isBelow ? isOnlyRead : listsSteps && hasLargeText()) ? 2 : 1);
    m_ui->controls->setStretch(m_ui->controls->count() - 1, listsSteps ? 0 : 1);

    for (QWidget* input : std::initializer_list<QWidget*>{m_ui->modes, m_ui->pad})
        input->setVisible(isPlaying && m_squeeze < Squeeze::NoPad);
    for (QWidget* edit :
         std::initializer_list<QWidget*>{m_ui->autoNotes, m_ui->undo, m_ui->redo, m_ui->erase})
        edit->setVisible(isPlaying && m_squeeze < Squeeze::PadAlone);
    for (QWidget* help : {m_ui->check, m_ui->hint, m_ui->print})
        help->setVisible(isPlaying);
    m_ui->marks->setVisible(m_showsMarks && isPlaying && !m_ui->card->isPaged());
    m_ui->clock->setVisible(m_showsControls && !m_ui->clock->text().isEmpty());
    m_ui->pause->setVisible(m_showsControls);
    m_ui->win->setCompact(height() < 30 * font().pixelSize() || !m_ui->card->isHidden());
}

/// A long title is set smaller before it wraps, and a setter's is cut short after that.
void SidePanel::fitTitle()
{
    int room = m_metrics.value().isBelow ? (width() - m_ui->halves->spacing()) / 2 : width();
    for (const QWidget* other : std::initializer_list<QWidget*>{m_ui->clock, m_ui->pause}) {
        if (!other->isHidden())
            room -=
                other->sizeHint().boundedTo(other->maximumSize()).width() + m_ui->header->spacing();
    }
    const bool isOwn = !m_heading.ownTitle.isEmpty();
    const QString& title = isOwn ? m_heading.ownTitle : m_heading.title;
    const int needed = QFontMetrics(m_titleFont).horizontalAdvance(title) + 4;
    QFont fitting = m_titleFont;
    if (needed > room)
        fitting.setPixelSize(std::max(font().pixelSize(), m_titleFont.pixelSize() * room / needed));
    m_ui->title->setFont(fitting);
    // Words wrap before the end of a line, so two lines hold less than twice as much as one.
    const int most = m_metrics->isCompact() ? room : room * 8 / 5;
    m_ui->title->setText(isOwn ? QFontMetrics(fitting).elidedText(title, Qt::ElideRight, most)
                               : title);
}

void SidePanel::fitSubtitle()
{
    const PanelMetrics& metrics = m_metrics.value();
    const QFontMetrics text = m_ui->subtitle->fontMetrics();
    const auto joined = [](QStringList parts, const QString& separator) {
        parts.removeAll(QString());
        return parts.join(separator);
    };
    const bool namesKind = !m_heading.ownTitle.isEmpty() && !metrics.isCompact();
    const QString details =
        joined({namesKind ? m_heading.title : QString(), m_heading.subtitle}, " · ");
    const int room = (metrics.isBelow ? width() / 2 : width()) - m_ui->rules->sizeHint().width()
                     - 2 * metrics.gap();
    const QString author =
        m_heading.author.isEmpty()
            ? QString()
            : text.elidedText(tr("By %1").arg(m_heading.author), Qt::ElideRight, room);
    const bool fitsOneLine = text.horizontalAdvance(author + " · " + details) <= room;
    // Below the board there is no height for another line.
    const QString subtitle = fitsOneLine || !metrics.isBelow || details.isEmpty()
                                 ? joined({author, details}, fitsOneLine ? " · " : "\n")
                                 : details;
    m_ui->subtitle->setText(subtitle);
    m_ui->subtitle->setVisible(!subtitle.isEmpty());
}

/// Where both cards do not fit, each is sure of up to half of the room, and a notice of all that it
/// needs if the other card can still be read.
void SidePanel::shareRoom()
{
    const bool areBoth = !m_ui->notice->isHidden() && !m_ui->card->isHidden();
    const int half = areBoth ? std::max(0, roomForCards() - m_ui->cards->spacing()) / 2 : 0;
    for (Card* card : {m_ui->notice, m_ui->card})
        card->setMinimumHeight(std::min(half, card->sizeHint().height()));
    if (const int notice = m_ui->notice->sizeHint().height();
        areBoth && notice > half && hasRoomBesideNotice()) {
        m_ui->notice->setMinimumHeight(notice);
        m_ui->card->setMinimumHeight(0);
    }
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
    easeSqueeze();
    fitControls();
}

} // namespace ninefold
