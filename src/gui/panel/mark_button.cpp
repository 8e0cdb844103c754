#include "gui/panel/mark_button.h"

#include "gui/appearance.h"

#include <QPainter>

#include <algorithm>
#include <utility>

namespace ninefold {

MarkButton::MarkButton(const QString& objectName, Glyph glyph, QWidget* parent)
    : QPushButton(parent), m_glyph(std::move(glyph))
{
    setObjectName(objectName);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void MarkButton::setName(const QString& name, const QKeySequence& key)
{
    setAccessibleName(name);
    setToolTip(key.isEmpty()
                   ? name
                   : QString("%1 (%2)").arg(name, key.toString(QKeySequence::NativeText)));
}

void MarkButton::paintEvent(QPaintEvent* event)
{
    QPushButton::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.35);
    painter.translate(QRectF(rect()).center());
    const qreal scale = std::min(width() / 24., height() / 28.);
    painter.scale(scale, scale);
    painter.setPen(QPen(isChecked() ? currentTheme().entry : currentTheme().given, 1.5,
                        Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_glyph(painter);
}

} // namespace ninefold
