#include "gui/panel/card.h"

#include "game/review.h"
#include "gui/appearance.h"
#include "gui/calm_style.h"
#include "gui/kit/legend_label.h"
#include "gui/panel/chip_grid.h"
#include "gui/panel/choice_row.h"
#include "gui/panel/review_chart.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>

#include <algorithm>

namespace ninefold {
namespace {

Ink inkOf(Message::Tone tone)
{
    constexpr std::array inks{Ink::Text, Ink::Accent, Ink::Error, Ink::Premise};
    return inks.at(static_cast<std::size_t>(tone));
}

bool readsAlike(const Message& one, const Message& other)
{
    const auto wordsOf = [](const Message& message) {
        return std::tuple(message.tone, message.title, message.body, message.counter, message.chips,
                          message.legend, message.toggleChip != nullptr, message.close != nullptr,
                          message.chart.has_value(), message.choices.size(), message.asides.size());
    };
    return wordsOf(one) == wordsOf(other);
}

bool listsSameSets(const Message& one, const Message& other)
{
    return !one.chips.empty()
           && std::ranges::equal(one.chips, other.chips, {}, &Message::Chip::text,
                                 &Message::Chip::text);
}

} // namespace

Card::Card(QWidget* parent)
    : SpokenCard(parent), m_chart(new ReviewChart(this)), m_title(addLabel("cardTitle")),
      m_counter(addLabel("cardCounter")), m_close(new QPushButton("×", this)),
      m_chips(new ChipGrid(this)), m_body(new LegendLabel(this)), m_scroller(new QScrollArea(this)),
      m_slider(new QSlider(Qt::Horizontal, this)),
      m_asides(new ChoiceRow(this, ChoiceRow::Look::Links)), m_choices(new ChoiceRow(this))
{
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    m_title->setFont(strong);
    m_title->setWordWrap(true);
    m_body->setObjectName("cardBody");
    setInk(m_counter, Ink::Quiet);

    m_close->setFlat(true);
    m_close->setFocusPolicy(Qt::NoFocus);
    connect(m_close, &QPushButton::clicked, this, [this] { std::function(m_message.close)(); });

    auto* content = new QWidget(this);
    auto* parts = new QVBoxLayout(content);
    parts->setContentsMargins({});
    parts->addWidget(m_chips);
    parts->addWidget(m_body, 1);
    m_scroller->setWidget(content);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        m_scroller->setFocusPolicy(end > 0 ? Qt::TabFocus : Qt::NoFocus);
    });

    connect(m_chips, &ChipGrid::toggled, this,
            [this](std::size_t chip) { std::function(m_message.toggleChip)(chip); });
    connect(m_chips, &ChipGrid::focusMoved, this,
            [this](QWidget* chip) { m_scroller->ensureWidgetVisible(chip, 0, 0); });
    connect(m_chips, &ChipGrid::focusReleased, this, &Card::focusReleased);

    // The arrow keys do the same wherever the focus is.
    m_slider->setFocusPolicy(Qt::NoFocus);
    connect(m_slider, &QSlider::valueChanged, this, [this](int value) {
        std::function(m_message.slider.value().seek)(static_cast<std::size_t>(value));
    });

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_counter);
    heading->addWidget(m_close, 0, Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 10, 12, 10);
    column->setSpacing(6);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addWidget(m_chart);
    column->addLayout(heading);
    column->addWidget(m_scroller, 1);
    column->addWidget(m_slider);
    column->addWidget(m_asides);
    column->addWidget(m_choices);
}

QList<QPushButton*> Card::buttons() const
{
    return m_choices->buttons() + m_asides->buttons();
}

void Card::showMessage(const std::optional<Message>& message)
{
    if (message ? m_choices->wouldLoseFocus(message->choices)
                      || m_asides->wouldLoseFocus(message->asides)
                : isAncestorOf(window()->focusWidget()))
        emit focusReleased();
    const bool isNew = message && (isHidden() || !readsAlike(m_message, *message));
    setVisible(message.has_value());
    if (!message)
        return;

    // A set that is struck stays where it is.
    if (isNew && !listsSameSets(m_message, *message))
        m_scroller->verticalScrollBar()->setValue(0);
    m_message = *message;
    m_chart->setChart(m_message.chart);
    showSlider();
    m_asides->showChoices(m_message.asides, false);
    m_choices->showChoices(m_message.choices, m_message.isPaged);
    if (isNew)
        showWords();
}

