#include "gui/panel/choice_row.h"

#include "gui/appearance.h"
#include "gui/kit/page_button.h"

#include <QCoreApplication>
#include <QPushButton>
#include <algorithm>
#include <numeric>

namespace ninefold {
namespace {

constexpr int choiceGap = 6;

bool looksAlike(const Message::Choice& one, const Message::Choice& other)
{
    return one.label == other.label && one.isPrimary == other.isPrimary
           && one.isEnabled == other.isEnabled && one.key == other.key;
}

} // namespace

ChoiceRow::ChoiceRow(QWidget* parent, Look look) : QWidget(parent), m_look(look)
{
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    // All are made now, so that they have their place in the tab order.
    for (std::size_t index = 0; index < Message::mostChoices; ++index) {
        QPushButton* button = look == Look::Links ? new PageButton(PageButton::Look::Link, {}, this)
                                                  : new QPushButton(this);
        button->setFocusPolicy(Qt::TabFocus);
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, index] {
            // A copy, since acting usually replaces the choices.
            const auto act = m_choices.at(index).act;
            act();
        });
        m_buttons << button;
    }
    hide();
}

void ChoiceRow::showChoices(std::vector<Message::Choice> choices, bool fillsRow)
{
    const bool isAlike = std::exchange(m_fillsRow, fillsRow) == fillsRow
                         && std::ranges::equal(choices, m_choices, looksAlike);
    m_choices = std::move(choices);
    if (isAlike)
        return;

    for (std::size_t index = 0; QPushButton * button : std::as_const(m_buttons)) {
        button->setVisible(index < m_choices.size());
        if (index == m_choices.size())
            continue;
        const Message::Choice& choice = m_choices[index++];
        button->setText(choice.label);
        button->setEnabled(choice.isEnabled);
        button->setShortcut(choice.key);
        button->setToolTip(choice.key.isEmpty()
                               ? QString()
                               : QCoreApplication::translate("ninefold::Card", "Key: %1")
                                     .arg(choice.key.toString(QKeySequence::NativeText)));
        button->setProperty("primary", choice.isPrimary);
        button->update();
    }
    setVisible(!m_choices.empty());
    arrange();
}

bool ChoiceRow::wouldLoseFocus(const std::vector<Message::Choice>& choices) const
{
    const qsizetype focused = m_buttons.indexOf(window()->focusWidget());
    return focused >= std::ssize(choices)
           || (focused >= 0 && !choices[static_cast<std::size_t>(focused)].isEnabled);
}

int ChoiceRow::heightForWidth(int width) const
{
    return m_choices.empty() ? 0 : placesIn(width).last().bottom() + 1;
}

/// The first click of a double click may have put another choice under the mouse.
bool ChoiceRow::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        m_pressedLabel = static_cast<QPushButton*>(watched)->text();
    return event->type() == QEvent::MouseButtonDblClick
           && static_cast<QPushButton*>(watched)->text() != m_pressedLabel;
}

void ChoiceRow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void ChoiceRow::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

QList<QRect> ChoiceRow::placesIn(int width) const
{
    // The padding does not depend on the labels, so Back and Next keep their places in a series.
    const int roomy = width < 15 * fontMetrics().height() ? 12 : 24;
    const int padding = m_look == Look::Links ? 8 : roomy;
    QList<int> widths;
    for (const Message::Choice& choice : m_choices)
        widths << fontMetrics().horizontalAdvance(choice.label) + padding;
    const int count = static_cast<int>(widths.size());
    const int spare = width - std::reduce(widths.begin(), widths.end()) - (count - 1) * choiceGap;

    const auto main = std::ranges::find(m_choices, true, &Message::Choice::isPrimary);
    if (spare < 0 && spare > 8 - padding) {
        widths.last() += spare;
    } else if (spare > 0 && m_fillsRow && main == m_choices.end()) {
        for (int& own : widths)
            own += spare / count;
    } else if (spare > 0 && m_fillsRow && main != m_choices.begin() + 1) {
        widths[main - m_choices.begin()] += spare;
    }

    QList<QRect> places;
    QPoint corner;
    const int height = fontMetrics().height() + (m_look == Look::Links ? 6 : 14);
    for (const int own : std::as_const(widths)) {
        if (corner.x() > 0 && corner.x() + own > width)
            corner = {0, corner.y() + height + choiceGap};
        places << QRect(corner, QSize(std::min(own, width), height));
        corner.rx() += own + choiceGap;
    }
    return places;
}

void ChoiceRow::arrange()
{
    if (m_choices.empty())
        return;
    for (qsizetype index = 0; const QRect& place : placesIn(width())) {
        QPushButton* button = m_buttons[index++];
        button->setGeometry(place);
        // A label that is wider than the whole row is set smaller, rather than cut off.
        const qreal share = (place.width() - 6.) / fontMetrics().horizontalAdvance(button->text());
        button->setFont(share < 1 ? pixelFont(fontInfo().pixelSize() * share - 0.5, font().weight())
                                  : QFont());
    }
    updateGeometry();
}

} // namespace ninefold
