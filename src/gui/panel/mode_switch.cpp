#include "gui/panel/mode_switch.h"

#include "gui/appearance.h"
#include "gui/calm_style.h"

#include <QHBoxLayout>
#include <QPainter>
#include <QPushButton>

#include <algorithm>

namespace ninefold {

ModeSwitch::ModeSwitch(QWidget* parent) : QWidget(parent)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(3, 3, 3, 3);
    row->setSpacing(0);
    using enum InputMode;
    for (const InputMode mode : {Digit, Note, CornerNote, CenterNote, Color}) {
        auto* segment = new QPushButton(this);
        segment->setFlat(true);
        segment->setCheckable(true);
        segment->setFocusPolicy(Qt::TabFocus);
        segment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(segment, &QPushButton::clicked, this, [this, mode] { emit chosen(mode); });
        row->addWidget(segment, 1);
        m_segments[mode] = segment;
    }
}

void ModeSwitch::showModes(const std::vector<InputMode>& modes, std::optional<InputMode> current)
{
    for (const auto& [mode, segment] : m_segments) {
        segment->setText(nameOf(mode));
        segment->setVisible(std::ranges::count(modes, mode) > 0);
        segment->setChecked(mode == current);
        QFont weight;
        weight.setWeight(mode == current ? QFont::DemiBold : QFont::Normal);
        segment->setFont(weight);
    }
}

void ModeSwitch::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    drawRounded(painter, rect(), currentTheme().surface, currentTheme().border);
}

QString ModeSwitch::nameOf(InputMode mode)
{
    switch (mode) {
    case InputMode::Digit:
        return tr("Digit");
    case InputMode::Note:
        return tr("Note");
    case InputMode::CornerNote:
        return tr("Corner");
    case InputMode::CenterNote:
        return tr("Center");
    case InputMode::Color:
        return tr("Color");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
