#include "gui/panel/mode_switch.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace ninefold {

ModeSwitch::ModeSwitch(QWidget* parent) : SegmentRow(parent)
{
    using enum InputMode;
    for (const InputMode mode : {Digit, Note, CornerNote, CenterNote, Color, Pen}) {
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
        segment->setChecked(mode == current);
    }
    fitSegments();
}

void ModeSwitch::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        fitSegments();
}

void ModeSwitch::resizeEvent(QResizeEvent* /*event*/)
{
    fitSegments();
}

/// The segments are equally wide while each label fits. After that each gets what its label needs,
/// and then all labels are set smaller.
void ModeSwitch::fitSegments()
{
    constexpr int padding = 7;
    QFont label = font();
    label.setWeight(QFont::DemiBold);
    const QFontMetrics widest(label);
    int count = 0;
    int longest = 0;
    int total = 0;
    for (const auto& [mode, segment] : m_segments) {
        if (segment->isHidden())
            continue;
        ++count;
        longest = std::max(longest, widest.horizontalAdvance(segment->text()));
        total += widest.horizontalAdvance(segment->text());
    }
    const int room = rect().marginsRemoved(layout()->contentsMargins()).width() - count * padding;
    const bool areEqual = count * longest <= room;
    for (const auto& [mode, segment] : m_segments) {
        static_cast<QHBoxLayout*>(layout())->setStretchFactor(
            segment, areEqual ? 0 : widest.horizontalAdvance(segment->text()) + padding);
        showCurrent(*segment, segment->isChecked(),
                    total > room && room > 0 ? static_cast<qreal>(room) / total : 1);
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
    case InputMode::Pen:
        return tr("Pen");
    }
    Q_UNREACHABLE();
}

} // namespace ninefold
