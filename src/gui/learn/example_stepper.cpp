#include "gui/learn/example_stepper.h"

#include "generator/practice.h"
#include "gui/board_picture.h"
#include "gui/kit/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSlider>

namespace ninefold {

ExampleStepper::ExampleStepper(Technique technique, BoardPicture& board, QWidget* parent)
    : Surface(parent), m_board(board),
      m_back(new PageButton(PageButton::Look::Plain, tr("Back"), this)),
      m_next(new PageButton(PageButton::Look::Plain, tr("Next"), this)),
      m_slider(new QSlider(Qt::Horizontal, this)), m_counter(makeLabel(TextStyle::Quiet, {}, this)),
      m_title(makeLabel(TextStyle::Strong, {}, this)), m_text(makeLabel(TextStyle::Body, {}, this))
{
    setAccessibleName(tr("Worked example"));
    setFocusProxy(m_next);
    m_counter->setObjectName("frameCounter");
    m_title->setObjectName("frameTitle");
    m_text->setObjectName("frameText");
    m_slider->setAccessibleName(tr("Step of the example"));
    m_slider->setMaximum(0);
    m_slider->hide();

    auto* controls = new QHBoxLayout;
    controls->addWidget(m_back);
    controls->addWidget(m_next);
    m_counter->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    controls->addWidget(m_counter, 1);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(14, 12, 14, 14);
    rows->setSpacing(8);
    rows->addLayout(controls);
    rows->addWidget(m_slider);
    rows->addWidget(m_title);
    rows->addWidget(m_text);

    // Past either end the example starts over, so no button is disabled under the focus.
    for (const auto& [button, step] : {std::pair{m_back, -1}, {m_next, 1}}) {
        connect(button, &QPushButton::clicked, this, [this, ahead = step] {
            const int count = m_slider->maximum() + 1;
            m_slider->setValue((m_slider->value() + ahead + count) % count);
        });
    }
    connect(m_slider, &QSlider::valueChanged, this, &ExampleStepper::showFrame);

    m_board.setScene({workedExample(technique)});
    m_search.start(
        [technique](const std::stop_token& /*stop*/) { return WorkedExample::of(technique); },
        [this](WorkedExample example) { take(std::move(example)); });
}

void ExampleStepper::take(WorkedExample example)
{
    m_example = std::move(example);
    const auto count = static_cast<int>(m_example.frames.size());
    m_slider->setMaximum(count - 1);
    // Only an example that goes link by link is long enough to need it.
    m_slider->setVisible(count > 3);
    showFrame(0);
}

void ExampleStepper::showFrame(int index)
{
    const Frame& frame = m_example.frames.at(index);
    m_board.setFrame(m_example.position, frame);
    m_counter->setText(tr("%1 of %2").arg(index + 1).arg(m_example.frames.size()));
    m_title->setText(frame.title);
    m_text->setText(frame.text);
    const QString& spoken = frame.spoken.isEmpty() ? frame.text : frame.spoken;
    // A screen reader speaks the new description of whichever has the focus.
    for (QWidget* control : std::initializer_list<QWidget*>{m_back, m_next, m_slider})
        control->setAccessibleDescription(frame.title + '\n' + spoken);
}

} // namespace ninefold
