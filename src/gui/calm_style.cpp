#include "gui/calm_style.h"

#include "gui/appearance.h"
#include "gui/calm_controls.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QDialog>
#include <QPainter>
#include <QShortcutEvent>
#include <QStyleOption>

#include <algorithm>

namespace ninefold {
namespace {

bool isPrimary(const QStyleOption* option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return option->state.testFlag(QStyle::State_Enabled)
           && ((button && button->features.testFlag(QStyleOptionButton::DefaultButton))
               || (widget && widget->property("primary").toBool()));
}

QColor buttonFill(QStyle::State state, bool primary)
{
    const Theme& theme = currentTheme();
    const bool pressed = state.testFlag(QStyle::State_Sunken);
    const bool hovered = state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    if (primary)
        return pressed || hovered ? theme.entry.darker(pressed ? 120 : 110) : theme.entry;
    if (pressed || state.testFlag(QStyle::State_On))
        return theme.sameDigit;
    return hovered ? theme.peer : theme.surface;
}

void drawButton(const QStyleOption* option, QPainter* painter, const QWidget* widget)
{
    const Theme& theme = currentTheme();
    const bool primary = isPrimary(option, widget);
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const bool flat = button && button->features.testFlag(QStyleOptionButton::Flat);
    const QColor fill = buttonFill(option->state, primary);
    drawRounded(*painter, option->rect, fill, QPen(primary || flat ? fill : theme.border, 1));
    if (option->state.testFlag(QStyle::State_HasFocus)) {
        const int gap = primary ? 2 : 0;
        drawRounded(*painter, option->rect.adjusted(gap, gap, -gap, -gap), Qt::NoBrush,
                    QPen(primary ? theme.cell : theme.entry, 2));
    }
}

QColor menuEdge()
{
    const Theme& theme = currentTheme();
    return theme.window.lightness() < theme.given.lightness() ? theme.thickLine : theme.thinLine;
}

constexpr auto showsUnderlines = "showsUnderlines";

/// A dialog underlines the letters of its shortcuts once Alt is pressed.
void followAltKey(QDialog& dialog, const QEvent& event)
{
    if (event.type() == QEvent::KeyPress
        && static_cast<const QKeyEvent&>(event).key() == Qt::Key_Alt) {
        dialog.setProperty(showsUnderlines, true);
        for (QWidget* child : dialog.findChildren<QWidget*>())
            child->update();
    }
}

/// The wheel scrolls a form, and must not change or focus the choices that pass under the mouse.
bool leavesWheelToForm(const QObject* object)
{
    return qobject_cast<const QComboBox*>(object) || qobject_cast<const QAbstractSpinBox*>(object);
}

/// Between a field's frame and its text.
constexpr int fieldPadding = 7;

} // namespace

void drawRounded(QPainter& painter, const QRectF& rect, const QBrush& fill, const QPen& outline,
                 std::optional<qreal> radius)
{
    const qreal half = outline.widthF() / 2;
    const qreal corner = radius.value_or(std::min(8., rect.height() / 4));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(half, half, -half, -half), corner, corner);
    painter.restore();
}

CalmStyle::CalmStyle() : QProxyStyle("Fusion") {}

void CalmStyle::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (leavesWheelToForm(widget) && widget->focusPolicy() == Qt::WheelFocus)
        widget->setFocusPolicy(Qt::StrongFocus);
    if (qobject_cast<QAbstractButton*>(widget) || qobject_cast<QDialog*>(widget)
        || leavesWheelToForm(widget))
        widget->installEventFilter(this);
}

bool CalmStyle::eventFilter(QObject* watched, QEvent* event)
{
    if (auto* dialog = qobject_cast<QDialog*>(watched)) {
        followAltKey(*dialog, *event);
        return false;
    }
    if (leavesWheelToForm(watched)) {
        if (event->type() != QEvent::Wheel)
            return false;
        event->ignore();
        return true;
    }
    // Qt animates a shortcut for 100 ms before it clicks, so the next key would overtake it.
    if (event->type() != QEvent::Shortcut || static_cast<QShortcutEvent*>(event)->isAmbiguous())
        return false;
    auto* button = static_cast<QAbstractButton*>(watched);
    if (button->isCheckable() && (button->focusPolicy() & Qt::ClickFocus) != 0)
        button->setFocus();
    button->click();
    return true;
}

void CalmStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const
{
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == PE_PanelButtonCommand) {
        drawButton(option, painter, widget);
    } else if (element == PE_PanelMenu) {
        // Fusion's own edge is darker than the window, and so lost on a dark one.
        painter->fillRect(option->rect, menuEdge());
        painter->fillRect(option->rect.adjusted(1, 1, -1, -1), currentTheme().surface);
    } else if (element == PE_FrameFocusRect) {
        // A push button's own outline shows its focus.
        if (option->state.testFlag(State_KeyboardFocusChange)
            && !(widget && widget->inherits("QPushButton")))
            drawRounded(*painter, option->rect, Qt::NoBrush, QPen(currentTheme().entry, 1.5));
    } else if (element == PE_IndicatorCheckBox) {
        drawCheckIndicator(*painter, *option);
    } else if (element == PE_IndicatorRadioButton) {
        drawRadioIndicator(*painter, *option);
    } else if (element == PE_Frame && widget && widget->inherits("QPlainTextEdit")) {
        drawFieldFrame(*painter, *option);
    } else if (element == PE_PanelLineEdit) {
        // The line edit inside a spin box has no frame of its own.
        if (frame && frame->lineWidth > 0)
            drawFieldFrame(*painter, *option);
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void CalmStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_ProgressBar && bar && bar->maximum > bar->minimum && !bar->textVisible) {
        drawProgressTrack(*painter, *bar);
    } else if (element == CE_PushButtonLabel && button && isPrimary(option, widget)) {
        QStyleOptionButton label = *button;
        label.palette.setColor(QPalette::ButtonText, currentTheme().cell);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_MenuBarItem && item) {
        if (option->state.testFlag(State_Selected))
            drawRounded(*painter, option->rect, currentTheme().sameDigit, Qt::NoPen);
        // The underlines appear once Alt has brought the focus here.
        const auto mnemonic =
            option->state.testFlag(State_HasFocus) ? Qt::TextShowMnemonic : Qt::TextHideMnemonic;
        drawItemText(painter, option->rect, Qt::AlignCenter | mnemonic, option->palette,
                     option->state.testFlag(State_Enabled), item->text, QPalette::WindowText);
    } else if (element == CE_MenuItem && item
               && item->menuItemType == QStyleOptionMenuItem::Separator) {
        const QRect line(option->rect.left() + 6, option->rect.center().y(),
                         option->rect.width() - 12, 1);
        painter->fillRect(line, currentTheme().thinLine);
    } else if (element != CE_MenuBarEmptyArea) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void CalmStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const
{
    const auto partRect = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    if (control == CC_ScrollBar) {
        const bool isTouched = option->state.testAnyFlags(State_MouseOver | State_Sunken);
        drawRounded(*painter, partRect(SC_ScrollBarSlider).adjusted(3, 3, -3, -3),
                    isTouched ? currentTheme().note : menuEdge(), Qt::NoPen);
    } else if (control == CC_ComboBox) {
        drawFieldFrame(*painter, *option);
        drawFieldChevron(*painter, *option, partRect(SC_ComboBoxArrow).translated(-3, 0),
                         ChevronDirection::Down);
    } else if (control == CC_SpinBox) {
        drawFieldFrame(*painter, *option);
        drawFieldChevron(*painter, *option, partRect(SC_SpinBoxUp).translated(-1, 2),
                         ChevronDirection::Up);
        drawFieldChevron(*painter, *option, partRect(SC_SpinBoxDown).translated(-1, -2),
                         ChevronDirection::Down);
    } else if (control == CC_Slider && option->state.testFlag(State_Horizontal)) {
        drawSliderTrack(*painter, *option, partRect(SC_SliderHandle));
    } else {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect CalmStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    if (element == SE_LineEditContents && frame && frame->lineWidth > 0)
        return usual.adjusted(fieldPadding, 0, -fieldPadding, 0);
    // Clear of the first and last letters.
    if (element == SE_CheckBoxFocusRect || element == SE_RadioButtonFocusRect)
        return usual.adjusted(-2, -1, 2, 1) & option->rect;
    return usual;
}

QRect CalmStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const
{
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField)
        || (control == CC_SpinBox && part == SC_SpinBoxEditField))
        return QProxyStyle::subControlRect(control, option, part, widget)
            .adjusted(fieldPadding - 2, 0, 0, 0);
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || !bar)
        return QProxyStyle::subControlRect(control, option, part, widget);
    // The parts of a longer bar, whose arrows lie beyond both ends of this one.
    const int arrow = pixelMetric(PM_ScrollBarExtent, option, widget);
    const QPoint beyond = bar->orientation == Qt::Horizontal ? QPoint(arrow, 0) : QPoint(0, arrow);
    QStyleOptionSlider longer = *bar;
    longer.rect.setBottomRight(bar->rect.bottomRight() + 2 * beyond);
    return QProxyStyle::subControlRect(control, &longer, part, widget).translated(-beyond);
}

