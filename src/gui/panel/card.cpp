#include "gui/panel/card.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"

#include <QAccessibleWidget>
#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

namespace ninefold {
namespace {

/// Screen readers speak a notification as it appears, wherever the focus is.
QAccessibleInterface* accessibleCard(const QString& /*className*/, QObject* object)
{
    auto* card = qobject_cast<Card*>(object);
    return card ? new QAccessibleWidget(card, QAccessible::Notification) : nullptr;
}

QLabel* plainLabel(const char* name, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    return label;
}

Ink inkOf(Message::Tone tone)
{
    constexpr std::array inks{Ink::Text, Ink::Accent, Ink::Error, Ink::Premise};
    return inks.at(static_cast<std::size_t>(tone));
}

} // namespace

Card::Card(QWidget* parent)
    : QWidget(parent), m_title(plainLabel("cardTitle", this)),
      m_counter(plainLabel("cardCounter", this)), m_close(new QPushButton("×", this)),
      m_body(plainLabel("cardBody", this)), m_scroller(new QScrollArea(this)),
      m_buttonRow(new QHBoxLayout)
{
    QAccessible::installFactory(accessibleCard);
    QFont strong;
    strong.setWeight(QFont::DemiBold);
    m_title->setFont(strong);
    m_title->setWordWrap(true);
    m_body->setWordWrap(true);
    setInk(m_counter, Ink::Quiet);

    m_close->setFlat(true);
    m_close->setFocusPolicy(Qt::NoFocus);
    connect(m_close, &QPushButton::clicked, this, [this] { std::function(m_message.close)(); });

    m_scroller->setWidget(m_body);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->viewport()->setAutoFillBackground(false);
    m_body->setAutoFillBackground(false);
    connect(m_scroller->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int, int end) {
        m_scroller->setFocusPolicy(end > 0 ? Qt::TabFocus : Qt::NoFocus);
    });

    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_counter);
    heading->addWidget(m_close, 0, Qt::AlignTop);
    m_buttonRow->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 12, 14, 12);
    column->setSpacing(6);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->addLayout(heading);
    column->addWidget(m_scroller, 1);
    column->addLayout(m_buttonRow);
    // Made now, so that they have their place in the tab order.
    for (int count = 0; count < Message::mostChoices; ++count)
        addButton();
    hide();
}

void Card::showMessage(const std::optional<Message>& message)
{
    const QWidget* focused = window()->focusWidget();
    const bool losesFocus =
        isAncestorOf(focused)
        && (!message || m_buttons.indexOf(focused) >= std::ssize(message->choices));
    if (losesFocus)
        emit focusReleased();
    setVisible(message.has_value());
    if (!message)
        return;

    m_message = *message;
    m_title->setText(m_message.title);
    setInk(m_title, inkOf(m_message.tone));
    m_counter->setText(m_message.counter);
    m_close->setVisible(m_message.close != nullptr);
    m_close->setFixedSize(fontMetrics().height(), fontMetrics().height());
    m_close->setAccessibleName(tr("Close"));
    m_body->setText(m_message.body);
    m_scroller->verticalScrollBar()->setValue(0);
    showChoices();
    fit();
    update();
    announce();
}

QSize Card::sizeHint() const
{
    const QMargins margins = layout()->contentsMargins();
    const int inner = width() - margins.left() - margins.right();
    const int closeWidth = m_message.close ? m_close->width() + layout()->spacing() : 0;
    const int titleWidth = inner - m_counter->sizeHint().width() - layout()->spacing() - closeWidth;
    int height = margins.top() + m_title->heightForWidth(titleWidth) + layout()->spacing()
                 + m_body->heightForWidth(inner) + margins.bottom() + 2;
    if (!m_message.choices.empty())
        height += layout()->spacing() + m_buttons.first()->sizeHint().height();
    return {0, height};
}

void Card::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    if (m_message.tone == Message::Tone::Bad)
        drawRounded(painter, rect(), theme.errorFill, Qt::NoPen);
    else if (m_message.tone == Message::Tone::Good)
        drawRounded(painter, rect(), theme.sameDigit, Qt::NoPen);
    else
        drawRounded(painter, rect(), theme.surface, theme.border);
}

void Card::resizeEvent(QResizeEvent* /*event*/)
{
    fit();
}

void Card::fit()
{
    updateGeometry();
    // Left to itself, the bar would stay once shown, since it narrows the text to one line more.
    m_scroller->setVerticalScrollBarPolicy(height() < sizeHint().height() ? Qt::ScrollBarAsNeeded
                                                                          : Qt::ScrollBarAlwaysOff);
}

void Card::showChoices()
{
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        QPushButton* button = m_buttons[index];
        const bool used = index < std::ssize(m_message.choices);
        button->setVisible(used);
        if (!used)
            continue;
        const Message::Choice& choice = m_message.choices[static_cast<std::size_t>(index)];
        button->setText(choice.label);
        button->setProperty("primary", choice.isPrimary);
        button->update();
    }
}

void Card::addButton()
{
    const auto index = static_cast<std::size_t>(m_buttons.size());
    auto* button = new QPushButton(this);
    button->setFocusPolicy(Qt::TabFocus);
    // In a narrow panel the buttons give up their padding rather than overflow.
    button->setMinimumWidth(1);
    connect(button, &QPushButton::clicked, this, [this, index] {
        // A copy, since acting usually replaces the message.
        const auto act = m_message.choices.at(index).act;
        act();
    });
    m_buttonRow->insertWidget(static_cast<int>(index), button);
    m_buttons << button;
}

void Card::announce()
{
    setAccessibleName(m_message.title + '\n' + m_message.body);
    QAccessibleEvent shown(this, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
}

} // namespace ninefold
