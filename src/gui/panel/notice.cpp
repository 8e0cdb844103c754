#include "gui/panel/notice.h"

#include <QAccessibleWidget>
#include <QLabel>

namespace ninefold {
namespace {

QAccessibleInterface* accessibleNotice(const QString& /*className*/, QObject* object)
{
    auto* notice = qobject_cast<Notice*>(object);
    return notice ? new QAccessibleWidget(notice, QAccessible::Notification) : nullptr;
}

} // namespace

Notice::Notice(QWidget* parent) : QWidget(parent)
{
    QAccessible::installFactory(accessibleNotice);
    hide();
}

void Notice::announce()
{
    if (isHidden())
        return;
    QAccessibleEvent shown(this, QAccessible::ObjectShow);
    QAccessible::updateAccessibility(&shown);
}

QLabel* Notice::addLabel(const char* name, Qt::Alignment alignment)
{
    auto* label = new QLabel(this);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setAlignment(alignment);
    return label;
}

} // namespace ninefold
