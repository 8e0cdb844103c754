#include "gui/panel/spoken_card.h"

#include <QAccessibleWidget>
#include <QLabel>

namespace ninefold {
namespace {

QAccessibleInterface* accessibleCard(const QString& /*className*/, QObject* object)
{
    auto* card = qobject_cast<SpokenCard*>(object);
    return card ? new QAccessibleWidget(card, QAccessible::Notification) : nullptr;
}

} // namespace

SpokenCard::SpokenCard(QWidget* parent) : QWidget(parent)
{
    QAccessible::installFactory(accessibleCard);
    hide();
}

void SpokenCard::announce()
{
    if (isHidden())
        return;
    QAccessibleEvent shown(this, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
}

QLabel* SpokenCard::addLabel(const char* name, Qt::Alignment alignment)
{
    auto* label = new QLabel(this);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(alignment);
    return label;
}

} // namespace ninefold
