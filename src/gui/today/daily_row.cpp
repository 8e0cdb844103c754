#include "gui/today/daily_row.h"

#include "generator/dailies.h"
#include "gui/appearance.h"
#include "gui/kit/labels.h"
#include "gui/kit/thumbnail.h"
#include "gui/kit/tile.h"
#include "gui/kit/wrap_layout.h"
#include "gui/session/session.h"
#include "storage/days.h"
#include "text/names.h"

#include <QBoxLayout>
#include <QLabel>

namespace ninefold {
namespace {

constexpr std::size_t tileCount = 5;

QString tickFor(const DailyStatus& status)
{
    return status.stage == DailyStatus::Stage::Solved ? "✓ " : "";
}

Position emptyBoardOf(PuzzleKind kind)
{
    return {Grid(*Layout::make({.side = kind.side}))};
}

} // namespace

DailyRow::DailyRow(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_also(makeLabel(TextStyle::Quiet, {}, this))
{
    auto* tiles = new WrapLayout(8, 6 * textUnit());
    auto* links = new WrapLayout(4);
    m_also->setWordWrap(false);
    m_also->setIndent(2);
    links->addWidget(m_also);
    for (const DailySlot slot : allDailySlots) {
        const bool isTile = m_buttons.size() < tileCount;
        auto* button = isTile ? makeTile(slot) : new PageButton(PageButton::Look::Link, {}, this);
        (isTile ? tiles : links)->addWidget(button);
        button->setObjectName(QString::fromUtf8(idOf(slot)) + "Daily");
        connect(button, &PageButton::clicked, this,
                [this, slot] { m_session.dealer.dealDaily({m_day, slot}); });
        m_buttons[slot] = button;
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(6);
    column->addLayout(tiles);
    column->addLayout(links);
}

PageButton* DailyRow::makeTile(DailySlot slot)
{
    auto* tile = new Tile(this);
    const TileParts& parts =
        m_tiles[slot] = {new Thumbnail(tile), makeLabel(TextStyle::Strong, {}, tile),
                         makeLabel(TextStyle::Quiet, {}, tile)};
    auto* column = new QVBoxLayout(tile);
    column->setContentsMargins(9, 9, 9, 9);
    column->setSpacing(1);
    column->addWidget(parts.thumbnail);
    column->addSpacing(7);
    column->addWidget(parts.name);
    column->addWidget(parts.stage);
    column->addStretch(1);
    return tile;
}

void DailyRow::showDay(Day day)
{
    m_day = day;
    m_also->setText(day == today() ? tr("Also today:") : tr("Also that day:"));
    showStatuses();
    makeMissing();
}

void DailyRow::focusNextToSolve()
{
    const auto next = std::ranges::find_if(m_dailies, &DailyStatus::isToSolve);
    const DailyStatus& status = next == m_dailies.end() ? m_dailies.front() : *next;
    m_buttons.at(status.daily.slot)->setFocus(Qt::OtherFocusReason);
}

void DailyRow::showStatuses()
{
    using enum DailyStatus::Stage;
    m_dailies = DailyStatus::allOf(m_session.autosave.store(), m_day);
    for (const DailyStatus& status : m_dailies) {
        PageButton* button = m_buttons.at(status.daily.slot);
        button->setAccessibleName(status.spoken());
        if (!m_tiles.contains(status.daily.slot)) {
            const QString name = tickFor(status) + status.name();
            button->setText(status.stage == NotStarted
                                ? name
                                : tr("%1 (%2)").arg(name, status.stage == Solved
                                                              ? clockText(status.time)
                                                              : status.stageText()));
            continue;
        }

        const auto& [thumbnail, name, stage] = m_tiles.at(status.daily.slot);
        thumbnail->setScene({status.position ? *status.position : emptyBoardOf(status.deal.kind)});
        name->setText(status.name());
        // The name of a classic puzzle is its level.
        const bool statesLevel = status.stage == NotStarted && status.deal.kind != PuzzleKind();
        stage->setText(statesLevel ? Names::level(status.deal.level)
                                   : tickFor(status) + status.stageText());
        setInk(stage, status.stage == Solved  ? Ink::Success
                      : status.stage == Begun ? Ink::Accent
                                              : Ink::Quiet);
    }
}

void DailyRow::makeMissing()
{
    std::vector<Daily> missing;
    for (const DailyStatus& status : std::span(m_dailies).first(tileCount)) {
        if (!status.position)
            missing.push_back(status.daily);
    }
    m_making.cancel();
    if (missing.empty())
        return;
    m_making.start(
        [missing](const std::stop_token& stop) {
            std::map<Daily, DealtDaily> made;
            for (const Daily daily : missing) {
                if (const auto puzzle = dailyPuzzle(daily, stop))
                    made[daily] = {puzzle->givens, dailyRequest(daily).level.value()};
            }
            return made;
        },
        [this](const std::map<Daily, DealtDaily>& made) {
            for (const auto& [daily, puzzle] : made)
                m_session.autosave.store().keep(daily, puzzle);
            showStatuses();
        });
}

} // namespace ninefold
