#include "gui/panel/mode_switch.h"

#include <QPushButton>

#include <algorithm>

namespace ninefold {

ModeSwitch::ModeSwitch(QWidget* parent) : SegmentRow(parent)
{
    using enum InputMode;
    for (const InputMode mode : {Digit, Note, CornerNote, CenterNote, Color}) {
        QPushButton* segment = addSegment();
        connect(segment, &QPushButton::clicked, this, [this, mode] { emit chosen(mode); });
        m_segments[mode] = segment;
    }
}

void ModeSwitch::showModes(const std::vector<InputMode>& modes, std::optional<InputMode> current)
{
    for (const auto& [mode, segment] : m_segments) {
        segment->setText(nameOf(mode));
        segment->setVisible(std::ranges::count(modes, mode) > 0);
        showCurrent(*segment, mode == current);
    }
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