QSize CalmStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    if (type == CT_PushButton)
        return size + QSize(24, 14);
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    // A field is as high as a button.
    if (type == CT_ComboBox || type == CT_SpinBox
        || (type == CT_LineEdit && frame && frame->lineWidth > 0))
        return {usual.width() + 2 * fieldPadding, option->fontMetrics.height() + 14};
    if (type == CT_CheckBox || type == CT_RadioButton)
        return usual + QSize(4, 4);
    if (type == CT_MenuBarItem)
        return usual + QSize(6, 6);
    // Fusion widens the check column with the font, but not the item, and so elides its text.
    if (type == CT_MenuItem)
        return usual + QSize(option->fontMetrics.height(), 0);
    return usual;
}

int CalmStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    if (hint == SH_UnderlineShortcut && widget && qobject_cast<QDialog*>(widget->window()))
        return widget->window()->property(showsUnderlines).toInt();
    if (hint == SH_Slider_AbsoluteSetButtons)
        return Qt::LeftButton;
    return QProxyStyle::styleHint(hint, option, widget, data);
}

QIcon CalmStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const
{
    if (icon != SP_ToolBarHorizontalExtensionButton)
        return QProxyStyle::standardIcon(icon, option, widget);
    // Every menu bar asks for this. Qt's own is a file, and reading it loads all image plugins.
    QPixmap dots(32, 32);
    dots.fill(Qt::transparent);
    QPainter painter(&dots);
    for (const int left : {3, 13, 23})
        drawRounded(painter, QRectF(left, 13, 6, 6), QColor(Qt::darkGray), Qt::NoPen, 3);
    painter.end();
    return dots;
}

int CalmStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const
{
    // The text's square ground must not cover the frame's round corners.
    if (metric == PM_DefaultFrameWidth && widget && widget->inherits("QPlainTextEdit"))
        return 4;
    // This leaves room for the edge, which the items would paint over.
    if (metric == PM_MenuHMargin || metric == PM_MenuVMargin)
        return 1;
    if (metric == PM_CheckBoxLabelSpacing || metric == PM_RadioButtonLabelSpacing)
        return 8;
    if (metric == PM_ScrollBarExtent)
        return 12;
    if (widget
        && (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight
            || metric == PM_ExclusiveIndicatorWidth || metric == PM_ExclusiveIndicatorHeight))
        return std::max(17, widget->fontMetrics().height() * 3 / 4);
    return QProxyStyle::pixelMetric(metric, option, widget);
}

} // namespace ninefold