bool Card::turnPage(QAbstractSlider::SliderAction how)
{
    QScrollBar* bar = m_scroller->verticalScrollBar();
    // A line that was cut in two is shown again.
    bar->setPageStep(
        std::max(m_scroller->height() - 2 * fontMetrics().height(), fontMetrics().height()));
    const int before = bar->value();
    bar->triggerAction(how);
    return !isHidden() && bar->value() != before;
}

void Card::showWords()
{
    m_title->setText(m_message.title);
    setInk(m_title, inkOf(m_message.tone));
    m_counter->setText(m_message.counter);
    // An empty label would keep the height of the font that it had first.
    m_counter->setVisible(!m_message.counter.isEmpty());
    m_close->setVisible(m_message.close != nullptr);
    const int line = fontMetrics().size(0, m_close->text()).height();
    m_close->setFixedSize(line, line);
    m_close->setAccessibleName(tr("Close"));
    m_chips->showChips(m_message.chips, m_message.toggleChip != nullptr);
    m_body->setText(m_message.body);
    m_body->setLegend(m_message.legend);
    m_body->setVisible(!m_message.body.isEmpty());
    fit();
    update();

    QStringList spoken{m_message.title};
    for (const Message::Chip& chip : m_message.chips)
        spoken << ChipGrid::spoken(chip);
    spoken << (m_message.spokenBody.isEmpty() ? m_message.body : m_message.spokenBody);
    setAccessibleName(spoken.join('\n'));
    if (!m_message.isQuiet)
        announce();
}

bool Card::fillsRoom() const
{
    return isPaged()
           || (!isHidden() && m_message.chart && !m_message.chart->review->progress.empty());
}

QSize Card::sizeHint() const
{
    return {0,
            heightOfMessage() + (m_message.chart ? m_chart->heightIn(0) + layout()->spacing() : 0)};
}

int Card::heightOfMessage() const
{
    const QMargins margins = layout()->contentsMargins();
    const int inner = width() - margins.left() - margins.right();
    const int closeWidth = m_message.close ? m_close->width() + layout()->spacing() : 0;
    const int titleWidth = inner - m_counter->sizeHint().width() - layout()->spacing() - closeWidth;
    int height = margins.top() + m_title->heightForWidth(titleWidth) + layout()->spacing()
                 + std::max(0, m_scroller->widget()->heightForWidth(inner)) + margins.bottom() + 2;
    for (const ChoiceRow* row : {m_asides, m_choices}) {
        if (!row->isHidden())
            height += layout()->spacing() + row->heightForWidth(inner);
    }
    if (m_message.slider)
        height += layout()->spacing() + m_slider->sizeHint().height();
    return height;
}

void Card::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange && !isHidden())
        showWords();
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    if (m_message.tone == Message::Tone::Bad && !m_message.chart)
        drawRounded(painter, rect(), theme.errorFill, Qt::NoPen);
    else if (m_message.tone == Message::Tone::Good)
        drawRounded(painter, rect(), theme.sameDigit, Qt::NoPen);
    else
        drawRounded(painter, rect(), theme.surface, theme.border);
    if (m_isFloating)
        drawRounded(painter, rect(), Qt::NoBrush,
                    QPen(m_message.tone == Message::Tone::Bad ? theme.error : theme.entry, 2));
}

void Card::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void Card::fit()
{
    if (m_message.chart)
        m_chart->setFixedHeight(
            m_chart->heightIn(height() - heightOfMessage() - layout()->spacing()));
    updateGeometry();
    // Left to itself, the bar would stay once shown, since it narrows the text to one line more.
    m_scroller->setVerticalScrollBarPolicy(height() < sizeHint().height() ? Qt::ScrollBarAsNeeded
                                                                          : Qt::ScrollBarAlwaysOff);
}

void Card::showSlider()
{
    m_slider->setVisible(m_message.slider.has_value());
    if (!m_message.slider)
        return;
    const QSignalBlocker quiet(m_slider);
    m_slider->setAccessibleName(m_message.counter);
    m_slider->setMaximum(static_cast<int>(m_message.slider->last));
    m_slider->setValue(static_cast<int>(m_message.slider->value));
}

} // namespace ninefold
