#include "gui/progress/milestones_card.h"

#include "gui/appearance.h"
#include "gui/calm_controls.h"
#include "gui/calm_style.h"
#include "gui/kit/labels.h"
#include "gui/kit/wrap_layout.h"
#include "gui/session/game_words.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

#include <ranges>

namespace ninefold {
namespace {

/// A name and a caption beside a ring, which has a tick once the milestone is reached.
class MilestoneMark : public QWidget {
public:
    MilestoneMark(const QString& name, const QString& caption, bool isReached, QWidget* parent)
        : QWidget(parent), m_isReached(isReached)
    {
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(5 * textUnit() / 2, 0, 0, 0);
        column->setSpacing(0);
        column->addWidget(makeLabel(isReached ? TextStyle::Body : TextStyle::Quiet, name, this));
        column->addWidget(makeLabel(TextStyle::Quiet, caption, this));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(textUnit(), height() / 2.);
        painter.scale(textUnit() / 14., textUnit() / 14.);
        painter.setPen(m_isReached ? QPen(theme.sameDigit) : QPen(theme.thinLine, 1.5));
        painter.setBrush(m_isReached ? QBrush(theme.sameDigit) : QBrush());
        painter.drawEllipse(QPointF(), 12, 12);
        if (m_isReached)
            drawCheckMark(painter, {-9, -9, 18, 18}, theme.entry);
    }

private:
    bool m_isReached;
};

} // namespace

MilestonesCard::MilestonesCard(std::span<const Milestone> reached, QWidget* parent)
    : Surface(parent)
{
    auto* marks = new WrapLayout(12, 12 * textUnit());
    QStringList spoken;
    const auto add = [&](const Feat& feat, const QString& caption, bool isReached) {
        marks->addWidget(new MilestoneMark(nameOf(feat), caption, isReached, this));
        spoken << nameOf(feat) + " · " + caption;
    };
    for (const Milestone& milestone : reached | std::views::reverse)
        add(milestone.feat, GameWords::date(milestone.day), true);
    for (const Feat& feat : featsAhead(reached))
        add(feat, tr("Not yet"), false);

    setObjectName("milestones");
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("Milestones"));
    setAccessibleDescription(spoken.join('\n'));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 14, 16, 16);
    column->setSpacing(12);
    column->addWidget(makeLabel(TextStyle::Strong, accessibleName(), this));
    column->addLayout(marks);
}

void MilestonesCard::paintEvent(QPaintEvent* event)
{
    Surface::paintEvent(event);
    QPainter painter(this);
    if (hasFocus())
        drawRounded(painter, rect(), Qt::NoBrush, QPen(currentTheme().entry, 2), 12);
}

QString MilestonesCard::nameOf(const Feat& feat)
{
    if (const auto* solved = std::get_if<PuzzlesSolved>(&feat))
        return solved->count == 1 ? tr("Your first puzzle")
                                  : tr("%Ln puzzle(s)", nullptr, solved->count);
    if (const auto* run = std::get_if<DaysInARow>(&feat))
        return tr("%n day(s) in a row", nullptr, run->count);
    const auto* level = std::get_if<Level>(&feat);
    //: %1 is a level or a kind, such as Hard or Killer.
    return tr("Your first %1")
        .arg(level ? Names::level(*level) : KindNames::rule(std::get<Rule>(feat)));
}

} // namespace ninefold
