#include "gui/kit/drop_down.h"

#include "gui/keys.h"
#include "gui/kit/labels.h"

#include <QKeyEvent>

namespace ninefold {

DropDown::DropDown(const QString& name, QWidget* parent) : QComboBox(parent)
{
    setAccessibleName(name);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    setMinimumWidth(8 * textUnit());
    setFocusPolicy(Qt::StrongFocus);
    setMaxVisibleItems(16);
}

void DropDown::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event))
        showPopup();
    else
        QComboBox::keyPressEvent(event);
}

} // namespace ninefold
