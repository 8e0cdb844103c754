#include "gui/kit/labels.h"

#include "gui/appearance.h"

#include <QFontInfo>
#include <QLabel>
#include <array>

namespace ninefold {

QFont fontOf(TextStyle style)
{
    constexpr std::array sizes{1.9, 1.45, 1.12, 1.05, 1.};
    // Where the text is large already, headings grow less.
    const qreal growth = hasLargeText() ? 0.5 : 1;
    return pixelFont(textUnit() * (1 + growth * (sizes.at(static_cast<std::size_t>(style)) - 1)),
                     style <= TextStyle::Strong ? QFont::DemiBold : QFont::Normal);
}

int textUnit()
{
    return QFontInfo(QFont()).pixelSize();
}

bool hasLargeText()
{
    return textUnit() > 18;
}

QLabel* makeLabel(TextStyle style, const QString& text, QWidget* parent)
{
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setFont(fontOf(style));
    setInk(label, style == TextStyle::Quiet ? Ink::Quiet : Ink::Text);
    return label;
}

} // namespace ninefold
