#include "gui/today/offer_card.h"

#include "gui/kit/labels.h"
#include "gui/kit/thumbnail.h"

#include <QBoxLayout>
#include <QLabel>

namespace ninefold {

OfferCard::OfferCard(QWidget* parent)
    : Surface(parent), m_thumbnail(new Thumbnail(this)),
      m_caption(makeLabel(TextStyle::Quiet, {}, this)),
      m_title(makeLabel(TextStyle::Heading, {}, this)),
      m_text(makeLabel(TextStyle::Quiet, {}, this)),
      m_button(new PageButton(PageButton::Look::Plain, {}, this)), m_column(new QVBoxLayout)
{
    m_button->setMaximumWidth(24 * textUnit());
    m_column->setSpacing(5);
    for (QLabel* label : {m_caption, m_title, m_text}) {
        // Whatever the words are, the boards of two cards are equally large.
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setWordWrap(true);
        m_column->addWidget(label);
    }
    m_column->addSpacing(6);
    m_column->addStretch(1);
    m_column->addWidget(m_button);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(16, 16, 16, 16);
    row->setSpacing(16);
    row->addWidget(m_thumbnail, 1);
    row->addLayout(m_column, 1);
    row->addStretch();
}

void OfferCard::setCompact(bool compact)
{
    m_thumbnail->setMaximumWidth(compact ? 140 : 130 + 6 * textUnit());
}

void OfferCard::showWords(const Words& words)
{
    m_caption->setText(words.caption);
    m_title->setText(words.title);
    m_text->setText(words.text);
    m_button->setText(words.action);
    m_button->setAccessibleName(words.action + ", " + words.title);
    m_button->setAccessibleDescription(words.text);
    setAccessibleName(words.caption);
}

void OfferCard::addDetail(QWidget* widget)
{
    widget->setMaximumWidth(m_button->maximumWidth());
    m_column->insertWidget(m_column->indexOf(m_text) + 1, widget);
}

void OfferCard::addFootnote(QWidget* widget)
{
    widget->setMaximumWidth(m_button->maximumWidth());
    m_column->addWidget(widget);
}

} // namespace ninefold
