#include "gui/panel/side_panel.h"

#include "gui/appearance.h"
#include "ui_side_panel.h"

#include <QEvent>

namespace ninefold {

SidePanel::SidePanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::SidePanel>())
{
    m_ui->setupUi(this);
    m_ui->halves->setSizeConstraint(QLayout::SetNoConstraint);
    setInk(m_ui->subtitle, Ink::Quiet);
    setInk(m_ui->clock, Ink::Quiet);
}

SidePanel::~SidePanel() = default;

void SidePanel::arrange(Place place, qreal scale)
{
    const auto scaled = [scale](int pixels) { return qRound(pixels * scale); };
    const bool below = place == Place::Below;
    const bool compact = below || scale < 0.9;
    const int gap = scaled(8);

    m_ui->halves->setDirection(below ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_ui->halves->setStretch(0, below ? 1 : 0);
    m_ui->halves->setSpacing(compact && !below ? gap : 2 * gap);
    for (QLayout* layout :
         std::initializer_list<QLayout*>{m_ui->controls, m_ui->results, m_ui->header, m_ui->editRow,
                                         m_ui->helpRow, m_ui->gameRow})
        layout->setSpacing(gap);

    scaleFonts(scale);
    m_ui->pause->setFixedSize(scaled(32), scaled(32));
    m_ui->modes->setFixedHeight(scaled(38));
    m_ui->pad->arrange(compact ? DigitPad::Shape::TwoRows : DigitPad::Shape::ThreeRows,
                       scaled(compact ? 50 : 58), gap);
    for (QPushButton* button : {m_ui->undo, m_ui->redo, m_ui->erase, m_ui->check, m_ui->hint,
                                m_ui->newGame, m_ui->print}) {
        button->setFixedHeight(scaled(38));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
}

void SidePanel::scaleFonts(qreal scale)
{
    // Follows the desktop's text size where that is the larger.
    const qreal base = std::max(14 * std::max(scale, 0.9), qreal(QFontInfo(QFont()).pixelSize()));
    const auto sized = [base](qreal factor, QFont::Weight weight) {
        QFont font;
        font.setPixelSize(qRound(base * factor));
        font.setWeight(weight);
        return font;
    };
    setFont(sized(1, QFont::Medium));
    m_ui->title->setFont(sized(1.55, QFont::DemiBold));
    m_ui->subtitle->setFont(sized(1, QFont::Normal));
    m_ui->clock->setFont(sized(1.4, QFont::Normal));
    m_ui->card->setFont(sized(0.96, QFont::Normal));
}

void SidePanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QWidget::changeEvent(event);
}

} // namespace ninefold
